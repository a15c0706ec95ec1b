//! Turns plain text into lines and tables. Tabs, pipes or spaces separate a table's cells.

use super::block::{Passage, TableRow, ends_examples, names_answer, starts_examples};
use super::cell::is_literal;
use super::column::name_in;
use crate::support::text::{is_blank, trim};

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Tab,
    Pipe,
    /// At least this many spaces separate cells.
    Spaces(usize),
}

pub(super) fn read(text: &str) -> Vec<Passage> {
    blocks(
        text,
        &[
            Separator::Pipe,
            Separator::Tab,
            Separator::Spaces(2),
            Separator::Spaces(1),
        ],
    )
}

pub(super) fn read_markdown(text: &str) -> Vec<Passage> {
    blocks(text, &[Separator::Pipe])
}

fn blocks(text: &str, separators: &[Separator]) -> Vec<Passage> {
    let lines: Vec<&str> = text.lines().collect();
    let (mut blocks, mut next) = (Vec::new(), 0);
    while let Some(&line) = lines.get(next) {
        next += 1;
        let header = separators
            .iter()
            .find_map(|&it| Some((it, headings(line, &lines[next..], it)?)));
        let Some((separator, cells)) = header else {
            if !trim(line).is_empty() {
                blocks.push(Passage::Line(trim(line).to_owned()));
            }
            continue;
        };
        let width = cells.len();
        let mut rows = vec![TableRow::new(Some(next as u64), cells)];
        while let Some(mut row) = next_row(&lines, &mut next, separator, width) {
            // Only a table with a closing border shows that its last line is cut short.
            let has_border = |line: &str| trim(line).ends_with('|');
            row.is_truncated = next == lines.len()
                && !text.ends_with('\n')
                && has_border(line)
                && !has_border(lines[next - 1]);
            if row.cells == rows[0].cells {
                blocks.push(Passage::Table(std::mem::take(&mut rows)));
            }
            rows.push(row);
        }
        blocks.push(Passage::Table(rows));
    }
    blocks
}

/// Returns the line's cells if it is a table's header. The lines `below` follow it.
fn headings(line: &str, below: &[&str], separator: Separator) -> Option<Vec<String>> {
    let cells = split(line, separator, 0);
    // A transposed table may start with a name and its values, but so may a sentence with wide gaps.
    let names = match separator {
        Separator::Tab | Separator::Pipe => cells.get(..1)?,
        Separator::Spaces(_) => &cells,
    };
    if cells.len() < 2 || names.iter().any(|cell| starts_like_a_value(cell)) || is_section(line) {
        return None;
    }
    // Any sentence has single spaces, so they need more evidence.
    let is_plausible = separator != Separator::Spaces(1)
        || line.is_ascii() && (names_answer(cells.last()?) || are_names_of_values(&cells, below));
    is_plausible.then_some(cells)
}

fn are_names_of_values(cells: &[String], below: &[&str]) -> bool {
    let Some(next) = below.iter().find(|line| !is_rule(line)) else {
        return false;
    };
    let values = split_at_spaces(trim(next), 1);
    cells.iter().all(|cell| name_in(cell).is_some())
        && values.len() == cells.len()
        && values.iter().all(|value| is_literal(value))
}

fn is_rule(line: &str) -> bool {
    line.chars().all(|it| is_blank(it) || "-=|:+".contains(it))
}

fn is_section(line: &str) -> bool {
    starts_examples(line) || ends_examples(line)
}

fn starts_like_a_value(text: &str) -> bool {
    trim(text).starts_with(|first: char| first.is_ascii_digit() || "[\"“".contains(first))
}

/// Reads the row at `next` and moves past it, unless the table has ended.
fn next_row(
    lines: &[&str],
    next: &mut usize,
    separator: Separator,
    width: usize,
) -> Option<TableRow> {
    let first = (*next..lines.len()).find(|&index| !is_rule(lines[index]))?;
    let is_after_gap = first > *next && trim(lines[first - 1]).is_empty();
    if is_section(lines[first]) || is_after_gap && separator == Separator::Pipe {
        return None;
    }
    let (cells, length) = cells_of_row(&lines[first..], separator, width);
    // A line of the wrong width is a bad row if it looks like one, or if the table goes on below it.
    let goes_on = |below: &&str| {
        let cells = split(below, separator, width);
        cells.len() == width
            && (separator != Separator::Spaces(1) || cells.iter().any(|it| is_literal(it)))
    };
    let has_cells = cells.len() > 1 && separator != Separator::Spaces(1);
    let is_row = cells.len() == width
        || starts_like_a_value(&cells.concat())
        || !is_after_gap && (has_cells || lines.get(first + 1).is_some_and(goes_on));
    if !is_row {
        return None;
    }
    *next = first + length;
    Some(TableRow::new(Some(first as u64 + 1), cells))
}

/// Returns a row's cells, and its number of lines. A cell with line breaks is pasted as several.
fn cells_of_row(lines: &[&str], separator: Separator, width: usize) -> (Vec<String>, usize) {
    let alone = split(lines[0], separator, width);
    if alone.len() >= width {
        return (alone, 1);
    }
    let mut nesting = Nesting::default();
    let last = lines.iter().take(200).position(|line| {
        line.chars().for_each(|character| nesting.pass(character));
        nesting.depth == 0
    });
    if let Some(last) = last {
        let joined = split(&lines[..=last].join(" "), separator, width);
        if joined.len() == width {
            return (joined, last + 1);
        }
    }
    (alone, 1)
}

/// Splits a line into cells. `width` is how many there should be, or 0 if that is not known.
fn split(line: &str, separator: Separator, width: usize) -> Vec<String> {
    let line = trim(line);
    let cells: Vec<String> = match separator {
        Separator::Tab => line.split('\t').map(from_spreadsheet).collect(),
        Separator::Pipe => split_at_pipes(line),
        Separator::Spaces(least) => split_at_spaces(line, least),
    };
    if width == 0 || cells.len() == width {
        return cells;
    }
    match separator {
        // Tabs may be repeated to line the columns up.
        Separator::Tab => cells.into_iter().filter(|cell| !cell.is_empty()).collect(),
        // A long cell may leave only one space before the next.
        Separator::Spaces(2) if cells.len() < width && starts_like_a_value(line) => {
            split_at_spaces(line, 1)
        }
        _ => cells,
    }
}

/// A spreadsheet doubles a cell's quotes and puts a pair around it, which no plain string looks like.
fn from_spreadsheet(cell: &str) -> String {
    let cell = trim(cell);
    let inside = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match inside {
        Some(inside) if inside.contains('"') && !inside.replace("\"\"", "").contains('"') => {
            inside.replace("\"\"", "\"")
        }
        _ => cell.to_owned(),
    }
}

fn split_at_pipes(line: &str) -> Vec<String> {
    let line = line.strip_prefix('|').unwrap_or(line);
    let line = line.strip_suffix('|').unwrap_or(line);
    let (mut nesting, mut previous) = (Nesting::default(), ' ');
    let cells = line.split(|character| {
        let is_escaped = std::mem::replace(&mut previous, character) == '\\';
        nesting.pass(character);
        character == '|' && !is_escaped && !nesting.is_in_string
    });
    let plain = |cell: &str| {
        let unwrapped = ["**", "`"].iter().fold(trim(cell), |cell, mark| {
            let inside = cell
                .strip_prefix(mark)
                .and_then(|rest| rest.strip_suffix(mark));
            inside
                .filter(|inside| !inside.trim_matches('*').is_empty())
                .unwrap_or(cell)
        });
        unwrapped.replace("\\|", "|")
    };
    cells.map(plain).collect()
}

fn split_at_spaces(line: &str, least: usize) -> Vec<String> {
    let (mut cells, mut nesting) = (vec![String::new()], Nesting::default());
    let mut gap = String::new();
    for character in line.chars() {
        if is_blank(character) && nesting.depth == 0 && !nesting.is_in_string {
            gap.push(character);
            continue;
        }
        if gap.chars().count() >= least || gap.contains('\t') {
            cells.push(String::new());
            gap.clear();
        }
        let cell = cells.last_mut().expect("there is always a cell");
        cell.extend(gap.drain(..).chain([character]));
        nesting.pass(character);
    }
    cells
}

/// Nesting says whether a place in a line is inside a string or an array.
#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    fn pass(&mut self, character: char) {
        if std::mem::take(&mut self.is_escaped) {
            return;
        }
        match character {
            '\\' => self.is_escaped = self.is_in_string,
            '"' | '“' | '”' => self.is_in_string = !self.is_in_string,
            '[' if !self.is_in_string => self.depth += 1,
            ']' if !self.is_in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}
