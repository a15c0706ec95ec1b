//! Patterns over code, from which the lexer has taken comments and literals.

use std::sync::LazyLock;

use regex::Regex;

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Says whether a C++ or Java function called `solution` has a body here.
pub(super) fn has_solution_with_body(code: &str) -> bool {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"[\w>&*\]]\s+solution\s*\([^;{}()]*\)[^;{}()]*\{|\bauto\s+solution\s*=")
    });
    DEFINITION.is_match(code)
}

/// Returns the code that is outside all braces.
pub(super) fn top_level(code: &str) -> String {
    let (mut depth, mut outside) = (0usize, String::new());
    for character in code.chars() {
        match character {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 {
            outside.push(character);
        }
    }
    outside
}
