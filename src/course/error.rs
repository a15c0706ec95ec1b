//! What stops a class from being graded, and what a teacher should know. `report/wording/course.rs` has the words.

use std::path::PathBuf;

use super::roster::{BadRow, RosterError};
use crate::results::Invalid;
use crate::support::locale::Message;

/// An argument names no contestant.
#[derive(Debug)]
pub(crate) enum ArgumentError {
    NoSuchSolver { names: Vec<String> },
    EmptyCommand,
    OpenQuote,
}

#[derive(Debug)]
pub(crate) enum PatternError {
    Syntax(regex::Error),
    UnknownGroup(String),
    NoGroup,
}

#[derive(Debug)]
pub(crate) enum CourseError {
    Roster(PathBuf, RosterError),
    RosterMatchesNobody(PathBuf),
    /// The ids of an anonymous download are in no export.
    AnonymousDownload(PathBuf),
    /// Moodle would skip such grades.
    AboveMaximum {
        points: f64,
        maximum: f64,
    },
    Adjustment(Invalid),
    /// A repository is one person's work.
    NoStudentsInRepository,
    SavedPattern(PatternError),
    PatternFindsNobody,
    /// A gradebook from one shard would call the other shards' students missing.
    OneShard,
    NotGraded,
    /// The gradebook is named for another output too.
    SharedOutput(PathBuf),
    /// The class has most likely solved another problem.
    NobodyHasSignature {
        signature: String,
    },
}

#[derive(Debug)]
pub(crate) enum CourseNotice {
    Encoding(PathBuf, Message),
    BadRow(PathBuf, BadRow),
    OtherMaximum {
        points: f64,
        maximum: f64,
    },
    MaximumFromSheet(f64),
    NoMaximum,
    LatenessUnknown,
    /// A course's own late policy deducts again when a grade is saved.
    CanvasLatePolicy,
}
