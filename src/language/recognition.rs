//! Tells from a text alone whether it is a solution, and in which language.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::lexical::{pattern, strip_c_like, strip_python, strip_with_raw_strings};
use super::registry::LANGUAGES;
use super::toolchain::Language;

/// Each pattern matches a declaration that no other language, supported or not, would spell so.
const DECLARATIONS: [(&str, &str); 7] = [
    (
        "python",
        r"(?m)^[ \t]*def\s+solution\s*\([^()]*\)\s*(->.*|:[ \t]*(return\b.*)?)$|^solution\s*=\s*lambda\b",
    ),
    (
        "java",
        r"\b(public|private|protected)\s+[\w\[\]<>, ]+\ssolution\s*\(|\b(boolean|String|\w+\[\])\s+solution\s*\(|\ssolution\s*\([^()]*(\[\]\s+\w|\bString\s)",
    ),
    (
        "cpp",
        r"\b(bool|string|long long)\s+solution\s*\([^()\[\]]*\)|\ssolution\s*\([^()]*(\bvector\s*<|std::)|\bvector\s*<.*>\s*solution\s*\(|#\s*include\s*<(\w+|bits/.*)>",
    ),
    (
        "javascript",
        r"\bfunction\s+solution\s*\([^():$]*\)\s*\{|\b(const|let|var)\s+solution\s*=\s*(function\b|\([^():]*\)\s*=>|\w+\s*=>)",
    ),
    ("kotlin", r"\bfun\s+solution\s*\("),
    ("go", r"\bfunc\s+[sS]olution\s*\([^():]*\)\s*[\w\[(]"),
    ("rust", r"\bfn\s+solution\s*[(<]"),
];

impl Language {
    /// Finds a language by its name, one of its extensions, or another usual label.
    pub fn labelled(label: &str) -> Option<&'static Self> {
        let label = label.to_lowercase();
        let label = match label.trim_end_matches(|it: char| it.is_ascii_digit()) {
            "ipython" | "pypy" => "python",
            "node" | "nodejs" | "jsx" => "javascript",
            "golang" => "go",
            other => other,
        };
        LANGUAGES
            .into_iter()
            .find(|language| language.name == label || language.extensions.contains(&label))
    }

    /// Returns the language of the text's `solution`, if only one could have declared it.
    pub fn declared_in(text: &str) -> Option<&'static Self> {
        static PATTERNS: LazyLock<[(&str, Regex); 7]> =
            LazyLock::new(|| DECLARATIONS.map(|(name, source)| (name, pattern(source))));
        static C_SHARP: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"\busing\s+System\b|\[,\]|\bpublic\s+(bool|string)\b"));
        let mut fitting = PATTERNS.iter().filter_map(|(name, declaration)| {
            let language = Self::labelled(name)?;
            let code = language.code_of(text);
            let fits = (language.defines_solution)(text)
                && declaration.is_match(&code)
                && !C_SHARP.is_match(&code);
            fits.then_some(language)
        });
        fitting.next().filter(|_| fitting.next().is_none())
    }

    /// Says whether the text is code throughout. Sentences around it, or indentation that an editor
    /// dropped, would make a compile error that is no mistake in the solution.
    pub fn reads_as_code(&self, text: &str) -> bool {
        static WORDS: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?m)^[\p{L}\p{N}][^=(){}\[\];\n]*$|^\p{L}+ \p{L}+ \p{L}+ .*[^;{,]$")
        });
        static KEYWORD: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"^(import|from|package|use|using|class|struct|enum|interface|object|namespace|impl|type|typedef|template|public|private|protected|pub|static|final|inline|const|let|var|val|unsigned|long|int|bool|void|if|elif|else|for|while|do|try|except|finally|with|case|default|return|break|continue|pass|assert|del|global|export|async|data)\b",
            )
        });
        static WITHOUT_BODY: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?m)^def\s.*:[ \t]*(\n\s*\z|\z|\n([ \t]*\n)*\S)"));
        let code = self.code_of(text);
        let mut lines = WORDS.find_iter(&code);
        lines.all(|line| KEYWORD.is_match(line.as_str())) && !WITHOUT_BODY.is_match(&code)
    }

    fn code_of<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.name {
            "python" => strip_python(text),
            "kotlin" | "go" => strip_with_raw_strings(text),
            _ => strip_c_like(text),
        }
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
    fn a_declaration_that_another_language_shares_tells_nothing() {
        for text in [
            "int solution(int n) { return n; }",
            "func solution(_ key: [[Int]]) -> Bool { return true }",
            "def solution(key, lock)\n  true\nend",
            "def solution(key: Int): Boolean = { true }",
            "function solution(key: number[][]): boolean { return true; }",
            "public class Solution { public bool solution(int[,] key) { return true; } }",
        ] {
            assert!(Language::declared_in(text).is_none(), "{text}");
        }
    }
}
