//! Finds the examples among a statement's blocks, and lays them out one to a row.

use super::block::{Block, Row, ends_examples, names_answer, starts_examples};
use super::cell;

/// A table has at least one row.
pub(super) struct Table {
    pub line: Option<u64>,
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn find(blocks: &[Block]) -> Result<Self, String> {
        let is_line = |block: &Block, test: fn(&str) -> bool| matches!(block, Block::Line(line) if test(line));
        // The description may have a part called "Example" too, so every such section is tried.
        let sections = blocks
            .split(|block| is_line(block, starts_examples))
            .skip(1);
        let sections: Vec<&[Block]> = sections
            .filter_map(|rest| rest.split(|block| is_line(block, ends_examples)).next())
            .collect();
        if sections.is_empty() {
            return Self::without_heading(blocks);
        }
        let mut tables: Vec<Self> = sections
            .iter()
            .flat_map(|section| Self::all_in(section))
            .collect();
        if tables.is_empty() {
            return sections.iter().find_map(|section| Self::from_labels(section)).ok_or_else(|| {
                "the examples are not in a table; write one in a text file, with a column for each \
                 parameter and then `result` (problems that use standard input cannot be judged)"
                    .to_owned()
            });
        }
        Ok(tables.swap_remove(tables.iter().position(Self::has_answer).unwrap_or(0)))
    }

    /// With no heading to go by, a table is taken only if no other could be meant.
    fn without_heading(blocks: &[Block]) -> Result<Self, String> {
        let mut tables = Self::all_in(blocks);
        if tables.len() > 1
            || blocks
                .iter()
                .filter(|it| matches!(it, Block::Line(_)))
                .count()
                > 2
        {
            tables.retain(Self::has_answer);
        }
        match tables.len() {
            0 => Err("found no table of examples; it needs a row of headings (the parameters, then \
                      `result`) and a row for each example"
                .to_owned()),
            1 => Ok(tables.remove(0)),
            _ => Err("several tables could hold the examples; put the line `입출력 예` before the right one".to_owned()),
        }
    }

    /// Tables that follow each other with the same headings are joined.
    fn all_in(blocks: &[Block]) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        for block in blocks {
            let Block::Table(rows) = block else { continue };
            let Some(table) = Self::transposed(rows).or_else(|| Self::upright(rows)) else {
                continue;
            };
            match tables.last_mut() {
                Some(last) if last.headings == table.headings => last.rows.extend(table.rows),
                _ => tables.push(table),
            }
        }
        tables
    }

    fn upright(rows: &[Row]) -> Option<Self> {
        let (header, rows) = rows.split_first()?;
        (!rows.is_empty()).then(|| Self {
            line: header.line,
            headings: header.cells.clone(),
            rows: rows.to_vec(),
        })
    }

    /// Reads a table whose first column holds the names, and each other column an example.
    fn transposed(rows: &[Row]) -> Option<Self> {
        let (header, body) = rows.split_first()?;
        let is_regular = rows.iter().all(|row| row.cells.len() == header.cells.len());
        if !is_regular
            || header.cells.iter().any(|heading| names_answer(heading))
            || !names_answer(body.last()?.cells.first()?)
        {
            return None;
        }
        let has_header = !header.cells[1..].iter().any(|cell| cell::is_literal(cell));
        let body = if has_header { body } else { rows };
        let column = |index: usize| body.iter().map(|row| row.cells[index].clone()).collect();
        let examples = (1..header.cells.len()).map(|index| Row {
            line: header.line,
            cells: column(index),
        });
        (header.cells.len() > 1).then(|| Self {
            line: header.line,
            headings: column(0),
            rows: examples.collect(),
        })
    }

    /// Reads examples of one argument that are written as `입력: value` and `출력: value`.
    fn from_labels(section: &[Block]) -> Option<Self> {
        let (mut rows, mut argument) = (Vec::new(), None::<String>);
        for block in section {
            let Block::Line(line) = block else { continue };
            let (label, value) = line.split_once(':').unwrap_or_default();
            match (label.trim(), &mut argument) {
                ("입력", None) => argument = Some(value.to_owned()),
                ("입력", Some(_)) => return None,
                ("출력", _) => {
                    let cells = vec![argument.take()?, value.to_owned()];
                    cells
                        .iter()
                        .all(|cell| cell::is_literal(cell))
                        .then_some(())?;
                    rows.push(Row { line: None, cells });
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
