//! One student's line of the gradebook.

use super::hand_in::HandIn;
use crate::course::matching::Doubt;
use crate::course::roster::BadRow;
use crate::results::{LikelyCause, Omission, Scorecard};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Graded(f64),
    Missing,
    Review,
}

/// A concern is a reason why a person must look.
pub(crate) enum Concern {
    NothingGradable(Omission),
    /// A file that was not graded, and may be the one that should count.
    Ungraded(String, Omission),
    JudgeError,
    /// Something other than the solution may have cost it points.
    LikelyCause(LikelyCause),
    Unfinished,
    FailsFreshCases,
    FreshCheckBroken,
    NotOnRoster,
    Uncertain(Doubt),
    /// A file that has a row of its own, and may be this student's.
    MayOwn(String),
    /// These names were handed in under one id.
    SeveralNames(Vec<String>),
    /// One number or name was found in these folders, which may be different people's.
    SeveralFolders(Vec<String>),
    NoLatest,
    Excused,
    BadRosterRow(BadRow),
    /// Canvas would discard the grade.
    NotAssigned,
    /// Moodle would skip the grade.
    Locked,
    /// The sheet has these words where the grade would go.
    HoldsWords(String),
    /// Canvas exports a group's work once, and does not say who else is in the group.
    MayBeInGroup,
}

/// A remark explains a grade, and needs no action.
pub(crate) enum Remark {
    Late {
        penalty: f64,
    },
    BestOf(usize),
    LatestOf(usize),
    DidNotRun,
    CellsLeftOut(Vec<usize>),
    /// So many verdicts were within a fifth of their time limit.
    CloseToLimit(usize),
    InferredId,
    Replaces(String),
    Excused,
    NotAssigned,
    /// The work was handed in for a team of this name.
    Team(String),
}

pub(crate) struct StudentGrade<'a> {
    pub id: Option<String>,
    pub name: String,
    /// The student's place on the roster.
    pub member: Option<usize>,
    pub files: Vec<HandIn<'a>>,
    /// The file that counts, or the one to look at.
    pub submission: Option<&'a str>,
    /// Under review, this is what the file would earn.
    pub earned: Option<f64>,
    pub concerns: Vec<Concern>,
    pub remarks: Vec<Remark>,
}

impl StudentGrade<'_> {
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
        if !self.concerns.is_empty() {
            return Status::Review;
        }
        self.earned.map_or(Status::Missing, Status::Graded)
    }

    /// Returns the results of the file that counts.
    pub fn card(&self) -> Option<&Scorecard> {
        let file = self
            .files
            .iter()
            .find(|file| Some(file.name) == self.submission);
        file?.card()
    }
}
