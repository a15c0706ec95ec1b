//! Reads the words and numbers in a roster's cells.

use crate::support::text::composed;

/// Keeps what matters of a name or a heading: its letters and digits, in lower case.
pub(crate) fn squashed(text: &str) -> String {
    let text = composed(text).to_lowercase();
    text.chars().filter(|it| it.is_alphanumeric()).collect()
}

pub(super) fn is_one_of(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

pub(crate) fn number(cell: &str) -> Option<f64> {
    let number: f64 = cell.replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

pub(super) fn has_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && number(cell).is_none()
}
