//! Anything that can be graded.

use crate::language::{Submission, exec};
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::results::{Detail, Fault, Student};
use crate::support::digest::digest;

/// Anything that can be graded.
#[derive(Clone)]
pub(crate) struct Contestant {
    pub name: String,
    /// With the folder or archive that was given in front.
    pub path: String,
    pub student: Option<Student>,
    pub kind: Kind,
}

#[derive(Clone)]
pub(crate) enum Kind {
    Submission(Submission),
    Builtin(Builtin),
}

impl Contestant {
    /// One that is no file of a student's.
    pub fn unowned(name: String, kind: Kind) -> Self {
        Self {
            path: name.clone(),
            name,
            student: None,
            kind,
        }
    }

    /// Of all that is run: a source, a solver's name, or a command with the files that it names.
    /// Journals store it, so the way in which it is made must never change.
    pub fn content_hash(&self) -> String {
        match &self.kind {
            Kind::Submission(Submission::Source(language, Ok(text))) => {
                digest([language.name, text])
            }
            Kind::Submission(Submission::Source(language, Err(fault))) => {
                let stored_as = match fault {
                    Fault::EmptyFile => "the file is empty",
                    Fault::FileTooLarge => "the file is larger than 1 MB",
                    _ => "the file is binary, not source code",
                };
                digest([language.name, "", stored_as])
            }
            Kind::Builtin(solver) => digest(["builtin", solver.name()]),
            Kind::Submission(Submission::Exec(words)) => {
                let files = exec::hashes_of_named_files(words);
                digest(
                    ["exec"]
                        .into_iter()
                        .chain(words.iter().chain(&files).map(String::as_str)),
                )
            }
        }
    }

    pub fn submission(&self) -> Option<&Submission> {
        match &self.kind {
            Kind::Submission(submission) => Some(submission),
            Kind::Builtin(_) => None,
        }
    }

    pub fn language(&self) -> &'static str {
        self.submission().map_or("builtin", Submission::language)
    }

    /// Puts this contestant's name where messages have the one that its file had in the sandbox.
    pub fn put_own_name_in(&self, detail: &mut Detail) {
        if let Some(submission) = self.submission() {
            submission.put_name_in(&self.name, detail);
        }
    }

    pub fn fingerprint(&self) -> Option<String> {
        self.submission()?.fingerprint()
    }
}
