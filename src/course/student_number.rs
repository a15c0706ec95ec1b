//! What a student number looks like.

/// The site's problem numbers, which people put in file names, have five digits.
pub(super) const SHORTEST: usize = 6;
const LONGEST: usize = 12;

pub(super) fn is_student_number(word: &str) -> bool {
    (SHORTEST..=LONGEST).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_digit())
}

/// Yields the student numbers that stand apart from any Latin letters.
pub(super) fn student_numbers(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    runs.filter(|run| is_student_number(run))
}

/// Says whether a number can be read as `20240301` or `240301`. Some student numbers can.
pub(super) fn may_be_a_date(number: &str) -> bool {
    let Ok(value) = number.parse::<u32>() else {
        return false;
    };
    let (year, month, day) = (value / 10_000, value / 100 % 100, value % 100);
    let has_year = number.len() == 6 || (2000..2100).contains(&year);
    has_year && (1..=12).contains(&month) && (1..=31).contains(&day)
}
