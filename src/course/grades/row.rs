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
    ProblemNotLoaded,
    /// Nothing names the file's student, who may have handed in the other problems too.
    Unnamed,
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
    LatenessWaived,
    /// The student handed in nothing for this problem of an assignment.
    LeftOut,
    /// The teacher gave the grade, in place of this one.
    Adjusted {
        from: Option<f64>,
    },
    /// The teacher's own words.
    Note(String),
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
    /// In an assignment, a student with any work has a grade for each problem, named by its title.
    pub problems: Vec<StudentGrade<'a>>,
    /// The row stands for one file, whose path names nobody.
    pub(super) is_a_bare_file: bool,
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
            problems: Vec::new(),
            is_a_bare_file: false,
        }
    }

    /// Returns the id and the name.
    pub fn label(&self) -> String {
        match self.id.as_ref().filter(|id| **id != self.name) {
            Some(id) => format!("{id} {}", self.name),
            None => self.name.clone(),
        }
    }

    /// Names the file that counts, or that of each problem.
    pub fn submissions(&self) -> Option<String> {
        let names = [self]
            .into_iter()
            .chain(&self.problems)
            .filter_map(|it| it.submission);
        let mut names = Vec::from_iter(names);
        names.dedup();
        (!names.is_empty()).then(|| names.join("; "))
    }

    pub fn is_left_out(&self) -> bool {
        self.remarks.iter().any(|it| matches!(it, Remark::LeftOut))
    }

    pub fn status(&self) -> Status {
        if [self]
            .into_iter()
            .chain(&self.problems)
            .any(|it| !it.concerns.is_empty())
        {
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
