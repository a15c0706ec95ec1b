//! Says what a table's columns are for.

use super::block::{names_answer, names_numbering, names_remarks};
use super::cell::{self, Shape, Spelling};
use super::table::{MOST_COLUMNS, Table};
use super::{CellError, StatementError, StatementWarning};
use crate::language::is_length_of;
use crate::results::{Scalar, Signature, Type};

pub(super) struct ExampleColumn<'a> {
    pub index: usize,
    pub heading: &'a str,
    /// The heading may give no name that a parameter could have.
    pub name: Option<&'a str>,
    /// Rows that are cut short or have the wrong width are left out.
    pub cells: Vec<ColumnCell<'a>>,
    has_quotes: bool,
}

pub(super) struct ColumnCell<'a> {
    pub text: &'a str,
    pub line: Option<u64>,
    /// A cell that cannot be read has no shape.
    pub shape: Option<Shape>,
    example: usize,
}

impl<'a> ExampleColumn<'a> {
    fn new(table: &'a Table, index: usize) -> Self {
        let rows = (1..).zip(&table.rows);
        let whole = rows.filter(|(_, row)| row.check(table.headings.len()).is_ok());
        let cells = Vec::from_iter(whole.map(|(example, row)| ColumnCell {
            text: &row.cells[index],
            line: row.line,
            shape: cell::shape(&row.cells[index]),
            example,
        }));
        let mut shapes = cells.iter().filter_map(|cell| cell.shape);
        Self {
            index,
            heading: &table.headings[index],
            name: name_in(&table.headings[index]),
            has_quotes: shapes.any(|shape| shape.spelling == Spelling::Quoted),
            cells,
        }
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.cells.iter().filter_map(|cell| cell.shape)
    }

    /// Returns one of the column's cells as JSON of this type.
    pub fn json(&self, text: &str, kind: Type) -> Result<String, CellError> {
        // Where strings have no quotes, one may start with a bracket.
        if kind == Type::of(Scalar::String) && !self.has_quotes && text.starts_with(['[', '{']) {
            cell::bare_string(text)
        } else {
            cell::json(text, kind)
        }
    }

    fn is_numbering(&self) -> bool {
        let counts = |cell: &&ColumnCell| {
            let is_label = |it: char| !it.is_ascii_digit() && it != '[' && it != '"';
            cell.text.trim_matches(is_label) == cell.example.to_string()
        };
        let (counting, all) = (self.cells.iter().filter(counts).count(), self.cells.len());
        names_numbering(self.heading) && counting * 2 > all
    }

    fn is_remarks(&self) -> bool {
        names_remarks(self.heading) && (self.name.is_none() || !self.has_values())
    }

    /// Says whether most cells are values, and not just words.
    fn has_values(&self) -> bool {
        let values = self.cells.iter().filter(|it| cell::is_literal(it.text));
        values.count() * 2 > self.cells.len()
    }
}

pub(super) struct ExampleColumns<'a> {
    pub parameters: Vec<ExampleColumn<'a>>,
    pub answer: ExampleColumn<'a>,
}

impl<'a> ExampleColumns<'a> {
    pub fn of(
        table: &'a Table,
        warnings: &mut Vec<StatementWarning>,
    ) -> Result<Self, StatementError> {
        if table.headings.len() > MOST_COLUMNS {
            return Err(StatementError::TooManyParameters);
        }
        if let Some(value) = table.headings.iter().find(|it| cell::is_literal(it)) {
            let value = value.clone();
            return Err(StatementError::ValueAsHeading { value });
        }
        let all = (0..table.headings.len()).map(|index| ExampleColumn::new(table, index));
        let mut columns = Vec::from_iter(all.filter(|column| !column.is_remarks()));
        if columns.len() > 2 && columns[0].is_numbering() {
            columns.remove(0);
        }
        let named = columns.iter().rposition(|it| names_answer(it.heading));
        let place = named.or(columns.len().checked_sub(1));
        let answer = columns.remove(place.ok_or(StatementError::NoAnswerColumn)?);
        if named.is_none() && answer.name.is_some() {
            warnings.push(StatementWarning::LastColumnIsAnswer {
                heading: answer.heading.to_owned(),
            });
        }
        if place != Some(0) {
            columns.retain(|it| it.index < answer.index || it.name.is_some() && it.has_values());
        }
        if columns.is_empty() {
            return Err(StatementError::NoParameterColumn);
        }
        if columns.len() > Signature::MOST_PARAMETERS {
            return Err(StatementError::TooManyParameters);
        }
        Ok(Self {
            parameters: columns,
            answer,
        })
    }

    /// Says whether a solution may do without this column: it has no name, follows the answer, or is
    /// an array's length, as statements for C list it.
    pub fn is_optional(&self, column: &ExampleColumn) -> bool {
        let Some(name) = column.name else {
            return true;
        };
        let mut others = self.parameters.iter().filter_map(|it| it.name);
        let is_answer_first = self.answer.index < self.parameters[0].index;
        (column.index > self.answer.index && !is_answer_first)
            || others.any(|array| is_length_of(name, array))
    }
}

/// Finds the name in a heading such as `size` or `크기(size)`.
pub(super) fn name_in(heading: &str) -> Option<&str> {
    let is_name = |text: &&str| {
        text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && text
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    heading.split(['(', ')']).map(str::trim).find(is_name)
}
