//! Passes over the texts that only accompany a solution: notes, statements and templates.

use std::collections::HashSet;
use std::hash::Hash;

use super::found_file::{Content, FoundFile, folder_of, language_before_txt};
use super::unit_test::{has_test_name, uses_a_test_framework};
use crate::results::{Omission, Taken};

/// Passes over each write-up whose owner also has a source file that defines `solution`.
/// `owners` has an entry for each file.
pub(super) fn prefer_sources<Owner: Eq + Hash>(found: &mut [FoundFile], owners: &[Option<Owner>]) {
    let with_a_source: HashSet<&Owner> = found
        .iter()
        .zip(owners)
        .filter(|(file, _)| is_a_solution_file(file))
        .filter_map(|(_, owner)| owner.as_ref())
        .collect();
    for (file, owner) in found.iter_mut().zip(owners) {
        if owner.as_ref().is_some_and(|it| with_a_source.contains(it)) && is_secondary(file) {
            file.content = Content::Other(Omission::BesideSource);
        }
    }
}

/// Passes over what is no hand-in of its own, even where the files have no known owner: a README
/// above other work, and a write-up with the name of a source.
pub(super) fn drop_companions(found: &mut [FoundFile]) {
    let (mut folders, mut stems) = (HashSet::new(), HashSet::new());
    for file in found.iter().filter(|file| !is_readme(file)) {
        if is_a_solution_file(file) {
            stems.insert(stem(&file.name).to_owned());
        }
        if is_work(file) {
            let ends = file.name.match_indices('/').map(|(slash, _)| slash + 1);
            folders.extend(ends.chain([0]).map(|end| file.name[..end].to_owned()));
        }
    }
    for file in found.iter_mut().filter(|file| is_secondary(file)) {
        if is_readme(file) && folders.contains(folder_of(&file.name)) {
            file.content = Content::Other(Omission::Readme);
        } else if stems.contains(stem(&file.name)) {
            file.content = Content::Other(Omission::BesideSource);
        }
    }
}

fn stem(name: &str) -> &str {
    let dot = name.rfind('.').filter(|&dot| dot > folder_of(name).len());
    &name[..dot.unwrap_or(name.len())]
}

fn is_readme(file: &FoundFile) -> bool {
    stem(&file.name)[folder_of(&file.name).len()..].eq_ignore_ascii_case("readme")
}

/// Work that cannot be graded counts too. A template's score must not stand in for it.
fn is_work(file: &FoundFile) -> bool {
    match &file.content {
        Content::Source(..) => file.defines_solution(),
        Content::Other(reason) | Content::Refused(reason) => reason.may_hide_a_solution(),
    }
}

fn is_a_solution_file(file: &FoundFile) -> bool {
    file.defines_solution() && !is_secondary(file)
}

/// Says whether the file may merely quote a solution.
fn is_secondary(file: &FoundFile) -> bool {
    match &file.content {
        Content::Source(_, _, Some(origin), _) => {
            !matches!(origin.taken, Taken::Notebook { .. })
                && language_before_txt(&file.name).is_none()
        }
        Content::Source(_, Ok(text), ..) => {
            has_test_name(&file.name) && uses_a_test_framework(text)
        }
        _ => false,
    }
}
