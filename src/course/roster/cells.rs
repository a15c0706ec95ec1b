//! Splits a CSV file into cells that know their place, so that some can change while all else stays.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::support::text::trim;

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// These are the cells' places in the text, with their quotes.
    spans: Vec<Range<usize>>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// Says whether a quote opens a cell and never closes, which swallows the rows after it.
    pub fn has_open_quote(&self, text: &str) -> bool {
        let mut cells = self.spans.iter().map(|span| &text[span.clone()]);
        cells.any(|cell| cell.starts_with('"') && cell.matches('"').count() % 2 == 1)
    }
}

pub(super) fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut buffer = vec![0; text.len() + 1];
    let (mut rows, mut cells, mut spans) = (Vec::new(), Vec::new(), Vec::<Range<usize>>::new());
    let (mut start, mut end, mut filled, mut line, mut counted) = (0, 0, 0, 1, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[end..], &mut buffer[filled..]);
        (end, filled) = (end + read, filled + written);
        let ends_row = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
        };
        // The reader takes the delimiter and the line ends along with a cell.
        let taken = &text[start..end - usize::from(!ends_row)];
        let taken = taken.trim_end_matches(['\r', '\n']);
        let length = taken.trim_start_matches(['\r', '\n']).len();
        spans.push(start + taken.len() - length..start + taken.len());
        cells.push(trim(&String::from_utf8_lossy(&buffer[..filled])).to_owned());
        (start, filled) = (end, 0);
        if ends_row {
            let passed = &text[counted..spans[0].start];
            line += passed
                .matches('\n')
                .count()
                .max(passed.matches('\r').count());
            counted = spans[0].start;
            let (cells, spans) = (std::mem::take(&mut cells), std::mem::take(&mut spans));
            rows.push(Row { line, cells, spans });
        }
    }
}

/// A `Spelling` is how a file turns its cells into bytes.
pub(super) struct Spelling {
    pub encoding: &'static Encoding,
    pub byte_order_mark: Vec<u8>,
    pub delimiter: u8,
}

impl Spelling {
    /// Returns the file with one column's cells replaced. The rows come in the file's order.
    pub fn replaced<'a>(
        &self,
        text: &str,
        column: usize,
        values: impl Iterator<Item = (&'a Row, String)>,
    ) -> Vec<u8> {
        let delimiter = char::from(self.delimiter);
        let (mut edited, mut copied) = (String::new(), 0);
        for (row, value) in values {
            let end = row.spans.last().map_or(copied, |span| span.end);
            let span = row.spans.get(column).cloned().unwrap_or(end..end);
            edited += &text[copied..span.start];
            // Some programs leave out the empty cells at the end of a row.
            let lacking = (column + 1).saturating_sub(row.spans.len());
            edited.extend(std::iter::repeat_n(delimiter, lacking));
            let needs_quotes = text[span.clone()].starts_with('"') || value.contains(delimiter);
            let quote = if needs_quotes { "\"" } else { "" };
            edited.extend([quote, &value, quote]);
            copied = span.end;
        }
        self.bytes(&(edited + &text[copied..]))
    }

    pub fn bytes(&self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.clone();
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.encoding.encode(text).0);
        }
        bytes
    }
}
