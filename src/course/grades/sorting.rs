//! Puts each file into its owner's row. A file whose owner is in doubt gets a row of its own.

use std::collections::{HashMap, HashSet};

use super::hand_in::{HandIn, PresumedOwner, presumed_owners};
use super::row::{Concern, StudentGrade};
use crate::course::claim::{Claim, Scheme};
use crate::course::matching::{Doubt, Match, matches};
use crate::course::roster::{Roster, RosterKind};

/// What the files in a row that is no member's have in common.
#[derive(PartialEq, Eq, Hash)]
enum Outsider {
    /// Only a sure id joins files that bear different names.
    Id(Scheme, String),
    Name(Scheme, String),
    /// Doubtful files are joined only within the file or folder that names their owner.
    Doubtful {
        home: String,
        name: String,
        id: Option<String>,
        doubt: Doubt,
    },
    Unnamed {
        path: String,
    },
}

pub(super) fn sorted_out<'a>(
    files: Vec<HandIn<'a>>,
    roster: Option<&Roster>,
) -> Vec<StudentGrade<'a>> {
    let members = roster.iter().flat_map(|roster| &roster.members).enumerate();
    let mut rows: Vec<StudentGrade> = members
        .map(|(place, member)| {
            StudentGrade::new(member.id.clone(), member.name.clone(), Some(place))
        })
        .collect();
    let (found, presumed) = (owners(&files, roster), presumed_owners(&files));
    let (mut outsiders, mut disputed_ids) = (HashMap::new(), Vec::new());
    for ((file, found), presumed) in files.into_iter().zip(found).zip(presumed) {
        let (doubt, candidates) = match found {
            Match::Sure(members) => {
                members
                    .iter()
                    .for_each(|&it| rows[it].files.push(file.clone()));
                continue;
            }
            Match::Unsure(doubt, candidates) => (Some(doubt), candidates),
            Match::Nobody => (None, Vec::new()),
        };
        let (outsider, mut row) = outsider(file.claim.as_ref(), doubt.as_ref(), presumed);
        let place = *outsiders.entry(outsider).or_insert_with(|| {
            for member in HashSet::<usize>::from_iter(candidates) {
                rows[member]
                    .concerns
                    .push(Concern::MayOwn(file.name.to_owned()));
            }
            if let Some(Doubt::Disagreement(ids) | Doubt::Alternatives(ids)) = &doubt {
                disputed_ids.extend(ids.iter().map(|id| (id.clone(), file.name)));
            }
            let stranger = roster.map(|_| Concern::NotOnRoster);
            row.concerns
                .extend(doubt.map(Concern::Uncertain).or(stranger));
            rows.push(row);
            rows.len() - 1
        });
        rows[place].files.push(file);
    }
    // Without a roster, those who may own a file are known only by their other files.
    for (id, file) in disputed_ids {
        for scheme in [Scheme::Typed, Scheme::Canvas] {
            if let Some(&place) = outsiders.get(&Outsider::Id(scheme, id.clone())) {
                rows[place].concerns.push(Concern::MayOwn(file.to_owned()));
            }
        }
    }
    rows
}

/// Gives each file its match.
fn owners(files: &[HandIn], roster: Option<&Roster>) -> Vec<Match> {
    let claims: Vec<&Claim> = files.iter().filter_map(|it| it.claim.as_ref()).collect();
    let mut found = matches(&claims, roster).into_iter();
    let lookalikes = lookalike_ids(files, roster);
    let owner = |file: &HandIn| {
        let (claim, found) = (file.claim.as_ref()?, found.next()?);
        if file.is_from_canvas() && lookalikes.contains(&claim.student.id) {
            return Some(Match::Unsure(Doubt::Lookalike, found.members().to_vec()));
        }
        Some(found)
    };
    files
        .iter()
        .map(owner)
        .map(|it| it.unwrap_or(Match::Nobody))
        .collect()
}

/// Finds the Canvas ids with several solutions, where one name begins every file and nothing confirms it.
fn lookalike_ids<'a>(files: &'a [HandIn], roster: Option<&Roster>) -> HashSet<&'a Option<String>> {
    let (mut names, mut homes, mut ids) = (HashSet::new(), HashMap::new(), HashSet::new());
    for file in files.iter().filter(|file| file.is_from_canvas()) {
        let Some(Claim { student, home, .. }) = &file.claim else {
            continue;
        };
        let is_listed =
            |it: &Roster| it.kind() == RosterKind::Canvas || !it.by_name(&student.name).is_empty();
        names.insert(&student.name);
        if names.len() > 1 || file.is_late() || roster.is_some_and(is_listed) {
            return HashSet::new();
        }
        if file.defines_solution() && *homes.entry(&student.id).or_insert(home) != home {
            ids.insert(&student.id);
        }
    }
    ids
}

fn outsider<'a>(
    claim: Option<&Claim>,
    doubt: Option<&Doubt>,
    presumed: PresumedOwner,
) -> (Outsider, StudentGrade<'a>) {
    let Some(claim) = claim else {
        let mut row = StudentGrade::new(None, presumed.name, None);
        row.is_a_bare_file = presumed.is_a_file;
        return (
            Outsider::Unnamed {
                path: presumed.path,
            },
            row,
        );
    };
    let (id, name) = (claim.student.id.clone(), claim.student.name.clone());
    let mut row = StudentGrade::new(id.clone(), name.clone(), None);
    let outsider = match (doubt, id) {
        (None, Some(id)) => Outsider::Id(claim.scheme, id),
        (None, None) => Outsider::Name(claim.scheme, name),
        (Some(doubt), id) => {
            let mut home = String::new();
            // Only these doubts leave the id to one person, who has no other row.
            if id.is_none() || !matches!(doubt, Doubt::OtherId | Doubt::SharedName) {
                (row.id, home) = (None, claim.home.clone());
            }
            let doubt = doubt.clone();
            Outsider::Doubtful {
                home,
                name,
                id,
                doubt,
            }
        }
    };
    (outsider, row)
}
