//! What can be wrong with a case file of any problem. A field called `text` quotes the file.

use crate::support::encoding::TextError;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CaseFileError {
    Text(TextError),
    NoCases,
    OpenQuote,
    GivenTwice { field: String },
    NotAnAnswer { text: String },
    AmbiguousWeight { text: String },
    BadWeight { text: String },
    NotAnObject { text: String },
    ListNeverClosed,
    Json(JsonError),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JsonError {
    NoName { text: String },
    NoValue { text: String },
    NoComma { text: String },
    NeverClosed { text: String },
    CutShort,
}

#[derive(Clone, Debug)]
pub(crate) enum CaseFileWarning {
    HoldsResults,
    Title { line: u64, text: String },
}
