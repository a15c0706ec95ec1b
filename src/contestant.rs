//! Anything that can be graded.

use std::sync::Arc;

use crate::language::Submission;
use crate::problem::LocalSolver;
use crate::results::{CaseResult, Detail, Entrant, Expected, Location, Origin, Student};

#[derive(Clone)]
pub(crate) struct Contestant<'a> {
    pub name: String,
    /// The path starts with the folder or archive that was given.
    pub path: String,
    pub student: Option<Student>,
    pub location: Option<Location>,
    /// It is set under `--expect`.
    pub expected: Option<Expected>,
    /// It is set where the code was taken out of a notebook, a write-up or some other text.
    pub origin: Option<Origin>,
    pub code: Code<'a>,
}

/// The lifetime is that of a library user's own solver.
#[derive(Clone)]
pub(crate) enum Code<'a> {
    Submission(Submission),
    Solver(Arc<dyn LocalSolver + 'a>),
}

impl<'a> Contestant<'a> {
    /// Makes a contestant that is no file of a student's.
    pub fn unowned(name: String, code: Code<'a>) -> Self {
        Self {
            path: name.clone(),
            name,
            student: None,
            location: None,
            expected: None,
            origin: None,
            code,
        }
    }

    pub fn submission(&self) -> Option<&Submission> {
        match &self.code {
            Code::Submission(submission) => Some(submission),
            Code::Solver(_) => None,
        }
    }

    /// Returns the path from the root of the file system, since the working folder may name a problem too.
    pub fn whole_path(&self) -> String {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        path.to_string_lossy().into_owned()
    }

    pub fn entrant(&self) -> Entrant {
        Entrant {
            language: self
                .submission()
                .map_or("builtin", Submission::language)
                .to_owned(),
            student: self.student.clone(),
            location: self.location.clone(),
            fingerprint: self.submission().and_then(Submission::fingerprint),
            expected: self.expected,
            source: match (&self.origin, self.submission()) {
                (Some(origin), _) => Some(origin.written.clone()),
                (_, Some(Submission::Source(_, Ok(text)))) => Some(text.clone()),
                _ => None,
            },
            taken: self.origin.as_ref().map(|origin| origin.taken.clone()),
            ..Entrant::default()
        }
    }

    /// Puts this contestant's name where messages have the one that its file had in the sandbox.
    pub fn named_in(&self, mut detail: Detail) -> Detail {
        if let Some(submission) = self.submission() {
            submission.put_name_in(&self.name, &mut detail);
        }
        if let Some(origin) = &self.origin {
            detail.rewrite(|text| origin.with_cells(text, &self.name));
        }
        detail
    }

    pub fn name_result(&self, result: &mut CaseResult) {
        let detail = result.detail.take().map(Arc::unwrap_or_clone);
        result.detail = detail.map(|detail| self.named_in(detail).into());
    }
}

pub(crate) fn submissions<'a>(contestants: &'a [Contestant]) -> Vec<&'a Submission> {
    contestants
        .iter()
        .filter_map(Contestant::submission)
        .collect()
}
