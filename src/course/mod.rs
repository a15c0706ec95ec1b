//! Finds the submissions among files, folders and archives, accounts for everything else, and
//! works out each student's grade.

pub(crate) mod adjustments;
mod archive;
mod canvas;
mod claim;
mod classify;
mod clutter;
mod error;
mod found_file;
mod gradebook;
pub(crate) mod grades;
mod hand_in;
mod layout;
mod matching;
mod owners;
mod precedence;
pub(crate) mod problems;
pub(crate) mod roster;
mod signature;
mod student_number;
mod typed;
mod unit_test;
mod walk;
mod zip_directory;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use crate::contestant::{Code, Contestant};
use crate::language::{Language, Submission};
use crate::problem::LocalSolver;
use crate::results::Invalid;
use crate::results::{Notice, Omission, PassedOver};
use crate::support::text::unused_name;
pub(crate) use claim::Claim;
pub(crate) use error::{ArgumentError, CourseError, CourseNotice, PatternError};
pub(crate) use gradebook::{Course, CourseOptions, name_pattern};
pub(crate) use layout::Naming;
pub(crate) use matching::Doubt;
use owners::rename_students;

/// What was handed in.
#[derive(Default)]
pub(crate) struct Submissions {
    pub contestants: Vec<Contestant<'static>>,
    pub passed_over: Vec<PassedOver>,
    /// Arguments that name no contestant.
    pub invalid: Vec<Invalid>,
    /// The paths that could not be looked at, and why.
    pub unread: Vec<(String, Omission)>,
    /// The unread files that name no student.
    pub refused: Vec<PassedOver>,
    /// What each file's path says of its owner.
    pub claims: Vec<Option<Claim>>,
    pub notices: Vec<Notice>,
    /// The pattern by which students were named, if any.
    pub name_pattern: Option<String>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

impl Submissions {
    /// Returns what was wrong with the arguments.
    pub fn faults(&self) -> impl Iterator<Item = Invalid> {
        let unread = self
            .unread
            .iter()
            .map(|(path, why)| Invalid::new(path, None, why));
        self.invalid.iter().cloned().chain(unread)
    }
}

/// `language` is for the files whose name and text do not tell theirs.
pub(crate) fn collect(
    arguments: &[PathBuf],
    solvers: &[Arc<dyn LocalSolver>],
    language: Option<&'static Language>,
    naming: Naming,
) -> Submissions {
    let mut submissions = Submissions::default();
    let mut origins = Vec::new();
    let every_builtin = || {
        solvers
            .iter()
            .map(|solver| PathBuf::from(format!("builtin:{}", solver.name())))
            .collect()
    };
    let arguments = arguments.iter().flat_map(|argument| {
        if argument.as_os_str() == "builtin:all" {
            every_builtin()
        } else {
            vec![argument.clone()]
        }
    });
    for argument in arguments {
        let typed = argument.to_string_lossy().into_owned();
        match named_code(&typed, solvers) {
            Some(Ok(code)) => submissions
                .contestants
                .push(Contestant::unowned(typed.clone(), code)),
            Some(Err(error)) => submissions.invalid.push(Invalid::new(&typed, None, error)),
            None => classify::add(&mut submissions, &argument, &typed, language, naming),
        }
        origins.resize(submissions.contestants.len(), typed);
    }
    let graded = submissions
        .contestants
        .iter_mut()
        .map(|it| (&it.location, &mut it.student));
    let others = submissions
        .passed_over
        .iter_mut()
        .chain(&mut submissions.refused);
    let (claims, notices) = rename_students(graded, others, naming);
    submissions.claims = claims;
    submissions.notices.extend(notices);
    let owned = submissions
        .refused
        .extract_if(.., |file| file.student.is_some());
    submissions.passed_over.extend(owned);
    classify::warn_of_repeats(&mut submissions);
    make_names_unique(&mut submissions.contestants, &origins);
    submissions.name_pattern = naming.pattern.map(|it| it.as_str().to_owned());
    submissions
}

fn named_code(
    typed: &str,
    solvers: &[Arc<dyn LocalSolver>],
) -> Option<Result<Code<'static>, ArgumentError>> {
    if let Some(name) = typed.strip_prefix("builtin:") {
        let names = solvers.iter().map(|it| it.name().to_owned()).collect();
        let solver = solvers.iter().find(|solver| solver.name() == name).cloned();
        return Some(
            solver
                .map(Code::Solver)
                .ok_or(ArgumentError::NoSuchSolver { names }),
        );
    }
    Some(match shell_words::split(typed.strip_prefix("exec:")?) {
        Ok(words) if words.is_empty() => Err(ArgumentError::EmptyCommand),
        words => words
            .map(Submission::Exec)
            .map(Code::Submission)
            .map_err(|_| ArgumentError::OpenQuote),
    })
}

/// A name that two arguments share gets its argument in front, and a number if that is not enough.
fn make_names_unique(contestants: &mut [Contestant], origins: &[String]) {
    let mut seen = HashSet::new();
    let shared: HashSet<String> = contestants
        .iter()
        .map(|contestant| contestant.name.clone())
        .filter(|name| !seen.insert(name.clone()))
        .collect();
    let mut taken = HashSet::new();
    for (contestant, origin) in contestants.iter_mut().zip(origins) {
        if shared.contains(&contestant.name) && contestant.name != *origin {
            contestant.name = format!("{}/{}", origin.trim_end_matches('/'), contestant.name);
        }
        contestant.name = unused_name(&contestant.name, " #", |name| taken.insert(name.to_owned()));
    }
}
