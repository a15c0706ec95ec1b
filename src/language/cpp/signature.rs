//! Spells a signature in C++, for the student and for the glue.

use crate::language::spelling;
use crate::results::{Scalar, Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalars = ["int", "long long", "double", "bool", "string"];
    spelling::nested(kind, "vector<", scalars, ">")
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("{} {name}", usual_type(kind));
    let parameters = spelling::parameters(signature, declare);
    let returns = usual_type(signature.returns);
    format!("{returns} solution({parameters})")
}

fn listed(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// Returns the macros that tell glue.hpp what the problem wants.
pub(super) fn macros(signature: &Signature) -> String {
    let wanted = |kind: Type| format!("Wanted<{:?}, {}>", kind.scalar, kind.depth.levels());
    let kinds = || signature.parameters.iter().map(|parameter| parameter.kind);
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
        ("CLASSES", spelling::numbered(signature, "class T#")),
        ("TYPES", spelling::numbered(signature, "T#")),
        ("STRING", string.to_owned()),
    ];
    let lines = definitions.map(|(name, text)| format!("#define LOCKJUDGE_{name} {text}\n"));
    include.to_owned() + &lines.concat()
}
