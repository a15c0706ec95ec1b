//! `NAME.in` with `NAME.out` or `NAME.ans`. The input is two grids, each optionally after its side.
//!
//! A line such as `10` or `11` can be a side or a row, so each way to read the file is tried.

use super::case_folder::read_answers;
use super::error::{LoadError, ParseError};
use super::fields::{CasePart, parse_grid};
use super::source::Source;
use crate::lock_and_key::puzzle::{Case, Grid, GridError, GridFault, MAX_SIDE, Puzzle, Suite};
use crate::results::Invalid;
use crate::support::lines::{count_line_ends, first_line, line_of, offset_in};
use crate::support::text::{excerpt, is_blank, trim};

pub(super) fn load(input: &Source, answers: &[Source]) -> Suite {
    let mut warnings = Vec::new();
    let mut read = || -> Result<Case, Invalid> {
        let puzzle = parse(&input.read_text(&mut warnings)?)
            .map_err(|error| input.invalid(Some(error.lines_in), error.cause))?;
        let expected = read_answers(answers, &mut warnings)?;
        Ok(Case::new(input.stem(), puzzle, expected))
    };
    input.only_case(read(), answers.iter().chain([input]), warnings)
}

/// Reads both grids. An error's `lines_in` is its line in the file.
fn parse(text: &str) -> Result<Puzzle, ParseError> {
    let read = |key_side, lock_side| {
        let mut cursor = Cursor { text, rest: text };
        let key = cursor.grid(CasePart::Key, key_side)?;
        let lock = cursor.grid(CasePart::Lock, lock_side)?;
        match cursor.skip_gap() {
            "" => Ok(Puzzle::new(key, lock)),
            rest => Err(cursor.error(LoadError::AfterLock {
                text: excerpt(first_line_of(rest)),
            })),
        }
    };
    let mut readings = [(true, true), (false, false), (true, false), (false, true)]
        .map(|(key, lock)| read(key, lock));
    let mut puzzles = readings.iter().flatten();
    if let Some(first) = puzzles.next()
        && puzzles.any(|other| other != first)
    {
        return Err(ParseError {
            lines_in: 1,
            cause: LoadError::SideOrRow,
        });
    }
    // The reading that got furthest is the one that was meant.
    readings.sort_by_key(|reading| {
        std::cmp::Reverse(
            reading
                .as_ref()
                .err()
                .map_or(u64::MAX, |error| error.lines_in),
        )
    });
    let [best, ..] = readings;
    best
}

fn first_line_of(text: &str) -> &str {
    &text[..first_line(text.as_bytes()).0]
}

struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn error(&self, cause: LoadError) -> ParseError {
        let last_line = line_of(
            self.text,
            &self.text[self.text.trim_end_matches(is_blank).len()..],
        );
        ParseError {
            lines_in: line_of(self.text, self.rest).min(last_line),
            cause,
        }
    }

    fn skip_gap(&mut self) -> &'a str {
        self.rest = self
            .rest
            .trim_start_matches(|character| is_blank(character) || ",;".contains(character));
        self.rest
    }

    fn grid(&mut self, field: CasePart, after_side: bool) -> Result<Grid, ParseError> {
        let first = trim(first_line_of(self.skip_gap()));
        let number = first
            .parse::<usize>()
            .ok()
            .filter(|_| !first.starts_with('0'));
        // A number with any other digit cannot be a row; these two errors are never the furthest.
        let must_be_side = number.is_some()
            && first.len() <= 4
            && first.contains(|digit| digit > '1')
            && self.has_second_line();
        if after_side && number.is_none() || !after_side && must_be_side {
            return Err(LoadError::SideOrRow.into());
        }
        let side = number.filter(|_| after_side);
        if let Some(side) = side.filter(|&side| side > MAX_SIDE && must_be_side) {
            let error = GridError::new(GridFault::Side(side));
            return Err(self.error(LoadError::Grid(field, error)));
        }
        if side.is_some() {
            self.rest = &self.rest[first_line(self.rest.as_bytes()).1..];
        }
        if self.skip_gap().is_empty() {
            return Err(self.error(LoadError::GridMissing(field)));
        }
        let written = self.extent(side, field == CasePart::Lock);
        let start = line_of(self.text, written);
        let grid = parse_grid(field, written).map_err(|error| ParseError {
            lines_in: start + error.lines_in,
            ..error
        })?;
        if let Some(side) = side.filter(|&side| side != grid.side()) {
            return Err(self.error(LoadError::SideDiffers {
                field,
                given: side,
                actual: grid.side(),
            }));
        }
        self.rest = &self.rest[written.len()..];
        Ok(grid)
    }

    fn has_second_line(&self) -> bool {
        !trim(&self.rest[first_line(self.rest.as_bytes()).1..]).is_empty()
    }

    /// Returns the text of the grid that starts here.
    fn extent(&self, side: Option<usize>, is_last: bool) -> &'a str {
        let rest = self.rest;
        let first = first_line_of(rest);
        if rest.starts_with(['[', '{']) {
            let mut depth = 0;
            let end = rest.bytes().position(|byte| {
                depth +=
                    i64::from(matches!(byte, b'[' | b'{')) - i64::from(matches!(byte, b']' | b'}'));
                depth == 0
            });
            return end.map_or(rest, |end| &rest[..=end]);
        }
        if first.contains('/') {
            let words: Vec<&str> = first
                .split(|character| is_blank(character) || character == ',')
                .filter(|word| !word.is_empty())
                .collect();
            let both_on_one_line = !is_last
                && words.len() == 2
                && words
                    .iter()
                    .all(|word| trim(word).trim_matches('/').contains('/'));
            return if both_on_one_line { words[0] } else { first };
        }
        let rows = side.unwrap_or_else(|| first.bytes().filter(u8::is_ascii_digit).count());
        let mut end = first.len();
        let mut spacing = None;
        for _ in 1..rows {
            let next = rest[end..].trim_start_matches(is_blank);
            let gap = count_line_ends(&rest.as_bytes()[end..offset_in(rest, next)]);
            // A blank line ends a grid, unless all of its rows are spaced out.
            if next.is_empty() || gap > *spacing.get_or_insert(gap) {
                break;
            }
            end = offset_in(rest, next) + first_line_of(next).len();
        }
        &rest[..end]
    }
}
