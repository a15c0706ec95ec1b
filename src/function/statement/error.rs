//! What can be wrong with a statement. `report/wording/statement.rs` has the words.

use crate::results::{Signature, Type};
use crate::support::encoding::ReadAs;

#[derive(Debug, PartialEq)]
pub(crate) enum StatementError {
    NestedTooDeeply {
        most: usize,
    },
    TooManyElements {
        most: usize,
    },
    NoTable,
    /// There is a section of examples, and it has only prose.
    NotInTable,
    SeveralTables,
    TooManyParameters,
    ValueAsHeading {
        value: String,
    },
    NoAnswerColumn,
    NoParameterColumn,
    /// As many of a column's cells have one type as have another.
    TwoTypes {
        heading: String,
        cells: [String; 2],
    },
    /// In a transposed table, one bad row spoils every example.
    TransposedRow(RowError),
    Example {
        number: usize,
        cause: RowError,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) enum RowError {
    Truncated,
    Width { cells: usize, headings: usize },
    BadCell { heading: String, cause: CellError },
}

#[derive(Debug, PartialEq)]
pub(crate) enum CellError {
    Empty,
    HiddenCharacters,
    OpenArray,
    OpenString,
    StrayQuote { text: String },
    BadEscape { text: String },
    TrailingText { text: String },
    MissingComma { before: String },
    EmptyElement,
    Ellipsis,
    ThousandsInArray,
    NestedTooDeeply,
    MixedArray,
    Rounded { text: String },
    NotAValue { text: String },
    WrongType { wanted: Type, found: String },
}

#[derive(Debug, PartialEq)]
pub(crate) enum StatementWarning {
    Encoding(ReadAs),
    /// No heading names the answer, and the last one could be a parameter's name.
    LastColumnIsAnswer {
        heading: String,
    },
    NumbersAmongStrings {
        heading: String,
        kind: Type,
    },
    DoubtfulStrings {
        heading: String,
        first: String,
    },
    FractionsAmongIntegers {
        heading: String,
        kind: Type,
    },
    StringByProse {
        heading: String,
    },
    NumberOrString {
        heading: String,
    },
    ReferenceDoesNotFit {
        signature: Signature,
    },
}
