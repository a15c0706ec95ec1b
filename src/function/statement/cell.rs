//! Reads one cell. Statements write JSON loosely, and leave some strings without quotes.

use std::sync::LazyLock;

use regex::Regex;

use super::block::LOST;
use crate::results::{Scalar, Type, Value};
use crate::support::text::{excerpt, is_blank, trim};

enum Literal<'a> {
    Bare(&'a str),
    Quoted(String),
    List(Vec<Self>),
}

/// This says what a cell looks like, before any type is known.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// This is `None` if the cell has only empty arrays.
    pub scalar: Option<Scalar>,
    pub depth: usize,
    pub has_quotes: bool,
}

pub(super) fn shape(cell: &str) -> Option<Shape> {
    parse(cell).ok().map(|literal| literal.shape())
}

/// Says whether the cell is a value by its own look, and not just some words.
pub(super) fn is_literal(cell: &str) -> bool {
    shape(cell).is_some_and(|it| it.depth > 0 || it.has_quotes || it.scalar != Some(Scalar::String))
}

/// Returns the cell as JSON of this type.
pub(super) fn json(cell: &str, kind: Type) -> Result<String, String> {
    let cell = trim(cell);
    let is_text = kind == Type::new(Scalar::String, 0);
    let literal = if is_text && cell.starts_with(['[', '{']) && !cell.contains(LOST) {
        Literal::Bare(cell)
    } else {
        parse(cell)?
    };
    Ok(Value::parse(&literal.json(kind.scalar)?, kind)?
        .json()
        .to_owned())
}

/// Returns the narrowest scalar that holds the values of both.
pub(super) fn wider(one: Scalar, other: Scalar) -> Scalar {
    match (one, other) {
        _ if one == other => one,
        (Scalar::Int, Scalar::Long) | (Scalar::Long, Scalar::Int) => Scalar::Long,
        _ if is_number(one) && is_number(other) => Scalar::Double,
        _ => Scalar::String,
    }
}

pub(super) fn is_number(scalar: Scalar) -> bool {
    matches!(scalar, Scalar::Int | Scalar::Long | Scalar::Double)
}

impl Literal<'_> {
    fn shape(&self) -> Shape {
        let flat = |scalar, has_quotes| Shape {
            scalar,
            depth: 0,
            has_quotes,
        };
        match self {
            Self::Quoted(_) => flat(Some(Scalar::String), true),
            Self::Bare(word) => flat(
                Some(plain(word).map_or(Scalar::String, |(scalar, _)| scalar)),
                false,
            ),
            Self::List(items) => {
                let shapes = || items.iter().map(Self::shape);
                Shape {
                    scalar: shapes().filter_map(|it| it.scalar).reduce(wider),
                    depth: 1 + shapes().map(|it| it.depth).max().unwrap_or(0),
                    has_quotes: shapes().any(|it| it.has_quotes),
                }
            }
        }
    }

    fn json(&self, scalar: Scalar) -> Result<String, String> {
        let string = |text: &str| serde_json::Value::from(text.replace('\u{a0}', " ")).to_string();
        match self {
            Self::Quoted(text) => Ok(string(text)),
            Self::Bare(word) if scalar == Scalar::String => Ok(string(word)),
            Self::Bare(word) => plain(word)
                .map(|(_, json)| json)
                .ok_or_else(|| format!("expected {scalar}, found {}", excerpt(word))),
            Self::List(items) => {
                let items: Result<Vec<_>, _> = items.iter().map(|item| item.json(scalar)).collect();
                Ok(format!("[{}]", items?.join(",")))
            }
        }
    }
}

/// Reads a number or a truth value, and spells it as JSON does.
fn plain(word: &str) -> Option<(Scalar, String)> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[-−]?(?:0|[1-9][0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?$")
            .expect("the pattern is valid")
    });
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
        return Some((Scalar::Bool, word.to_lowercase()));
    }
    let json = NUMBER
        .is_match(word)
        .then(|| word.replace(',', "").replace('−', "-"))?;
    let scalar = match json.parse::<i64>() {
        Ok(number) if i32::try_from(number).is_ok() => Scalar::Int,
        Ok(_) => Scalar::Long,
        Err(_) if json.contains(['.', 'e', 'E']) => Scalar::Double,
        Err(_) => return None,
    };
    Some((scalar, json))
}

fn parse(cell: &str) -> Result<Literal<'_>, String> {
    // In `[1,000, 2,500]` a comma may separate either thousands or elements.
    static GROUPED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\[[0-9]{1,3}(?:(?:,[0-9]{3})+(?:, [0-9]{1,3}(?:,[0-9]{3})+)+)\]|[\[ ][0-9]{1,3}(?:,[0-9]{3})*,0[0-9]{2}\b")
            .expect("the pattern is valid")
    });
    let mut rest = trim(cell);
    if rest.is_empty() {
        return Err("the cell is empty".to_owned());
    }
    if rest.contains(LOST) {
        return Err("the page's formatting hides some of the cell's characters".to_owned());
    }
    if !rest.starts_with(['[', '{', '"', '“', '\'', '‘']) {
        return Ok(Literal::Bare(rest));
    }
    let literal = value(&mut rest, 0)?;
    if !trim(rest).is_empty() {
        return Err(format!("{} follows the value", excerpt(trim(rest))));
    }
    if !literal.shape().has_quotes && GROUPED.is_match(cell) {
        return Err(
            "the array's commas may separate thousands; write the numbers without them".to_owned(),
        );
    }
    Ok(literal)
}

fn value<'a>(rest: &mut &'a str, depth: usize) -> Result<Literal<'a>, String> {
    let mut characters = rest.chars();
    let first = characters.next().ok_or("an array is not closed")?;
    if !"[{\"“'‘".contains(first) {
        let (word, after) = rest.split_at(rest.find([',', ']', '}']).unwrap_or(rest.len()));
        *rest = after;
        return match trim(word) {
            "" => Err("an array has an empty element".to_owned()),
            "..." | "…" => Err("the array is cut short with `...`".to_owned()),
            word if word.contains(['"', '“', '”', '[']) => {
                Err(format!("{} is not a value", excerpt(word)))
            }
            word => Ok(Literal::Bare(word)),
        };
    }
    *rest = characters.as_str();
    match first {
        '[' | '{' if depth == Type::MOST_DEPTH => Err("arrays may be nested only twice".to_owned()),
        '[' => list(rest, ']', depth),
        '{' => list(rest, '}', depth),
        '"' => quoted(rest, "\""),
        '“' => quoted(rest, "”\""),
        '‘' => quoted(rest, "’'"),
        _ => quoted(rest, "'"),
    }
}

fn list<'a>(rest: &mut &'a str, close: char, depth: usize) -> Result<Literal<'a>, String> {
    let mut items = Vec::new();
    loop {
        *rest = rest.trim_start_matches(is_blank);
        if let Some(after) = rest.strip_prefix(close) {
            *rest = after;
            return Ok(Literal::List(items));
        }
        items.push(value(rest, depth + 1)?);
        *rest = rest.trim_start_matches(is_blank);
        match rest.strip_prefix(',') {
            Some(after) => *rest = after,
            None if rest.is_empty() || rest.starts_with(close) => {}
            None => return Err(format!("expected a comma before {}", excerpt(rest))),
        }
    }
}

fn quoted<'a>(rest: &mut &'a str, closers: &str) -> Result<Literal<'a>, String> {
    let (mut json, mut characters) = (String::from('"'), rest.chars());
    loop {
        match characters.next().ok_or("a string is not closed")? {
            close if closers.contains(close) => break,
            '\\' => match characters.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            '"' => json.push_str("\\\""),
            other => json.push(other),
        }
    }
    *rest = characters.as_str();
    json.push('"');
    serde_json::from_str(&json)
        .map(Literal::Quoted)
        .map_err(|_| {
            format!(
                "the string {} has a line break or an unknown escape",
                excerpt(&json)
            )
        })
}
