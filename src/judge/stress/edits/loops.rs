//! Edits of where a loop starts, where it ends, and how it is left.

use std::collections::BTreeSet;

use super::code::Code;
use super::{Edit, Genre};
use crate::language::TokenKind;

/// The flag or counter of a loop is set up within this many lines before a `break` in it.
const LOOP_LINES: usize = 20;

/// Adds or takes one at the end of an expression. Loop bounds are the likeliest.
pub(super) fn bounds(code: &Code, index: usize) -> Vec<Edit> {
    let token = &code.tokens[index];
    let is_member = code.near(index, -1) == "." && token.kind == TokenKind::Name;
    let ends_a_value = code.is_variable(index) || token.text == ")" || is_member;
    let is_last = [")", "]", ",", ";", ":", "{", "&&", "and"].contains(&code.near(index, 1));
    if !ends_a_value || !is_last || code.is_in_function_head(index) {
        return Vec::new();
    }
    let is_bound = code.line_before(index).iter().rev().take(8).any(|other| {
        ["range", "<", "<="].contains(&other.text)
            || code.language.idioms().ranges.contains(&other.text)
    });
    let add = |rank, sign: &str, amount: &str| {
        let text = format!("{} {sign} {amount}", token.text);
        code.replace(Genre::Bound, rank, index..index + 1, &text)
    };
    let rank = if is_bound { 2 } else { 6 };
    let mut edits = vec![add(rank, "+", "1"), add(rank, "-", "1")];
    // A loop over offsets often stops a whole size too early.
    if is_bound && code.is_size(index) {
        let sizes = code.sizes_before(index);
        edits.extend(sizes.iter().map(|size| add(5, "+", size)));
    }
    edits
}

/// Starts a loop a whole size before zero, as an offset that may hang over an edge must.
pub(super) fn starts(code: &Code, index: usize) -> Vec<Edit> {
    let (own, next) = (code.near(index, 0), code.near(index, 1));
    let has_one_argument = |end| code.tokens[index..end].iter().all(|it| it.text != ",");
    let is_bare_range = (code.near(index, -1), own) == ("range", "(")
        && code.closing(index).is_some_and(has_one_argument);
    let is_zero_start = own == "0"
        && (code.near(index, -2) == "range"
            || code.language.idioms().ranges.contains(&next)
            || next == ";" && (-5..0).any(|step| code.near(index, step) == "for"));
    if !is_bare_range && !is_zero_start {
        return Vec::new();
    }
    let start = |size| {
        let text = if is_bare_range {
            format!("(1 - {size}, ")
        } else {
            format!("1 - {size}")
        };
        code.replace(Genre::LoopStart, 4, index..index + 1, &text)
    };
    code.sizes_before(index).into_iter().map(start).collect()
}

/// Makes a `break` or `continue` reject what the loop was checking: by an answer, or by spoiling its flag or counter.
pub(super) fn rejections(code: &Code, index: usize) -> Vec<Edit> {
    if !["break", "continue"].contains(&code.near(index, 0)) {
        return Vec::new();
    }
    let replace = |end, text: String| code.replace(Genre::Rejection, 3, index..end, &text);
    let mut answers = BTreeSet::from_iter(code.uses("return").map(|other| code.near(other, 1)));
    answers.retain(|answer| ["true", "false", "True", "False", "0"].contains(answer));
    let mut edits: Vec<Edit> = answers
        .iter()
        .map(|answer| replace(index + 1, format!("return {answer}")))
        .collect();

    let line = code.tokens[index].line;
    let spoilers: BTreeSet<String> = (0..index)
        .filter(|&other| line - code.tokens[other].line <= LOOP_LINES)
        .filter_map(|other| spoiler(code, other))
        .collect();
    let needs_braces =
        code.language.idioms().has_braces && [")", "else"].contains(&code.near(index, -1));
    for spoiler in spoilers {
        edits.push(if needs_braces {
            let end = index + 1 + usize::from(code.near(index, 1) == ";");
            replace(end, format!("{{ {spoiler}; break; }}"))
        } else {
            replace(index + 1, format!("{spoiler}; break"))
        });
    }
    edits
}

/// If a flag or a counter is set up here, returns an assignment that its later test cannot pass.
fn spoiler(code: &Code, index: usize) -> Option<String> {
    if !code.is_variable(index) || !["=", ":="].contains(&code.near(index, 1)) {
        return None;
    }
    let is_loop_index = (-3..0).any(|step| code.near(index, step) == "for");
    let spoiled = match code.near(index, 2) {
        "true" => "false",
        "false" => "true",
        "True" => "False",
        "False" => "True",
        "0" if !is_loop_index => "-1000000",
        _ => return None,
    };
    Some(format!("{} = {spoiled}", code.near(index, 0)))
}
