//! Makes a case of one record's cells, whatever the file's format.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::function::arguments::Arguments;
use crate::function::definition::Definition;
use crate::results::{Depth, Invalid, Scalar, Signature, Type, Value, wire};
use crate::support::case_fields::{EXPECTED_NAMES, bare_heading, parse_answer, parse_weight};
use crate::support::json_relax::relax;
use crate::support::text::{excerpt, trim};

/// A given case has been read, but not yet checked by the problem's programs.
pub(crate) struct GivenCase {
    pub(in crate::function) arguments: Arguments,
    pub stated: Option<Value>,
    pub name: String,
    pub family: Option<String>,
    pub weight: f64,
    pub source: String,
    pub line: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Reading {
    pub cases: Vec<GivenCase>,
    pub invalid: Vec<Invalid>,
    pub warnings: Vec<String>,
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
        if let Some(place) = exact.or_else(|| {
            signature
                .names()
                .position(|name| name.to_lowercase() == bare)
        }) {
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
}

pub(super) enum Cell<'a> {
    Json(&'a str),
    /// A table's cell may also be a string as it stands, or JSON as people type it.
    Table(String),
}

/// A record is its line, and then its cells or what is wrong with it.
pub(super) type Record<'a> = (u64, Result<Vec<(Role, Cell<'a>)>, String>);

pub(super) struct CaseFile<'a> {
    pub source: String,
    pub label: String,
    pub definition: &'a Definition,
    pub reading: &'a mut Reading,
}

impl CaseFile<'_> {
    pub fn warn(&mut self, warning: Option<String>) {
        self.reading
            .warnings
            .extend(warning.map(|warning| format!("{}: {warning}", self.source)));
    }

    pub fn refuse(&mut self, line: u64, cause: String) {
        self.reading
            .invalid
            .push(Invalid::new(&self.source, Some(line), cause));
    }

    pub fn add(&mut self, records: Vec<Record>) {
        let case = |(line, cells): Record| (line, cells.and_then(|cells| self.case(line, &cells)));
        let cases: Vec<_> = records.into_par_iter().map(case).collect();
        for (line, case) in cases {
            match case {
                Ok(case) => self.reading.cases.push(case),
                Err(cause) => self.refuse(line, cause),
            }
        }
    }

    pub fn case(&self, line: u64, cells: &[(Role, Cell)]) -> Result<GivenCase, String> {
        let signature = &self.definition.signature;
        let cell = |wanted: Role, name: &str| {
            let mut found = cells
                .iter()
                .filter(|(role, _)| *role == wanted)
                .map(|(_, cell)| cell);
            match (found.next(), found.next()) {
                (_, Some(_)) => Err(format!("{name}: it is given twice")),
                (cell, _) => Ok(cell),
            }
        };
        let text = |role, name| {
            Ok::<_, String>(
                cell(role, name)?
                    .map(Cell::text)
                    .filter(|text| !text.is_empty()),
            )
        };
        if cells
            .iter()
            .map(|(_, cell)| cell.raw().len())
            .sum::<usize>()
            > 2 * wire::MOST_JSON_BYTES
        {
            return Err(format!(
                "the case is longer than {} MB, the most that is taken",
                wire::MOST_JSON_BYTES >> 19
            ));
        }
        let mut bytes = Vec::new();
        for (place, parameter) in signature.parameters.iter().enumerate() {
            let name = &parameter.name;
            let cell = cell(Role::Parameter(place), name)?
                .ok_or_else(|| format!("{name}: it is missing"))?;
            cell.encode(parameter.kind, &mut bytes)
                .map_err(|cause| format!("{name}: {cause}"))?;
        }
        // An empty cell is the empty string only where nothing else could supply the answer.
        let may_be_empty = signature.returns == Type::of(Scalar::String)
            && self.definition.programs.reference.is_none();
        let stated = cell(Role::Expected, "expected")?.filter(|cell| match cell {
            Cell::Json(json) => !["null", "None"].contains(json),
            Cell::Table(text) => may_be_empty || !trim(text).is_empty(),
        });
        Ok(GivenCase {
            arguments: Arguments::new(signature, bytes),
            stated: stated
                .map(|cell| cell.value(signature.returns))
                .transpose()
                .map_err(|cause| format!("expected: {cause}"))?,
            name: text(Role::Name, "name")?.unwrap_or_else(|| format!("{}:{line}", self.label)),
            family: text(Role::Family, "family")?,
            weight: parse_weight(&text(Role::Weight, "weight")?.unwrap_or_default())?,
            source: self.source.clone(),
            line: Some(line),
        })
    }
}

impl Cell<'_> {
    fn raw(&self) -> &str {
        match self {
            Self::Json(json) => json,
            Self::Table(text) => text,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Json(json) => serde_json::from_str::<Option<String>>(json)
                .map_or_else(|_| (*json).to_owned(), Option::unwrap_or_default),
            Self::Table(text) => trim(text).to_owned(),
        }
    }

    fn value(&self, kind: Type) -> Result<Value, String> {
        let mut bytes = Vec::new();
        self.encode(kind, &mut bytes)?;
        Ok(Value::of_json(wire::decode(&mut &bytes[..], kind)))
    }

    fn encode(&self, kind: Type, out: &mut Vec<u8>) -> Result<(), String> {
        let (text, is_table) = (self.raw(), matches!(self, Self::Table(_)));
        let is_integer = matches!(kind.scalar, Scalar::Int | Scalar::Long);
        if is_table && is_integer && !kind.is_array() && text.contains("E+") {
            return Err(format!(
                "{} looks rounded by a spreadsheet; write all of its digits",
                excerpt(text)
            ));
        }
        let start = out.len();
        if wire::encode(text, kind, out).is_ok() {
            return Ok(());
        }
        out.truncate(start);
        let json = match (kind.scalar, kind.depth) {
            _ if !is_table => relax(text),
            (Scalar::String, Depth::Zero) => serde_json::Value::from(text).to_string(),
            _ if trim(text).is_empty() => {
                return Err(format!("expected {kind}, but the cell is empty"));
            }
            (Scalar::Bool, Depth::Zero) => parse_answer(text)
                .ok()
                .flatten()
                .map_or_else(|| relax(text), |value| value.to_string()),
            _ => relax(text),
        };
        wire::encode(&json, kind, out).map_err(|cause| format!("{cause}, in {}", excerpt(text)))
    }
}
