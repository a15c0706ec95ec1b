//! Lines text up in columns, counting a Korean letter as two cells wide.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::Look;
use super::paint::{HEADING, PLAIN};
use crate::support::text::printable;

pub(super) const GAP: usize = 2;

pub(super) struct Cell {
    text: String,
    style: Style,
    to_the_right: bool,
}

impl Cell {
    pub fn left(text: &str) -> Self {
        Self {
            text: printable(text).into_owned(),
            style: PLAIN,
            to_the_right: false,
        }
    }

    pub fn right(text: &str) -> Self {
        Self {
            to_the_right: true,
            ..Self::left(text)
        }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn heading(self) -> Self {
        self.styled(HEADING)
    }
}

/// The width of each column. `rows` can be made twice over, so that a long table is never held whole.
pub(super) fn widths<Row: AsRef<[Cell]>>(rows: impl IntoIterator<Item = Row>) -> Vec<usize> {
    let mut widths = Vec::new();
    for row in rows {
        widths.resize(widths.len().max(row.as_ref().len()), 0);
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = cell.text.width().max(*width);
        }
    }
    widths
}

pub(super) fn write_row(
    row: &[Cell],
    widths: &[usize],
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = String::new();
    for (cell, width) in row.iter().zip(widths) {
        let spare = width - cell.text.width();
        let (before, after) = if cell.to_the_right {
            (spare, GAP)
        } else {
            (0, spare + GAP)
        };
        line.extend([
            " ".repeat(before),
            look.paint(cell.style, &cell.text),
            " ".repeat(after),
        ]);
    }
    writeln!(out, "{}", line.trim_end())
}

pub(super) fn write_all(rows: &[Vec<Cell>], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let widths = widths(rows);
    rows.iter()
        .try_for_each(|row| write_row(row, &widths, look, out))
}
