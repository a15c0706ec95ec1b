//! A rough look at source text, past its comments and strings.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// For languages with C's comments.
pub(super) fn bare_c_like(source: &str) -> Cow<'_, str> {
    static NOISE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#));
    NOISE.replace_all(source, " ")
}

pub(super) fn bare_python(source: &str) -> Cow<'_, str> {
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#)
    });
    NOISE.replace_all(source, " ")
}

/// Whether a C++ or Java function called `solution` has a body here.
pub(super) fn has_solution_with_body(source: &str) -> bool {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"[\w>&*\]]\s+solution\s*\([^;{}()]*\)[^;{}()]*\{|\bauto\s+solution\s*=")
    });
    DEFINITION.is_match(&bare_c_like(source))
}

/// For Kotlin and Go, which also have raw strings.
pub(super) fn bare_with_raw_strings(source: &str) -> Cow<'_, str> {
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\(?s:.)|[^"\\])*"|`[^`]*`|'(?:\\[^\n][^'\n]*|[^'\\\n])'"#,
        )
    });
    NOISE.replace_all(source, " ")
}

/// Rust has raw strings of its own, and a lone `'` before a lifetime.
pub(super) fn bare_rust(source: &str) -> Cow<'_, str> {
    static NOISE: LazyLock<Regex> = LazyLock::new(|| {
        let raw = r###"\b[bc]?r(?s:"[^"]*"|#".*?"#|##".*?"##)"###;
        pattern(&format!(
            r#"//.*|/\*(?s:.*?)\*/|{raw}|"(?:\\(?s:.)|[^"\\])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#
        ))
    });
    NOISE.replace_all(source, " ")
}

/// What is outside all braces.
pub(super) fn top_level(bare: &str) -> String {
    let mut depth = 0usize;
    let is_outside = |character: &char| {
        depth =
            (depth + usize::from(*character == '{')).saturating_sub(usize::from(*character == '}'));
        depth == 0
    };
    bare.chars().filter(is_outside).collect()
}
