//! What can be wrong with a function problem's cases. A field called `text` quotes the file.

use crate::case_file::CaseFileError;
use crate::function::Objection;
use crate::results::wire::ValueError;
use crate::results::{Cause, Type};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CaseError {
    /// Cases cannot be added to a file with this extension.
    NotACaseFile,
    File(CaseFileError),
    NoCaseFile {
        folder: String,
    },
    TooLong {
        megabytes: usize,
    },
    Missing {
        field: String,
    },
    Empty {
        field: String,
        kind: Type,
    },
    Rounded {
        field: String,
        text: String,
    },
    BadValue {
        field: String,
        error: Box<ValueError>,
        text: String,
    },

    NoColumn {
        parameter: String,
        all: String,
    },
    RowTooLong {
        cells: usize,
        columns: usize,
    },
    RowTooShort {
        cells: usize,
        columns: usize,
    },
    /// The only column holds strings, and this row spells its heading.
    HeadingOrCase {
        text: String,
    },

    NoAnswer,
    Rejected {
        case: String,
        validator: String,
    },
    Contradicted(Box<Contradiction>),
    ProgramFailed {
        role: &'static str,
        file: String,
        case: String,
        why: Box<Cause>,
    },
}

/// A case states an answer, and the reference gives another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contradiction {
    pub case: String,
    pub reference: String,
    pub stated: String,
    pub actual: String,
    /// These indices lead to the first difference in an array.
    pub at: String,
}

#[derive(Clone, Debug)]
pub(crate) enum CaseWarning {
    OtherExtension,
    IgnoredColumns {
        names: String,
    },
    IgnoredMembers {
        names: String,
    },
    /// Each pair is a heading and the name that it was taken for.
    ByPosition(Vec<(String, String)>),
    /// There is no header, and the first row could have been meant as one.
    NoHeader {
        line: u64,
    },
    SpacesKept {
        line: u64,
        text: String,
    },
    OutsideBounds {
        cases: usize,
        first: (String, Objection),
    },
}

impl From<CaseFileError> for CaseError {
    fn from(error: CaseFileError) -> Self {
        Self::File(error)
    }
}
