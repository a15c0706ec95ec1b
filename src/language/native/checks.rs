//! A build with the compiler's bounds and undefined-behaviour checks. It finds lines, and never decides a grade.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::lexical::pattern;

pub const SOURCE: &str = include_str!("checks.c");

/// A checked build has the compiler's tests for overruns and undefined behaviour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Plain,
    Checked,
}

/// The flags follow the ordinary flags and the sources, and so override the optimisation.
pub const FLAGS: [&str; 9] = [
    "../in/checks.c",
    "-O0",
    "-g1",
    "-fsanitize=undefined",
    "-fno-sanitize=vptr,vla-bound",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-lbacktrace",
    "-ldl",
];

/// With this, a failed check raises the signal on which the place is printed.
pub const OPTIONS: (&str, &str) = ("UBSAN_OPTIONS", "abort_on_error=1");

/// Returns what a checked program's last words say, with the place in the submission.
pub fn finding(output: &str) -> Option<String> {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(lockjudge-submission\.\w+:\d+):(?:\d+: runtime error| stopped here): (.*)")
    });
    static REASON: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:runtime error|Fatal error): (.*)|(Assertion .* failed)"));
    let [place, what] = PLACE.captures_iter(output).last()?.extract().1;
    let reason = REASON
        .captures_iter(output)
        .last()
        .and_then(|found| found.get(1).or(found.get(2)));
    let reason = match reason.map(|reason| reason.as_str()) {
        Some(text) if text.contains("__n < ") || text.contains("__pos <") => {
            "an index is out of bounds"
        }
        Some(text) if text.contains("empty()") => "the container is empty",
        Some(text) => text,
        None => what,
    };
    Some(format!("{place}: {reason:.200}"))
}
