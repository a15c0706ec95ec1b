//! What a source's tokens show without parsing: its variables, its sizes and its brackets.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::idioms::part_named;
use super::{Edit, Genre};
use crate::language::{Language, Token, TokenKind, is_word_character};

const IMPORTS: [&str; 6] = ["import", "from", "using", "package", "use", "include"];
const FUNCTION_WORDS: [&str; 6] = ["def", "fn", "fun", "func", "function", "solution"];
/// A variable is a size if a word for one comes within this many tokens of its first use.
const SIZE_TOKENS: usize = 8;

pub(super) struct Code<'a> {
    pub source: &'a str,
    pub language: &'a Language,
    pub tokens: Vec<Token<'a>>,
    /// The indices of the tokens that are variables.
    pub variables: BTreeSet<usize>,
    uses: HashMap<&'a str, Vec<usize>>,
    type_brackets: HashSet<usize>,
    sizes: HashSet<&'a str>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: &'a Language) -> Self {
        let all = Vec::from_iter(language.tokens(source));
        let is_import = |line: &[Token]| {
            let first = line.iter().find(|token| token.text != "#");
            first.is_some_and(|token| IMPORTS.contains(&token.text))
        };
        let lines = all.chunk_by(|token, next| token.line == next.line);
        let mut code = Self {
            source,
            language,
            tokens: Vec::from_iter(lines.filter(|line| !is_import(line)).flatten().cloned()),
            variables: BTreeSet::new(),
            uses: HashMap::new(),
            type_brackets: HashSet::new(),
            sizes: HashSet::new(),
        };
        for (index, token) in code.tokens.iter().enumerate() {
            code.uses.entry(token.text).or_default().push(index);
        }
        code.type_brackets = code.find_type_brackets();
        code.variables = code.find_variables();
        code.sizes = code.find_sizes();
        code
    }

    /// A `<` opens a type's arguments if only what a type may hold lies between it and a `>`.
    fn find_type_brackets(&self) -> HashSet<usize> {
        let (mut found, mut open) = (HashSet::new(), Vec::new());
        for (index, token) in self.tokens.iter().enumerate() {
            match (token.text, token.kind) {
                ("<", _) => open.push(index),
                (">" | ">>", _) if !open.is_empty() => {
                    found.extend(open.drain(open.len().saturating_sub(token.text.len())..));
                    found.insert(index);
                }
                ("and" | "or" | "if" | "else", _) => open.clear(),
                ("," | "::" | "[" | "]" | "?", _) | (_, TokenKind::Name | TokenKind::Number) => {}
                _ => open.clear(),
            }
        }
        found
    }

    fn find_variables(&self) -> BTreeSet<usize> {
        let keywords = HashSet::<&str>::from_iter(self.language.idioms().keywords.split(' '));
        let is_name =
            |token: &Token| token.kind == TokenKind::Name && !keywords.contains(token.text);
        let is_variable = |&index: &usize| {
            let (token, next) = (&self.tokens[index], self.tokens.get(index + 1));
            let is_member =
                [".", "::"].contains(&self.near(index, -1)) && self.near(index, -2) != "self";
            let is_type = next.is_some_and(|next| next.line == token.line && is_name(next))
                || self.near(index, 1) == "<" && self.is_type_bracket(index + 1);
            is_name(token) && !is_member && !is_type && self.near(index, 1) != "("
        };
        (0..self.tokens.len()).filter(is_variable).collect()
    }

    fn find_sizes(&self) -> HashSet<&'a str> {
        let pairs = self.language.idioms().sizes.iter();
        let spellings = pairs.flat_map(|&(rows, columns)| [rows, columns]);
        let words: Vec<Token> = spellings
            .flat_map(|spelling| self.language.tokens(spelling))
            .filter(|word| word.kind == TokenKind::Name && word.text != "$")
            .collect();
        let is_word = |token: &Token| {
            let mut words = words.iter().map(|word| word.text);
            ["size", "length"].contains(&token.text)
                || words.any(|word| word == token.text || part_named(word, token).is_some())
        };
        let is_size = |name: &&str| {
            let after = &self.tokens[self.first_use(name)..];
            after.iter().take(SIZE_TOKENS).any(is_word)
        };
        self.uses.keys().copied().filter(is_size).collect()
    }

    /// Returns the token this far from `index`, or nothing beyond the ends.
    pub fn near(&self, index: usize, step: isize) -> &'a str {
        index
            .checked_add_signed(step)
            .and_then(|index| self.tokens.get(index))
            .map_or("", |token| token.text)
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.span_of(tokens)]
    }

    fn span_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }

    /// Returns the tokens before this one on its line.
    pub fn line_before(&self, index: usize) -> &[Token<'a>] {
        let line = self.tokens[index].line;
        &self.tokens[self.tokens.partition_point(|other| other.line < line)..index]
    }

    pub fn is_in_function_head(&self, index: usize) -> bool {
        let mut before = self.line_before(index).iter();
        before.any(|token| FUNCTION_WORDS.contains(&token.text))
    }

    /// Returns the index of the bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            match self.tokens[index].text {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            depth == 0
        })
    }

    pub fn uses(&self, name: &str) -> impl Iterator<Item = usize> {
        self.uses.get(name).into_iter().flatten().copied()
    }

    pub fn first_use(&self, name: &str) -> usize {
        self.uses(name).next().unwrap_or(0)
    }

    pub fn is_type_bracket(&self, index: usize) -> bool {
        self.type_brackets.contains(&index)
    }

    pub fn is_variable(&self, index: usize) -> bool {
        self.variables.contains(&index)
    }

    pub fn is_indexed(&self, name: &str) -> bool {
        self.uses(name).any(|other| self.near(other, 1) == "[")
    }

    pub fn is_size(&self, index: usize) -> bool {
        self.is_variable(index) && self.sizes.contains(self.near(index, 0))
    }

    pub fn sizes_before(&self, index: usize) -> BTreeSet<&'a str> {
        let sizes = (0..index).filter(|&other| self.is_size(other));
        let mut names = BTreeSet::from_iter(sizes.map(|other| self.near(other, 0)));
        names.retain(|name| !self.is_indexed(name));
        names
    }

    /// Replaces tokens, with a space where two words would otherwise join.
    pub fn replace(&self, genre: Genre, rank: u32, tokens: Range<usize>, text: &str) -> Edit {
        let span = self.span_of(tokens);
        let gap = |left: &str, right: &str| {
            let joins = left.ends_with(is_word_character) && right.starts_with(is_word_character);
            if joins { " " } else { "" }
        };
        let (before, after) = (&self.source[..span.start], &self.source[span.end..]);
        Edit {
            genre,
            span,
            replacement: [gap(before, text), text, gap(text, after)].concat(),
            rank,
        }
    }

    /// Removes tokens with the blanks before them, unless a word follows at once.
    pub fn remove(&self, genre: Genre, rank: u32, tokens: Range<usize>) -> Edit {
        let mut edit = self.replace(genre, rank, tokens, "");
        if !self.source[edit.span.end..].starts_with(is_word_character) {
            edit.span.start = self.source[..edit.span.start].trim_end().len();
        }
        edit
    }
}
