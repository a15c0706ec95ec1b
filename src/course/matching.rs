//! Matches claims to the members of a roster. A match is sure only where all the evidence agrees.

use std::collections::{HashMap, HashSet};

use super::canvas::SHORT;
use super::claim::{Claim, Mention, Scheme};
use super::roster::{Roster, RosterKind};
use super::typed::is_another_person;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Doubt {
    /// One name can be read as any of these.
    Alternatives(Vec<String>),
    /// The parts of the path name these different people.
    Disagreement(Vec<String>),
    /// Several people or teams have this name.
    SharedName,
    /// The id is one member's, and the name another's.
    IdAgainstName,
    /// The name is on the roster, with another id.
    OtherId,
    /// The id is on the roster, with another name.
    OtherName,
    /// Moodle gives all who are in no team one submission.
    DefaultTeam,
    /// The names look like one Canvas user's, and may be those of a class that was told to use a prefix.
    Lookalike,
}

pub(super) enum Match {
    /// One member, or all of a team.
    Sure(Vec<usize>),
    /// The members whose file it may be.
    Unsure(Doubt, Vec<usize>),
    Nobody,
}

impl Match {
    pub fn members(&self) -> &[usize] {
        match self {
            Self::Sure(members) | Self::Unsure(_, members) => members,
            Self::Nobody => &[],
        }
    }
}

/// What the class's files as a whole tell about any one of them.
struct Habits {
    /// Once one id of a scheme is on the roster, an id that is not there is somebody else's.
    listed_schemes: HashSet<Scheme>,
    /// Most students typed their own name beside their number.
    types_names: bool,
}

impl Habits {
    fn of(claims: &[&Claim], roster: &Roster) -> Self {
        let mut listed_schemes = HashSet::from([native_scheme(roster)]);
        let (mut typed, mut named) = (0, 0);
        for claim in claims {
            let Some(member) = by_id(claim, roster) else {
                continue;
            };
            listed_schemes.insert(claim.scheme);
            if claim.scheme == Scheme::Typed {
                typed += 1;
                named += usize::from(by_name(claim, roster).contains(&member));
            }
        }
        Self {
            listed_schemes,
            types_names: 2 * named >= typed,
        }
    }
}

pub(super) fn matches(claims: &[&Claim], roster: Option<&Roster>) -> Vec<Match> {
    let Some(roster) = roster else {
        return claims.iter().map(|claim| without_roster(claim)).collect();
    };
    let habits = Habits::of(claims, roster);
    let mut found: Vec<Match> = (claims.iter())
        .map(|claim| against_mentions(one(claim, roster, &habits), claim, roster))
        .collect();
    // Two ids are two people, even if the roster has only one of that name.
    let mut ids: HashMap<(usize, Scheme), HashSet<&str>> = HashMap::new();
    for (claim, found) in claims.iter().zip(&found) {
        if let (Match::Sure(members), Some(id)) = (found, id_or_handle(claim)) {
            ids.entry((members[0], claim.scheme))
                .or_default()
                .insert(id);
        }
    }
    for (claim, found) in claims.iter().zip(&mut found) {
        if let Match::Sure(members) = found
            && by_id(claim, roster).is_none()
            && (ids.get(&(members[0], claim.scheme))).is_some_and(|ids| ids.len() > 1)
        {
            *found = Match::Unsure(Doubt::SharedName, members.clone());
        }
    }
    found
}

fn without_roster(claim: &Claim) -> Match {
    let ids = claim.typed_ids();
    if !claim.alternatives.is_empty() {
        Match::Unsure(Doubt::Alternatives(claim.alternatives.clone()), Vec::new())
    } else if ids.len() > 1 {
        Match::Unsure(Doubt::Disagreement(ids), Vec::new())
    } else {
        Match::Nobody
    }
}

fn native_scheme(roster: &Roster) -> Scheme {
    match roster.kind() {
        RosterKind::Plain => Scheme::Typed,
        RosterKind::Canvas => Scheme::Canvas,
        RosterKind::Moodle => Scheme::Moodle,
    }
}

fn id_or_handle(claim: &Claim) -> Option<&str> {
    let handle = (claim.scheme == Scheme::Classroom).then_some(&*claim.student.name);
    claim.student.id.as_deref().or(handle)
}

fn by_id(claim: &Claim, roster: &Roster) -> Option<usize> {
    let name = &claim.student.name;
    match (id_or_handle(claim), claim.scheme) {
        (None, Scheme::Pattern) => roster.by_id(name, Scheme::Pattern),
        (None, _) => None,
        // A plain roster may list participants' numbers, which only the name can confirm.
        (Some(id), Scheme::Moodle) if roster.kind() == RosterKind::Plain => roster
            .by_id(id, Scheme::Typed)
            .filter(|member| roster.by_name(name).contains(member)),
        // A team's id may equal any participant's.
        (Some(_), Scheme::Moodle) if !roster.by_team(name).is_empty() => None,
        (Some(id), scheme) => roster.by_id(id, scheme),
    }
}

fn by_name<'a>(claim: &Claim, roster: &'a Roster) -> &'a [usize] {
    let name = &claim.student.name;
    let named = roster.by_name(name);
    if claim.scheme != Scheme::Moodle || !named.is_empty() {
        return named;
    }
    // Some sites put a username first, which is in lower case. Before version 4.1, a team's name came first.
    let is_prefix = |prefix: &str| {
        let is_username = prefix.is_ascii() && !prefix.contains(char::is_uppercase);
        is_username || (prefix.strip_suffix('-')).is_some_and(|it| !roster.by_team(it).is_empty())
    };
    let splits = name
        .match_indices([' ', '-'])
        .map(|(joint, _)| name.split_at(joint + 1));
    let mut found = splits
        .filter(|(prefix, _)| is_prefix(prefix))
        .map(|(_, rest)| roster.by_name(rest));
    found.find(|named| !named.is_empty()).unwrap_or_default()
}

/// Says whether a listed id settles the matter although the name beside it is nobody's.
fn id_is_enough(claim: &Claim, member: usize, roster: &Roster, habits: &Habits) -> bool {
    match claim.scheme {
        // The name may be that of a team, whose ids are counted apart.
        Scheme::Moodle => (claim.student.name.split(' ')).any(|it| roster.is_participant_word(it)),
        Scheme::Canvas => {
            roster.kind() == RosterKind::Canvas
                || id_or_handle(claim).is_some_and(|id| id.len() > SHORT)
        }
        // Somebody who is not on the roster may have mistyped their number.
        Scheme::Typed => {
            !habits.types_names
                || !is_another_person(&claim.student.name, &roster.members[member].name)
        }
        _ => true,
    }
}

fn team(claim: &Claim, roster: &Roster) -> Option<Match> {
    let name = &claim.student.name;
    let mut members = roster.by_team(name).to_vec();
    // `Team 1-1` and `Team 11` have the same letters and digits. Moodle writes a space for an underscore.
    let is_exact = |&member: &usize| roster.team_of(member).replace('_', " ") == *name;
    if members.iter().any(is_exact) {
        members.retain(is_exact);
    }
    let first = roster.team_of(*members.first()?);
    Some(if members.iter().any(|&it| roster.team_of(it) != first) {
        Match::Unsure(Doubt::SharedName, members)
    } else if claim.student.id.is_none() && members.len() > 1 {
        Match::Unsure(Doubt::DefaultTeam, members)
    } else {
        Match::Sure(members)
    })
}

fn one(claim: &Claim, roster: &Roster, habits: &Habits) -> Match {
    if !claim.alternatives.is_empty() {
        let members = claim.alternatives.iter().flat_map(|text| {
            let named = roster.by_name(text).iter().copied();
            named.chain(roster.by_id(text, claim.scheme))
        });
        return Match::Unsure(
            Doubt::Alternatives(claim.alternatives.clone()),
            members.collect(),
        );
    }
    if claim.scheme == Scheme::Moodle
        && let Some(found) = team(claim, roster)
    {
        return found;
    }
    let named = by_name(claim, roster);
    let Some(member) = by_id(claim, roster) else {
        return by_name_alone(claim, named, roster, habits);
    };
    if named.contains(&member) || named.is_empty() && id_is_enough(claim, member, roster, habits) {
        Match::Sure(vec![member])
    } else if !named.is_empty() {
        Match::Unsure(Doubt::IdAgainstName, [&[member], named].concat())
    } else if claim.scheme == Scheme::Moodle && roster.has_teams() {
        Match::Nobody
    } else {
        Match::Unsure(Doubt::OtherName, vec![member])
    }
}

fn by_name_alone(claim: &Claim, named: &[usize], roster: &Roster, habits: &Habits) -> Match {
    let has_id = id_or_handle(claim).is_some();
    // A course system makes no typing mistakes in its own ids.
    let is_official = roster.kind() != RosterKind::Plain && claim.scheme == native_scheme(roster);
    if named.is_empty() || is_official && has_id || claim.scheme == Scheme::AnonymousCanvas {
        return Match::Nobody;
    }
    let all_have_ids = named.iter().all(|&it| roster.members[it].id.is_some());
    if has_id && all_have_ids && habits.listed_schemes.contains(&claim.scheme) {
        Match::Unsure(Doubt::OtherId, named.to_vec())
    } else if named.len() > 1 {
        Match::Unsure(Doubt::SharedName, named.to_vec())
    } else {
        Match::Sure(named.to_vec())
    }
}

/// Holds the rest of a path against a match. Whoever else it names may be the owner.
fn against_mentions(found: Match, claim: &Claim, roster: &Roster) -> Match {
    let own = claim.student.id.as_ref().unwrap_or(&claim.student.name);
    let (mut texts, mut members) = (vec![own.clone()], found.members().to_vec());
    let typed_ids = claim.typed_ids();
    for mention in &claim.mentions {
        let (text, named) = match mention {
            Mention::Id(id) => (id, Vec::from_iter(roster.by_id(id, Scheme::Typed))),
            Mention::Name(name) => (name, roster.by_name(name).to_vec()),
        };
        let agrees = if named.is_empty() {
            !typed_ids.contains(text)
        } else {
            named.iter().any(|it| found.members().contains(it))
        };
        if !agrees && !texts.contains(text) {
            texts.push(text.clone());
            members.extend(named);
        }
    }
    match found {
        found @ (Match::Sure(_) | Match::Nobody) if texts.len() == 1 => found,
        Match::Unsure(doubt, _) => Match::Unsure(doubt, members),
        _ => Match::Unsure(Doubt::Disagreement(texts), members),
    }
}
