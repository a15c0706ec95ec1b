//! Tables, as columns that the terminal, Markdown and HTML all draw.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, presets};
use unicode_width::UnicodeWidthStr;

use super::look::{HEADING, Look};
use crate::support::text::printable;

pub(super) const GAP: usize = 2;

pub(super) struct Column {
    pub heading: String,
    pub is_number: bool,
    pub texts: Vec<String>,
}

impl Column {
    pub fn of_text(heading: &str, texts: impl IntoIterator<Item = String>) -> Self {
        let texts = texts
            .into_iter()
            .map(|text| printable(&text).into_owned())
            .collect();
        Self {
            heading: printable(heading).into_owned(),
            is_number: false,
            texts,
        }
    }

    pub fn of_numbers(heading: &str, texts: impl IntoIterator<Item = String>) -> Self {
        Self {
            is_number: true,
            ..Self::of_text(heading, texts)
        }
    }
}

/// Returns the width that these columns take without wrapping.
pub(super) fn width(columns: &[Column]) -> usize {
    let widest = |column: &Column| {
        column
            .texts
            .iter()
            .chain([&column.heading])
            .map(|text| text.width())
            .max()
    };
    columns
        .iter()
        .filter_map(widest)
        .map(|width| width + GAP)
        .sum::<usize>()
        .saturating_sub(GAP)
}

/// Writes columns under their headings.
pub(super) fn write(columns: &[Column], look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new();
    table.add_row(
        columns
            .iter()
            .map(|column| look.paint(HEADING, &column.heading)),
    );
    for row in 0..columns[0].texts.len() {
        table.add_row(columns.iter().map(|column| &column.texts[row]));
    }
    for (laid_out, column) in table.column_iter_mut().zip(columns) {
        if column.is_number {
            laid_out.set_cell_alignment(CellAlignment::Right);
            laid_out.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    write_table(table, look, out)
}

/// Writes rows that have no headings.
pub(super) fn write_rows<Row: AsRef<[String]>>(
    rows: impl IntoIterator<Item = Row>,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = Table::new();
    for row in rows {
        table.add_row(row.as_ref().iter().map(|text| printable(text)));
    }
    write_table(table, look, out)
}

fn write_table(mut table: Table, look: Look, out: &mut dyn Write) -> io::Result<()> {
    table.load_style(presets::NOTHING).force_no_tty();
    for column in table.column_iter_mut() {
        column.set_padding((0, GAP as u16));
    }
    if let Some(width) = look.width.and_then(|width| u16::try_from(width + GAP).ok()) {
        table
            .set_width(width)
            .set_content_arrangement(ContentArrangement::Dynamic);
    }
    table
        .lines()
        .try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}
