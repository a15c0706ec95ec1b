//! Reads the rows of a roster. A row that cannot be trusted still gives a member, who is marked.

use std::collections::HashMap;

use super::cells::{is_one_of, number, squashed};
use super::error::{BadRow, RosterError, RowFault};
use super::headings::{self, RosterColumns, RosterKind};
use super::worksheet::participant;
use crate::course::student_number::is_student_number;
use crate::support::table::Row;
use crate::support::text::composed;

pub(crate) struct Member {
    pub id: Option<String>,
    pub name: String,
    pub bad_row: Option<BadRow>,
    /// Canvas adds a student for the teacher to try things with.
    pub is_test_student: bool,
    pub(super) line: u64,
    pub(super) cells: Vec<String>,
}

impl Member {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }
}

pub(super) fn read(
    rows: &[Row],
    columns: &RosterColumns,
    delimiter: u8,
) -> Result<Vec<Member>, RosterError> {
    let header = &rows[columns.header];
    if header.has_bad_quote {
        let (line, fault) = (header.line, RowFault::OpenQuote);
        return Err(RosterError::BadRow(BadRow { line, fault }));
    }
    let mut members = Vec::new();
    for row in &rows[..columns.header] {
        let above = member(row, columns, Some(RowFault::AboveHeadings));
        if above.id.as_deref().is_some_and(is_student_number) && !above.name.is_empty() {
            members.push(above);
        }
    }
    let squashed_cells =
        |row: &Row| Vec::from_iter((0..row.width()).map(|it| squashed(row.trimmed(it))));
    let headings = squashed_cells(header);
    for row in &rows[columns.header + 1..] {
        if headings::is_points_row(row) || squashed_cells(row) == headings {
            continue;
        }
        if headings::is_header(row) {
            return Err(RosterError::OtherHeadings { line: row.line });
        }
        let member = member(row, columns, fault(row, header, columns, delimiter));
        // In a bad row the id and the name may have moved, so its first cell counts too.
        let first = member.bad_row.as_ref().map_or("", |_| row.trimmed(0));
        let texts = [row.trimmed(columns.id), &member.name, first];
        if texts
            .iter()
            .any(|text| text.contains(char::is_alphanumeric))
        {
            members.push(member);
        }
    }
    check(&members)?;
    Ok(members)
}

fn member(row: &Row, columns: &RosterColumns, fault: Option<RowFault>) -> Member {
    let cell = row.trimmed(columns.id);
    let id = match columns.kind {
        RosterKind::Moodle => participant(cell)
            .map_or("", |(_, number)| number)
            .to_owned(),
        _ => plain_id(cell),
    };
    let name = Vec::from_iter(columns.names.iter().map(|&it| row.trimmed(it))).join(" ");
    let name = composed(name.trim()).into_owned();
    let is_made_up =
        |login: &str| login.len() == 40 && login.bytes().all(|it| it.is_ascii_hexdigit());
    let mut other_ids = columns.other_ids.iter().map(|&it| row.trimmed(it));
    let is_test_student = columns.kind == RosterKind::Canvas
        && (is_one_of(&squashed(&name), "studenttest teststudent") || other_ids.any(is_made_up));
    let line = row.line;
    Member {
        id: (!id.is_empty()).then_some(id),
        name,
        bad_row: fault.map(|fault| BadRow { line, fault }),
        is_test_student,
        line,
        cells: headings::cells(row),
    }
}

fn fault(row: &Row, header: &Row, columns: &RosterColumns, delimiter: u8) -> Option<RowFault> {
    let own_columns = || columns.names.iter().copied().chain([columns.id]);
    // Two stray quotes make one cell of the rows between them.
    let holds_rows =
        |cell: &str| cell.contains(['\n', '\r']) && cell.contains(char::from(delimiter));
    if row.has_bad_quote || own_columns().any(|column| holds_rows(row.trimmed(column))) {
        return Some(RowFault::OpenQuote);
    }
    // Empty cells at the end may be left out. Spare ones are harmless only if no cell can have been pushed along.
    let (found, wanted) = (row.fields.len(), header.fields.len());
    let needed = own_columns().max().unwrap_or_default() + 1;
    if found < needed || found > wanted && row.width() > needed {
        return Some(RowFault::Width { found, wanted });
    }
    let id = row.trimmed(columns.id);
    if id.contains(['E', 'e']) && id.contains(['+', '.']) && number(id).is_some() {
        return Some(RowFault::RoundedId(id.to_owned()));
    }
    let worksheet = columns.worksheet.as_ref()?;
    if participant(id).is_none() {
        return Some(RowFault::NoParticipant(id.to_owned()));
    }
    let maximum = row.trimmed(worksheet.grade + 1);
    (number(maximum) != number(&worksheet.maximum)).then(|| RowFault::OtherMaximum {
        found: maximum.to_owned(),
        usual: worksheet.maximum.clone(),
    })
}

fn check(members: &[Member]) -> Result<(), RosterError> {
    let sound = || members.iter().filter(|member| member.bad_row.is_none());
    if sound().next().is_none() {
        let first = members.iter().find_map(|member| member.bad_row.clone());
        return Err(first.map_or(RosterError::NoStudents, RosterError::BadRow));
    }
    let mut lines = HashMap::new();
    for (id, line) in sound().filter_map(|member| Some((member.id.as_ref()?, member.line))) {
        if let Some(earlier) = lines.insert(id.to_lowercase(), line) {
            let id = id.clone();
            return Err(RosterError::RepeatedId { id, line, earlier });
        }
    }
    Ok(())
}

/// Takes off what spreadsheets put in and around an id: `="007"`, `'007`, `7.0` and `20,230,001`.
pub(super) fn plain_id(cell: &str) -> String {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let id = cell.trim_start_matches(['=', '\'']).trim_matches('"');
    let mut groups: Vec<&str> = id.split(['.', ',', ' ', '\u{a0}', '\u{202f}']).collect();
    if let [_, .., "0" | "00"] = groups[..] {
        groups.pop();
    }
    let are_thousands = groups[1..].iter().all(|group| group.len() == 3);
    if are_thousands && groups.iter().all(|group| is_digits(group)) {
        return groups.concat();
    }
    id.to_owned()
}
