//! One student's line of the gradebook.

use super::hand_in::HandIn;
use crate::course::matching::Doubt;
use crate::results::{LikelyCause, Omission};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Graded(f64),
    Missing,
    Review,
}

/// A concern is a reason why a person must look.
pub(crate) enum Concern {
    NothingGradable(Omission),
    /// This file was not graded, and may be the one that should count.
    Ungraded(String, Omission),
    JudgeError,
    /// Something other than the solution may have cost it points.
    LikelyCause(LikelyCause),
    Unfinished,
    FailsFreshCases,
    NotOnRoster,
    Uncertain(Doubt),
    /// This file, which has a row of its own, may be this student's.
    MayOwn(String),
    /// These names were handed in under one id.
    SeveralNames(Vec<String>),
    /// One number was found in these folders, and may be a date.
    SeveralFolders(Vec<String>),
    NoLatest,
    Excused,
}

/// A remark explains a grade, and needs no action.
pub(crate) enum Remark {
    Late { penalty: f64 },
    BestOf(usize),
    LatestOf(usize),
    DidNotRun,
    CellsLeftOut(Vec<usize>),
    InferredId,
    Replaces(String),
    Excused,
}

pub(crate) struct Row<'a> {
    pub id: Option<String>,
    pub name: String,
    /// This is the student's place on the roster.
    pub member: Option<usize>,
    pub files: Vec<HandIn<'a>>,
    /// This names the file that counts, or the one to look at.
    pub submission: Option<&'a str>,
    /// Under review, this is what the file would earn.
    pub earned: Option<f64>,
    pub concerns: Vec<Concern>,
    pub remarks: Vec<Remark>,
}

impl Row<'_> {
    pub(super) fn new(id: Option<String>, name: String, member: Option<usize>) -> Self {
        Self {
            id,
            name,
            member,
            files: Vec::new(),
            submission: None,
            earned: None,
            concerns: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        match self.earned {
            _ if !self.concerns.is_empty() => Status::Review,
            Some(grade) => Status::Graded(grade),
            None => Status::Missing,
        }
    }
}
