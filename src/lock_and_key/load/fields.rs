//! The fields of a case, as every format names and spells them.

use super::error::{LoadError, ParseError};
use crate::case_file::fields::{EXPECTED_NAMES, bare_heading};
pub(super) use crate::case_file::fields::{parse_answer, parse_weight};
use crate::lock_and_key::puzzle::{Grid, GridError};
use crate::support::text::unquote;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CasePart {
    Key,
    Lock,
    Expected,
    Name,
    Family,
    Weight,
}

impl CasePart {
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
}

pub(super) fn parse_grid(field: CasePart, text: &str) -> Result<Grid, ParseError> {
    text.parse().map_err(|error: GridError| ParseError {
        lines_in: error.lines_in as u64,
        cause: LoadError::Grid(field, error),
    })
}

/// Says whether this spells out true or false, and so was probably meant as an answer.
pub(super) fn is_truth(text: &str) -> bool {
    ["true", "false"]
        .iter()
        .any(|truth| truth.eq_ignore_ascii_case(unquote(text)))
}

/// Returns the answer in a file of its own, which may not be blank.
pub(super) fn parse_answer_file(text: &str) -> Result<bool, LoadError> {
    parse_answer(text)?.ok_or(LoadError::EmptyAnswerFile)
}

/// Takes one more statement of a case's answer. All of them must agree.
pub(super) fn agree(so_far: Option<bool>, also: Option<bool>) -> Result<Option<bool>, LoadError> {
    match (so_far, also) {
        (Some(one), Some(other)) if one != other => Err(LoadError::AnswersDisagree),
        _ => Ok(so_far.or(also)),
    }
}
