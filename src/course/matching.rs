//! Matches what paths claim to the members of a roster: by id, and by name only where that is unique.

use std::collections::{HashMap, HashSet};

use super::claim::{Claim, Layout};
use super::roster::{Kind, Roster};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The path can be read as any of these.
    Readings(Vec<String>),
    /// Several people have this name.
    SharedName,
    /// The id is one member's, and the name another's.
    IdAgainstName,
    /// The name is on the roster, with another id.
    OtherId,
}

pub(super) enum Match {
    Sure(usize),
    /// This holds the members whose file it may be.
    Unsure(Doubt, Vec<usize>),
    Nobody,
}

pub(super) fn matches(claims: &[&Claim], roster: &Roster) -> Vec<Match> {
    // Once one id of a layout is on the roster, an id that is not there is somebody else's.
    let mut comparable: HashSet<Layout> = (claims.iter())
        .filter(|claim| by_id(claim, roster).is_some())
        .map(|claim| claim.layout)
        .collect();
    comparable.insert(native_layout(roster));
    let mut found: Vec<Match> = (claims.iter())
        .map(|claim| one(claim, roster, comparable.contains(&claim.layout)))
        .collect();
    // Two ids are two people, even if the roster has only one of that name.
    let mut ids: HashMap<(usize, Layout), HashSet<&str>> = HashMap::new();
    for (claim, found) in claims.iter().zip(&found) {
        if let (Match::Sure(member), Some(id)) = (found, &claim.student.id) {
            ids.entry((*member, claim.layout)).or_default().insert(id);
        }
    }
    for (claim, found) in claims.iter().zip(&mut found) {
        if let Match::Sure(member) = *found
            && by_id(claim, roster).is_none()
            && ids
                .get(&(member, claim.layout))
                .is_some_and(|ids| ids.len() > 1)
        {
            *found = Match::Unsure(Doubt::SharedName, vec![member]);
        }
    }
    found
}

/// Says whether any of the claims is, or may be, a member's.
pub(crate) fn meets_anyone(claims: &[&Claim], roster: &Roster) -> bool {
    matches(claims, roster).iter().any(|found| match found {
        Match::Sure(_) => true,
        Match::Unsure(_, members) => !members.is_empty(),
        Match::Nobody => false,
    })
}

fn native_layout(roster: &Roster) -> Layout {
    match roster.kind() {
        Kind::Plain => Layout::Typed,
        Kind::Canvas => Layout::Canvas,
        Kind::Moodle => Layout::Moodle,
    }
}

fn by_id(claim: &Claim, roster: &Roster) -> Option<usize> {
    let name = &claim.student.name;
    match (claim.student.id.as_deref(), claim.layout) {
        (None, Layout::Classroom) => roster.by_id(name, Layout::Classroom),
        (None, _) => None,
        // A plain roster may list participants' numbers, which only the name can confirm.
        (Some(id), Layout::Moodle) if roster.kind() == Kind::Plain => roster
            .by_id(id, Layout::Typed)
            .filter(|member| roster.by_name(name).contains(member)),
        (Some(id), layout) => roster.by_id(id, layout),
    }
}

fn one(claim: &Claim, roster: &Roster, is_comparable: bool) -> Match {
    if !claim.readings.is_empty() {
        let members = claim.readings.iter().flat_map(|reading| {
            let named = roster.by_name(reading).iter().copied();
            named.chain(roster.by_id(reading, claim.layout))
        });
        return Match::Unsure(Doubt::Readings(claim.readings.clone()), members.collect());
    }
    let named = roster.by_name(&claim.student.name);
    // A course system makes no typing mistakes in its own ids.
    let is_official = roster.kind() != Kind::Plain && claim.layout == native_layout(roster);
    let has_other_id = |member: usize| {
        is_comparable && claim.student.id.is_some() && roster.members[member].id.is_some()
    };
    match (by_id(claim, roster), named) {
        (Some(member), _) if is_official || named.is_empty() || named.contains(&member) => {
            Match::Sure(member)
        }
        (Some(member), _) => Match::Unsure(Doubt::IdAgainstName, [&[member], named].concat()),
        (None, []) => Match::Nobody,
        (None, _) if is_official && claim.student.id.is_some() => Match::Nobody,
        (None, _) if named.iter().copied().all(has_other_id) => {
            Match::Unsure(Doubt::OtherId, named.to_vec())
        }
        (None, &[member]) => Match::Sure(member),
        (None, _) => Match::Unsure(Doubt::SharedName, named.to_vec()),
    }
}
