//! The fields of a case, as every format names and spells them.

use crate::lock_and_key::puzzle::{Grid, GridError};
use crate::support::text::{composed, excerpt, is_blank, trim, unquote};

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
        let heading = unquote(heading)
            .trim_matches(|character| is_blank(character) || "*`#:".contains(character));
        if heading.len() > 24 {
            return None;
        }
        match composed(heading).to_lowercase().as_str() {
            "key" | "열쇠" => Some(Self::Key),
            "lock" | "자물쇠" => Some(Self::Lock),
            "expected" | "result" | "answer" | "결과" | "정답" => Some(Self::Expected),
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

/// Reads a stated answer, or returns `None` for a blank.
#[inline]
pub(super) fn parse_answer(text: &str) -> Result<Option<bool>, String> {
    match text {
        "true" => return Ok(Some(true)),
        "false" => return Ok(Some(false)),
        _ => {}
    }
    let word = unquote(text);
    let is_one_of = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if word.is_empty() {
        Ok(None)
    } else if is_one_of(&["true", "1", "1.0", "yes", "참"]) {
        Ok(Some(true))
    } else if is_one_of(&["false", "0", "0.0", "no", "거짓"]) {
        Ok(Some(false))
    } else {
        Err(format!(
            "expected: {} is not an answer; write true or false",
            excerpt(word)
        ))
    }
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

/// Reads a weight. A blank is 1. A decimal comma is taken unless it could group thousands.
pub(super) fn parse_weight(text: &str) -> Result<f64, String> {
    let text = trim(text);
    let number = match text.split_once(',') {
        _ if text.is_empty() => return Ok(1.0),
        Some((whole, fraction)) if fraction.len() == 3 && whole != "0" => {
            return Err(format!(
                "weight: {} is ambiguous; write it without the comma, or with a point",
                excerpt(text)
            ));
        }
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse(),
        None => text.parse::<f64>(),
    };
    let number = number.ok().filter(|weight| (0.0..=1e12).contains(weight));
    number.ok_or_else(|| format!("weight: {} is not a number from 0 to 1e12", excerpt(text)))
}
