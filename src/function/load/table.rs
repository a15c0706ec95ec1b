//! Cases as CSV or TSV, with a column for each parameter.
//!
//! Only a header says how the rows below it are read. No row's reading depends on another case.

use super::columns::{CaseColumns, is_heading, named_roles, names_every_parameter};
use super::error::{CaseError, CaseWarning};
use super::given_case::{CaseFile, Role};
use crate::case_file::CaseFileWarning;
use crate::case_file::fields::bare_heading;
use crate::support::table::{self, Row};
use crate::support::text::excerpt;

/// The header may follow this many lines of title.
const MOST_TITLE_LINES: usize = 10;

/// People head columns with these words, or with one of them and a number, where they do not use the names.
const GENERIC_HEADINGS: [&str; 22] = [
    "in",
    "input",
    "inputs",
    "arg",
    "args",
    "argument",
    "param",
    "parameter",
    "str",
    "string",
    "text",
    "out",
    "output",
    "expected output",
    "expect",
    "ans",
    "want",
    "입력",
    "입력값",
    "출력",
    "출력값",
    "답",
];

/// `delimiters` are in order of preference.
pub(super) fn read(text: &str, delimiters: [u8; 3], file: &mut CaseFile) {
    let start = |delimiter| (delimiter, find_start(text, delimiter, file));
    let starts = delimiters.into_iter().rev().map(start);
    let Some((delimiter, Some(start))) =
        starts.max_by_key(|(_, start)| start.map(TableStart::merit))
    else {
        return;
    };
    let signature = &*file.definition.signature;
    let mut columns = Some(CaseColumns::by_position(signature, delimiter));
    let (mut records, mut spaces) = (Vec::new(), None);
    for row in rows(text, delimiter) {
        let line = row.line;
        if line < start.line {
            let text = excerpt(row.trimmed(0));
            file.warn(CaseFileWarning::Title { line, text });
            continue;
        }
        let is_first = line == start.line;
        let is_header = match &columns {
            Some(columns) if !is_first => columns.is_header(&row),
            Some(_) => start.is_header,
            None => names_every_parameter(&row, signature),
        };
        if is_header {
            match CaseColumns::by_position(signature, delimiter).under(&row) {
                Ok((found, warning)) => {
                    warning.into_iter().for_each(|warning| file.warn(warning));
                    columns = Some(found);
                }
                Err(error) => {
                    records.push((line, Err(error)));
                    columns = None;
                }
            }
            continue;
        }
        // No row can be read under a header that was refused.
        let Some(columns) = &columns else { continue };
        if is_first && looks_like_a_header(&row) {
            file.warn(CaseWarning::NoHeader { line });
        }
        if spaces.is_none() {
            spaces = columns.kept_spaces(&row).map(|text| (line, excerpt(text)));
        }
        if !columns.repeats_only_heading(&row) {
            records.push((line, columns.values(&row)));
        } else if columns.holds_strings(0) {
            let text = row.trimmed(0).to_owned();
            records.push((line, Err(CaseError::HeadingOrCase { text })));
        }
    }
    if let Some((line, text)) = spaces {
        file.warn(CaseWarning::SpacesKept { line, text });
    }
    file.add(records);
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    // `""` is an empty string where a table has one column.
    let is_filled =
        |row: &Row| row.width() > 0 || matches!(&row.fields[..], [only] if only.is_quoted());
    table::rows(text, delimiter).filter(is_filled)
}

/// Where a table starts, below any title, under one delimiter.
#[derive(Clone, Copy)]
struct TableStart {
    line: u64,
    is_header: bool,
    /// So many headings are names that the judge knows.
    named: usize,
    /// The first row has a cell for each parameter, and at most one more.
    fits: bool,
    width: usize,
}

impl TableStart {
    /// The delimiter with the greatest merit is the table's.
    fn merit(self) -> (usize, bool, usize) {
        (self.named, self.fits, self.width)
    }
}

fn find_start(text: &str, delimiter: u8, file: &CaseFile) -> Option<TableStart> {
    const MOST_HEAD_BYTES: usize = 1 << 20;
    let signature = &*file.definition.signature;
    let by_position = CaseColumns::by_position(signature, delimiter);
    let is_case = |row: &Row| {
        by_position
            .values(row)
            .and_then(|values| file.case(row.line, &values))
            .is_ok()
    };
    let start_at = |row: &Row, is_header: bool| {
        let (width, parameters) = (row.width(), signature.parameters.len());
        let named = named_roles(row, signature).iter().flatten().count();
        TableStart {
            line: row.line,
            is_header,
            named: if is_header { named } else { 0 },
            fits: (parameters..=parameters + 1).contains(&width),
            width,
        }
    };
    let mut head: Vec<Row> = Vec::new();
    for row in rows(text, delimiter).take(MOST_TITLE_LINES + 1) {
        let is_last = row.fields[row.fields.len() - 1].span.end > MOST_HEAD_BYTES;
        head.push(row);
        if is_last {
            break;
        }
    }
    // Rows above a header are its title, unless one of them is a case of the same shape, or with an answer.
    let may_head = |&(place, row): &(usize, &Row)| {
        let width = row.width().min(signature.parameters.len() + 1);
        let is_title = |above: &Row| above.width() < width || !is_case(above);
        looks_like_a_header(row) && head[..place].iter().all(is_title)
    };
    let names_a_value = |row: &Row| {
        let mut roles = named_roles(row, signature).into_iter().flatten();
        roles.any(|role: Role| role.kind(signature).is_some())
    };
    let candidates = || head.iter().enumerate().filter(may_head).map(|(_, row)| row);
    let header = candidates()
        .find(|row| names_every_parameter(row, signature))
        .or_else(|| candidates().find(|row| names_a_value(row)));
    if let Some(header) = header {
        return Some(start_at(header, true));
    }
    let first = head.first()?;
    let is_generic = |column| {
        let heading = bare_heading(first.trimmed(column));
        GENERIC_HEADINGS.contains(
            &heading.trim_end_matches(|it: char| it.is_ascii_digit() || "_ ".contains(it)),
        )
    };
    let is_header =
        looks_like_a_header(first) && (!is_case(first) || (0..first.width()).all(is_generic));
    Some(start_at(first, is_header))
}

fn looks_like_a_header(row: &Row) -> bool {
    row.width() > 0 && row.fields.iter().all(|field| is_heading(&field.text))
}

#[cfg(test)]
mod tests;
