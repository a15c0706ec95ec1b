//! Tells from a text alone whether it is a solution, and in which language.

use std::sync::LazyLock;

use regex::Regex;

use super::lexical::pattern;
use super::registry::LANGUAGES;
use super::toolchain::Language;

impl Language {
    /// Finds a language by its name, one of its extensions, or another usual label.
    pub fn labelled(label: &str) -> Option<&'static Self> {
        let label = label.to_lowercase();
        let label = label.trim_end_matches(|it: char| it.is_ascii_digit());
        LANGUAGES.iter().copied().find(|language| {
            language.name == label
                || language.extensions.contains(&label)
                || language.syntax.labels.contains(&label)
        })
    }

    /// Returns the language of the text's `solution`, if only one could have declared it.
    pub fn declared_in(text: &str) -> Option<&'static Self> {
        let fits = |language: &&Self| {
            let code = language.code_of(text);
            (language.syntax.defines_solution)(&code) && language.syntax.sign.is_match(&code)
        };
        let fitting: Vec<&Self> = LANGUAGES.iter().copied().filter(fits).collect();
        let is_extended = |language: &&Self| {
            fitting
                .iter()
                .any(|other| other.syntax.extends.contains(&language.name))
        };
        let mut left = fitting.iter().copied().filter(|it| !is_extended(it));
        match (left.next(), left.next()) {
            (only, None) => only,
            _ => None,
        }
    }

    /// Says whether the text is code throughout. Sentences around it, or indentation that an editor
    /// dropped, would make a compile error that is no mistake in the solution.
    pub fn reads_as_code(&self, text: &str) -> bool {
        static WORDS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?m)^[\p{L}\p{N}][^=(){}\[\];\n]*$|^\p{L}+ \p{L}+ \p{L}+ .*[^;{,]$")
        });
        static KEYWORD: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(import|from|package|use|using|class|struct|enum|interface|object|namespace|impl|type|typedef|template|public|private|protected|pub|static|final|inline|const|let|var|val|unsigned|long|int|bool|void|if|elif|else|for|while|do|try|except|finally|with|case|default|return|break|continue|pass|assert|del|global|export|async|data|internal|override|extension|protocol|guard|repeat|defer|char|double)\b",
            )
        });
        static WITHOUT_BODY: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?m)^def\s.*:[ \t]*(\n\s*\z|\z|\n([ \t]*\n)*\S)"));
        let code = self.code_of(text);
        let mut lines = WORDS.find_iter(&code);
        lines.all(|line| KEYWORD.is_match(line.as_str())) && !WITHOUT_BODY.is_match(&code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_known_by_its_declaration() {
        for language in LANGUAGES {
            let found = Language::declared_in(language.self_test).map(|it| it.name);
            assert_eq!(found, Some(language.name));
            assert!(language.reads_as_code(language.self_test));
        }
    }

    #[test]
    fn the_sites_templates_tell_the_languages_of_the_c_family_apart() {
        for (name, text) in [
            (
                "c",
                "#include <stdbool.h>\nlong long solution(int n) { return n; }",
            ),
            (
                "cpp",
                "#include <stdbool.h>\n#include <string>\nint solution(int n) { return n; }",
            ),
            (
                "cpp",
                "#include <stdio.h>\nbool solution(vector<int> n) { return 1; }",
            ),
            (
                "csharp",
                "using System;\npublic class Solution { public int solution(int[] n) { return 1; } }",
            ),
            (
                "java",
                "class Solution { public int solution(int[] n) { return 1; } }",
            ),
        ] {
            assert_eq!(Language::declared_in(text).map(|it| it.name), Some(name));
        }
    }

    #[test]
    fn a_declaration_that_another_language_shares_tells_nothing() {
        for text in [
            "int solution(int n) { return n; }",
            "def solution(key, lock)\n  true\nend",
            "def solution(key: Int): Boolean = { true }",
            "function solution(key: number[][]): boolean { return true; }",
        ] {
            assert!(Language::declared_in(text).is_none(), "{text}");
        }
    }
}
