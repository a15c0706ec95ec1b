//! One value as a case file has it.

use std::borrow::Cow;

use super::error::CaseError;
use crate::case_file::fields::parse_answer;
use crate::case_file::{json, relax};
use crate::results::{Scalar, Type, wire};
use crate::support::text::{excerpt, trim};

pub(super) enum Written<'a> {
    Json(&'a str),
    /// A table's cell may also be a string as it stands, or JSON as people type it.
    Cell(Cow<'a, str>),
}

impl Written<'_> {
    pub fn text(&self) -> &str {
        match self {
            Self::Json(json) => json,
            Self::Cell(text) => text,
        }
    }

    /// Reads a name, a family or a weight.
    pub fn label(&self) -> Cow<'_, str> {
        match self {
            Self::Json(json) => json::plain(json).into(),
            Self::Cell(text) => trim(text).into(),
        }
    }

    /// Appends the value as harnesses read it. `field` names it in an error.
    pub fn encode(&self, field: &str, kind: Type, out: &mut Vec<u8>) -> Result<(), CaseError> {
        let (text, field, start) = (self.text(), || field.to_owned(), out.len());
        if matches!(self, Self::Cell(_)) && looks_rounded(trim(text), kind) {
            let (field, text) = (field(), excerpt(text));
            return Err(CaseError::Rounded { field, text });
        }
        let mut encoded = wire::encode(text, kind, out);
        if encoded.is_err() && matches!(self, Self::Cell(_)) {
            out.truncate(start);
            let empty = || CaseError::Empty {
                field: field(),
                kind,
            };
            encoded = wire::encode(&as_json(text, kind).ok_or_else(empty)?, kind, out);
        }
        encoded.map_err(|error| CaseError::BadValue {
            field: field(),
            error: error.into(),
            text: excerpt(text),
        })
    }
}

/// Turns a cell that is not JSON into JSON. Only a string may be empty.
fn as_json(cell: &str, kind: Type) -> Option<String> {
    if kind == Type::of(Scalar::String) {
        return Some(serde_json::Value::from(cell).to_string());
    }
    if kind == Type::of(Scalar::Bool)
        && let Ok(answer) = parse_answer(cell)
    {
        return answer.map(|answer| answer.to_string());
    }
    (!trim(cell).is_empty()).then(|| relax(cell))
}

/// A spreadsheet saves a long number as `1.23457E+11`, also in a column that was meant as text.
fn looks_rounded(cell: &str, kind: Type) -> bool {
    let Some((digits, exponent)) = cell.split_once('+') else {
        return false;
    };
    let is_scientific = !kind.is_array() && !exponent.is_empty() && cell.parse::<f64>().is_ok();
    match kind.scalar {
        // Programs write doubles in this form too, but with a small letter or with all of their digits.
        Scalar::Double => {
            is_scientific
                && digits.ends_with('E')
                && digits.len() <= "-1.23457E".len()
                && digits.contains('.')
        }
        _ => is_scientific && digits.ends_with(['e', 'E']),
    }
}
