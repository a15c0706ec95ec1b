//! Splits a record into cells with the csv crate, then mends what typing does to CSV: grids without
//! quotes around them, and spaces before a quote.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

use crate::support::text::{is_blank, trim};

pub(super) struct Splitter {
    delimiter: u8,
    /// The reader is kept from record to record, since building one costs more than reading a line.
    reader: Reader<Cursor<Vec<u8>>>,
    record: ByteRecord,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        let mut reader = builder.from_reader(Cursor::new(Vec::new()));
        reader.set_byte_headers(ByteRecord::new());
        Self {
            delimiter,
            reader,
            record: ByteRecord::new(),
        }
    }

    /// Returns the cells of `text`, which is taken as one record even where it spans lines.
    pub fn split(&mut self, text: &str) -> Vec<String> {
        let text = match self.delimiter {
            b'|' => trim(text).strip_prefix('|').unwrap_or(text),
            _ => text.trim_start_matches('\u{feff}'),
        };
        let buffer = self.reader.get_mut().get_mut();
        buffer.clear();
        if self.delimiter == b' ' {
            buffer.extend(
                trim(text)
                    .replace(
                        |character| is_blank(character) && !"\r\n".contains(character),
                        " ",
                    )
                    .bytes(),
            );
        } else {
            buffer.extend(text.bytes());
        }
        let mut cells = Mender {
            cells: Vec::new(),
            depth: 0,
            in_quotes: false,
        };
        // Reading from memory with flexible records cannot fail.
        let _ = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        while self
            .reader
            .read_byte_record(&mut self.record)
            .unwrap_or(false)
        {
            for (index, piece) in self.record.iter().enumerate() {
                cells.add(
                    &String::from_utf8_lossy(piece),
                    if index == 0 {
                        '\n'
                    } else {
                        self.delimiter.into()
                    },
                );
            }
        }
        let mut cells = cells.cells;
        if self.delimiter == b' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        cells
    }
}

struct Mender {
    cells: Vec<String>,
    /// Brackets that the last cell has left open.
    depth: isize,
    in_quotes: bool,
}

impl Mender {
    fn add(&mut self, piece: &str, separator: char) {
        let start = piece.trim_start_matches(is_blank);
        let quotes_are_odd = || piece.matches('"').count() % 2 == 1;
        let balance = || {
            piece
                .bytes()
                .map(|byte| {
                    isize::from(matches!(byte, b'[' | b'{'))
                        - isize::from(matches!(byte, b']' | b'}'))
                })
                .sum::<isize>()
        };
        match self.cells.last_mut() {
            // The start of another grid ends a cell whose bracket is missing.
            Some(cell) if self.in_quotes || self.depth > 0 && !opens_grid(start) => {
                cell.push(separator);
                cell.push_str(piece);
                self.in_quotes = self.in_quotes && !quotes_are_odd();
                self.depth = if self.depth > 0 {
                    self.depth + balance()
                } else {
                    0
                };
            }
            _ => {
                // A quote that the csv crate kept was not at the very start of its cell.
                self.in_quotes =
                    start.starts_with('"') && start.len() < piece.len() && quotes_are_odd();
                let inside = start.trim_start_matches(['\'', '“', '‘', '`']);
                let is_list =
                    inside.starts_with(['[', '{']) && !inside.contains(char::is_alphabetic);
                self.depth = if is_list { balance() } else { 0 };
                self.cells.push(piece.to_owned());
            }
        }
    }
}

/// Says whether `text` starts with two opening brackets.
pub(super) fn opens_grid(text: &str) -> bool {
    text.strip_prefix(['[', '{'])
        .is_some_and(|rest| rest.trim_start_matches(is_blank).starts_with(['[', '{']))
}

/// Says whether the line's first quote ends a cell, as when that cell began on an earlier line.
pub(super) fn closes_a_quote(line: &str, delimiter: u8) -> bool {
    line.matches('"').count() % 2 == 1
        && line
            .replace("\"\"", "")
            .split_once('"')
            .is_some_and(|(_, after)| after.bytes().next().is_none_or(|next| next == delimiter))
}

/// Follows a record line by line, to tell when it is inside a quoted cell or an unquoted grid.
#[derive(Default)]
pub(super) struct Openness {
    in_quotes: bool,
    depth: isize,
}

impl Openness {
    /// Takes the record's next line, and says whether the record is still open.
    pub fn after(&mut self, line: &str, delimiter: u8) -> bool {
        let mut cell_start = !self.in_quotes;
        for character in line.chars() {
            match character {
                '"' if self.in_quotes || cell_start => {
                    self.in_quotes = !self.in_quotes;
                    // A doubled quote closes and opens again.
                    cell_start = true;
                    continue;
                }
                _ if self.in_quotes => {}
                '[' | '{' if cell_start || self.depth > 0 => self.depth += 1,
                ']' | '}' if self.depth > 0 => self.depth -= 1,
                _ => {}
            }
            cell_start = character == char::from(delimiter) || cell_start && is_blank(character);
        }
        self.in_quotes || self.depth > 0
    }

    pub fn in_quotes(&self) -> bool {
        self.in_quotes
    }
}
