//! Finds the submissions among files, folders and archives, and accounts for everything else.

mod archive;
mod classify;
mod found_file;
mod layout;
mod walk;

use std::collections::HashSet;
use std::path::PathBuf;

use crate::contestant::{Contestant, Kind};
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::results::Invalid;
use crate::results::{Notice, Omission, PassedOver};
use crate::support::text::unused_name;

/// What was handed in.
#[derive(Default)]
pub(crate) struct Submissions {
    pub contestants: Vec<Contestant>,
    pub passed_over: Vec<PassedOver>,
    /// Arguments that name no contestant.
    pub invalid: Vec<Invalid>,
    /// The paths that could not be looked at, and why.
    pub refused: Vec<(String, Omission)>,
    pub notices: Vec<Notice>,
    /// Every file that was read.
    pub files: Vec<PathBuf>,
}

pub(crate) fn collect(arguments: &[PathBuf]) -> Submissions {
    let mut submissions = Submissions::default();
    let mut origins = Vec::new();
    let every_builtin = || {
        Builtin::all()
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
        match named_kind(&typed) {
            Some(Ok(kind)) => submissions
                .contestants
                .push(Contestant::unowned(typed.clone(), kind)),
            Some(Err(message)) => submissions
                .invalid
                .push(Invalid::new(&typed, None, message)),
            None => classify::add(&mut submissions, &argument, &typed),
        }
        origins.resize(submissions.contestants.len(), typed);
    }
    classify::warn_of_repeats(&mut submissions);
    make_names_unique(&mut submissions.contestants, &origins);
    submissions
}

fn named_kind(typed: &str) -> Option<Result<Kind, String>> {
    if let Some(name) = typed.strip_prefix("builtin:") {
        let names: Vec<&str> = Builtin::all().iter().map(Solver::name).collect();
        return Some(
            Builtin::named(name)
                .map(Kind::Builtin)
                .ok_or_else(|| format!("the built-in solvers are {}", names.join(", "))),
        );
    }
    Some(match shell_words::split(typed.strip_prefix("exec:")?) {
        Ok(words) if words.is_empty() => Err("the command is empty".to_owned()),
        words => words
            .map(crate::language::Submission::Exec)
            .map(Kind::Submission)
            .map_err(|error| error.to_string()),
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
