//! What can be wrong with Lock and Key's cases. A field called `text` quotes the file.

use super::fields::CasePart;
use crate::case_file::CaseFileError;
use crate::lock_and_key::puzzle::GridError;
use crate::support::encoding::TextError;

#[derive(Clone, Debug)]
pub(crate) enum LoadError {
    File(CaseFileError),
    EmptyFile,
    NotRegularFile,
    DoubleExtension,
    AnswerWithoutInput,
    PartMissing(CasePart),
    PartRepeated(CasePart),

    Grid(CasePart, GridError),
    GridMissing(CasePart),
    MemberMissing(CasePart),
    SideDiffers {
        field: CasePart,
        given: usize,
        actual: usize,
    },
    SideOrRow,
    AfterLock {
        text: String,
    },
    EmptyAnswerFile,
    AnswersDisagree,
    /// The case states an answer that `bitboard` contradicts.
    WrongAnswer {
        case: String,
        stated: bool,
    },
    /// The stated answer is right under the reading that `--holeless` did not choose.
    OtherReading {
        case: String,
        stated: bool,
    },

    NoHeader,
    UnknownHeader {
        text: String,
    },
    ColumnRepeated(CasePart),
    HeaderDiffers,
    LineTooLong {
        megabytes: usize,
    },
    OtherDelimiter(char),
    RowTooShort {
        field: CasePart,
        cells: usize,
    },
    RowTooLong {
        text: String,
        columns: usize,
    },
    AnswerElsewhere {
        column: usize,
        text: String,
    },
    ThirdGrid,

    /// A manifest names a file for a grid, and `why` is what is wrong with that.
    GridFile {
        field: CasePart,
        text: String,
        why: Box<LoadError>,
    },
    OutsideFolder,
    GridInFile(GridError),
}

#[derive(Clone, Debug)]
pub(crate) enum LoadWarning {
    LinksBack,
    NoAnswerColumn { ignored: String },
    NoAnswerMember { ignored: String },
    OutsideContest { cases: usize },
}

/// A parse error is a cause, and how many lines below a case's first it lies.
#[derive(Debug)]
pub(super) struct ParseError {
    pub lines_in: u64,
    pub cause: LoadError,
}

impl From<CaseFileError> for LoadError {
    fn from(error: CaseFileError) -> Self {
        Self::File(error)
    }
}

impl From<TextError> for LoadError {
    fn from(error: TextError) -> Self {
        Self::File(CaseFileError::Text(error))
    }
}

impl<Cause: Into<LoadError>> From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self {
            lines_in: 0,
            cause: cause.into(),
        }
    }
}
