//! What a run of submissions records beyond its results.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::detail::Detail;
use super::expected::Expected;

use super::fresh_check::FreshCheck;
use super::input::SharedInput;
use super::omission::Omission;
use super::origin::Taken;
use super::result::CaseResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Isolation {
    /// Fresh state inside a loaded runtime.
    #[default]
    Fast,
    /// A cold process for each case.
    Process,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Only Canvas tells.
    pub late: Option<bool>,
}

/// A location is where a file was found, which is all that tells whose it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Location {
    /// The folder or archive that was given. It is empty for a file that was given itself.
    pub root: String,
    pub path: String,
}

/// An entrant is who and what a graded contestant is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entrant {
    pub language: String,
    pub student: Option<Student>,
    pub location: Option<Location>,
    pub fingerprint: Option<String>,
    /// The sandbox layers that it ran under.
    pub sandbox: Vec<String>,
    /// A failure that every case shares, such as a compile error.
    pub shared_failure: Option<Detail>,

    /// Under `--expect`.
    pub expected: Option<Expected>,
    /// Only full marks are checked.
    pub fresh_check: Option<FreshCheck>,
    /// What the student wrote, for the feedback page. Line numbers in messages fit it.
    pub source: Option<String>,
    /// It is set where the hand-in was not an ordinary source file.
    pub taken: Option<Taken>,
    /// It is sought only for a feedback page.
    pub shrunk_case: Option<Box<ShrunkCase>>,
}

/// A failing input that is smaller than any case that the contestant failed. It counts for nothing.
#[derive(Clone, Debug)]
pub(crate) struct ShrunkCase {
    pub input: SharedInput,
    pub result: CaseResult,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PassedOver {
    pub name: String,
    pub student: Option<String>,
    pub student_id: Option<String>,
    pub reason: Omission,
    pub location: Option<Location>,
}

impl PassedOver {
    pub fn new(name: String, location: Location, reason: Omission) -> Self {
        Self {
            name,
            student: None,
            student_id: None,
            reason,
            location: Some(location),
        }
    }

    /// One file of each student who is not among the `graded`.
    pub fn students_without_a_row<'a>(
        files: &'a [Self],
        graded: impl Iterator<Item = &'a Student>,
    ) -> impl Iterator<Item = &'a Self> {
        let mut seen: HashSet<_> = graded.map(|student| (&student.name, &student.id)).collect();
        files.iter().filter(move |file| {
            file.student
                .as_ref()
                .is_some_and(|name| seen.insert((name, &file.student_id)))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ToolchainInfo {
    pub language: String,
    pub path: String,
    pub version: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grading {
    pub isolation: Isolation,
    /// The layers that work on the machine; none under `--no-sandbox`.
    pub sandbox: Vec<String>,
    pub toolchains: Vec<ToolchainInfo>,
    pub passed_over: Vec<PassedOver>,
    /// These files could not be looked at, and name no student. A roster or a pattern may yet find one.
    pub refused: Vec<PassedOver>,
    pub name_pattern: Option<String>,
    /// What `-p` was given, for commands that a report suggests.
    pub problem_path: Option<String>,
}
