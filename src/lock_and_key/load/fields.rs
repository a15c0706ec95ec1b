//! The fields of a case, as every format names and spells them.

use crate::lock_and_key::puzzle::{Grid, GridError};
use crate::support::case_fields::{EXPECTED_NAMES, bare_heading};
pub(super) use crate::support::case_fields::{parse_answer, parse_weight};
use crate::support::text::unquote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Key,
    Lock,
    Expected,
    Name,
    Family,
    Weight,
}

impl Field {
    /// Returns the field that a column heading or JSON member stands for.
    pub fn named(heading: &str) -> Option<Self> {
        if heading.len() > 64 {
            return None;
        }
        match bare_heading(heading).as_str() {
            "key" | "열쇠" => Some(Self::Key),
            "lock" | "자물쇠" => Some(Self::Lock),
            name if EXPECTED_NAMES.contains(&name) => Some(Self::Expected),
            "name" | "이름" => Some(Self::Name),
            "family" => Some(Self::Family),
            "weight" => Some(Self::Weight),
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Lock => "lock",
            Self::Expected => "expected",
            Self::Name => "name",
            Self::Family => "family",
            Self::Weight => "weight",
        }
    }
}

/// A `ParseError` says what is wrong with a case, and how many lines below its first.
#[derive(Debug)]
pub(super) struct ParseError {
    pub lines_in: u64,
    pub message: String,
}

impl From<String> for ParseError {
    fn from(message: String) -> Self {
        Self {
            lines_in: 0,
            message,
        }
    }
}

pub(super) fn parse_grid(field: Field, text: &str) -> Result<Grid, ParseError> {
    text.parse().map_err(|error: GridError| ParseError {
        lines_in: error.lines_in as u64,
        message: format!("{}: {error}", field.label()),
    })
}

/// Says whether this spells out true or false, and so was probably meant as an answer.
pub(super) fn is_truth(text: &str) -> bool {
    ["true", "false"]
        .iter()
        .any(|truth| truth.eq_ignore_ascii_case(unquote(text)))
}

/// Returns the answer in a file of its own, which may not be blank.
pub(super) fn parse_answer_file(text: &str) -> Result<bool, String> {
    parse_answer(text)?.ok_or_else(|| "expected: the file is empty; write true or false".to_owned())
}

/// Takes one more statement of a case's answer. All of them must agree.
pub(super) fn agree(so_far: Option<bool>, also: Option<bool>) -> Result<Option<bool>, String> {
    match (so_far, also) {
        (Some(one), Some(other)) if one != other => {
            Err("expected: it is given twice, as true and as false".to_owned())
        }
        _ => Ok(so_far.or(also)),
    }
}
