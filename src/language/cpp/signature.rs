//! Spells a signature in C++, for the student and for the glue.

use crate::results::{Scalar, Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalar = match kind.scalar {
        Scalar::Int => "int",
        Scalar::Long => "long long",
        Scalar::Double => "double",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    "vector<".repeat(kind.depth.levels()) + scalar + &">".repeat(kind.depth.levels())
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let parameters = signature.parameters.iter();
    let parameters = parameters.map(|it| format!("{} {}", usual_type(it.kind), it.name));
    let returns = usual_type(signature.returns);
    format!("{returns} solution({})", listed(parameters))
}

fn listed(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// Returns the macros that tell glue.hpp what the problem wants.
pub(super) fn macros(signature: &Signature) -> String {
    let wanted = |kind: Type| format!("Wanted<{:?}, {}>", kind.scalar, kind.depth.levels());
    let kinds = || signature.parameters.iter().map(|parameter| parameter.kind);
    let places = || 0..signature.parameters.len();
    // <string> declares C functions, whose names a submission without strings may have taken.
    let (include, string) = if kinds().any(|kind| kind.scalar == Scalar::String) {
        ("#include <string>\n", "::std::string")
    } else {
        ("", "void")
    };
    let names = signature.names().map(|name| format!("\"{name}\""));
    let definitions = [
        ("PARAMETERS", listed(kinds().map(wanted))),
        ("RETURNS", wanted(signature.returns)),
        ("NAMES", listed(names)),
        ("CLASSES", listed(places().map(|it| format!("class T{it}")))),
        ("TYPES", listed(places().map(|it| format!("T{it}")))),
        ("STRING", string.to_owned()),
    ];
    let lines = definitions.map(|(name, text)| format!("#define LOCKJUDGE_{name} {text}\n"));
    include.to_owned() + &lines.concat()
}
