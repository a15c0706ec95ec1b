//! Why a file that was handed in is not graded. Saved results store these by name.

use serde::{Deserialize, Serialize};

use crate::support::locale::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Omission {
    /// An editor, a tool or the system left it, and nobody meant to hand it in.
    Litter,
    NotSource,
    OtherLanguage {
        extension: String,
    },
    OtherArchive,
    /// It defines no `solution`, and another file of the same student's does.
    Helper,
    UnitTest,
    /// A write-up, a notebook or some other text has no code that defines `solution`.
    NoSolution,
    /// It may only quote a solution, and a source file of the same student's defines one.
    BesideSource,
    /// A README beside other work is usually the statement or a template.
    Readme,
    /// It is one of lockjudge's own feedback pages.
    Feedback,
    /// A PDF, HWP or Word file, which a person must read.
    Document {
        extension: String,
    },
    /// The student handed in a web address.
    LinkEntry,
    UnknownLanguage,
    /// It defines `solution`, but among sentences or without its indentation.
    NotOnlyCode,
    DamagedNotebook {
        text: String,
    },
    /// Its path or its parameters are those of a problem that is not being graded.
    OtherProblem {
        title: Option<String>,
    },
    /// It may have been written for any of these.
    UnclearProblem {
        titles: Vec<String>,
    },
    ProblemNotLoaded,
    /// `-p auto` found no problem for it. The text says why the statement beside it cannot be read.
    NoProblem {
        text: Option<Message>,
    },
    Sql,
    StandardInput,
    TooLarge,
    EmptyFolder,
    EmptyArchive,
    LinkToFolder,
    SpecialFile,

    NoFiles,
    Unreadable {
        text: String,
    },
    LinkLeadsOutside,
    PathLeadsOutside,
    LinkInArchive,
    DamagedArchive {
        text: String,
    },
    DamagedEntry {
        text: String,
    },
    /// A later entry of the archive has the same name.
    RepeatedEntry,
    TooManyEntries {
        entries: usize,
        allowed: usize,
    },
    ArchiveTooLarge,
    NestedTooDeep {
        levels: usize,
    },

    /// The first release stored only the words.
    Stored {
        text: String,
    },
}

impl Omission {
    /// Says whether the file may be the student's real work, which only a person can grade.
    pub fn may_hide_a_solution(&self) -> bool {
        matches!(
            self,
            Self::OtherLanguage { .. }
                | Self::OtherArchive
                | Self::Document { .. }
                | Self::LinkEntry
                | Self::UnknownLanguage
                | Self::NotOnlyCode
                | Self::DamagedNotebook { .. }
                | Self::TooLarge
                | Self::DamagedArchive { .. }
        )
    }

    pub fn unreadable(error: &std::io::Error) -> Self {
        Self::Unreadable {
            text: crate::support::text::io_cause(error),
        }
    }
}

/// What a teacher should know about a student's files before grading starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    SeveralFiles {
        student: String,
        count: usize,
    },
    NothingToGrade {
        student: String,
        file: String,
    },
    Ambiguous {
        file: String,
        alternatives: Vec<String>,
    },
    /// The parts of a path have different student numbers.
    Disagreement {
        file: String,
        ids: Vec<String>,
    },
    InferredId {
        file: String,
        id: String,
    },
    /// The names look like Canvas's, and may not be.
    DoubtfulLayout {
        file: String,
    },
    NotUtf8 {
        file: String,
        encoding: String,
    },
}
