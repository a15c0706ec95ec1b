//! Spells a signature in C, where each array is followed by its lengths, and reads one back.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::declaration::{self, Declaration};
use crate::language::lexical::{pattern, strip_c_like};
use crate::results::{Parameter, Scalar, Signature, Type};

/// These end the names of an array's lengths, for each depth.
const LENGTHS: [&[&str]; 3] = [&[], &["len"], &["rows", "cols"]];

fn scalar_name(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "char*",
    }
}

fn usual_parameter(Parameter { name, kind }: &Parameter) -> String {
    let constant = if kind.scalar == Scalar::String {
        "const "
    } else {
        ""
    };
    let scalar = scalar_name(kind.scalar);
    let value = match kind.depth {
        1 => format!("{constant}{scalar} {name}[]"),
        depth => format!("{constant}{scalar}{} {name}", "*".repeat(depth)),
    };
    let lengths = LENGTHS[kind.depth].iter();
    lengths.fold(value, |text, end| format!("{text}, size_t {name}_{end}"))
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let Type { scalar, depth } = signature.returns;
    let parameters = Vec::from_iter(signature.parameters.iter().map(usual_parameter));
    format!(
        "{}{} solution({})",
        scalar_name(scalar),
        "*".repeat(depth),
        parameters.join(", ")
    )
}

/// Reads declarations as other languages would spell them: with strings and arrays, and without lengths.
pub(super) fn declarations(source: &str) -> Vec<Declaration> {
    static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bchar\s*(?:const\s*)?\*"));
    let code = strip_c_like(source);
    let code = STRING.replace_all(&code, "string ").replace('*', "[]");
    let mut found = declaration::type_first(&code);
    for declaration in &mut found {
        let mut lengths_due = 0;
        declaration.parameters.retain(|parameter| {
            let is_length = lengths_due > 0;
            lengths_due = if is_length {
                lengths_due - 1
            } else {
                parameter.kind.map_or(0, |kind| kind.depth)
            };
            !is_length
        });
    }
    found
}
