//! Reads a grid in any of its written forms, and says what is wrong with one that is not.

use std::str::FromStr;

use super::grid::{Grid, MAX_SIDE};
use super::grid_error::{GridError, GridFault};
use crate::support::lines::line_of;
use crate::support::text::{excerpt, is_blank, trim, unquote};

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let mut rows = RowCollector::new(text);
        let body = trim(text);
        if body.starts_with(['[', '{']) {
            read_nested(body, &mut rows)?;
        } else {
            read_plain(body, &mut rows)?;
        }
        rows.finish()
    }
}

/// Gathers cells row by row. Places are given as slices of the text, to find their line.
struct RowCollector<'a> {
    text: &'a str,
    words: Vec<u64>,
    rows: Vec<(usize, &'a str)>,
    width: usize,
}

impl<'a> RowCollector<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            words: Vec::with_capacity(32),
            rows: Vec::with_capacity(32),
            width: 0,
        }
    }

    #[cold]
    fn fault(&self, place: &str, fault: GridFault) -> GridError {
        let lines_in = line_of(self.text, place) as usize - 1;
        GridError { fault, lines_in }
    }

    #[cold]
    fn bad_cell(&self, cell: &str) -> GridError {
        let (row, column) = (self.row(), self.width + 1);
        let fault = if cell.is_empty() {
            GridFault::EmptyCell { row, column }
        } else {
            let text = excerpt(cell);
            GridFault::BadCell { row, column, text }
        };
        self.fault(cell, fault)
    }

    /// Returns the number of the row that is being read.
    fn row(&self) -> usize {
        self.rows.len() + 1
    }

    #[inline]
    fn push(&mut self, bump: bool, place: &str) -> Result<(), GridError> {
        if self.width.is_multiple_of(64) {
            if self.width == MAX_SIDE {
                return Err(self.fault(place, GridFault::TooLarge));
            }
            self.words.push(0);
        }
        let last = self.words.len() - 1;
        self.words[last] |= u64::from(bump) << (self.width % 64);
        self.width += 1;
        Ok(())
    }

    /// Takes `0` and `1`, also in quotes or as numpy writes them: `1.`, `1.0`, `1.000e+00`.
    fn push_written(&mut self, cell: &str) -> Result<(), GridError> {
        let number = unquote(cell);
        let (whole, fraction) = number
            .strip_suffix("e+00")
            .unwrap_or(number)
            .split_once('.')
            .unwrap_or((number, ""));
        if !matches!(whole, "0" | "1") || fraction.bytes().any(|digit| digit != b'0') {
            return Err(self.bad_cell(cell));
        }
        self.push(whole == "1", cell)
    }

    fn end_row(&mut self, place: &'a str) -> Result<(), GridError> {
        if self.rows.len() == MAX_SIDE {
            return Err(self.fault(place, GridFault::TooLarge));
        }
        self.rows.push((std::mem::take(&mut self.width), place));
        Ok(())
    }

    fn finish(self) -> Result<Grid, GridError> {
        let height = self.rows.len();
        let Some(&(first_width, first)) = self.rows.iter().find(|row| row.0 > 0) else {
            return Err(GridError::new(GridFault::Empty));
        };
        let side = if self.rows.iter().any(|row| row.0 == height) {
            height
        } else {
            first_width
        };
        if let Some(index) = self.rows.iter().position(|row| row.0 != side) {
            let (width, place) = self.rows[index];
            return Err(self.fault(
                place,
                GridFault::RowWidth {
                    row: index + 1,
                    width,
                    side,
                },
            ));
        }
        if side != height {
            return Err(self.fault(
                first,
                GridFault::NotSquare {
                    rows: height,
                    width: side,
                },
            ));
        }
        Ok(Grid::from_words(side, self.words))
    }
}

/// Reads `[[0, 1], [1, 1]]` or the same with braces. Commas may be left out, as numpy prints them.
fn read_nested<'a>(body: &'a str, rows: &mut RowCollector<'a>) -> Result<(), GridError> {
    let ends_cell = |character: char| is_blank(character) || "[]{},".contains(character);
    let mut closers = [0u8; 2];
    let mut depth = 0;
    let mut comma_allowed = false;
    let mut rest = body;
    while let Some(&byte) = rest.as_bytes().first() {
        let mut length = 1;
        match byte {
            b' ' => {}
            b',' if comma_allowed => comma_allowed = false,
            b',' if depth == 2 => return Err(rows.bad_cell(&rest[..0])),
            b',' => {
                return Err(rows.fault(rest, GridFault::RowMissing { row: rows.row() }));
            }
            b'0' | b'1'
                if depth == 2 && matches!(rest.as_bytes().get(1), Some(b',' | b']' | b'}')) =>
            {
                rows.push(byte == b'1', rest)?;
                comma_allowed = true;
            }
            b'[' | b'{' if depth == 2 => {
                let row = rows.row();
                let fault = if rows.width == 0 {
                    GridFault::RowNested { row }
                } else {
                    GridFault::RowOpen { row }
                };
                return Err(rows.fault(rest, fault));
            }
            b'[' | b'{' => {
                closers[depth] = if byte == b'[' { b']' } else { b'}' };
                depth += 1;
                comma_allowed = false;
            }
            b']' | b'}' if byte != closers[depth - 1] => {
                let (found, expected) = (byte.into(), closers[depth - 1].into());
                return Err(rows.fault(rest, GridFault::WrongBracket { found, expected }));
            }
            b']' | b'}' if depth == 2 => {
                rows.end_row(rest)?;
                depth = 1;
                comma_allowed = true;
            }
            b']' | b'}' => {
                let after = rest[1..]
                    .trim_matches(|character| is_blank(character) || ",;".contains(character));
                return match after {
                    "" => Ok(()),
                    _ => Err(rows.fault(
                        after,
                        GridFault::MoreText {
                            text: excerpt(after),
                        },
                    )),
                };
            }
            _ if rest.starts_with(is_blank) => {
                length = rest.len() - rest.trim_start_matches(is_blank).len()
            }
            _ => {
                let cell = rest.split(ends_cell).next().unwrap_or(rest);
                if depth == 1 {
                    return Err(rows.fault(
                        rest,
                        GridFault::NotARow {
                            text: excerpt(cell),
                        },
                    ));
                }
                rows.push_written(cell)?;
                length = cell.len();
                comma_allowed = true;
            }
        }
        rest = &rest[length..];
    }
    Err(rows.fault(rest, GridFault::BracketMissing(closers[depth - 1].into())))
}

/// Reads `01/11`, or one row a line. A row's cells are all joined or all apart.
fn read_plain<'a>(body: &'a str, rows: &mut RowCollector<'a>) -> Result<(), GridError> {
    let is_comma = |character: char| character == ',' || character == ';';
    for row in body.split(['/', '\n', '\r']) {
        let row =
            trim(row).trim_end_matches(|character| is_blank(character) || is_comma(character));
        if row.is_empty() {
            continue;
        }
        if row.bytes().all(|byte| byte.is_ascii_digit()) {
            for (index, byte) in row.bytes().enumerate() {
                if byte > b'1' {
                    return Err(rows.bad_cell(&row[index..=index]));
                }
                rows.push(byte == b'1', row)?;
            }
        } else {
            for between_commas in row.split(is_comma) {
                if trim(between_commas).is_empty() {
                    return Err(rows.bad_cell(&between_commas[..0]));
                }
                for cell in between_commas
                    .split(is_blank)
                    .filter(|cell| !cell.is_empty())
                {
                    rows.push_written(cell)?;
                }
            }
        }
        rows.end_row(row)?;
    }
    Ok(())
}
