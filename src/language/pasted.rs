//! Code that was copied from a web page holds spaces that only some compilers take for spaces.

use std::collections::BTreeSet;

use super::failure::Halt;
use super::toolchain::Language;

const ZERO_WIDTH: [char; 2] = ['\u{200b}', '\u{feff}'];

impl Language {
    /// Builds the source as written, so that no string changes in a source that compiles. If it is
    /// refused, and has odd spaces in its code, it is built again with plain ones.
    pub(super) fn forgiving_odd_spaces<T>(
        &self,
        source: &str,
        build: impl Fn(&str) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let built = build(source);
        let is_refused = built.as_ref().is_err_and(|halt| halt.refusal().is_some());
        if is_refused && let Some(plain) = self.with_plain_spaces(source) {
            return build(&plain);
        }
        built
    }

    fn with_plain_spaces(&self, source: &str) -> Option<String> {
        let is_odd = |it: &char| !it.is_ascii() && it.is_whitespace() || ZERO_WIDTH.contains(it);
        let code = self.code_of(source);
        let odd: BTreeSet<char> = code.chars().filter(is_odd).collect();
        if odd.is_empty() {
            return None;
        }
        let mut plain = source.to_owned();
        for space in odd {
            plain = plain.replace(space, if space.is_whitespace() { " " } else { "" });
        }
        Some(plain)
    }
}

#[cfg(test)]
mod tests {
    use crate::language::cpp::CPP;

    #[test]
    fn only_spaces_that_the_code_itself_holds_are_replaced() {
        assert_eq!(CPP.with_plain_spaces("f(\"\u{a0}\"); // \u{3000}"), None);
        assert_eq!(
            CPP.with_plain_spaces("int\u{a0}a\u{200b} = f(\"\u{3000}\");")
                .as_deref(),
            Some("int a = f(\"\u{3000}\");")
        );
    }
}
