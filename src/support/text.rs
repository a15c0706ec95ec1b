//! Helpers for users' text: trimming it, quoting it in messages, and making it safe to print.

use std::borrow::Cow;
use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

/// Says whether this is white space, or one of the invisible marks that arrive with pasted text.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}')
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Trims blanks, and one pair of straight or typographic quotes.
pub(crate) fn unquote(text: &str) -> &str {
    let text = trim(text);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .map_or(text, trim)
}

/// Returns the start of `text` in backquotes, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// Joins the Korean syllables that macOS stores as separate letters.
pub(crate) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || unicode_normalization::is_nfc(text) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// Spells out the characters that would steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if steers(character) {
            let _ = write!(safe, "{}", character.escape_default());
        } else {
            safe.push(character);
        }
    }
    Cow::Owned(safe)
}

/// Writes a count with its noun, as in `1 cell` and `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Returns an I/O error without its `(os error 2)`.
pub(crate) fn io_cause(error: &std::io::Error) -> String {
    let message = error.to_string();
    message
        .split(" (os error")
        .next()
        .unwrap_or(&message)
        .to_owned()
}

/// Returns `base`, or else the first of `base` with 2, 3 and so on after `joint` that `claim`
/// accepts.
pub(crate) fn unused_name(base: &str, joint: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let mut names = std::iter::once(base.to_owned())
        .chain((2..).map(|number| format!("{base}{joint}{number}")));
    names
        .find(|name| claim(name))
        .expect("the numbers never run out")
}

/// Returns `text`, cut after `most` characters with a mark that shows the cut.
pub(crate) fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// Quotes a cell of CSV where it needs that.
pub(crate) fn csv_cell(text: &str) -> String {
    if text.contains([',', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}
