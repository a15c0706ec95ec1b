//! Decides which of the files found are submissions, and whose.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::found_file::{Content, FoundFile, folder_of};
use super::layout::Naming;
use super::{Submissions, precedence, walk};
use crate::contestant::{Code, Contestant};
use crate::language::{Language, Submission};
use crate::results::{Location, Notice, Omission, PassedOver, Student};
use crate::support::text::composed;

/// An owner is whom a file belongs to, as far as its path tells.
#[derive(PartialEq, Eq, Hash)]
enum Owner {
    Student(String, Option<String>),
    Folder(String),
}

pub(super) fn add(
    submissions: &mut Submissions,
    path: &Path,
    typed: &str,
    language: Option<&'static Language>,
    naming: Naming,
) {
    let mut found = walk::walk(path, typed, language, &mut submissions.files);
    if found.is_empty() {
        submissions
            .unread
            .push((typed.to_owned(), Omission::NoFiles));
    }
    let root = std::path::absolute(path)
        .ok()
        .and_then(|path| Some(composed(&path.file_name()?.to_string_lossy()).into_owned()))
        .unwrap_or_default();
    let location_of = |file: &FoundFile| Location {
        root: if file.name == typed { "" } else { &root }.to_owned(),
        path: composed(&file.name).into_owned(),
    };
    let locations: Vec<Location> = found.iter().map(location_of).collect();
    let claims = naming.claims(&locations.iter().collect::<Vec<_>>());
    let students: HashMap<String, Student> = (found.iter().zip(claims))
        .filter_map(|(file, claim)| Some((file.name.clone(), claim?.student)))
        .collect();
    let student_of = |file: &FoundFile| students.get(&file.name).cloned();
    let wrapper = common_folder(
        found
            .iter()
            .filter(|file| matches!(file.content, Content::Source(..)))
            .map(|file| file.name.as_str()),
    );
    let owner_of = |file: &FoundFile| match student_of(file) {
        Some(student) => Some(Owner::Student(student.name, student.id)),
        None => own_folder(&file.name, wrapper).map(Owner::Folder),
    };
    // In a set, a write-up may hold the solution to another problem than any source does.
    if !naming.is_of_a_set {
        let owners: Vec<_> = found.iter().map(owner_of).collect();
        precedence::prefer_sources(&mut found, &owners);
    }
    let mut solutions: HashMap<Owner, usize> = HashMap::new();
    for owner in found
        .iter()
        .filter(|file| file.defines_solution())
        .filter_map(owner_of)
    {
        *solutions.entry(owner).or_default() += 1;
    }

    for file in found {
        let location = location_of(&file);
        // A folder with several solutions is a group of students, each of whom must get a row.
        let is_a_helper = || match owner_of(&file) {
            Some(owner @ Owner::Student(..)) => solutions.contains_key(&owner),
            Some(folder) => solutions.get(&folder) == Some(&1),
            None => false,
        };
        let is_passed_over = !file.defines_solution() && is_a_helper();
        let content = match file.content {
            Content::Source(..) if is_passed_over => Content::Other(Omission::Helper),
            content => content,
        };
        if let Content::Source(.., Some(encoding)) = content {
            submissions.notices.push(Notice::NotUtf8 {
                file: file.name.clone(),
                encoding: encoding.to_owned(),
            });
        }
        match content {
            Content::Source(language, text, origin, _) => {
                submissions.contestants.push(Contestant {
                    path: if file.name == typed {
                        typed.to_owned()
                    } else {
                        format!("{typed}/{}", file.name)
                    },
                    name: file.name,
                    student: None,
                    location: Some(location),
                    expected: None,
                    origin,
                    code: Code::Submission(Submission::Source(language, text)),
                })
            }
            Content::Other(reason) => submissions
                .passed_over
                .push(PassedOver::new(file.name, location, reason)),
            Content::Refused(why) => {
                let (path, name) = if file.name == typed || file.name.is_empty() {
                    (typed.to_owned(), typed.to_owned())
                } else {
                    (
                        format!("{}/{}", typed.trim_end_matches('/'), file.name),
                        file.name,
                    )
                };
                submissions.unread.push((path, why.clone()));
                submissions
                    .refused
                    .push(PassedOver::new(name, location, why));
            }
        }
    }
}

/// Measures the folders that all of these names start with.
fn common_folder<'a>(mut names: impl Iterator<Item = &'a str>) -> usize {
    let mut common = names.next().map_or("", folder_of);
    for name in names {
        while !name.starts_with(common) {
            common = folder_of(&common[..common.len() - 1]);
        }
    }
    common.len()
}

/// Returns the first folder below the common ones, or else those.
fn own_folder(name: &str, common: usize) -> Option<String> {
    let end = common + name.get(common..)?.find('/').unwrap_or(0);
    (end > 0).then(|| name[..end].to_owned())
}

pub(super) fn warn_of_repeats(submissions: &mut Submissions) {
    let graded = || (submissions.contestants.iter()).filter_map(|it| it.student.as_ref());
    let mut rows: BTreeMap<(&str, &Option<String>), usize> = BTreeMap::new();
    for Student { name, id, .. } in graded() {
        *rows.entry((name, id)).or_default() += 1;
    }
    let repeats = rows.iter().filter(|(_, count)| **count > 1);
    submissions
        .notices
        .extend(repeats.map(|(&(name, _), &count)| Notice::SeveralFiles {
            student: name.to_owned(),
            count,
        }));
    let missing = PassedOver::students_without_a_row(&submissions.passed_over, graded());
    submissions.notices.extend(missing.filter_map(|file| {
        Some(Notice::NothingToGrade {
            student: file.student.clone()?,
            file: file.name.clone(),
        })
    }));
}
