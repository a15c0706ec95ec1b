//! Finds the examples among a statement's blocks, and lays them out one to a row.

use super::block::{Passage, TableRow, ends_examples, names_answer, starts_examples};
use super::{StatementError, cell};
use crate::function::at_line::AtLine;

/// A table may have some columns of remarks besides its parameters.
pub(super) const MOST_COLUMNS: usize = 64;

/// A table has at least one row.
pub(super) struct Table {
    pub line: Option<u64>,
    pub headings: Vec<String>,
    pub rows: Vec<TableRow>,
}

impl Table {
    pub fn find(blocks: &[Passage]) -> Result<Self, AtLine<StatementError>> {
        let is_line = |block: &Passage, test: fn(&str) -> bool| matches!(block, Passage::Line(line) if test(line));
        // The description may have a part called "Example" too, so every such section is tried.
        let sections = blocks
            .split(|block| is_line(block, starts_examples))
            .skip(1);
        let sections: Vec<&[Passage]> = sections
            .filter_map(|rest| rest.split(|block| is_line(block, ends_examples)).next())
            .collect();
        if sections.is_empty() {
            return Self::without_heading(blocks);
        }
        let mut tables = Vec::new();
        for section in &sections {
            tables.extend(Self::all_in(section)?);
        }
        if tables.is_empty() {
            let labelled = sections.into_iter().find_map(Self::from_labels);
            return Ok(labelled.ok_or(StatementError::NotInTable)?);
        }
        Ok(tables.swap_remove(tables.iter().position(Self::has_answer).unwrap_or(0)))
    }

    /// With no heading to go by, a table is taken only if no other could be meant.
    fn without_heading(blocks: &[Passage]) -> Result<Self, AtLine<StatementError>> {
        let mut tables = Self::all_in(blocks)?;
        let lines = blocks.iter().filter(|it| matches!(it, Passage::Line(_)));
        if tables.len() > 1 || lines.count() > 2 {
            tables.retain(Self::has_answer);
        }
        match tables.len() {
            0 => Err(StatementError::NoTable.into()),
            1 => Ok(tables.remove(0)),
            _ => Err(AtLine::new(tables[1].line, StatementError::SeveralTables)),
        }
    }

    /// Tables that follow each other with the same headings are joined.
    fn all_in(blocks: &[Passage]) -> Result<Vec<Self>, AtLine<StatementError>> {
        let mut tables: Vec<Self> = Vec::new();
        for block in blocks {
            let Passage::Table(rows) = block else {
                continue;
            };
            let transposed = transposed(rows)?;
            let rows = transposed.as_ref().unwrap_or(rows);
            let Some(header) = rows.first() else { continue };
            match tables.last_mut() {
                Some(last) if last.places_in(header).is_some() => last.add(rows),
                _ => {
                    let mut table = Self {
                        line: header.line,
                        headings: header.cells.clone(),
                        rows: Vec::new(),
                    };
                    table.add(&rows[1..]);
                    if !table.rows.is_empty() {
                        tables.push(table);
                    }
                }
            }
        }
        Ok(tables)
    }

    /// A repeated header is no example, and the rows below it are in its order.
    fn add(&mut self, rows: &[TableRow]) {
        let mut places = Vec::from_iter(0..self.headings.len());
        for row in rows {
            if let Some(repeated) = self.places_in(row) {
                places = repeated;
            } else if row.cells.len() == places.len() {
                let cells = places.iter().map(|&it| row.cells[it].clone()).collect();
                self.rows.push(TableRow { cells, ..*row });
            } else {
                self.rows.push(row.clone());
            }
        }
    }

    /// Returns where each heading is in a row that repeats the header.
    fn places_in(&self, row: &TableRow) -> Option<Vec<usize>> {
        row.check(self.headings.len()).ok()?;
        if row.cells == self.headings {
            return Some(Vec::from_iter(0..self.headings.len()));
        }
        if self.headings.len() > MOST_COLUMNS {
            return None;
        }
        let mut places = Vec::new();
        for heading in &self.headings {
            let free = (0..row.cells.len()).filter(|place| !places.contains(place));
            let is_same = |cell: &str| {
                cell.eq_ignore_ascii_case(heading) || names_answer(cell) && names_answer(heading)
            };
            // The exact spelling goes first, since a problem may have both `n` and `N`.
            let place = free
                .filter(|&place| is_same(&row.cells[place]))
                .min_by_key(|&place| row.cells[place] != *heading)?;
            places.push(place);
        }
        Some(places)
    }

    /// Reads examples of one argument that are written as `입력: value` and `출력: value`.
    fn from_labels(section: &[Passage]) -> Option<Self> {
        let (mut rows, mut argument) = (Vec::new(), None::<String>);
        for block in section {
            let Passage::Line(line) = block else { continue };
            let (label, value) = line.split_once(':').unwrap_or_default();
            match (label.trim(), &mut argument) {
                ("입력", None) => argument = Some(value.to_owned()),
                ("입력", Some(_)) => return None,
                ("출력", _) => {
                    let cells = vec![argument.take()?, value.to_owned()];
                    if !cells.iter().all(|cell| cell::is_literal(cell)) {
                        return None;
                    }
                    rows.push(TableRow::new(None, cells));
                }
                (_, Some(argument)) => argument.extend(["\n", line]),
                (_, None) => {}
            }
        }
        (!rows.is_empty() && argument.is_none()).then(|| Self {
            line: None,
            headings: vec!["입력".to_owned(), "출력".to_owned()],
            rows,
        })
    }

    fn has_answer(&self) -> bool {
        self.headings.iter().any(|heading| names_answer(heading))
    }
}

/// Turns upright a table whose first column holds the names, and each other column an example.
/// It returns `None` for a table that is upright already.
fn transposed(rows: &[TableRow]) -> Result<Option<Vec<TableRow>>, AtLine<StatementError>> {
    let Some((header, body)) = rows.split_first() else {
        return Ok(None);
    };
    let width = header.cells.len();
    let last_name = body.iter().rev().find_map(|row| row.cells.first());
    if width < 2
        || header.cells.iter().any(|heading| names_answer(heading))
        || !last_name.is_some_and(|name| names_answer(name))
    {
        return Ok(None);
    }
    for row in body {
        row.check(width)
            .map_err(|cause| AtLine::new(row.line, StatementError::TransposedRow(cause)))?;
    }
    let has_header = !header.cells[1..].iter().any(|cell| cell::is_literal(cell));
    let body = if has_header { body } else { rows };
    let column = |index: usize| {
        let cells = body.iter().map(|row| row.cells[index].clone());
        TableRow::new(header.line, cells.collect())
    };
    Ok(Some((0..width).map(column).collect()))
}
