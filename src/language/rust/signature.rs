//! Spells a signature in Rust, for the student and for the glue.

use crate::language::spelling;
use crate::results::{Scalar, Signature, Type};

fn usual_type(kind: Type) -> String {
    let scalars = ["i32", "i64", "f64", "bool", "String"];
    spelling::nested(kind, "Vec<", scalars, ">")
}

/// Returns the declaration with the usual types.
pub(super) fn declaration(signature: &Signature) -> String {
    let declare = |name: &str, kind| format!("{name}: {}", usual_type(kind));
    let parameters = spelling::parameters(signature, declare);
    format!(
        "fn solution({parameters}) -> {}",
        usual_type(signature.returns)
    )
}

/// Names the type that stands for `kind` in values.rs.
fn marker(kind: Type) -> String {
    match kind.element() {
        Some(element) => format!("wanted::Array<{}>", marker(element)),
        None => format!("wanted::{:?}", kind.scalar),
    }
}

/// Returns the statements that call the function at `path`, from which rustc infers the types. Each
/// line has `lockjudge_` in it, so that a message which quotes one can be recognised.
pub(super) fn call(path: &str, signature: &Signature) -> String {
    let (mut lines, mut arguments) = (String::new(), Vec::new());
    for (place, parameter) in signature.parameters.iter().enumerate() {
        let (kind, name) = (marker(parameter.kind), &parameter.name);
        lines += &format!("let a{place} = lockjudge_call.argument::<{kind}, _>(\"{name}\");\n");
        arguments.push(format!("a{place}"));
    }
    let finish = if signature.returns == Type::of(Scalar::Bool) {
        "finish_bool".to_owned()
    } else {
        format!("finish::<{}, _>", marker(signature.returns))
    };
    let arguments = arguments.join(", ");
    format!(
        "{lines}lockjudge_call.start_clock();
let lockjudge_answer = unsafe {{ crate::{path}({arguments}) }};
lockjudge_call.{finish}(&lockjudge_answer);"
    )
}
