//! Knows Moodle's grading worksheet, whose headings are in the teacher's language.
//!
//! Its columns are: participant, name, further ids, status, [group], [marker], grade, maximum or
//! scale, [workflow], "grade can be changed", two times of the last change, and [feedback].

use std::collections::BTreeMap;

use super::cells::{is_one_of, number, squashed};
use crate::support::table::Row;

const MAXIMA: &str = "maximumgrade bestwertung scale 척도";
const GROUPS: &str =
    "group team 그룹 모둠 팀 gruppe groupe grupo gruppo groep grupa グループ 小组 群組";
const NO: &str = "no 아니오 아니요 nein non não nee nej nei nie ne ei nem hayır нет いいえ 否";

pub(super) struct Worksheet {
    /// The maximum, or the scale, is in the next column.
    pub grade: usize,
    /// What most rows have in that column.
    pub maximum: String,
    /// The word for a participant, which stands for the name where marking is anonymous.
    pub participant_word: String,
    /// Only an assignment for teams has this column.
    pub group: Option<usize>,
    pub can_be_changed: Option<usize>,
    pub comment: Option<usize>,
}

impl Worksheet {
    /// `keys` are the squashed headings of `header`, without what they have in parentheses.
    pub fn find(header: &Row, keys: &[String], body: &[Row]) -> Option<Self> {
        let (sample, (word, _)) =
            (body.iter()).find_map(|row| Some((row, participant(row.trimmed(0))?)))?;
        let changed = last_changed(header, keys, sample);
        let maximum = maximum_by_heading(keys).or_else(|| maximum_by_place(changed?, sample))?;
        let can_be_changed = keys.iter().position(|key| key == "gradecanbechanged");
        let is_comment = |key: &String| key.contains("feedback") || key.contains("피드백");
        Some(Self {
            grade: maximum - 1,
            maximum: most_common(body, maximum).to_owned(),
            participant_word: squashed(word),
            group: (1..maximum).rfind(|&column| is_one_of(&keys[column], GROUPS)),
            can_be_changed: can_be_changed.or(changed.map(|column| column - 1)),
            comment: (maximum + 1..keys.len()).find(|&column| is_comment(&keys[column])),
        })
    }
}

/// Splits `Participant 123` into its word and its number.
pub(super) fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, number) = cell.split_at(cell.find(|letter: char| letter.is_ascii_digit())?);
    let is_word = word.chars().filter(|letter| letter.is_alphabetic()).count() >= 2;
    (is_word && number.parse::<u64>().is_ok()).then_some((word, number))
}

pub(super) fn says_no(cell: &str) -> bool {
    is_one_of(&squashed(cell), NO)
}

/// In most languages the maximum's heading holds the grade's, as `Note maximale` does `Note`.
fn maximum_by_heading(keys: &[String]) -> Option<usize> {
    if !keys[0].starts_with("identif") && keys[0] != "식별자" {
        return None;
    }
    (3..keys.len()).find(|&column| {
        let (grade, key) = (&keys[column - 1], &keys[column]);
        let extends_grade = !grade.is_empty() && key != grade && key.contains(grade);
        is_one_of(key, MAXIMA) || column > 3 && extends_grade
    })
}

/// Finds `Last modified (submission)` by its twin, `Last modified (grade)`. Each holds a time or a dash.
fn last_changed(header: &Row, keys: &[String], sample: &Row) -> Option<usize> {
    let is_time = |&column: &usize| {
        let cell = sample.trimmed(column);
        header.trimmed(column).ends_with([')', '）']) && (cell.ends_with('-') || cell.contains(':'))
    };
    let times: Vec<usize> = (5..keys.len()).filter(is_time).collect();
    let twins = times.windows(2).find(|pair| keys[pair[0]] == keys[pair[1]]);
    twins.map(|pair| pair[0])
}

fn maximum_by_place(last_changed: usize, sample: &Row) -> Option<usize> {
    let holds_maximum = |cell: &str| number(cell).is_some() || cell.contains(['\n', '\r']);
    let mut places = [last_changed - 2, last_changed - 3].into_iter();
    places.find(|&column| column >= 3 && holds_maximum(sample.trimmed(column)))
}

fn most_common<'a>(rows: &'a [Row], column: usize) -> &'a str {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for cell in rows.iter().map(|row| row.trimmed(column)) {
        *counts.entry(cell).or_default() += usize::from(!cell.is_empty());
    }
    let most = counts.into_iter().max_by_key(|&(_, count)| count);
    most.map_or("", |(cell, _)| cell)
}
