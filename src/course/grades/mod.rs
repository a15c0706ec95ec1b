//! Turns a run's files into one row for each student. Every member of the roster has one row, and
//! every file that is somebody's work is in one row.

mod hand_in;
mod policy;
mod row;

use std::collections::{BTreeSet, HashMap};

use super::claim::{Claim, Layout};
use super::layout::{Naming, steps};
use super::matching::{Doubt, Match, matches};
use super::roster::{GradeColumn, Roster, squashed};
use crate::results::Run;
use hand_in::{HandIn, presumed_owners};
pub(crate) use policy::{Keep, Policy};
pub(crate) use row::{Concern, Remark, Row, Status};

/// The roster's members come first, in its order.
pub(crate) fn rows<'a>(
    run: &'a Run,
    naming: Naming,
    column: Option<GradeColumn>,
    policy: Policy,
) -> Vec<Row<'a>> {
    let mut files = HandIn::all(run, naming);
    files.retain(|file| !file.is_stray());
    let mut rows = sorted_out(files, naming.roster);
    for row in &mut rows {
        row.concerns.extend(mixed_owners(row));
        policy.assess(row, run.interrupted);
        if let (Some(roster), Some(column), Some(member)) = (naming.roster, column, row.member) {
            respect(row, roster.entered(member, column));
        }
    }
    rows
}

/// Gives what the path of each of a run's files says.
pub(crate) fn claims(run: &Run, naming: Naming) -> Vec<Option<Claim>> {
    let files = HandIn::all(run, naming).into_iter();
    files.map(|file| file.claim).collect()
}

fn sorted_out<'a>(files: Vec<HandIn<'a>>, roster: Option<&Roster>) -> Vec<Row<'a>> {
    let members = roster.iter().flat_map(|roster| &roster.members).enumerate();
    let mut rows: Vec<Row> = members
        .map(|(place, member)| Row::new(member.id.clone(), member.name.clone(), Some(place)))
        .collect();
    let claims: Vec<&Claim> = files.iter().filter_map(|it| it.claim.as_ref()).collect();
    let mut found = roster
        .map_or_else(Vec::new, |it| matches(&claims, it))
        .into_iter();
    let mut others = HashMap::new();
    for (presumed, file) in presumed_owners(&files).into_iter().zip(files) {
        let claim = file.claim.as_ref();
        let (doubt, candidates) = match claim.and_then(|_| found.next()) {
            Some(Match::Sure(member)) => {
                rows[member].files.push(file);
                continue;
            }
            Some(Match::Unsure(doubt, candidates)) => (Some(doubt), candidates),
            _ => {
                let readings = claim
                    .map(|it| it.readings.clone())
                    .filter(|it| !it.is_empty());
                (readings.map(Doubt::Readings), Vec::new())
            }
        };
        let (key, id, name) = match claim {
            Some(claim) => {
                let (id, name) = (&claim.student.id, &claim.student.name);
                // Only a sure id joins files that bear different names.
                let by_name = (id.is_none() || doubt.is_some()).then(|| name.clone());
                (
                    (Some(claim.layout), id.clone(), by_name),
                    id.clone(),
                    name.clone(),
                )
            }
            None => ((None, None, Some(presumed.0)), None, presumed.1),
        };
        let place = *others.entry(key).or_insert_with(|| {
            for member in candidates {
                rows[member]
                    .concerns
                    .push(Concern::MayOwn(file.name.to_owned()));
            }
            // An id that is in doubt may be a member's, who has a row already.
            let mut row = Row::new(
                id.filter(|_| doubt != Some(Doubt::IdAgainstName)),
                name,
                None,
            );
            let stranger = roster.map(|_| Concern::NotOnRoster);
            row.concerns
                .extend(doubt.map(Concern::Uncertain).or(stranger));
            rows.push(row);
            rows.len() - 1
        });
        rows[place].files.push(file);
    }
    rows
}

/// A number that students type can be mistyped, or be a date, and so join two people's work.
fn mixed_owners(row: &Row) -> Option<Concern> {
    let (mut names, mut folders) = (BTreeSet::new(), BTreeSet::new());
    for file in row.files.iter().filter(|file| file.defines_solution()) {
        let claim = file.claim.as_ref()?;
        let (Layout::Typed | Layout::Pattern, Some(id)) = (claim.layout, &claim.student.id) else {
            continue;
        };
        names.extend(Some(claim.student.name.clone()).filter(|name| name != id));
        let above = steps(&file.location.path).take_while(|(_, part)| !part.contains(id));
        if claim.layout == Layout::Typed && row.member.is_none() && claim.student.name.is_ascii() {
            folders.insert(above.last().map_or(".", |(folder, _)| folder).to_owned());
        }
    }
    let shortest = names
        .iter()
        .map(|name| squashed(name))
        .min_by_key(String::len)?;
    if !names.iter().all(|name| squashed(name).contains(&shortest)) {
        return Some(Concern::SeveralNames(names.into_iter().collect()));
    }
    (folders.len() > 1).then(|| Concern::SeveralFolders(folders.into_iter().collect()))
}

/// Takes account of what the instructor has already entered in the sheet.
fn respect(row: &mut Row, entered: &str) {
    let is_excused = ["EX", "Excused"]
        .iter()
        .any(|it| entered.eq_ignore_ascii_case(it));
    match row.status() {
        Status::Missing if is_excused => row.remarks.push(Remark::Excused),
        _ if is_excused => row.concerns.push(Concern::Excused),
        Status::Graded(grade)
            if !entered.is_empty() && entered.replace(',', ".").parse() != Ok(grade) =>
        {
            row.remarks.push(Remark::Replaces(entered.to_owned()));
        }
        _ => {}
    }
}
