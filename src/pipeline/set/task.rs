//! Finds the problems of a set, and the files of each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::course::problems::{
    Assignment, AssignmentError, Candidate, Found, Listed, sort_assignment, sort_repository,
};
use crate::course::{Naming, Submissions};
use crate::function::Definition;
use crate::function::catalogue::{LOCK_AND_KEY, is_lock_and_key};
use crate::language::Language;
use crate::pipeline::task::find_submissions;
use crate::results::{Invalid, SetKind};

/// What `-p` names, where that is more than one problem.
pub(crate) enum SetChoice {
    Auto,
    Assignment(Assignment),
}

impl SetChoice {
    /// Returns `None` where the arguments of `-p` name one problem, or none.
    pub fn of(arguments: &[PathBuf]) -> Result<Option<Self>, Invalid> {
        Ok(match arguments {
            [only] if only == Path::new("auto") && !only.exists() => Some(Self::Auto),
            [only] => Assignment::read(only)?.map(Self::Assignment),
            [] => None,
            several => Some(Self::Assignment(Assignment::of(several))),
        })
    }
}

pub(crate) struct SetTask {
    pub kind: SetKind,
    pub title: Option<String>,
    pub(super) entries: Vec<Entry>,
    /// It has no contestants, and every file that was read.
    pub rest: Submissions,
}

/// One problem of a set, before it is loaded. Lock and Key has neither a path nor a definition.
pub(super) struct Entry {
    pub title: String,
    pub points: Option<f64>,
    pub path: Option<PathBuf>,
    pub definition: Result<Option<Definition>, Invalid>,
    pub submissions: Submissions,
}

impl Entry {
    fn new(path: Option<PathBuf>, definition: Result<Option<Definition>, Invalid>) -> Self {
        let title = match (&definition, &path) {
            (Ok(Some(definition)), _) => definition.title.clone(),
            (_, Some(path)) => path
                .file_name()
                .unwrap_or(path.as_os_str())
                .display()
                .to_string(),
            (_, None) => LOCK_AND_KEY.1.to_owned(),
        };
        Self {
            title,
            points: None,
            path,
            definition,
            submissions: Submissions::default(),
        }
    }

    fn listed(listed: &Listed) -> Self {
        let path = Some(listed.problem.clone()).filter(|it| !is_lock_and_key(it));
        let definition = path.as_deref().map(Definition::named_by).transpose();
        Self {
            points: listed.points,
            ..Self::new(path, definition)
        }
    }

    fn found(found: Found) -> Self {
        match found {
            Found::LockAndKey => Self::new(None, Ok(None)),
            Found::BuiltIn(listing) => {
                let path = Some(listing.id.to_string().into());
                Self::new(path, Definition::built_in(listing).map(Some))
            }
            Found::Beside(folder, read) => Self::new(Some(folder), read.map(|it| Some(*it))),
        }
    }
}

impl SetTask {
    pub fn find(
        choice: SetChoice,
        arguments: &[PathBuf],
        language: Option<&'static Language>,
        naming: Naming,
    ) -> Result<Self, Invalid> {
        let find = |titles: &[String]| {
            let naming = Naming {
                titles,
                is_of_a_set: true,
                ..naming
            };
            find_submissions(arguments, &[], language, naming)
        };
        let (kind, title, mut entries, sorted) = match choice {
            SetChoice::Auto => {
                let (found, sorted) = sort_repository(find(&[]));
                let entries = Vec::from_iter(found.into_iter().map(Entry::found));
                (SetKind::Repository, None, entries, sorted)
            }
            SetChoice::Assignment(Assignment { title, problems }) => {
                let entries = Vec::from_iter(problems.iter().map(Entry::listed));
                let titles = distinct_titles(&entries)?;
                let candidates = entries.iter().zip(problems).map(|(entry, listed)| {
                    let definition = entry.definition.as_ref().ok().and_then(Option::as_ref);
                    Candidate {
                        files: listed.files,
                        ..Candidate::new(&entry.title, entry.path.as_deref(), definition)
                    }
                });
                let sorted = sort_assignment(find(&titles), &Vec::from_iter(candidates));
                (SetKind::Assignment, title, entries, sorted)
            }
        };
        for (entry, submissions) in entries.iter_mut().zip(sorted.by_problem) {
            entry.submissions = submissions;
        }
        let rest = sorted.rest;
        Ok(Self {
            kind,
            title,
            entries,
            rest,
        })
    }

    pub fn titles(&self) -> Vec<String> {
        self.entries.iter().map(|it| it.title.clone()).collect()
    }

    /// Returns the most files that any one problem has.
    pub fn most_contestants(&self) -> usize {
        let counts = self
            .entries
            .iter()
            .map(|it| it.submissions.contestants.len());
        counts.max().unwrap_or(0)
    }
}

fn distinct_titles(entries: &[Entry]) -> Result<Vec<String>, Invalid> {
    let mut seen = HashSet::new();
    match entries.iter().find(|entry| !seen.insert(&entry.title)) {
        Some(Entry { title, path, .. }) => {
            let typed = path
                .as_ref()
                .map_or(title.clone(), |it| it.display().to_string());
            Err(Invalid::new(
                &typed,
                None,
                AssignmentError::RepeatedTitle(title.clone()),
            ))
        }
        None => Ok(entries.iter().map(|it| it.title.clone()).collect()),
    }
}
