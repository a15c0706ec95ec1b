//! Spells a signature in Go, for the student and for the glue.

use crate::results::{Scalar, Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalar = match kind.scalar {
        Scalar::Int => "int",
        Scalar::Long => "int64",
        Scalar::Double => "float64",
        Scalar::Bool => "bool",
        Scalar::String => "string",
    };
    "[]".repeat(kind.depth.levels()) + scalar
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let parameters = signature.parameters.iter();
    let parameters = parameters.map(|it| format!("{} {}", it.name, usual_type(it.kind)));
    format!(
        "func solution({}) {}",
        Vec::from_iter(parameters).join(", "),
        usual_type(signature.returns)
    )
}

/// Returns a generic function that calls a `solution` with this many parameters, of any types.
pub(super) fn caller(signature: &Signature) -> String {
    let for_each = |item: &str| {
        let places = 0..signature.parameters.len();
        Vec::from_iter(places.map(|place| item.replace('#', &place.to_string()))).join(", ")
    };
    let (types, arguments, pointers) = (for_each("T#"), for_each("a#"), for_each("&a#"));
    let variables = for_each("a# T#").replace(',', ";");
    let names = Vec::from_iter(signature.names()).join(" ");
    format!(
        "func lockjudge_call[{types}, Answer interface{{}}](solution func({types}) Answer) {{
	var ({variables}; answer Answer)
	lockjudge_harness.Serve(func() {{ answer = solution({arguments}) }}, &answer, \"{names}\", {pointers})
}}"
    )
}
