//! Tells which kind of sheet a roster is, and what its columns hold.

use super::cells::Row;
use crate::support::text::composed;

/// Each list starts with its most telling heading.
const IDS: &str = "학번 studentid studentnumber studentno 학생번호 수험번호 idnumber sisuserid sid id userid 아이디 identifier";
const LOGINS: &str = "sisloginid username login githubusername github";
const NAMES: &str = "이름 성명 학생명 학생이름 fullname studentname name student 학생";
const FIRST_NAMES: &str = "firstname givenname";
const LAST_NAMES: &str = "lastname surname familyname 성";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    Canvas,
    Moodle,
}

pub(super) struct Columns {
    pub kind: Kind,
    /// This is the index of the row of headings.
    pub header: usize,
    pub id: usize,
    /// These hold student numbers and logins, which students put in file names.
    pub other_ids: Vec<usize>,
    pub names: Vec<usize>,
    /// Moodle's grade is in the column before this one.
    pub maximum: Option<usize>,
}

/// Keeps what matters of a name or a heading: its letters and digits, in lower case.
pub(crate) fn squashed(text: &str) -> String {
    let text = composed(text).to_lowercase();
    text.chars().filter(|it| it.is_alphanumeric()).collect()
}

pub(super) fn is_points_row(row: &Row) -> bool {
    row.cell(0).contains("Points Possible")
}

/// Splits the assignment's id off a title such as `Homework 3 (4711)`.
pub(super) fn assignment_title(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().ok().map(|_| title.trim_end())
}

/// Finds the number in `Participant 123`, whatever the language.
pub(super) fn participant(cell: &str) -> Option<&str> {
    let number = cell.trim_matches(|letter: char| !letter.is_ascii_digit());
    (number.len() < cell.len() && number.parse::<u64>().is_ok()).then_some(number)
}

pub(super) fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

/// Looks for the headings below any title rows.
pub(super) fn find(rows: &[Row]) -> Option<Columns> {
    (0..rows.len().min(30)).find_map(|header| columns(rows, header))
}

fn columns(rows: &[Row], header: usize) -> Option<Columns> {
    let (headings, body) = (&rows[header].cells, &rows[header + 1..]);
    // A heading may carry a gloss, as `학번 (ID)` does.
    let key = |heading: &String| match assignment_title(heading) {
        Some(_) => String::new(),
        None => squashed(heading.split('(').next().unwrap_or(heading)),
    };
    let keys: Vec<String> = headings.iter().map(key).collect();
    let all = |words: &str| -> Vec<usize> {
        let place = |word| keys.iter().position(|key| key == word);
        words.split(' ').filter_map(place).collect()
    };
    let first = |words: &str| all(words).first().copied();
    let names = match (first(NAMES), first(FIRST_NAMES), first(LAST_NAMES)) {
        (Some(given), _, Some(last)) if keys[last] == "성" => vec![last, given],
        (Some(name), ..) => vec![name],
        (None, Some(given), Some(last)) => vec![given, last],
        _ => Vec::new(),
    };
    let maximum = moodle_maximum(&keys, body);
    let is_canvas = matches!(&*keys[0], "student" | "lastname")
        && (body.iter().take(3).any(is_points_row)
            || first("section").is_some()
                && headings.iter().any(|it| assignment_title(it).is_some()));
    let (kind, id, names) = match first("id") {
        Some(id) if is_canvas => (Kind::Canvas, id, names),
        _ if maximum.is_some() && names.is_empty() => (Kind::Moodle, 0, vec![1]),
        _ if maximum.is_some() => (Kind::Moodle, 0, names),
        _ if names.is_empty() => return None,
        _ => (Kind::Plain, first(IDS)?, names),
    };
    // Beside a student number, a bare `id` is often only the row's number.
    let mut other_ids = [all(IDS), all(LOGINS)].concat();
    other_ids.retain(|&column| column != id && keys[column] != "id");
    Some(Columns {
        kind,
        header,
        id,
        other_ids,
        names,
        maximum: maximum.filter(|_| kind == Kind::Moodle),
    })
}

/// Moodle's headings are in the teacher's language, so its worksheet is known by its cells:
/// participants come first, and one column repeats the maximum grade, with decimals.
fn moodle_maximum(keys: &[String], body: &[Row]) -> Option<usize> {
    let is_filled = |row: &&Row| row.cells.iter().any(|cell| !cell.is_empty());
    let rows = || body.iter().filter(is_filled);
    let top = rows().next()?;
    let is_known_id = keys[0] != "identifier" && IDS.split(' ').any(|word| word == keys[0]);
    if is_known_id || !rows().all(|row| participant(row.cell(0)).is_some()) {
        return None;
    }
    let is_maximum = |&column: &usize| {
        let cell = top.cell(column);
        // Excel drops the decimals when it saves the sheet.
        let is_marked = cell.contains(['.', ',']) || keys[column].contains(&keys[column - 1]);
        keys[column] == "maximumgrade"
            || is_marked && number(cell).is_some() && rows().all(|row| row.cell(column) == cell)
    };
    (2..keys.len()).rev().find(is_maximum)
}
