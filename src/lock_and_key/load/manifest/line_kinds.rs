//! Judges by its looks what a line was meant to be, whether or not it is valid.

use super::cells::opens_grid;
use crate::lock_and_key::load::fields::is_truth;
use crate::support::text::{is_blank, trim};

/// Says whether the line holds only blanks, delimiters and empty quotes, or is a Markdown fence or
/// rule.
pub(super) fn is_empty_row(line: &str) -> bool {
    let is_rule = line.contains("--")
        && line
            .chars()
            .all(|character| is_blank(character) || "|-:".contains(character));
    let is_fence = line.starts_with("```") && line.len() < 16;
    is_rule
        || is_fence
        || line
            .chars()
            .all(|character| is_blank(character) || ",;|\"".contains(character))
            && line.matches('"').count().is_multiple_of(2)
}

fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|character| is_blank(character) || ",;|\"".contains(character))
        .filter(|word| !word.is_empty())
}

/// Counts grids and grid files, no further than two.
fn grids_in(line: &str) -> usize {
    let is_bracket = |character: char| character == '[' || character == '{';
    let nested = line
        .match_indices(is_bracket)
        .map(|(index, _)| (&line[..index], &line[index..]))
        .filter(|(before, from)| {
            let first_cell = || {
                from.trim_start_matches(|character| is_blank(character) || is_bracket(character))
            };
            opens_grid(from)
                && !before.trim_end().ends_with(is_bracket)
                && !first_cell().starts_with(char::is_alphabetic)
        });
    let is_slashed = |word: &str| {
        // Mostly 0 and 1 in rows of one length, unlike most dates.
        let cells = word.bytes().filter(|byte| b"01/".contains(byte)).count();
        let is_regular = word
            .split('/')
            .all(|row| row.len() == word.matches('/').count() + 1);
        word.contains('/')
            && word.len() > 2
            && (cells == word.len() || is_regular && 2 * cells > word.len())
    };
    let plain =
        words(line).filter(|word| is_slashed(word) || word.to_lowercase().ends_with(".txt"));
    nested.take(2).count() + plain.take(2).count()
}

/// Says whether the line has both a key and a lock, and so is no title and no part of another
/// record.
pub(super) fn is_whole_case(line: &str) -> bool {
    grids_in(line) > 1
}

/// Says whether the line could be a case, or the start of one.
pub(super) fn may_start_a_case(line: &str) -> bool {
    let ends_in_answer =
        line.contains([',', ';', '\t']) && words(line).next_back().is_some_and(is_truth);
    grids_in(line) > 0
        || ends_in_answer
        || words(line).all(|word| word.bytes().all(|byte| b"01".contains(&byte)))
}

/// Says whether the line is a comment. Where names come first, `#7` may be a name.
pub(super) fn is_comment(line: &str, names_come_first: bool) -> bool {
    trim(line)
        .strip_prefix('#')
        .is_some_and(|rest| !names_come_first || rest.starts_with(' ') || !may_start_a_case(rest))
}
