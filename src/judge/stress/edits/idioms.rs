//! Edits that each language spells in its own way, as its `Idioms` say.

use std::collections::BTreeSet;

use super::code::Code;
use super::{Edit, Genre};
use crate::language::{Token, TokenKind};

pub(super) fn rewrites(code: &Code) -> Vec<Edit> {
    let idioms = code.language.idioms();
    let mut edits = Vec::new();
    for &(rows, columns) in idioms.sizes {
        edits.extend(rewritten(code, Genre::Dimension, rows, columns));
        edits.extend(rewritten(code, Genre::Dimension, columns, rows));
    }
    for (narrow, wide) in idioms.widenings {
        edits.extend(rewritten(code, Genre::Width, narrow, wide));
    }
    for (by_text, by_value) in idioms.numeric_orders {
        edits.extend(rewritten(code, Genre::NumericOrder, by_text, by_value));
    }
    edits
}

fn rewritten(code: &Code, genre: Genre, old: &str, new: &str) -> Vec<Edit> {
    let pattern = Vec::from_iter(code.language.tokens(old));
    let edit = |start| {
        let (end, part) = matched(code, start, &pattern)?;
        // A loop's index and a parameter are seldom what is too narrow.
        let is_unlikely = code.near(start, -2) == "for" || code.is_in_function_head(end - 1);
        let rank = match (genre, is_unlikely) {
            (Genre::Width, true) => 7,
            (Genre::Width, false) => 3,
            _ => 1,
        };
        Some(code.replace(genre, rank, start..end, &new.replace('$', part)))
    };
    (0..code.tokens.len()).filter_map(edit).collect()
}

/// Returns where a match of the pattern ends, and the text that its `$` or `@` stands for.
fn matched<'a>(code: &Code<'a>, start: usize, pattern: &[Token]) -> Option<(usize, &'a str)> {
    let (mut index, mut part) = (start, None);
    for wanted in pattern {
        let token = code.tokens.get(index)?;
        if wanted.text == "@" {
            let end = code.closing(index - 1).filter(|&end| end > index)?;
            (part, index) = (Some(code.text_of(index..end)), end);
            continue;
        }
        if wanted.text != token.text {
            let name = part_named(wanted.text, token)?;
            if *part.get_or_insert(name) != name {
                return None;
            }
        }
        index += 1;
    }
    Some((index, part.unwrap_or_default()))
}

/// Returns what `$` stands for, if a name fits a word such as `$` or `$_rows`.
pub(super) fn part_named<'a>(word: &str, token: &Token<'a>) -> Option<&'a str> {
    if token.kind != TokenKind::Name {
        return None;
    }
    token.text.strip_suffix(word.strip_prefix('$')?)
}

/// Sorts a collection on a new line, before a statement that reads it.
pub(super) fn missing_sorts(code: &Code) -> Vec<Edit> {
    let is_read_in_order = |&index: &usize| {
        let (before, after) = (code.near(index, -1), code.near(index, 1));
        ["[", "."].contains(&after)
            || ["in", "of", "range", "&"].contains(&before)
            || [":", "(", ","].contains(&before) && !is_used_as_a_number(code, index)
    };
    let uses = code.variables.iter().copied().filter(is_read_in_order);
    let places: BTreeSet<(usize, &str)> = uses
        .filter_map(|index| Some((outermost_statement(code, index)?, code.near(index, 0))))
        .collect();
    let mut edits = Vec::new();
    for (statement, name) in places {
        let start = code.tokens[statement].span.start;
        for (rank, sort) in (4..).zip(code.language.idioms().sorts) {
            edits.push(Edit {
                genre: Genre::MissingSort,
                span: start..start,
                replacement: format!("{}\n{}", sort.replace('$', name), margin(code, statement)),
                rank,
            });
        }
    }
    edits
}

fn is_used_as_a_number(code: &Code, index: usize) -> bool {
    code.uses(code.near(index, 0)).any(|other| {
        ["+=", "-=", "++", "--", "<", "<=", ">", ">=", "-", "*", "%"].contains(&code.near(other, 1))
    })
}

/// Returns the blanks before a token that starts its line.
fn margin<'a>(code: &Code<'a>, index: usize) -> &'a str {
    let before = &code.source[..code.tokens[index].span.start];
    &before[before.trim_end_matches([' ', '\t']).len()..]
}

/// Finds, by indentation, the outermost statement that holds a variable's use and follows its first.
fn outermost_statement(code: &Code, index: usize) -> Option<usize> {
    let first_line = code.tokens[code.first_use(code.near(index, 0))].line;
    let (mut outermost, mut last) = (None, index);
    while code.tokens[last].line > first_line {
        let start = last - code.line_before(last).len();
        let continues_another = code.tokens[start].kind != TokenKind::Name
            || ["else", "elif"].contains(&code.near(start, 0));
        let is_further_out =
            outermost.is_none_or(|inner| margin(code, start).len() < margin(code, inner).len());
        if is_further_out && !continues_another {
            if code.is_in_function_head(last) {
                break;
            }
            outermost = Some(start);
        }
        last = start - 1;
    }
    outermost
}

/// Adds the import that a sort needs, if the source lacks it.
pub(super) fn sort_import(code: &Code) -> Option<Edit> {
    let import = code.language.idioms().sort_import?;
    if code.source.contains(import.rsplit(' ').next()?) {
        return None;
    }
    let first = code
        .tokens
        .iter()
        .position(|it| it.kind == TokenKind::Name)?;
    let start = code.tokens[first - code.line_before(first).len()]
        .span
        .start;
    Some(Edit {
        genre: Genre::MissingSort,
        span: start..start,
        replacement: format!("{import}\n"),
        rank: 0,
    })
}
