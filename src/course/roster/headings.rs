//! Tells which kind of sheet a roster is, and what its columns hold.

use super::cells::{is_one_of, squashed};
use super::worksheet::Worksheet;
use crate::support::table::Row;

/// Each list starts with its most telling heading.
const IDS: &str = "학번 studentid studentnumber studentno 학생번호 수험번호 idnumber sisuserid sid id userid 아이디 identifier";
const LOGINS: &str = "sisloginid username login githubusername github";
const NAMES: &str = "이름 성명 학생명 학생이름 fullname studentname name student 학생";
const FIRST_NAMES: &str = "firstname givenname";
const LAST_NAMES: &str = "lastname surname familyname 성";
const MOST_TITLE_ROWS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RosterKind {
    Plain,
    Canvas,
    Moodle,
}

pub(super) struct RosterColumns {
    pub kind: RosterKind,
    /// The index of the row of headings.
    pub header: usize,
    pub id: usize,
    /// Student numbers and logins, which students put in file names.
    pub other_ids: Vec<usize>,
    pub names: Vec<usize>,
    pub worksheet: Option<Worksheet>,
}

pub(super) fn is_points_row(row: &Row) -> bool {
    (row.fields.iter()).any(|field| squashed(&field.text) == "pointspossible")
}

/// Splits the assignment's id off a title such as `Homework 3 (4711)`.
pub(super) fn assignment_title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().ok().map(|_| title.trim_end())
}

pub(super) fn cells(row: &Row) -> Vec<String> {
    let columns = 0..row.fields.len();
    columns.map(|it| row.trimmed(it).to_owned()).collect()
}

/// Looks for the headings below any title rows.
pub(super) fn find(rows: &[Row]) -> Option<RosterColumns> {
    (0..rows.len().min(MOST_TITLE_ROWS)).find_map(|header| columns(rows, header))
}

/// Says whether a row has headings for an id and a name.
pub(super) fn is_header(row: &Row) -> bool {
    columns(std::slice::from_ref(row), 0).is_some()
}

/// A heading may carry a gloss, as `학번 (ID)` does.
fn key(heading: &str) -> String {
    match assignment_title(heading) {
        Some(_) => String::new(),
        None => squashed(heading.split(['(', '（']).next().unwrap_or(heading)),
    }
}

fn columns(rows: &[Row], header: usize) -> Option<RosterColumns> {
    let (headings, body) = (cells(&rows[header]), &rows[header + 1..]);
    let keys: Vec<String> = headings.iter().map(|heading| key(heading)).collect();
    let all = |words: &str| -> Vec<usize> {
        let place = |word| keys.iter().position(|key| key == word);
        words.split(' ').filter_map(place).collect()
    };
    let first = |words: &str| all(words).first().copied();
    let mut names = match (first(NAMES), first(FIRST_NAMES), first(LAST_NAMES)) {
        (Some(given), _, Some(last)) if keys[last] == "성" => vec![last, given],
        (Some(name), ..) => vec![name],
        (None, Some(given), Some(last)) => vec![given, last],
        _ => Vec::new(),
    };
    let is_canvas = is_one_of(keys.first()?, "student lastname")
        && first("id").is_some()
        && (body.iter().take(3).any(is_points_row)
            || first("section").is_some()
                && headings.iter().any(|it| assignment_title(it).is_some()));
    let worksheet = Worksheet::find(&rows[header], &keys, body);
    let mut other_ids = [all(IDS), all(LOGINS)].concat();
    let (kind, id) = if worksheet.is_some() {
        if names.is_empty() {
            names.push(1);
        }
        (RosterKind::Moodle, 0)
    } else if names.is_empty() {
        return None;
    } else if is_canvas {
        (RosterKind::Canvas, first("id")?)
    } else {
        (RosterKind::Plain, *other_ids.first()?)
    };
    // Beside a student number, a bare `id` is often only the row's number.
    other_ids.retain(|&column| column != id && keys[column] != "id");
    Some(RosterColumns {
        kind,
        header,
        id,
        other_ids,
        names,
        worksheet,
    })
}
