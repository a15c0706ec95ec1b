//! Tells a student's unit tests from solutions.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::Language;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// The name alone proves nothing: students also keep a solution in `test.py`.
pub(super) fn has_test_name(path: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"((^|[/_])(tests?(_[^/.]*)?|conftest|Test[A-Z]\w*)|Tests?|\.(test|spec))\.\w+$")
    });
    NAME.is_match(path)
}

pub(super) fn uses_a_test_framework(source: &str) -> bool {
    static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?m)^\s*(import|from)\s+(static\s+)?(unittest|pytest|org\.junit|org\.testng|kotlin\.test)\b|^#include\s*[<"](gtest|catch2?|doctest)\b|\*testing\.T\b|['"](node:test|vitest|chai|@jest/globals)['"]|^(describe|test|it)\(['"`]"#,
        )
    });
    IMPORT.is_match(source)
}

/// A file that holds both a solution and its tests is a solution.
pub(super) fn is_unit_test(path: &str, language: &Language, source: &str) -> bool {
    // A test method or a fixture may be called `solution` too, but it takes no arguments.
    static TEST_METHOD: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\bsolution\s*\(\s*(self\s*)?\)"));
    let checks_something = || source.contains("assert") || source.contains("solution");
    (uses_a_test_framework(source) || has_test_name(path) && checks_something())
        && !language.defines_solution(&TEST_METHOD.replace_all(source, "test()"))
}
