//! Finds the rows that may join two people's work. A typed number can be mistyped, copied, or a date.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::row::{Concern, StudentGrade};
use crate::course::claim::{Claim, Scheme};
use crate::course::layout::steps;
use crate::course::roster::squashed;
use crate::course::typed::extends_name;

pub(super) fn mark(rows: &mut [StudentGrade]) {
    let mut rows_inside: HashMap<&str, usize> = HashMap::new();
    for row in rows.iter() {
        let above = solutions(row).flat_map(|claim| steps(folder(claim)));
        for folder in BTreeSet::from_iter(above.map(|(folder, _)| folder)) {
            *rows_inside.entry(folder).or_default() += 1;
        }
    }
    let concern = |row| {
        let mut schemes = [Scheme::Typed, Scheme::Pattern, Scheme::Canvas].into_iter();
        let names = schemes.find_map(|scheme| several_names(row, scheme));
        names.or_else(|| several_folders(row, &rows_inside))
    };
    let concerns: Vec<Option<Concern>> = rows.iter().map(concern).collect();
    for (row, concern) in rows.iter_mut().zip(concerns) {
        row.concerns.extend(concern);
    }
}

fn solutions<'a>(row: &'a StudentGrade) -> impl Iterator<Item = &'a Claim> {
    let files = row.files.iter().filter(|file| file.defines_solution());
    files.filter_map(|file| file.claim.as_ref())
}

/// Returns the folder that holds the file or folder which names the student.
fn folder(claim: &Claim) -> &str {
    claim.home.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn several_names(row: &StudentGrade, scheme: Scheme) -> Option<Concern> {
    let is_named = |claim: &&Claim| {
        claim.scheme == scheme
            && claim
                .student
                .id
                .as_ref()
                .is_some_and(|id| *id != claim.student.name)
    };
    let names: BTreeSet<&String> = solutions(row)
        .filter(is_named)
        .map(|it| &it.student.name)
        .collect();
    let shortest = names.iter().min_by_key(|name| squashed(name).len())?;
    let is_one_person = names.iter().all(|name| extends_name(name, shortest));
    (!is_one_person).then(|| Concern::SeveralNames(names.into_iter().cloned().collect()))
}

/// Folders such as `late/` hold many students. Two that hold nobody else are likely two people's own.
fn several_folders(row: &StudentGrade, rows_inside: &HashMap<&str, usize>) -> Option<Concern> {
    let is_telling = |claim: &&Claim| {
        let is_weak =
            claim.student.id.is_none() || row.member.is_none() && claim.student.name.is_ascii();
        claim.scheme == Scheme::Typed && (is_weak || rows_inside.get(folder(claim)) == Some(&1))
    };
    // A class may have a folder for each problem.
    let mut by_problem: BTreeMap<Option<usize>, BTreeSet<&str>> = BTreeMap::new();
    for file in row.files.iter().filter(|file| file.defines_solution()) {
        let folders = by_problem.entry(file.problem).or_default();
        folders.extend(file.claim.as_ref().filter(is_telling).map(folder));
    }
    let folders = by_problem.into_values().find(|folders| folders.len() > 1)?;
    let shown = folders.iter().map(|folder| format!("{folder}/"));
    Some(Concern::SeveralFolders(shown.collect()))
}
