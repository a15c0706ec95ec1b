//! Finds a column's type. The commonest type wins, so that an odd cell costs only its own example.

use super::cell::{self, Shape, Spelling};
use super::column::{ColumnCell, ExampleColumn};
use super::{StatementError, StatementWarning};
use crate::function::at_line::AtLine;
use crate::results::{Ambiguity, Depth, Scalar, Type};

pub(super) struct ColumnType {
    pub kind: Type,
    pub ambiguity: Option<Ambiguity>,
}

impl ColumnType {
    /// Reads bare digits as a string, because the statement's text calls them one.
    pub fn into_string(self, column: &ExampleColumn, warnings: &mut Vec<StatementWarning>) -> Self {
        if self.kind.is_array() || !self.kind.scalar.is_number() {
            return self;
        }
        warnings.push(StatementWarning::StringByProse {
            heading: column.heading.to_owned(),
        });
        Self::certain(Type::of(Scalar::String))
    }

    fn certain(kind: Type) -> Self {
        Self {
            kind,
            ambiguity: None,
        }
    }
}

/// A candidate is a type that some cells have. All numbers of one depth share a candidate.
struct Candidate<'a> {
    kind: Type,
    count: usize,
    first: &'a ColumnCell<'a>,
}

/// A double would break a solution that counts with its argument, so one `5.0` does not make the
/// other rows' whole numbers doubles, and one `2.5` gets a warning.
pub(super) fn parameter_type(
    column: &ExampleColumn,
    warnings: &mut Vec<StatementWarning>,
) -> Result<ColumnType, AtLine<StatementError>> {
    let found = column_type(column, warnings)?;
    let is_whole = |it: &Shape| matches!(it.spelling, Spelling::Number(Scalar::Int | Scalar::Long));
    let whole = column.shapes().filter(is_whole).count();
    if found.kind.scalar != Scalar::Double || whole * 2 < column.cells.len() {
        return Ok(found);
    }
    let count_held = |kind| {
        let cells = column.cells.iter();
        cells
            .filter(|it| column.json(it.text, kind).is_ok())
            .count()
    };
    for scalar in [Scalar::Int, Scalar::Long] {
        let kind = Type::new(scalar, found.kind.depth);
        if count_held(kind) == count_held(found.kind) {
            return Ok(ColumnType::certain(kind));
        }
    }
    warnings.push(StatementWarning::FractionsAmongIntegers {
        heading: column.heading.to_owned(),
        kind: found.kind,
    });
    Ok(found)
}

pub(super) fn column_type(
    column: &ExampleColumn,
    warnings: &mut Vec<StatementWarning>,
) -> Result<ColumnType, AtLine<StatementError>> {
    if !column.cells.is_empty() && column.cells.iter().all(may_be_mistaken_for_text) {
        warnings.push(StatementWarning::DoubtfulStrings {
            heading: column.heading.to_owned(),
            first: column.cells[0].text.to_owned(),
        });
    }
    if has_only_brackets(column) {
        return Ok(ColumnType::certain(Type::of(Scalar::String)));
    }
    let mut candidates = candidates(column);
    if candidates.is_empty() {
        return Ok(without_evidence(column));
    }
    // The sort is stable, so tied candidates stay in the order of their lines.
    candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.count));
    let kind = match candidates.as_slice() {
        [one, other, ..] if one.count == other.count => break_tie(column, one, other)?,
        _ => candidates[0].kind,
    };
    let has_numbers = candidates
        .iter()
        .any(|it| it.kind.scalar.is_number() && it.kind.depth == kind.depth);
    if kind.scalar == Scalar::String && has_numbers {
        warnings.push(StatementWarning::NumbersAmongStrings {
            heading: column.heading.to_owned(),
            kind,
        });
    }
    let ambiguity = if column.shapes().all(|it| it.spelling == Spelling::Empty) {
        Some(Ambiguity::EmptyArrays)
    } else if matches!(kind.scalar, Scalar::Int | Scalar::Long) {
        Some(Ambiguity::Digits)
    } else {
        None
    };
    Ok(ColumnType { kind, ambiguity })
}

/// Both `0,5` and `"[1, 2]"` are read as strings, though a spreadsheet writes a number and an array so.
fn may_be_mistaken_for_text(cell: &ColumnCell) -> bool {
    let Some(shape) = cell.shape else {
        return false;
    };
    let inside = cell.text.trim_matches('"');
    let is_array = inside.starts_with('[') && inside.contains(',') && cell::is_literal(inside);
    shape.depth == Depth::Zero && (shape.spelling == Spelling::Unclear || is_array)
}

/// Strings of brackets, such as `[](){}`, are not arrays gone wrong.
fn has_only_brackets(column: &ExampleColumn) -> bool {
    let is_brackets = |it: &ColumnCell| it.text.chars().all(|it| "[](){}".contains(it));
    let is_no_array = |it: &ColumnCell| it.text.len() > 1 && !cell::is_literal(it.text);
    column.cells.iter().all(is_brackets) && column.cells.iter().any(is_no_array)
}

fn candidates<'a>(column: &'a ExampleColumn) -> Vec<Candidate<'a>> {
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut empty_arrays = Vec::new();
    for cell in &column.cells {
        let Some(Shape { spelling, depth }) = cell.shape else {
            continue;
        };
        let scalar = match spelling {
            Spelling::Number(scalar) => scalar,
            Spelling::Bool => Scalar::Bool,
            Spelling::Quoted | Spelling::ZeroPadded | Spelling::Word => Scalar::String,
            Spelling::Unclear => continue,
            Spelling::Empty => {
                empty_arrays.push((depth, cell));
                continue;
            }
        };
        let shared = candidates.iter_mut().find_map(|candidate| {
            let wider = candidate.kind.scalar.wider(scalar)?;
            (candidate.kind.depth == depth).then_some((candidate, wider))
        });
        match shared {
            Some((candidate, wider)) => {
                candidate.kind.scalar = wider;
                candidate.count += 1;
            }
            None => candidates.push(Candidate {
                kind: Type::new(scalar, depth),
                count: 1,
                first: cell,
            }),
        }
    }
    add_empty_arrays(&mut candidates, &empty_arrays);
    candidates
}

/// An empty array agrees with every array that is at least as deep.
fn add_empty_arrays<'a>(candidates: &mut Vec<Candidate<'a>>, empty: &[(Depth, &'a ColumnCell)]) {
    let Some(&(deepest, first)) = empty.iter().max_by_key(|(depth, _)| depth) else {
        return;
    };
    if candidates.iter().all(|it| it.kind.depth < deepest) {
        candidates.push(Candidate {
            kind: Type::new(Scalar::Int, deepest),
            count: 0,
            first,
        });
    }
    for candidate in candidates {
        let fitting = empty.iter().filter(|it| it.0 <= candidate.kind.depth);
        candidate.count += fitting.count();
    }
}

/// Quotes and leading zeros are no slips, and so they outweigh bare numbers. Any other tie is refused.
fn break_tie(
    column: &ExampleColumn,
    one: &Candidate,
    other: &Candidate,
) -> Result<Type, AtLine<StatementError>> {
    let has_words = column.shapes().any(|it| it.spelling == Spelling::Word);
    for (text, number) in [(one.kind, other.kind), (other.kind, one.kind)] {
        let is_text = text == Type::new(Scalar::String, number.depth);
        if is_text && number.scalar.is_number() && !has_words {
            return Ok(text);
        }
    }
    let error = StatementError::TwoTypes {
        heading: column.heading.to_owned(),
        cells: [one, other].map(|it| it.first.text.to_owned()),
    };
    Err(AtLine::new(other.first.line, error))
}

/// Cells such as `1 2 3` are strings where no cell is a plain number. Arrays are taken for numbers,
/// so that a word among them is reported.
fn without_evidence(column: &ExampleColumn) -> ColumnType {
    ColumnType::certain(match column.shapes().map(|it| it.depth).max() {
        Some(Depth::Zero) => Type::of(Scalar::String),
        depth => Type::new(Scalar::Int, depth.unwrap_or(Depth::One)),
    })
}
