//! Why a file that was handed in is not graded. Saved results store these by name.

use serde::{Deserialize, Serialize};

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
        readings: Vec<String>,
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
