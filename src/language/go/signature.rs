//! Spells a signature in Go, for the student and for the glue.

use crate::language::spelling;
use crate::results::{Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalars = ["int", "int64", "float64", "bool", "string"];
    spelling::nested(kind, "[]", scalars, "")
}

/// Returns the declaration that the site's template would have.
pub(super) fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("{name} {}", usual_type(kind));
    let parameters = spelling::parameters(signature, declare);
    format!(
        "func solution({parameters}) {}",
        usual_type(signature.returns)
    )
}

/// Returns a generic function that calls a `solution` with this many parameters, of any types.
pub(super) fn caller(signature: &Signature) -> String {
    let for_each = |item| spelling::numbered(signature, item);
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
