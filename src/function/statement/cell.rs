//! Reads one cell. Statements write JSON loosely, and leave some strings without quotes.

use std::sync::LazyLock;

use regex::Regex;

use super::CellError;
use super::block::LOST;
use crate::results::{Depth, Scalar, Type, Value};
use crate::support::text::{is_blank, trim};

enum Literal<'a> {
    Bare(&'a str),
    Quoted(String),
    List(Vec<Self>),
}

/// A shape says what a cell looks like, before any type is known.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub spelling: Spelling,
    pub depth: Depth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Number(Scalar),
    Bool,
    Quoted,
    /// Digits such as `0110` are no number.
    ZeroPadded,
    Word,
    /// It may be a string or a spoilt number, as `10 (5+5)` and `[1, x]` are.
    Unclear,
    /// The cell has only empty arrays.
    Empty,
}

impl Spelling {
    fn of(word: &str) -> Self {
        static NUMBER_AND_MORE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"^[-+−]?[0-9][0-9,.]*(?:$|[\s(%[^\x00-\x7f]])")
                .expect("the pattern is valid")
        });
        if let Some((spelling, _)) = plain(word) {
            spelling
        } else if is_rounded(word) {
            Self::Number(Scalar::Int)
        } else if word.starts_with('0') && word.bytes().all(|it| it.is_ascii_digit()) {
            Self::ZeroPadded
        } else if NUMBER_AND_MORE.is_match(word) {
            Self::Unclear
        } else {
            Self::Word
        }
    }

    /// Returns the spelling of an array that holds both.
    fn with(self, other: Self) -> Result<Self, CellError> {
        use Spelling::*;
        Ok(match (self, other) {
            (Empty, only) | (only, Empty) => only,
            (Number(one), Number(other)) => one.wider(other).map_or(Unclear, Number),
            (Quoted, Number(_) | Bool) | (Number(_) | Bool, Quoted) => {
                return Err(CellError::MixedArray);
            }
            (Quoted, _) | (_, Quoted) => Quoted,
            (Bool, Bool) => Bool,
            (ZeroPadded, ZeroPadded | Number(_)) | (Number(_), ZeroPadded) => ZeroPadded,
            (Word | ZeroPadded, Word | ZeroPadded) => Word,
            _ => Unclear,
        })
    }
}

pub(super) fn shape(cell: &str) -> Option<Shape> {
    parse(cell).and_then(|literal| literal.shape()).ok()
}

/// Says whether the cell is a value by its own look, and not just some words.
pub(super) fn is_literal(cell: &str) -> bool {
    use Spelling::*;
    shape(cell).is_some_and(|it| {
        it.depth > Depth::Zero || matches!(it.spelling, Number(_) | Bool | Quoted)
    })
}

/// Returns the cell as JSON of this type.
pub(super) fn json(cell: &str, kind: Type) -> Result<String, CellError> {
    let wrong_type = |_| CellError::WrongType {
        wanted: kind,
        found: trim(cell).to_owned(),
    };
    let value = Value::parse(&parse(cell)?.json(kind.scalar)?, kind).map_err(wrong_type)?;
    Ok(value.json().to_owned())
}

/// Returns the whole cell as a JSON string, whatever it looks like.
pub(super) fn bare_string(cell: &str) -> Result<String, CellError> {
    if cell.contains(LOST) {
        return Err(CellError::HiddenCharacters);
    }
    Literal::Bare(trim(cell)).json(Scalar::String)
}

impl Literal<'_> {
    fn shape(&self) -> Result<Shape, CellError> {
        let (spelling, depth) = match self {
            Self::Quoted(_) => (Spelling::Quoted, Depth::Zero),
            Self::Bare(word) => (Spelling::of(word), Depth::Zero),
            Self::List(items) => {
                let (mut spelling, mut inner) = (Spelling::Empty, Depth::Zero);
                for item in items {
                    let shape = item.shape()?;
                    spelling = spelling.with(shape.spelling)?;
                    inner = inner.max(shape.depth);
                }
                (spelling, inner.deeper().ok_or(CellError::NestedTooDeeply)?)
            }
        };
        Ok(Shape { spelling, depth })
    }

    fn json(&self, scalar: Scalar) -> Result<String, CellError> {
        let string = |text: &str| serde_json::Value::from(text.replace('\u{a0}', " ")).to_string();
        match *self {
            Self::Quoted(ref text) => Ok(string(text)),
            Self::Bare(word) if scalar == Scalar::String => Ok(string(word)),
            Self::Bare(word) if is_rounded(word) => Err(CellError::Rounded { text: word.into() }),
            Self::Bare(word) => match plain(word) {
                Some((_, json)) => Ok(json),
                None => Err(CellError::WrongType {
                    wanted: Type::of(scalar),
                    found: word.to_owned(),
                }),
            },
            Self::List(ref items) => {
                let items: Result<Vec<_>, _> = items.iter().map(|item| item.json(scalar)).collect();
                Ok(format!("[{}]", items?.join(",")))
            }
        }
    }
}

/// A spreadsheet shows 123456789012 as `1.23457E+11`.
fn is_rounded(word: &str) -> bool {
    word.contains("E+") && word.parse::<f64>().is_ok()
}

/// Reads a number or a truth value, and spells it as JSON does.
fn plain(word: &str) -> Option<(Spelling, String)> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^[-−]?(?:0|[1-9][0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?$")
            .expect("the pattern is valid")
    });
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
        return Some((Spelling::Bool, word.to_lowercase()));
    }
    if !NUMBER.is_match(word) || is_rounded(word) {
        return None;
    }
    let json = word.replace(',', "").replace('−', "-");
    let (scalar, json) = match whole_number(&json) {
        Some(number) if i32::try_from(number).is_ok() => (Scalar::Int, number.to_string()),
        Some(number) => (Scalar::Long, number.to_string()),
        None if json.contains(['.', 'e', 'E']) => (Scalar::Double, json),
        None => return None,
    };
    Some((Spelling::Number(scalar), json))
}

/// Takes `1e9` too, which must not turn a column of integers into doubles.
fn whole_number(json: &str) -> Option<i64> {
    let (digits, exponent) = json.split_once(['e', 'E']).unwrap_or((json, "0"));
    let power = 10i64.checked_pow(exponent.parse().ok()?)?;
    digits.parse::<i64>().ok()?.checked_mul(power)
}

fn parse(cell: &str) -> Result<Literal<'_>, CellError> {
    // In `[1,000, 2,500]` a comma may separate either thousands or elements.
    static GROUPED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\[[0-9]{1,3}(?:(?:,[0-9]{3})+(?:, [0-9]{1,3}(?:,[0-9]{3})+)+)\]|[\[ ][0-9]{1,3}(?:,[0-9]{3})*,0[0-9]{2}\b")
            .expect("the pattern is valid")
    });
    let mut rest = trim(cell);
    if rest.is_empty() {
        return Err(CellError::Empty);
    }
    if rest.contains(LOST) {
        return Err(CellError::HiddenCharacters);
    }
    if !rest.starts_with(['[', '{', '"', '“', '\'', '‘']) {
        if rest.matches(['"', '“', '”']).count() % 2 == 1 {
            return Err(CellError::StrayQuote { text: rest.into() });
        }
        return Ok(Literal::Bare(rest));
    }
    let literal = value(&mut rest, Depth::Zero)?;
    if !trim(rest).is_empty() {
        let text = trim(rest).to_owned();
        return Err(CellError::TrailingText { text });
    }
    if literal.shape()?.spelling != Spelling::Quoted && GROUPED.is_match(cell) {
        return Err(CellError::ThousandsInArray);
    }
    Ok(literal)
}

/// Takes a value off the front of `rest`, which lies inside `depth` arrays.
fn value<'a>(rest: &mut &'a str, depth: Depth) -> Result<Literal<'a>, CellError> {
    let mut characters = rest.chars();
    let first = characters.next().ok_or(CellError::OpenArray)?;
    if !"[{\"“'‘".contains(first) {
        let (word, after) = rest.split_at(rest.find([',', ']', '}']).unwrap_or(rest.len()));
        *rest = after;
        return match trim(word) {
            "" => Err(CellError::EmptyElement),
            "..." | "…" => Err(CellError::Ellipsis),
            word if word.contains(['"', '“', '”', '[']) => {
                Err(CellError::NotAValue { text: word.into() })
            }
            word => Ok(Literal::Bare(word)),
        };
    }
    *rest = characters.as_str();
    match first {
        '[' => list(rest, ']', depth),
        '{' => list(rest, '}', depth),
        '"' => quoted(rest, "\""),
        '“' => quoted(rest, "”\""),
        '‘' => quoted(rest, "’'"),
        _ => quoted(rest, "'"),
    }
}

fn list<'a>(rest: &mut &'a str, close: char, depth: Depth) -> Result<Literal<'a>, CellError> {
    let inner = depth.deeper().ok_or(CellError::NestedTooDeeply)?;
    let mut items = Vec::new();
    loop {
        *rest = rest.trim_start_matches(is_blank);
        if let Some(after) = rest.strip_prefix(close) {
            *rest = after;
            return Ok(Literal::List(items));
        }
        items.push(value(rest, inner)?);
        *rest = rest.trim_start_matches(is_blank);
        match rest.strip_prefix(',') {
            Some(after) => *rest = after,
            None if rest.is_empty() || rest.starts_with(close) => {}
            None => {
                let before = (*rest).to_owned();
                return Err(CellError::MissingComma { before });
            }
        }
    }
}

fn quoted<'a>(rest: &mut &'a str, closers: &str) -> Result<Literal<'a>, CellError> {
    let (mut json, mut characters) = (String::from('"'), rest.chars());
    loop {
        match characters.next().ok_or(CellError::OpenString)? {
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
    match serde_json::from_str(&json) {
        Ok(text) => Ok(Literal::Quoted(text)),
        Err(_) => Err(CellError::BadEscape { text: json }),
    }
}
