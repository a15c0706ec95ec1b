//! Splits a source into the words and signs that an edit can change.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

pub(super) struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// Lines count from 0.
    pub line: usize,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text
            .starts_with(|first: char| first.is_alphabetic() || first == '_')
    }
}

fn pattern(ignored: &str) -> Regex {
    let strings =
        r#""""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|(?m:^[ \t]*(?:import|from|using|package|use)\b.*)"#;
    let code = r"\w+|===|!==|<=|>=|==|!=|&&|\|\||\+\+|--|\+=|-=|\*=|&=|\|=|->|=>|\.\.=?|//|\S";
    Regex::new(&format!("(?:{ignored}|{strings})|({code})")).expect("the pattern is valid")
}

/// Leaves out comments, strings and imports.
pub(super) fn tokens(source: &str, is_python: bool) -> Vec<Token<'_>> {
    static PYTHON: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"#.*|'{3}(?s:.*?)'{3}|'(?:\\.|[^'\\\n])*'"));
    static C_LIKE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"//.*|/\*(?s:.*?)\*/|#\s*include.*|'(?:\\.|[^'\\\n])'"));
    let found = if is_python { &PYTHON } else { &C_LIKE }.captures_iter(source);
    let (mut counted_to, mut line) = (0, 0);
    let tokens = found.filter_map(|found| found.get(1)).map(|found| {
        line += source[counted_to..found.start()].matches('\n').count();
        counted_to = found.start();
        Token {
            text: found.as_str(),
            span: found.range(),
            line,
        }
    });
    tokens.collect()
}

/// Returns the index of the bracket that closes the one at `open`.
pub(super) fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&index| {
        match tokens[index].text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}
