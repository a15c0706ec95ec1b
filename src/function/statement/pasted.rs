//! Turns plain text into lines and tables. Tabs, pipes or spaces separate a table's cells.

use super::block::{Block, Row, ends_examples, names_answer, starts_examples};
use crate::support::text::{is_blank, trim};

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Tab,
    Pipe,
    /// This many spaces or more separate cells.
    Spaces(usize),
}

pub(super) fn read(text: &str) -> Vec<Block> {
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

pub(super) fn read_markdown(text: &str) -> Vec<Block> {
    blocks(text, &[Separator::Pipe])
}

fn blocks(text: &str, separators: &[Separator]) -> Vec<Block> {
    let lines: Vec<&str> = text.lines().collect();
    let (mut blocks, mut next) = (Vec::new(), 0);
    while let Some(line) = lines.get(next) {
        next += 1;
        let header = separators
            .iter()
            .find_map(|&it| Some((it, headings(line, it)?)));
        if let Some((separator, cells)) = header {
            let width = cells.len();
            let mut rows = vec![Row {
                line: Some(next as u64),
                cells,
            }];
            while let Some(row) = next_row(&lines, &mut next, separator, width) {
                if row.cells == rows[0].cells {
                    blocks.push(Block::Table(std::mem::take(&mut rows)));
                }
                rows.push(row);
            }
            blocks.push(Block::Table(rows));
        } else if !trim(line).is_empty() {
            blocks.push(Block::Line(trim(line).to_owned()));
        }
    }
    blocks
}

fn headings(line: &str, separator: Separator) -> Option<Vec<String>> {
    let cells = split(line, separator, 0);
    let is_plausible = match separator {
        // Any sentence has single spaces.
        Separator::Spaces(1) => line.is_ascii() && names_answer(cells.last()?),
        _ => true,
    };
    // A transposed table may start with a name and its values, but so may a sentence with wide gaps.
    let names = match separator {
        Separator::Tab | Separator::Pipe => cells.get(..1)?,
        Separator::Spaces(_) => &cells,
    };
    let is_header = cells.len() > 1 && !names.iter().any(|cell| starts_like_a_value(cell));
    (is_plausible && is_header && !is_section(line)).then_some(cells)
}

fn is_section(line: &str) -> bool {
    starts_examples(line) || ends_examples(line)
}

fn starts_like_a_value(text: &str) -> bool {
    trim(text).starts_with(|first: char| first.is_ascii_digit() || "[\"“".contains(first))
}

/// Reads the row at `next` and moves past it, unless the table has ended.
fn next_row(lines: &[&str], next: &mut usize, separator: Separator, width: usize) -> Option<Row> {
    let is_rule = |line: &str| line.chars().all(|it| is_blank(it) || "-=|:+".contains(it));
    let first = (*next..lines.len()).find(|&index| !is_rule(lines[index]))?;
    let is_after_gap = first > *next && trim(lines[first - 1]).is_empty();
    // A cell with line breaks is pasted as several lines.
    let mut nesting = Nesting::default();
    let length = lines[first..].iter().take(200).position(|line| {
        line.chars().for_each(|character| nesting.pass(character));
        nesting.depth == 0
    });
    let alone = split(lines[first], separator, width);
    let joined = length.map(|more| {
        (
            more,
            split(&lines[first..=first + more].join(" "), separator, width),
        )
    });
    let (more, cells) = joined
        .filter(|(_, cells)| alone.len() < width && cells.len() == width)
        .unwrap_or((0, alone));
    let is_broken_row = starts_like_a_value(&cells.concat())
        || !is_after_gap && cells.len() > 1 && separator != Separator::Spaces(1);
    let is_row = if cells.len() == width {
        !is_after_gap || separator != Separator::Pipe
    } else {
        is_broken_row && !(is_after_gap && separator == Separator::Pipe)
    };
    (is_row && !is_section(lines[first])).then(|| {
        *next = first + more + 1;
        Row {
            line: Some(first as u64 + 1),
            cells,
        }
    })
}

/// Splits a line into cells. `width` is how many there should be, or 0 if that is not known.
fn split(line: &str, separator: Separator, width: usize) -> Vec<String> {
    let line = trim(line);
    let cells: Vec<String> = match separator {
        Separator::Tab => line.split('\t').map(|cell| trim(cell).to_owned()).collect(),
        Separator::Pipe => split_at_pipes(line),
        Separator::Spaces(least) => split_at_spaces(line, least),
    };
    match separator {
        _ if width == 0 || cells.len() == width => cells,
        // Tabs may be repeated to line the columns up.
        Separator::Tab => cells.into_iter().filter(|cell| !cell.is_empty()).collect(),
        // A long cell may leave only one space before the next.
        Separator::Spaces(2) if cells.len() < width && starts_like_a_value(line) => {
            split_at_spaces(line, 1)
        }
        _ => cells,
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

/// This tracks whether a place in a line is inside a string or an array.
#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    fn pass(&mut self, character: char) {
        match character {
            _ if self.is_escaped => self.is_escaped = false,
            '\\' => self.is_escaped = self.is_in_string,
            '"' | '“' | '”' => self.is_in_string = !self.is_in_string,
            '[' if !self.is_in_string => self.depth += 1,
            ']' if !self.is_in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}
