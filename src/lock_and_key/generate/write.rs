//! Cases as text, in forms that the loader reads back. Generated names need no quoting.

use crate::lock_and_key::puzzle::{Case, Grid};

pub(crate) fn nested(grid: &Grid) -> String {
    format!("{grid:#}")
}

pub(crate) fn manifest_header(delimiter: char) -> String {
    ["name", "family", "key", "lock", "expected\n"].join(&delimiter.to_string())
}

pub(crate) fn manifest_row(case: &Case, delimiter: char) -> String {
    let quoted = |grid| {
        if delimiter == ',' {
            format!("\"{}\"", nested(grid))
        } else {
            nested(grid)
        }
    };
    let expected = case
        .expected
        .map_or("\n".to_owned(), |expected| format!("{expected}\n"));
    [
        case.name.as_str(),
        &case.family,
        &quoted(case.puzzle.key()),
        &quoted(case.puzzle.lock()),
        &expected,
    ]
    .join(&delimiter.to_string())
}

pub(crate) fn json_object(case: &Case) -> String {
    let (key, lock) = (nested(case.puzzle.key()), nested(case.puzzle.lock()));
    let expected = case
        .expected
        .map_or("null".to_owned(), |expected| expected.to_string());
    format!(
        r#"{{"name": "{}", "family": "{}", "key": {key}, "lock": {lock}, "expected": {expected}}}"#,
        case.name, case.family
    )
}

/// Returns the same two lines that an `exec:` contestant reads.
pub(crate) fn input_file(case: &Case) -> String {
    format!(
        "{}\n{}\n",
        nested(case.puzzle.key()),
        nested(case.puzzle.lock())
    )
}
