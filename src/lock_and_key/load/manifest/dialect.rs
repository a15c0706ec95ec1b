//! Finds a manifest's delimiter and columns, below any title.

use super::cells::{Openness, Splitter};
use super::line_kinds::{is_comment, is_empty_row, is_whole_case, may_start_a_case};
use crate::case_file::CaseFileWarning;
use crate::lock_and_key::load::error::{LoadError, LoadWarning, ParseError};
use crate::lock_and_key::load::fields::{CasePart, parse_answer};
use crate::lock_and_key::load::source::Source;
use crate::lock_and_key::puzzle::Grid;
use crate::support::lines::first_line;
use crate::support::locale::Message;
use crate::support::text::{excerpt, is_blank, trim, unquote};

/// The delimiters are in order of preference. A space is what a pasted table's tabs often become.
const DELIMITERS: [u8; 5] = *b",\t;| ";

/// A `Manifest` holds what is needed to read any line of one file.
pub(super) struct Manifest<'a> {
    pub source: &'a Source,
    pub dialect: TableDialect,
}

pub(super) struct TableDialect {
    pub delimiter: u8,
    /// A column that is ignored is `None`.
    pub columns: Vec<Option<CasePart>>,
    pub has_header: bool,
}

/// A `Start` holds the dialect, and where the cases begin.
pub(super) struct Start {
    pub dialect: TableDialect,
    pub offset: usize,
    pub line: u64,
    pub warning: Option<Message>,
}

struct HeadLine {
    text: String,
    index: u64,
    offset: usize,
    end: usize,
}

/// Finds the dialect. An error's `lines_in` counts from the start of the file.
pub(super) fn find(head: &str) -> Result<Start, ParseError> {
    let mut splitters: Vec<(u8, Splitter)> = DELIMITERS
        .map(|delimiter| (delimiter, Splitter::new(delimiter)))
        .into();
    let mut lines = head_lines(head);
    if let Some(index) = lines
        .iter()
        .take(3)
        .position(|line| stated_delimiter(&line.text).is_some())
    {
        let delimiter = stated_delimiter(&lines.remove(index).text).unwrap_or(b',');
        splitters = vec![(delimiter, Splitter::new(delimiter))];
    }
    let first_that = |looks: fn(&str) -> bool| {
        lines
            .iter()
            .position(|line| !is_comment(&line.text, false) && looks(&line.text))
    };
    let first_case = first_that(may_start_a_case);
    let (titles, rest) = lines.split_at(first_case.unwrap_or(lines.len()));
    // A title such as "Lock, Key" comes before the real header, and one such as "Week 10/11" can look like a case.
    let doubtful = rest.iter().take(
        first_that(is_whole_case)
            .unwrap_or(lines.len())
            .saturating_sub(titles.len()),
    );
    for line in titles.iter().rev().chain(doubtful) {
        for (delimiter, splitter) in &mut splitters {
            let cells = splitter.split(&line.text);
            let columns: Vec<Option<CasePart>> =
                cells.iter().map(|cell| CasePart::named(cell)).collect();
            let is_prose =
                *delimiter == b' ' && columns.iter().flatten().count() < columns.len().min(3);
            if columns.contains(&Some(CasePart::Key))
                && columns.contains(&Some(CasePart::Lock))
                && !is_prose
            {
                return with_header(
                    line,
                    TableDialect {
                        delimiter: *delimiter,
                        columns,
                        has_header: true,
                    },
                    &cells,
                );
            }
        }
    }
    without_header(&lines, first_case, &mut splitters)
}

/// Returns the first lines that are not blank.
fn head_lines(head: &str) -> Vec<HeadLine> {
    let mut lines = Vec::new();
    let (mut offset, mut index) = (0, 0);
    while offset < head.len() && lines.len() < 100 {
        let (length, with_end) = first_line(&head.as_bytes()[offset..]);
        let text = head[offset..offset + length]
            .trim_start_matches('\u{feff}')
            .to_owned();
        if !is_empty_row(&text) {
            lines.push(HeadLine {
                text,
                index,
                offset,
                end: offset + with_end,
            });
        }
        offset += with_end;
        index += 1;
    }
    lines
}

/// Reads the delimiter from a line such as Excel's `sep=;`.
fn stated_delimiter(line: &str) -> Option<u8> {
    let (name, value) = line
        .trim_start_matches(|character| is_blank(character) || character == '"')
        .split_once('=')?;
    let delimiter = if value.starts_with("\\t") {
        Some(b'\t')
    } else {
        value.bytes().next()
    };
    delimiter.filter(|byte| {
        name.eq_ignore_ascii_case("sep") && !byte.is_ascii_alphanumeric() && byte.is_ascii()
    })
}

fn with_header(
    line: &HeadLine,
    mut dialect: TableDialect,
    cells: &[String],
) -> Result<Start, ParseError> {
    for (index, field) in dialect.columns.iter().enumerate() {
        // Answer columns may repeat, as long as they agree row by row.
        if let Some(field) = field.filter(|&field| {
            field != CasePart::Expected && dialect.columns[..index].contains(&Some(field))
        }) {
            return Err(ParseError {
                lines_in: line.index,
                cause: LoadError::ColumnRepeated(field),
            });
        }
    }
    dialect.columns.truncate(
        cells
            .iter()
            .rposition(|cell| !trim(cell).is_empty())
            .map_or(0, |last| last + 1),
    );
    let ignored = cells
        .iter()
        .filter(|cell| CasePart::named(cell).is_none() && !trim(cell).is_empty());
    let ignored: Vec<String> = ignored.map(|cell| excerpt(trim(cell))).collect();
    let warning = (!dialect.columns.contains(&Some(CasePart::Expected)) && !ignored.is_empty())
        .then(|| {
            Message::of(LoadWarning::NoAnswerColumn {
                ignored: ignored.join(", "),
            })
        });
    Ok(Start {
        dialect,
        offset: line.end,
        line: line.index + 2,
        warning,
    })
}

fn without_header(
    lines: &[HeadLine],
    first_case: Option<usize>,
    splitters: &mut [(u8, Splitter)],
) -> Result<Start, ParseError> {
    let Some(first_case) = first_case else {
        return Err(match lines.first() {
            Some(line) => ParseError {
                lines_in: line.index,
                cause: LoadError::NoHeader,
            },
            None => LoadError::EmptyFile.into(),
        });
    };
    let rows = &lines[first_case..];
    // The delimiter under which the first records read best.
    let fitness = |(delimiter, splitter): &mut (u8, Splitter)| {
        let (mut record, mut openness, mut points, mut records) =
            (String::new(), Openness::default(), 0, 0);
        for row in rows {
            record.extend([&row.text, "\n"]);
            if !openness.after(&row.text, *delimiter) || row.index == rows[rows.len() - 1].index {
                let cells = splitter.split(record.trim_end_matches('\n'));
                let is_grid = |cell: &&String| {
                    unquote(cell).parse::<Grid>().is_ok()
                        || cell.ends_with(".txt") && !cell.contains([',', ';', '\t'])
                };
                points +=
                    2 * cells.iter().take(2).filter(is_grid).count() + usize::from(cells.len() > 1);
                points +=
                    usize::from(cells.get(2).is_some_and(|cell| {
                        parse_answer(cell).is_ok_and(|answer| answer.is_some())
                    }));
                record.clear();
                records += 1;
                if records == 4 {
                    break;
                }
            }
        }
        points
    };
    let is_used = |delimiter: u8| {
        rows.iter()
            .any(|row| row.text.as_bytes().contains(&delimiter))
    };
    let points: Vec<usize> = splitters
        .iter_mut()
        .map(|entry| if is_used(entry.0) { fitness(entry) } else { 0 })
        .collect();
    let best = (0..points.len())
        .rev()
        .max_by_key(|&index| points[index])
        .unwrap_or(0);
    let (delimiter, splitter) = &mut splitters[best];
    if let Some(title) = lines[..first_case]
        .last()
        .filter(|line| !is_comment(&line.text, false))
    {
        // Taking an unknown header for a title could swap the key and the lock.
        let cells = splitter.split(&title.text);
        let named = cells.iter().filter(|cell| !trim(cell).is_empty()).count();
        let width = splitter
            .split(&rows[0].text)
            .iter()
            .filter(|cell| !trim(cell).is_empty())
            .count();
        if *delimiter != b' '
            && named > 1
            && (named >= width || cells.iter().any(|cell| CasePart::named(cell).is_some()))
        {
            return Err(ParseError {
                lines_in: title.index,
                cause: LoadError::UnknownHeader {
                    text: excerpt(trim(&title.text)),
                },
            });
        }
    }
    let columns = vec![
        Some(CasePart::Key),
        Some(CasePart::Lock),
        Some(CasePart::Expected),
    ];
    let dialect = TableDialect {
        delimiter: *delimiter,
        columns,
        has_header: false,
    };
    // What was skipped might have been a case that is broken past recognition.
    let warning = lines[..first_case]
        .iter()
        .find(|line| !is_comment(&line.text, false))
        .map(|line| {
            Message::of(CaseFileWarning::Title {
                line: line.index + 1,
                text: excerpt(trim(&line.text)),
            })
        });
    Ok(Start {
        dialect,
        offset: rows[0].offset,
        line: rows[0].index + 1,
        warning,
    })
}
