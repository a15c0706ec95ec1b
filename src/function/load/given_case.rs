//! Makes a case of one record's values, whatever the file's format.

use std::borrow::Cow;
use std::path::PathBuf;

use rayon::prelude::*;

use super::error::CaseError;
use super::written::Written;
use crate::case_file::CaseFileError;
use crate::case_file::fields::{EXPECTED_NAMES, bare_heading, parse_weight};
use crate::function::arguments::Arguments;
use crate::function::definition::Definition;
use crate::results::{Invalid, Scalar, Signature, Type, Value, wire};
use crate::support::locale::{Message, Worded};
use crate::support::text::trim;

const MOST_CASE_BYTES: usize = 2 * wire::MOST_JSON_BYTES;

/// A given case has been read, but not yet checked by the problem's programs.
pub(crate) struct GivenCase {
    pub(in crate::function) arguments: Arguments,
    pub stated: Option<Value>,
    pub name: String,
    pub family: Option<String>,
    pub weight: f64,
    pub source: String,
    pub line: Option<u64>,
    /// The problem's programs made it, and need not check it again.
    pub is_vetted: bool,
}

#[derive(Default)]
pub(crate) struct GivenCases {
    pub cases: Vec<GivenCase>,
    pub invalid: Vec<Invalid>,
    pub warnings: Vec<Message>,
    pub files: Vec<PathBuf>,
}

/// A role says what a column or a JSON member holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Parameter(usize),
    Expected,
    Name,
    Family,
    Weight,
}

impl Role {
    /// A parameter wins over the other words, since real problems have ones called `name` and `weight`.
    pub fn named(heading: &str, signature: &Signature) -> Option<Self> {
        let bare = bare_heading(heading);
        let exact = signature.names().position(|name| name == trim(heading));
        let in_any_case = || {
            signature
                .names()
                .position(|name| name.to_lowercase() == bare)
        };
        if let Some(place) = exact.or_else(in_any_case) {
            return Some(Self::Parameter(place));
        }
        match bare.as_str() {
            name if EXPECTED_NAMES.contains(&name) => Some(Self::Expected),
            "name" | "이름" => Some(Self::Name),
            "family" => Some(Self::Family),
            "weight" => Some(Self::Weight),
            _ => None,
        }
    }

    /// Returns the type of an argument or of the answer.
    pub fn kind(self, signature: &Signature) -> Option<Type> {
        match self {
            Self::Parameter(place) => Some(signature.parameters[place].kind),
            Self::Expected => Some(signature.returns),
            Self::Name | Self::Family | Self::Weight => None,
        }
    }
}

/// What a row or an object holds for each role, or else what is wrong with it.
pub(super) type Values<'a> = Result<Vec<(Role, Written<'a>)>, CaseError>;

pub(super) struct CaseFile<'a> {
    pub source: String,
    /// Cases without a name are named after the label.
    pub label: String,
    pub definition: &'a Definition,
    pub given: &'a mut GivenCases,
}

impl CaseFile<'_> {
    pub fn warn(&mut self, warning: impl Worded) {
        self.given.warnings.push(Message::at(&self.source, warning));
    }

    /// Each record comes with its line.
    pub fn add(&mut self, records: Vec<(u64, Values)>) {
        let case = |(line, values): (u64, Values)| {
            let case = values.and_then(|values| self.case(line, &values));
            case.map_err(|error| Invalid::new(&self.source, Some(line), error))
        };
        let cases: Vec<_> = records.into_par_iter().map(case).collect();
        for case in cases {
            match case {
                Ok(case) => self.given.cases.push(case),
                Err(invalid) => self.given.invalid.push(invalid),
            }
        }
    }

    pub fn case(&self, line: u64, values: &[(Role, Written)]) -> Result<GivenCase, CaseError> {
        let signature = &self.definition.signature;
        let length: usize = values.iter().map(|(_, value)| value.text().len()).sum();
        if length > MOST_CASE_BYTES {
            let megabytes = MOST_CASE_BYTES >> 20;
            return Err(CaseError::TooLong { megabytes });
        }
        let mut bytes = Vec::new();
        for (place, parameter) in signature.parameters.iter().enumerate() {
            let field = &parameter.name;
            let missing = || CaseError::Missing {
                field: field.clone(),
            };
            let value = only(values, Role::Parameter(place), field)?.ok_or_else(missing)?;
            value.encode(field, parameter.kind, &mut bytes)?;
        }
        let label = |role, field| {
            let label = only(values, role, field)?.map(Written::label);
            Ok::<_, CaseError>(label.filter(|label| !label.is_empty()).map(Cow::into_owned))
        };
        Ok(GivenCase {
            arguments: Arguments::new(signature, bytes),
            stated: self.stated(only(values, Role::Expected, "expected")?)?,
            name: label(Role::Name, "name")?.unwrap_or_else(|| format!("{}:{line}", self.label)),
            family: label(Role::Family, "family")?,
            weight: parse_weight(&label(Role::Weight, "weight")?.unwrap_or_default())?,
            source: self.source.clone(),
            line: Some(line),
            is_vetted: false,
        })
    }

    fn stated(&self, answer: Option<&Written>) -> Result<Option<Value>, CaseError> {
        let returns = self.definition.signature.returns;
        // An empty cell is the empty string only where nothing else could supply the answer.
        let may_be_empty =
            returns == Type::of(Scalar::String) && self.definition.programs.reference.is_none();
        let is_stated = |answer: &&Written| match answer {
            Written::Json(json) => *json != "null",
            Written::Cell(text) => may_be_empty || !trim(text).is_empty(),
        };
        let Some(answer) = answer.filter(is_stated) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        answer.encode("expected", returns, &mut bytes)?;
        Ok(Some(Value::of_json(wire::decode(&mut &bytes[..], returns))))
    }
}

fn only<'a>(
    values: &'a [(Role, Written)],
    wanted: Role,
    field: &str,
) -> Result<Option<&'a Written<'a>>, CaseFileError> {
    let mut found = values.iter().filter(|(role, _)| *role == wanted);
    match (found.next(), found.next()) {
        (_, Some(_)) => Err(CaseFileError::GivenTwice {
            field: field.to_owned(),
        }),
        (first, None) => Ok(first.map(|(_, value)| value)),
    }
}
