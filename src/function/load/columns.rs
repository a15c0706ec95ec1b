//! What each column of a case table holds, and how a row is read by that.

use super::error::{CaseError, CaseWarning};
use super::given_case::{Role, Values};
use super::written::Written;
use crate::case_file::CaseFileError;
use crate::case_file::fields::bare_heading;
use crate::results::{Scalar, Signature, Type};
use crate::support::table::{Field, Row};
use crate::support::text::{excerpt, is_blank, trim};

const STRING: Type = Type::of(Scalar::String);

pub(super) struct CaseColumns<'a> {
    signature: &'a Signature,
    delimiter: u8,
    /// A column that is ignored has no role.
    roles: Vec<Option<Role>>,
    /// It is empty for a table without a header.
    headings: Vec<String>,
    /// The header has spaces beside its delimiters, so those in the rows are not text either.
    is_padded: bool,
}

impl<'a> CaseColumns<'a> {
    /// Without a header, the parameters come in order, and then the answer.
    pub fn by_position(signature: &'a Signature, delimiter: u8) -> Self {
        let parameters = (0..signature.parameters.len()).map(Role::Parameter);
        Self {
            signature,
            delimiter,
            roles: parameters.chain([Role::Expected]).map(Some).collect(),
            headings: Vec::new(),
            is_padded: false,
        }
    }

    /// Matches columns by name. Those that are left go by position to the parameters that are left.
    pub fn under(&self, header: &Row) -> Result<(Self, Option<CaseWarning>), CaseError> {
        let signature = self.signature;
        let mut roles = named_roles(header, signature);
        let heading = |column: usize| excerpt(header.trimmed(column));
        let is_unknown =
            |&column: &usize| roles[column].is_none() && !header.trimmed(column).is_empty();
        let unknown: Vec<usize> = (0..roles.len()).filter(is_unknown).collect();
        let mut missing: Vec<(Role, &str)> = (0..)
            .map(Role::Parameter)
            .zip(signature.names())
            .filter(|(role, _)| !roles.contains(&Some(*role)))
            .collect();
        if unknown.len() == missing.len() + 1
            && !roles.contains(&Some(Role::Expected))
            && !missing.is_empty()
        {
            missing.push((Role::Expected, "expected"));
        }
        let warning = if missing.is_empty() {
            let names = Vec::from_iter(unknown.into_iter().map(heading)).join(", ");
            (!names.is_empty()).then_some(CaseWarning::IgnoredColumns { names })
        } else if unknown.len() == missing.len() {
            let mut taken = Vec::new();
            for (column, (role, name)) in unknown.into_iter().zip(missing) {
                roles[column] = Some(role);
                taken.push((heading(column), name.to_owned()));
            }
            Some(CaseWarning::ByPosition(taken))
        } else {
            return Err(CaseError::NoColumn {
                parameter: missing[0].1.to_owned(),
                all: Vec::from_iter(signature.names()).join(", "),
            });
        };
        let is_padded = |field: &Field| field.raw.starts_with(is_blank);
        let columns = Self {
            roles,
            headings: headings(header),
            is_padded: header.fields[..header.width()]
                .iter()
                .skip(1)
                .any(is_padded),
            ..*self
        };
        Ok((columns, warning))
    }

    /// Says whether a later row is a header too, as where files were joined.
    pub fn is_header(&self, row: &Row) -> bool {
        let is_word = |field: &Field| is_heading(&field.text);
        if row.width() < 2 || !row.fields.iter().all(is_word) {
            return false;
        }
        headings(row) == self.headings || names_every_parameter(row, self.signature)
    }

    /// With one column, only a string's type leaves in doubt whether a row repeats the header.
    pub fn repeats_only_heading(&self, row: &Row) -> bool {
        self.headings.len() == 1
            && is_heading(&row.fields[0].text)
            && headings(row) == self.headings
    }

    pub fn holds_strings(&self, column: usize) -> bool {
        let role = self.roles.get(column).copied().flatten();
        role.and_then(|role| role.kind(self.signature)) == Some(STRING)
    }

    /// Returns a bare string that keeps a space at its start or end, which its writer may not have meant.
    pub fn kept_spaces<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let has_spaces = |&(column, field): &(usize, &Field)| {
            let is_bare = !field.is_quoted() && trim(field.raw).len() < field.raw.len();
            is_bare && !self.is_padded && self.holds_strings(column)
        };
        let (_, field) = row.fields.iter().enumerate().find(has_spaces)?;
        Some(field.raw)
    }

    pub fn values<'r>(&self, row: &Row<'r>) -> Values<'r> {
        // A pasted table may hold JSON's `\"`, which is a bad quote in CSV.
        let is_sound = |field: &Field| {
            !field.is_quoted() || field.text != field.raw || is_json_string(field.raw)
        };
        if row.has_bad_quote && !row.fields.iter().all(is_sound) {
            return Err(CaseFileError::OpenQuote.into());
        }
        self.check_width(row)?;
        let value = |(column, field): (usize, &Field<'r>)| {
            let role = (*self.roles.get(column)?)?;
            Some((role, self.written(column, field)))
        };
        Ok(row.fields.iter().enumerate().filter_map(value).collect())
    }

    fn written<'r>(&self, column: usize, field: &Field<'r>) -> Written<'r> {
        if self.delimiter == b'\t' && self.holds_strings(column) && is_json_string(field.raw) {
            // A pasted table quotes nothing, so these quotes are the string's own.
            Written::Json(trim(field.raw))
        } else if self.is_padded && !field.is_quoted() {
            Written::Cell(trim(field.raw).into())
        } else {
            Written::Cell(field.text.clone())
        }
    }

    fn check_width(&self, row: &Row) -> Result<(), CaseError> {
        let (cells, columns) = (row.fields.len(), self.roles.len());
        if row.width() > columns {
            return Err(CaseError::RowTooLong { cells, columns });
        }
        // A cell that was left out further left moves the others. Where no type would show that, the row is refused.
        let absent = self.roles.get(cells..).unwrap_or_default();
        let counts = |role: &Option<Role>| matches!(role, Some(Role::Parameter(_) | Role::Weight));
        let may_hold_a_label = !absent.is_empty()
            && self.roles[cells - 1] == Some(Role::Expected)
            && self.holds_strings(cells - 1);
        if absent.iter().any(counts) || may_hold_a_label {
            return Err(CaseError::RowTooShort { cells, columns });
        }
        Ok(())
    }
}

pub(super) fn named_roles(row: &Row, signature: &Signature) -> Vec<Option<Role>> {
    let fields = row.fields[..row.width()].iter();
    fields
        .map(|field| Role::named(&field.text, signature))
        .collect()
}

pub(super) fn names_every_parameter(row: &Row, signature: &Signature) -> bool {
    let roles = named_roles(row, signature);
    (0..signature.parameters.len()).all(|place| roles.contains(&Some(Role::Parameter(place))))
}

/// Says whether a cell could be a heading: it is short, and no number, list, truth or JSON string.
pub(super) fn is_heading(cell: &str) -> bool {
    const MOST_BYTES: usize = 200;
    let cell = trim(cell);
    cell.len() <= MOST_BYTES
        && !cell.starts_with(['[', '"'])
        && !cell
            .strip_prefix('-')
            .unwrap_or(cell)
            .starts_with(|first: char| first.is_ascii_digit())
        && !["true", "false"]
            .iter()
            .any(|truth| truth.eq_ignore_ascii_case(cell))
}

fn headings(row: &Row) -> Vec<String> {
    let fields = row.fields[..row.width()].iter();
    fields.map(|field| bare_heading(&field.text)).collect()
}

fn is_json_string(text: &str) -> bool {
    text.starts_with('"') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}
