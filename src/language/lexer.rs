//! Splits a source into tokens. A language says only how it spells comments and literals.

use std::ops::Range;

/// A longer operator comes before those that it starts with.
const OPERATORS: [&str; 26] = [
    "===", "!==", "..<", "..=", "...", "..", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=",
    "-=", "*=", "&=", "|=", ":=", "->", "=>", "<<", ">>", "::", "//",
];

/// An `Enclosure` is one way to spell a comment or a literal. Most hold the text that opens them.
#[derive(Clone, Copy)]
pub(super) enum Enclosure {
    LineComment(&'static str),
    BlockComment,
    NestingComment,
    /// It has escapes, and ends on its line.
    Quoted(&'static str),
    /// It has escapes, and may span lines.
    Multiline(&'static str),
    /// It has no escapes, and may span lines.
    Raw(&'static str),
    /// One character or escape, so that a lifetime or a digit separator opens nothing.
    Character,
    /// `@"a ""b"""`
    Verbatim(&'static str),
    /// `r#"a"#`, with any number of marks after the prefix.
    Hashed(&'static str),
    /// `R"name(a)name"`
    Named,
    /// `/a/`, where a division cannot stand.
    Slashed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// Keywords are names too.
    Name,
    Number,
    Operator,
    Literal,
    Comment,
}

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Range<usize>,
    /// Lines count from 0.
    pub line: usize,
}

/// Any text can be lexed: what opens a comment or a literal and is never closed is plain code.
pub(crate) struct Lexer<'a> {
    source: &'a str,
    enclosures: &'static [Enclosure],
    /// For each enclosure, where its end was last sought in vain. No text is searched twice.
    searched: Vec<Range<usize>>,
    position: usize,
    line: usize,
    follows_a_value: bool,
}

/// A search for the end of an enclosure gives the number of bytes that it has passed.
enum Search {
    Closed(usize),
    Unclosed(usize),
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a str, enclosures: &'static [Enclosure]) -> Self {
        Self {
            source,
            enclosures,
            searched: vec![0..0; enclosures.len()],
            position: 0,
            line: 0,
            follows_a_value: false,
        }
    }

    /// Counts the further lines of the statement at `start`, which brackets, literals and `\` carry on.
    pub fn continuation_lines(&mut self, start: usize) -> usize {
        (self.position, self.line) = (start, 0);
        let (mut depth, mut last_line, mut is_continued) = (0usize, 0, false);
        for token in self {
            if token.line > last_line && depth == 0 && !is_continued {
                break;
            }
            match token.text {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            is_continued = token.text == "\\";
            last_line = token.line + token.text.matches('\n').count();
        }
        last_line
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let passed = &self.source[self.position..][..length];
        self.position += length;
        self.line += passed.matches('\n').count();
        passed
    }

    fn enclosed(&mut self, rest: &str) -> Option<(TokenKind, usize)> {
        for (enclosure, searched) in self.enclosures.iter().zip(&mut self.searched) {
            let is_division = matches!(enclosure, Enclosure::Slashed) && self.follows_a_value;
            if is_division || searched.contains(&self.position) {
                continue;
            }
            match enclosure.search(rest) {
                Some(Search::Closed(length)) => return Some((enclosure.kind(), length)),
                Some(Search::Unclosed(length)) => {
                    *searched = self.position + 1..self.position + length
                }
                None => {}
            }
        }
        None
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = self.source[self.position..].trim_start();
        self.advance(self.source.len() - self.position - rest.len());
        let (kind, length) = self.enclosed(rest).or_else(|| word_or_operator(rest))?;
        let (span, line) = (self.position..self.position + length, self.line);
        let text = self.advance(length);
        self.follows_a_value = match kind {
            TokenKind::Comment => self.follows_a_value,
            TokenKind::Operator => [")", "]", "}", "++", "--"].contains(&text),
            _ => text != "return",
        };
        Some(Token {
            kind,
            text,
            span,
            line,
        })
    }
}

pub(crate) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn word_or_operator(rest: &str) -> Option<(TokenKind, usize)> {
    let first = rest.chars().next()?;
    if !is_word_character(first) && !['$', '@'].contains(&first) {
        let operator = OPERATORS.iter().find(|&it| rest.starts_with(it));
        let length = operator.map_or(first.len_utf8(), |it| it.len());
        return Some((TokenKind::Operator, length));
    }
    let after = rest[first.len_utf8()..].trim_start_matches(is_word_character);
    let kind = if first.is_ascii_digit() {
        TokenKind::Number
    } else {
        TokenKind::Name
    };
    Some((kind, rest.len() - after.len()))
}

impl Enclosure {
    fn kind(self) -> TokenKind {
        match self {
            Self::LineComment(_) | Self::BlockComment | Self::NestingComment => TokenKind::Comment,
            _ => TokenKind::Literal,
        }
    }

    /// Returns `None` unless the text starts with such an enclosure.
    fn search(self, text: &str) -> Option<Search> {
        let after = |opening: &str| text.starts_with(opening).then_some(opening.len());
        Some(match self {
            Self::LineComment(mark) => {
                after(mark)?;
                Search::Closed(text.find('\n').unwrap_or(text.len()))
            }
            Self::BlockComment => scan(text, after("/*")?, "*/", |_| Some(1)),
            Self::NestingComment => nesting_comment(text, after("/*")?),
            Self::Quoted(quote) => scan(text, after(quote)?, quote, step_on_line),
            Self::Multiline(quote) => scan(text, after(quote)?, quote, |it| Some(step(it))),
            Self::Raw(quote) => scan(text, after(quote)?, quote, |_| Some(1)),
            Self::Character => {
                let first = text.strip_prefix('\'')?.chars().next()?;
                if first == '\\' {
                    scan(text, 1, "'", step_on_line)
                } else {
                    scan(text, 1 + first.len_utf8(), "'", |_| None)
                }
            }
            Self::Verbatim(opening) => {
                let mut start = after(opening)?;
                loop {
                    match scan(text, start, "\"", |_| Some(1)) {
                        Search::Closed(end) if text[end..].starts_with('"') => start = end + 1,
                        search => break search,
                    }
                }
            }
            Self::Hashed(prefix) => {
                let quoted = text[after(prefix)?..].trim_start_matches('#');
                let quote = text.len() - quoted.len();
                if !quoted.starts_with('"') {
                    return Some(Search::Unclosed(quote));
                }
                let marks = "#".repeat(text[..quote].matches('#').count());
                scan(text, quote + 1, &format!("\"{marks}"), |_| Some(1))
            }
            Self::Named => {
                let name = text.strip_prefix("R\"")?;
                let length = name.bytes().take(17).position(|byte| byte == b'(')?;
                let closing = format!("){}\"", &name[..length]);
                scan(text, length + 3, &closing, |_| Some(1))
            }
            Self::Slashed => {
                let mut is_in_class = false;
                scan(text, after("/")?, "/", |rest| {
                    is_in_class = rest[0] == b'[' || is_in_class && rest[0] != b']';
                    let length = step_on_line(rest)?;
                    let slashes = rest.iter().skip(length).take_while(|&&byte| byte == b'/');
                    Some(length + if is_in_class { slashes.count() } else { 0 })
                })
            }
        })
    }
}

/// Looks for `closing` from `start`. `step` says how many bytes to pass, or that the search must end.
fn scan(
    text: &str,
    start: usize,
    closing: &str,
    mut step: impl FnMut(&[u8]) -> Option<usize>,
) -> Search {
    let mut position = start;
    while let Some(rest @ [_, ..]) = text.as_bytes().get(position..) {
        if rest.starts_with(closing.as_bytes()) {
            return Search::Closed(position + closing.len());
        }
        let Some(length) = step(rest) else { break };
        position += length;
    }
    Search::Unclosed(position)
}

fn step(rest: &[u8]) -> usize {
    if rest[0] == b'\\' { 2 } else { 1 }
}

fn step_on_line(rest: &[u8]) -> Option<usize> {
    (rest[0] != b'\n').then(|| step(rest))
}

fn nesting_comment(text: &str, mut position: usize) -> Search {
    let mut depth = 1;
    while depth > 0 {
        match &text.as_bytes()[position..] {
            [b'/', b'*', ..] => (depth, position) = (depth + 1, position + 2),
            [b'*', b'/', ..] => (depth, position) = (depth - 1, position + 2),
            [_, ..] => position += 1,
            [] => return Search::Unclosed(position),
        }
    }
    Search::Closed(position)
}

#[cfg(test)]
mod tests {
    use crate::language::{LANGUAGES, Language};
    use crate::support::dice::Dice;

    #[test]
    fn each_languages_comments_and_literals_are_left_out() {
        for (label, hidden) in [
            ("py", &["# a 'b", "'a # b'", r#""a\"b""#, "'''a\n'b'''"][..]),
            ("java", &["// a", "/* /* a */", "'\"'", "\"\"\"\n\"a\"\"\""]),
            ("c", &[r"'\''", r"'\x41'", "\"a\\\nb\"", "'한'"]),
            ("cpp", &[r#"R"x(a)"\)x""#, r#"R"(")""#]),
            ("cs", &[r#"@"a\""#, "@\"a\"\"\nb\"", r#"@$"{a}\""#]),
            ("js", &["'a < b'", "`a\n\\`${b}`", r#"/["/]\/'/"#]),
            ("kt", &["/* /* a */ b */", r#""""a\""""#]),
            ("go", &["`a\\`", "/* /* a */"]),
            ("rs", &[r###"r##"a"#"##"###, r#"br"\""#, "\"a\nb\"", "'{'"]),
            ("swift", &[r##"#"a"b\"#"##, "\"\"\"\na\"\n\"\"\""]),
        ] {
            let language = Language::labelled(label).unwrap();
            for text in hidden {
                let code = language.code_of(&format!("x = {text}\ny"));
                assert_eq!(code, "x =  \ny", "{label}: {text}");
            }
        }
    }

    #[test]
    fn what_only_looks_like_an_opening_is_code() {
        for (label, code) in [
            ("py", "a // b"),
            ("py", "it's\nit's"),
            ("java", "a /* b"),
            ("cpp", "1'000'000 + 2'000"),
            ("js", "a / b / (c) / d[0] / e++ / 2"),
            ("rs", "fn f<'a>(r#in: &'a T, b: &'a T)"),
            ("swift", "#if a"),
        ] {
            assert_eq!(Language::labelled(label).unwrap().code_of(code), code);
        }
    }

    #[test]
    fn tokens_have_their_text_and_line() {
        let swift = Language::labelled("swift").unwrap();
        let tokens = swift.tokens("0..<n /* a\n */ 1...$0.count");
        let found = Vec::from_iter(tokens.map(|it| format!("{}@{}", it.text, it.line)));
        let wanted = "0@0 ..<@0 n@0 1@1 ...@1 $0@1 .@1 count@1";
        assert_eq!(found.join(" "), wanted);
    }

    #[test]
    fn any_text_is_split_into_tokens_in_order() {
        let pieces = Vec::from_iter("\"'`/*\\#@$Rr()[]\n 한a1".chars());
        for seed in 0..1000 {
            let mut dice = Dice::new(seed, 0);
            let text = String::from_iter((0..24).map(|_| pieces[dice.below(pieces.len())]));
            for language in LANGUAGES {
                let mut end = 0;
                for token in language.tokens(&text) {
                    assert!(end <= token.span.start && !token.text.is_empty(), "{text}");
                    end = token.span.end;
                }
            }
        }
    }
}
