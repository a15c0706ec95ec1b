//! Says what a table's columns are for, and which types their cells allow.

use super::block::{names_answer, names_numbering, names_remarks};
use super::cell::{self, Shape, is_number, wider};
use super::table::Table;
use crate::results::{Scalar, Type};
use crate::support::text::excerpt;

pub(super) struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    /// This is the parameter's name, if the heading gives one.
    pub name: Option<&'a str>,
    /// This is the type that the cells suggest by themselves.
    pub guess: Type,
    cells: Vec<&'a str>,
    shapes: Vec<Shape>,
}

impl<'a> Column<'a> {
    fn new(table: &'a Table, index: usize) -> Self {
        let rows = table
            .rows
            .iter()
            .filter(|row| row.cells.len() == table.headings.len());
        let cells: Vec<&str> = rows.map(|row| row.cells[index].as_str()).collect();
        let shapes: Vec<Shape> = cells.iter().filter_map(|cell| cell::shape(cell)).collect();
        let heading = table.headings[index].as_str();
        Self {
            index,
            heading,
            name: name_in(heading),
            guess: guess(&shapes, &cells),
            cells,
            shapes,
        }
    }

    /// Returns the declared type, widened to hold the cells, unless the cells contradict it.
    pub fn fit(&self, declared: Type) -> Option<Type> {
        if is_number(declared.scalar) && is_number(self.guess.scalar) {
            let widened = Type::new(wider(declared.scalar, self.guess.scalar), declared.depth);
            return self.mostly_holds(widened).then_some(widened);
        }
        let is_empty = self.shapes.iter().all(|shape| shape.scalar.is_none());
        // Any cell could pass for a string without quotes, but arrays and truth values are not meant so.
        let is_literal = self.guess.depth != declared.depth || self.guess.scalar == Scalar::Bool;
        let is_contradicted = declared.scalar == Scalar::String && is_literal && !is_empty;
        (!is_contradicted && self.mostly_holds(declared)).then_some(declared)
    }

    /// One mistyped cell should cost its own example, and not change the column's type.
    fn mostly_holds(&self, kind: Type) -> bool {
        let held = self
            .cells
            .iter()
            .filter(|cell| cell::json(cell, kind).is_ok());
        held.count() * 2 >= self.cells.len()
    }

    /// Says whether the column has both numbers and words, with no quotes to tell what is meant.
    pub fn is_mixed(&self) -> bool {
        self.guess.scalar == Scalar::String
            && !self.shapes.iter().any(|shape| shape.has_quotes)
            && self
                .shapes
                .iter()
                .any(|shape| shape.scalar.is_some_and(is_number))
    }

    fn is_numbering(&self) -> bool {
        let counts = |(number, cell): (usize, &&str)| {
            cell.trim_matches(|it: char| !it.is_ascii_digit() && it != '[' && it != '"')
                == number.to_string()
        };
        names_numbering(self.heading) && (1..).zip(&self.cells).all(counts)
    }

    fn is_remarks(&self) -> bool {
        names_remarks(self.heading)
            && (self.name.is_none() || !self.cells.iter().any(|it| cell::is_literal(it)))
    }
}

/// Returns the parameters' columns and the answer's. `is_declared` says whether the submissions
/// have a parameter of some name, which then is not taken for anything else.
pub(super) fn divide(
    table: &Table,
    is_declared: impl Fn(&str) -> bool,
) -> Result<(Vec<Column<'_>>, Column<'_>), String> {
    if table.headings.len() > 64 {
        return Err("the table has too many columns".to_owned());
    }
    if let Some(value) = table
        .headings
        .iter()
        .find(|heading| cell::is_literal(heading))
    {
        return Err(format!(
            "the table's first row must name the columns, and has {}",
            excerpt(value)
        ));
    }
    let mut columns: Vec<_> = (0..table.headings.len())
        .map(|index| Column::new(table, index))
        .collect();
    let is_parameter = |column: &Column| column.name.is_some_and(&is_declared);
    columns.retain(|column| is_parameter(column) || !column.is_remarks());
    if columns.len() > 2 && columns[0].is_numbering() && !is_parameter(&columns[0]) {
        columns.remove(0);
    }
    let is_answer = |column: &Column| names_answer(column.heading) && !is_parameter(column);
    let answer = match (columns.iter().rposition(is_answer), columns.last()) {
        (Some(answer), _) => answer,
        (None, Some(last)) if !is_parameter(last) || names_answer(last.heading) => {
            columns.len() - 1
        }
        (None, _) => {
            return Err("the table has no column for the answer; call it `result`".to_owned());
        }
    };
    let column = columns.remove(answer);
    if answer > 0 {
        columns.retain(|it| it.index < column.index || is_parameter(it));
    }
    if columns.is_empty() {
        return Err("the table has no column for a parameter".to_owned());
    }
    Ok((columns, column))
}

/// Finds the name in a heading such as `size` or `크기(size)`.
fn name_in(heading: &str) -> Option<&str> {
    let is_name = |text: &&str| {
        text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && text
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    heading.split(['(', ')']).map(str::trim).find(is_name)
}

fn guess(shapes: &[Shape], cells: &[&str]) -> Type {
    let count = |depth| {
        shapes
            .iter()
            .filter(|it| it.depth == depth && it.scalar.is_some())
            .count()
    };
    // Strings of brackets, such as `[](){}`, are not arrays gone wrong.
    let is_brackets = |cell: &&str| cell.chars().all(|it| "[](){}".contains(it));
    if shapes.len() < cells.len() && cells.iter().all(is_brackets) {
        return Type::new(Scalar::String, 0);
    }
    let depth = match (0..=Type::MOST_DEPTH).max_by_key(|&depth| count(depth)) {
        Some(depth) if count(depth) > 0 => depth,
        _ => shapes.iter().map(|it| it.depth).max().unwrap_or(1),
    };
    let scalars = || {
        shapes
            .iter()
            .filter(|it| it.depth == depth)
            .filter_map(|it| it.scalar)
    };
    // A word in an array of numbers is a slip, which should not turn the other rows into strings.
    let is_slip = depth > 0 && !shapes.iter().any(|it| it.has_quotes) && scalars().any(is_number);
    let scalar = scalars()
        .filter(|&it| !is_slip || is_number(it))
        .reduce(wider);
    Type::new(scalar.unwrap_or(Scalar::Int), depth)
}
