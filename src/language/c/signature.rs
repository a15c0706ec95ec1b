//! Spells a signature in C, where each array is followed by its lengths, and reads one back.

use std::sync::LazyLock;

use regex::Regex;

use super::slots::listed_lengths;
use crate::language::declaration::{self, Declaration};
use crate::language::lexical::pattern;
use crate::language::spelling;
use crate::results::{Depth, Parameter, Scalar, Signature, Type};

fn scalar_name(scalar: Scalar) -> &'static str {
    spelling::scalar_name(scalar, ["int", "long long", "double", "bool", "char*"])
}

/// An array needs no lengths where the problem has `listed` them all as parameters.
fn usual_parameter(Parameter { name, kind }: &Parameter, listed: usize) -> String {
    let constant = if kind.scalar == Scalar::String {
        "const "
    } else {
        ""
    };
    let scalar = scalar_name(kind.scalar);
    let (value, lengths): (_, &[&str]) = match kind.depth {
        Depth::Zero => (format!("{constant}{scalar} {name}"), &[]),
        Depth::One => (format!("{constant}{scalar} {name}[]"), &["len"]),
        Depth::Two => (format!("{constant}{scalar}** {name}"), &["rows", "cols"]),
    };
    if listed == lengths.len() {
        return value;
    }
    let lengths = lengths.iter();
    lengths.fold(value, |text, end| format!("{text}, size_t {name}_{end}"))
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let Type { scalar, depth } = signature.returns;
    let all = &signature.parameters;
    let parameters = all.iter().enumerate().map(|(place, parameter)| {
        usual_parameter(parameter, listed_lengths(parameter, &all[place + 1..]))
    });
    format!(
        "{}{} solution({})",
        scalar_name(scalar),
        "*".repeat(depth.levels()),
        Vec::from_iter(parameters).join(", ")
    )
}

/// Reads declarations as other languages would spell them: with strings and arrays, and without lengths.
pub(super) fn declarations(code: &str) -> Vec<Declaration> {
    static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bchar\s*(?:const\s*)?\*"));
    let code = STRING.replace_all(code, "string ").replace('*', "[]");
    let mut found = declaration::type_first(&code);
    for declaration in &mut found {
        let mut lengths_due = 0;
        declaration.parameters.retain(|parameter| {
            let is_length = lengths_due > 0;
            lengths_due = if is_length {
                lengths_due - 1
            } else {
                parameter.kind.map_or(0, |kind| kind.depth.levels())
            };
            !is_length
        });
    }
    found
}
