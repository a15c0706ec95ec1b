//! Strips comments and strings from a source, so that a pattern matches only its code.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// This suits languages with C's comments.
pub(super) fn strip_c_like(source: &str) -> Cow<'_, str> {
    static NOT_CODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#));
    NOT_CODE.replace_all(source, " ")
}

pub(super) fn strip_python(source: &str) -> Cow<'_, str> {
    static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
    });
    NOT_CODE.replace_all(source, " ")
}

/// Says whether a C++ or Java function called `solution` has a body here.
pub(super) fn has_solution_with_body(source: &str) -> bool {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"[\w>&*\]]\s+solution\s*\([^;{}()]*\)[^;{}()]*\{|\bauto\s+solution\s*=")
    });
    DEFINITION.is_match(&strip_c_like(source))
}

/// This suits Kotlin and Go, which also have raw strings.
pub(super) fn strip_with_raw_strings(source: &str) -> Cow<'_, str> {
    static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\(?s:.)|[^"\\])*"|`[^`]*`|'(?:\\[^\n][^'\n]*|[^'\\\n])'"#,
        )
    });
    NOT_CODE.replace_all(source, " ")
}

/// Rust has raw strings of its own, and a lone `'` before a lifetime.
pub(super) fn strip_rust(source: &str) -> Cow<'_, str> {
    static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
        let raw = r###"\b[bc]?r(?s:"[^"]*"|#".*?"#|##".*?"##)"###;
        pattern(&format!(
            r#"//.*|/\*(?s:.*?)\*/|{raw}|"(?:\\(?s:.)|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#
        ))
    });
    NOT_CODE.replace_all(source, " ")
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
