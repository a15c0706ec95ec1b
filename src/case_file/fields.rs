//! What a case has besides its input, as every problem and format names and spells it.

use super::error::CaseFileError;
use crate::support::text::{composed, excerpt, is_blank, trim, unquote};

pub(crate) const EXPECTED_NAMES: [&str; 7] = [
    "expected",
    "result",
    "answer",
    "return",
    "결과",
    "정답",
    "기댓값",
];

/// Returns a column heading or a JSON member's name in lower case, without marks around it.
pub(crate) fn bare_heading(heading: &str) -> String {
    let is_mark = |character| is_blank(character) || "*`#:".contains(character);
    composed(unquote(heading).trim_matches(is_mark)).to_lowercase()
}

/// Reads a stated answer, or returns `None` for a blank.
#[inline]
pub(crate) fn parse_answer(text: &str) -> Result<Option<bool>, CaseFileError> {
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
        Err(CaseFileError::NotAnAnswer {
            text: excerpt(word),
        })
    }
}

/// Reads a weight. A blank is 1. A decimal comma is taken unless it could group thousands.
pub(crate) fn parse_weight(text: &str) -> Result<f64, CaseFileError> {
    let text = trim(text);
    if text.is_empty() {
        return Ok(1.0);
    }
    let number = match text.split_once(',') {
        Some((whole, fraction)) if fraction.len() == 3 && whole != "0" => {
            return Err(CaseFileError::AmbiguousWeight {
                text: excerpt(text),
            });
        }
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse(),
        None => text.parse::<f64>(),
    };
    let number = number.ok().filter(|weight| (0.0..=1e12).contains(weight));
    number.ok_or_else(|| CaseFileError::BadWeight {
        text: excerpt(text),
    })
}
