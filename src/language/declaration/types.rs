//! Reads a type as any of the languages spells it. Their words do not clash, so one list serves.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::lexical::pattern;
use crate::results::{Depth, Scalar, Type};

/// Aliases are the names that a source gives to types.
pub(super) struct Aliases<'a>(HashMap<&'a str, &'a str>);

impl<'a> Aliases<'a> {
    pub fn of(code: &'a str) -> Self {
        static NAME_FIRST: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?:#[ \t]*define[ \t]+(\w+)[ \t]|\b(?:using|type|typealias)\s+(\w+)\s*=)([^;\n]+)",
            )
        });
        static TYPEDEF: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\btypedef\s([^;{]+?)\b(\w+)\s*;"));
        let name_first = NAME_FIRST
            .captures_iter(code)
            .map(|found| found.extract().1);
        let typedefs = TYPEDEF.captures_iter(code).map(|found| found.extract().1);
        let name_first = name_first.map(|[name, kind]| (name, kind));
        Self(
            name_first
                .chain(typedefs.map(|[kind, name]| (name, kind)))
                .collect(),
        )
    }

    pub fn resolve(&self, text: &str) -> Option<Type> {
        // Aliases may refer to each other in a circle.
        let mut expansions_left = 16;
        let (scalar, depth) = self.parts(text, &mut expansions_left)?;
        Some(Type::new(scalar?, Depth::of(depth)?))
    }

    /// Returns the scalar that `text` names, if any, and how many arrays it puts around it.
    fn parts(&self, text: &str, expansions_left: &mut u32) -> Option<(Option<Scalar>, usize)> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"\.\.\.|\w+(?:::|\.\b)|'\w+|\(\s*\w+\s|\w+(?:\s*\[\b)?|[\[,]")
        });
        let (mut scalar, mut depth) = (None, 0);
        for token in TOKEN.find_iter(text).map(|token| token.as_str()) {
            // These are namespaces, lifetimes, and the name of a Go function's result.
            let is_qualifier = token.ends_with([':', '.']) || token.starts_with(['\'', '(']);
            if is_qualifier && token != "..." {
                continue;
            }
            // The bracket in Python's `list[int]` is not another level.
            let word = token.strip_suffix('[').filter(|word| !word.is_empty());
            let word = word.unwrap_or(token).trim();
            let (named, levels) = match self.0.get(word) {
                Some(alias) => {
                    *expansions_left = expansions_left.checked_sub(1)?;
                    self.parts(alias, expansions_left)?
                }
                None => meaning(word)?,
            };
            depth += levels;
            scalar = match (scalar, named) {
                (Some(Scalar::Long), Some(Scalar::Int)) => scalar,
                _ => named.or(scalar),
            };
        }
        Some((scalar, depth))
    }
}

fn meaning(word: &str) -> Option<(Option<Scalar>, usize)> {
    let scalar = match word {
        "[" | "..." | "vector" | "deque" | "Vec" | "Array" | "List" | "list" | "ArrayList"
        | "LinkedList" | "MutableList" | "Stack" | "Sequence" => return Some((None, 1)),
        "const" | "final" | "public" | "private" | "protected" | "static" | "inline" | "mut"
        | "constexpr" | "signed" | "unsigned" => return Some((None, 0)),
        "int" | "Int" | "Integer" | "short" | "int32" | "int32_t" | "i32" => Scalar::Int,
        "long" | "Long" | "int64" | "int64_t" | "uint64" | "uint64_t" | "size_t" | "i64"
        | "u32" | "u64" | "usize" | "isize" => Scalar::Long,
        "double" | "Double" | "float" | "Float" | "float64" | "float32" | "f64" | "f32" => {
            Scalar::Double
        }
        "bool" | "boolean" | "Boolean" => Scalar::Bool,
        "string" | "String" | "str" | "string_view" => Scalar::String,
        "IntArray" => return Some((Some(Scalar::Int), 1)),
        "LongArray" => return Some((Some(Scalar::Long), 1)),
        "DoubleArray" => return Some((Some(Scalar::Double), 1)),
        "BooleanArray" => return Some((Some(Scalar::Bool), 1)),
        _ => return None,
    };
    Some((Some(scalar), 0))
}
