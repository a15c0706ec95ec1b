//! Helps each language to spell a signature, for the student and for the glue.

use crate::results::{Fault, Scalar, Signature, Type};

/// Picks among a language's names for `int`, `long`, `double`, `bool` and `string`.
pub(super) fn scalar_name(scalar: Scalar, names: [&'static str; 5]) -> &'static str {
    let [int, long, double, boolean, string] = names;
    match scalar {
        Scalar::Int => int,
        Scalar::Long => long,
        Scalar::Double => double,
        Scalar::Bool => boolean,
        Scalar::String => string,
    }
}

/// Spells a type that has `open` before its scalar, and `close` after it, for each level of arrays.
pub(super) fn nested(kind: Type, open: &str, names: [&'static str; 5], close: &str) -> String {
    let levels = kind.depth.levels();
    open.repeat(levels) + scalar_name(kind.scalar, names) + &close.repeat(levels)
}

pub(super) fn parameters(signature: &Signature, spell: impl Fn(&str, Type) -> String) -> String {
    let spelled = signature
        .parameters
        .iter()
        .map(|it| spell(&it.name, it.kind));
    Vec::from_iter(spelled).join(", ")
}

/// Lists `item` once for each parameter, with the parameter's place for `#`.
pub(super) fn numbered(signature: &Signature, item: &str) -> String {
    let places = 0..signature.parameters.len();
    Vec::from_iter(places.map(|place| item.replace('#', &place.to_string()))).join(", ")
}

/// Makes the fault for a source without `solution`, in a language that declares no types.
pub(super) fn no_function(signature: &Signature) -> Fault {
    let names = parameters(signature, |name, _| name.to_owned());
    Fault::NoFunction {
        signature: format!("solution({names})"),
    }
}
