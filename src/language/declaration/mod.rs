//! Reads how a source declares `solution`, without building it.

mod binding;
mod fit;
mod parameters;
mod types;

use std::sync::LazyLock;

use regex::Regex;

use super::lexical::pattern;
use crate::results::Type;
pub(crate) use binding::{Binding, convert, is_length_of};
pub(crate) use fit::Fit;
pub(super) use parameters::Style;
use types::Aliases;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeclaredParameter {
    /// The name is empty if the parameter has no plain name.
    pub name: String,
    pub kind: Option<Type>,
    pub has_default: bool,
}

/// A type is `None` where the source states none, or one that is not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub parameters: Vec<DeclaredParameter>,
    pub returns: Option<Type>,
}

/// Reads code, without its comments and strings, that declares `int solution(int[] a)`.
pub(super) fn type_first(code: &str) -> Vec<Declaration> {
    static START: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?<returns>[\w:<>\[\],&* \t]*[\w>\]&*])\s*\bsolution\s*(?:=\s*\[[&=]?\]\s*)?\(")
    });
    read_all(code, &START, Style::TypeFirst)
}

/// Reads code that declares `fn solution(a: i32) -> i32`, with any such keyword.
pub(super) fn after_keyword(code: &str, style: Style) -> Vec<Declaration> {
    static START: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(?:fun|func|fn)\s+solution\s*(?:<[^()]*>\s*)?\("));
    read_all(code, &START, style)
}

/// Reads code that need not state types.
pub(super) fn untyped(code: &str, start: &Regex) -> Vec<Declaration> {
    read_all(code, start, Style::NameFirst)
}

/// `start` ends where the parameters start, or has them in a group called `bare`.
fn read_all(code: &str, start: &Regex, style: Style) -> Vec<Declaration> {
    let aliases = Aliases::of(code);
    let read = |found: regex::Captures| {
        let rest = &code[found.get(0)?.end()..];
        let (list, after) = match found.name("bare") {
            Some(list) => (list.as_str(), ""),
            None => parameters::up_to_closing(rest)?,
        };
        let returns = match found.name("returns") {
            Some(before) => has_body(after).then_some(before.as_str())?,
            None => type_after(after),
        };
        Some(Declaration {
            parameters: parameters::read(list, style, &aliases)?,
            returns: aliases.resolve(returns),
        })
    };
    // The limit keeps a source that is full of calls from taking quadratic time.
    let mut found: Vec<_> = start
        .captures_iter(code)
        .take(64)
        .filter_map(read)
        .collect();
    found.reverse();
    found
}

/// Tells a definition from a call, by what follows the closing parenthesis.
fn has_body(after: &str) -> bool {
    static BODY: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*(?:(?:\w|->)[^;{}()]*)?\{"));
    BODY.is_match(after)
}

fn type_after(after: &str) -> &str {
    static RETURNS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[ \t]*(?:->|:)?([^{=:\n]*)"));
    let found = RETURNS.captures(after).and_then(|found| found.get(1));
    found.map_or("", |kind| kind.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(language: &str, source: &str) -> String {
        let kind = |kind: Option<Type>| kind.map_or("?".to_owned(), |kind| kind.to_string());
        let show = |declaration: &Declaration| {
            let parameters = declaration.parameters.iter();
            let parameters = parameters.map(|it| format!("{} {}", it.name, kind(it.kind)));
            format!(
                "{} -> {}",
                Vec::from_iter(parameters).join(", "),
                kind(declaration.returns)
            )
        };
        let language = crate::language::Language::labelled(language).unwrap();
        let read =
            crate::language::Submission::Source(language, Ok(source.to_owned())).declarations();
        Vec::from_iter(read.iter().map(show)).join("; ")
    }

    #[test]
    fn every_typed_language_gives_the_same_declaration() {
        for (language, source) in [
            (
                "java",
                "class Solution { public static List<String> solution(final int a[][], long b) throws Exception { return solution(a, b); } }",
            ),
            (
                "cpp",
                "#define ll long long\ntypedef vector<int> vi;\nusing vvi = std::vector<vi>;\n// int solution(int x) {\nvector<string> solution(const vvi &a, ll b) {}\nint main() { cout << solution({}, 1); }",
            ),
            (
                "kotlin",
                "class Solution { fun solution(a: Array<IntArray>, b: Long,): Array<String> = x }",
            ),
            (
                "go",
                "func solution(a [][]int, b int64) (answer []string) {}",
            ),
            (
                "rust",
                "pub fn solution<'a>(mut a: &'a [Vec<i32>], b: i64) -> Vec<String> {}",
            ),
            (
                "c",
                "char** solution(int **a, size_t a_rows, size_t a_cols, long long b) {}",
            ),
            (
                "csharp",
                "class Solution { public string[] solution(int[,] a, long b) {} }",
            ),
            (
                "swift",
                "func solution(_ a:[[Int]], _ b: Int64) -> [String] {}",
            ),
            (
                "python",
                "def solution(a: List[list[int]],\n  b: np.int64) -> list[str]:\n  pass",
            ),
        ] {
            assert_eq!(
                shown(language, source),
                "a int[][], b long -> string[]",
                "{language}"
            );
        }
    }

    #[test]
    fn what_is_not_stated_stays_unknown() {
        for (language, source, wanted) in [
            ("python", "solution = lambda a, b: a + b", "a ?, b ? -> ?"),
            ("python", "def solution(*all): pass", ""),
            ("javascript", "const solution = n => n", "n ? -> ?"),
            (
                "javascript",
                "function solution([x, y], k = 1) {}",
                " ?, k ? -> ?",
            ),
            ("kotlin", "fun solution(n: Int) = n", "n int -> ?"),
            (
                "go",
                "func solution(a, b int) bool {}",
                "a int, b int -> bool",
            ),
            (
                "cpp",
                "typedef a a;\nauto solution(map<int, int> m, a b) {}",
                "m ?, b ? -> ?",
            ),
        ] {
            assert_eq!(shown(language, source), wanted, "{source}");
        }
    }
}
