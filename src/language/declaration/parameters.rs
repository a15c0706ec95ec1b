//! Splits a parameter list into names and types.

use std::sync::LazyLock;

use regex::Regex;

use super::DeclaredParameter;
use super::types::Aliases;
use crate::language::lexical::pattern;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::language) enum Style {
    /// A parameter looks like `int[] a`.
    TypeFirst,
    /// A parameter looks like `a: IntArray`, or has no type.
    NameFirst,
    /// Parameters look like `a, b []int`.
    Go,
}

/// Splits the text after an opening parenthesis at the one that closes it.
pub(super) fn up_to_closing(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let end = text.find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// Returns `None` for a list that takes any number of arguments.
pub(super) fn read(list: &str, style: Style, aliases: &Aliases) -> Option<Vec<DeclaredParameter>> {
    let mut depth = 0;
    let parts = list.split(|character| {
        depth += i32::from("([{<".contains(character)) - i32::from(")]}>".contains(character));
        character == ',' && depth == 0
    });
    let parts: Vec<&str> = parts.map(str::trim).collect();
    let (mut parameters, mut next_kind) = (Vec::new(), None);
    for part in parts.into_iter().rev() {
        if ["", "/", "*"].contains(&part) || part.starts_with("**") {
            continue;
        }
        if part.starts_with('*') || part.starts_with("...") {
            return None;
        }
        let (name, kind) = name_and_type(part.split('=').next()?.trim(), style);
        if style != Style::Go || !kind.is_empty() {
            next_kind = aliases.resolve(&kind);
        }
        let is_plain = name.chars().all(|it| it.is_alphanumeric() || it == '_');
        parameters.push(DeclaredParameter {
            name: if is_plain { name } else { "" }.to_owned(),
            kind: next_kind,
            has_default: part.contains('='),
        });
    }
    parameters.reverse();
    Some(parameters)
}

fn name_and_type(part: &str, style: Style) -> (&str, String) {
    static TYPE_FIRST: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?s)^(.*[\s>\]&*.])(\w+)([\s\[\]]*)$"));
    let (name, kind) = match style {
        Style::NameFirst => part.split_once(':').unwrap_or((part, "")),
        Style::Go => part.split_at(part.find([' ', '\t', '[']).unwrap_or(part.len())),
        Style::TypeFirst => match TYPE_FIRST.captures(part).map(|found| found.extract()) {
            Some((_, [kind, name, brackets])) => return (name, format!("{kind}{brackets}")),
            None => ("", part),
        },
    };
    (name.trim().trim_start_matches("mut "), kind.to_owned())
}
