//! Edits that put another operator, number or name in a place.

use std::collections::BTreeMap;

use super::code::Code;
use super::{Edit, Genre};
use crate::language::TokenKind;

const NEARBY_LINES: usize = 8;

/// Any word or operator in a group may stand for another. The number is the edit's rank.
const GROUPS: [(u32, &[&str]); 19] = [
    (1, &["<", "<="]),
    (1, &[">", ">="]),
    (2, &["==", "!="]),
    (2, &["===", "!=="]),
    (3, &["and", "or"]),
    (3, &["&&", "||"]),
    (3, &["True", "False"]),
    (3, &["true", "false"]),
    (3, &["break", "continue"]),
    (3, &["any", "all"]),
    (3, &["some", "every"]),
    (4, &["+", "-"]),
    (4, &["+=", "-=", "="]),
    (4, &["++", "--"]),
    (5, &["&=", "|=", "="]),
    (5, &["<", "<=", ">", ">=", "==", "!="]),
    (7, &["&", "|", "^"]),
    (7, &["*", "+"]),
    (7, &["/", "%"]),
];

pub(super) fn operators(code: &Code, index: usize) -> Vec<Edit> {
    let (own, here) = (code.near(index, 0), index..index + 1);
    // An assignment may lack its operator only where it stores into an element.
    if code.is_type_bracket(index) || own == "=" && code.near(index, -1) != "]" {
        return Vec::new();
    }
    if ["not", "!"].contains(&own) {
        return vec![code.remove(Genre::Operator, 5, here)];
    }
    let mut edits = Vec::new();
    let ranges = (1, code.language.idioms().ranges);
    for (rank, group) in GROUPS.into_iter().chain([ranges]) {
        if group.contains(&own) {
            let replace = |other: &&str| code.replace(Genre::Operator, rank, here.clone(), other);
            edits.extend(group.iter().map(replace));
        }
    }
    edits
}

/// Exchanges `min` and `max` in the name of a function or a constant, such as `maxOf` or `INT_MIN`.
pub(super) fn extremes(code: &Code, index: usize) -> Vec<Edit> {
    let token = &code.tokens[index];
    let is_constant = !token.text.contains(char::is_lowercase);
    if token.kind != TokenKind::Name || code.is_variable(index) && !is_constant {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for (least, most) in [("min", "max"), ("Min", "Max"), ("MIN", "MAX")] {
        for (own, other) in [(least, most), (most, least)] {
            if let Some((start, end)) = token.text.split_once(own)
                && !end.starts_with(char::is_lowercase)
            {
                let name = [start, other, end].concat();
                edits.push(code.replace(Genre::Extreme, 2, index..index + 1, &name));
            }
        }
    }
    edits
}

pub(super) fn numbers(code: &Code, index: usize) -> Vec<Edit> {
    let Ok(number) = code.near(index, 0).parse::<u32>().map(i64::from) else {
        return Vec::new();
    };
    let (before, after) = (code.near(index, -1), code.near(index, 1));
    let replace = |rank, text: &str| code.replace(Genre::Number, rank, index..index + 1, text);
    let mut edits = Vec::new();
    if number <= 1 && ["+", "-"].contains(&before) {
        edits.push(code.remove(Genre::Bound, 1, index - 1..index + 1));
    }
    if number == 1 && (code.near(index, -2), before, after) == ("range", "(", ",") {
        edits.push(replace(1, "0"));
    }
    if number == 1 && before == "-" {
        edits.push(code.replace(Genre::Number, 3, index - 1..index + 1, "0"));
    }
    if number == 1 && before == "+" && index > 1 && code.is_size(index - 2) {
        edits.extend(code.sizes_before(index).iter().map(|size| replace(5, size)));
    }
    // A size that is too small is seldom off by just one.
    if number >= 10 {
        let rank = if (before, after) == ("[", "]") { 0 } else { 2 };
        edits.push(replace(rank, &(2 * number).to_string()));
    }
    edits.extend([number + 1, number - 1].map(|other| replace(2, &other.to_string())));
    edits
}

/// Puts another variable in a variable's place. Those that are declared together, like `m, n`, are the likeliest.
pub(super) fn variables(code: &Code, index: usize) -> Vec<Edit> {
    let own = &code.tokens[index];
    if !code.is_variable(index) || code.first_use(own.text) == index {
        return Vec::new();
    }
    // Each name's nearest use counts.
    let mut others: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for &other in &code.variables {
        let token = &code.tokens[other];
        let found = (token.line.abs_diff(own.line), other);
        let nearest = others.entry(token.text).or_insert(found);
        *nearest = found.min(*nearest);
    }
    others.retain(|name, _| code.first_use(name) < index);
    let first_line = |name| code.tokens[code.first_use(name)].line;
    let mut edits = Vec::new();
    for (name, (lines, other)) in others {
        let is_alike = code.is_indexed(own.text) == code.is_indexed(name);
        let are_siblings = first_line(name).abs_diff(first_line(own.text)) <= 1;
        let rank = if is_alike && code.is_size(index) && code.is_size(other) {
            2
        } else if are_siblings {
            if is_alike { 3 } else { 6 }
        } else if is_alike && lines <= NEARBY_LINES {
            8
        } else {
            continue;
        };
        edits.push(code.replace(Genre::Variable, rank, index..index + 1, name));
    }
    edits
}

/// Turns `a[x][y]` into `a[y][x]`.
pub(super) fn swapped_indices(code: &Code, index: usize) -> Vec<Edit> {
    if code.near(index, 0) == "["
        && let Some(middle) = code.closing(index)
        && code.near(middle, 1) == "["
        && let Some(end) = code.closing(middle + 1)
    {
        let swapped = [middle + 1..end + 1, index..middle + 1].map(|it| code.text_of(it));
        return vec![code.replace(Genre::Swap, 4, index..end + 1, &swapped.concat())];
    }
    Vec::new()
}

/// Turns `f(x, y)` into `f(y, x)`, and `a[x, y]` into `a[y, x]`.
pub(super) fn swapped_arguments(code: &Code, index: usize) -> Vec<Edit> {
    let is_pair = ["(", "[", ","].contains(&code.near(index, -1))
        && code.near(index, 1) == ","
        && [")", "]", ","].contains(&code.near(index, 3));
    let (first, second) = (code.near(index, 0), code.near(index, 2));
    if is_pair
        && code.is_variable(index)
        && code.is_variable(index + 2)
        && code.first_use(first) < index
    {
        let swapped = format!("{second}, {first}");
        return vec![code.replace(Genre::Swap, 4, index..index + 3, &swapped)];
    }
    Vec::new()
}
