//! Older statements leave the quotes off strings of digits, and only their sentences tell.

use std::sync::LazyLock;

use regex::Regex;

pub(super) fn calls_it_a_string(prose: &str, name: &str) -> bool {
    let phrase = format!("문자열 {name}");
    // Only a particle may follow the name, since `문자열 m개` means m strings.
    let goes_on =
        |it: char| (it.is_alphanumeric() || it == '_') && !"이가은는을를와과".contains(it);
    prose
        .split(&phrase)
        .skip(1)
        .any(|after| !after.starts_with(goes_on))
}

pub(super) fn asks_for_a_string(prose: &str) -> bool {
    static REQUEST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"문자열(?:을|로| 형태로) (?:바꾸어 |바꿔 |만들어 )?(?:return|반환|리턴)|(?i)\breturns? [^.\n]*\bas a string")
            .expect("the pattern is valid")
    });
    REQUEST.is_match(prose)
}

/// Says whether the answer is a number written in another base, which may be meant as a string.
pub(super) fn asks_for_a_numeral(prose: &str) -> bool {
    static REQUEST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?<notation>\w*(?:진법|진수|숫자))으?로 (?:바꾼|바꿔|바꾸어|변환|표현|나타)[^.\n]*(?:return|반환|리턴)|(?i)\breturns? [^.\n]*\bin (?:binary|base)\b")
            .expect("the pattern is valid")
    });
    let speaks_of_bases = ["진법", "진수", "binary", "base"]
        .iter()
        .any(|word| prose.contains(word));
    let is_decimal = |name: regex::Match| {
        ["10진", "십진"]
            .iter()
            .any(|it| name.as_str().starts_with(it))
    };
    speaks_of_bases
        && REQUEST
            .captures_iter(prose)
            .any(|found| !found.name("notation").is_some_and(is_decimal))
}
