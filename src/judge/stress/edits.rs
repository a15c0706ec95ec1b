//! The small edits that `--fix` tries, the likeliest first.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use super::tokens::{Token, closing, tokens};

/// Two places are twins, as a row's code and a column's are, only within this many lines.
const TWIN_LINES: usize = 6;
const NEARBY_LINES: usize = 8;
/// The flag or counter of a loop is set up within this many lines before a `break` in it.
const LOOP_LINES: usize = 20;

/// Any word or sign in a group may stand for another. The number is the edit's rank.
const GROUPS: [(u32, &[&str]); 22] = [
    (1, &["<", "<="]),
    (1, &[">", ">="]),
    (1, &["..", "..="]),
    (1, &["until", ".."]),
    (2, &["==", "!="]),
    (2, &["===", "!=="]),
    (3, &["and", "or"]),
    (3, &["&&", "||"]),
    (3, &["True", "False"]),
    (3, &["true", "false"]),
    (3, &["break", "continue"]),
    (3, &["min", "max"]),
    (3, &["any", "all"]),
    (3, &["some", "every"]),
    (4, &["+", "-"]),
    (4, &["+=", "-=", "="]),
    (4, &["++", "--"]),
    (5, &["&=", "|=", "="]),
    (5, &["<", "<=", ">", ">=", "==", "!="]),
    (7, &["&", "|", "^"]),
    (7, &["*", "+"]),
    (7, &["/", "%"]),
];

const KEYWORDS: &str = "and as auto bool boolean break char class const continue def double else elif false False fn for fun func function \
    if in int is lambda let long mut new None not or pass private public range return self static this true True until val var void while _";

/// A change replaces a span of the source. It never adds or removes a line.
#[derive(Clone)]
struct Change {
    rank: u32,
    token: usize,
    span: Range<usize>,
    text: String,
}

struct Source<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    language: &'a str,
    changes: Vec<Change>,
}

/// Returns the edited sources. They are made one at a time, since a long source has thousands.
pub(super) fn edited<'a>(text: &'a str, language: &'a str) -> impl Iterator<Item = String> + 'a {
    let mut source = Source {
        text,
        tokens: tokens(text, language == "python"),
        language,
        changes: Vec::new(),
    };
    for index in 0..source.tokens.len() {
        source.operators(index);
        source.numbers(index);
        source.bounds(index);
        source.loop_starts(index);
        source.rejections(index);
        source.names(index);
        source.swapped_indices(index);
        source.swapped_arguments(index);
    }
    let mut edits = source.twins();
    edits.extend(
        source
            .changes
            .iter()
            .map(|change| (2 * change.rank, vec![change.clone()])),
    );
    edits.sort_by_key(|(rank, _)| *rank);
    let mut seen = HashSet::from([blake3::hash(text.as_bytes())]);
    let applied = edits.into_iter().map(move |(_, changes)| {
        let mut edited = text.to_owned();
        for change in changes.iter().rev() {
            edited.replace_range(change.span.clone(), &change.text);
        }
        edited
    });
    applied.filter(move |edited| seen.insert(blake3::hash(edited.as_bytes())))
}

impl<'a> Source<'a> {
    /// Returns the token this far from `index`, or nothing beyond the ends.
    fn near(&self, index: usize, step: isize) -> &'a str {
        index
            .checked_add_signed(step)
            .and_then(|index| self.tokens.get(index))
            .map_or("", |token| token.text)
    }

    fn replace(&mut self, rank: u32, tokens: Range<usize>, text: impl Into<String>) {
        let span = self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end;
        self.changes.push(Change {
            rank,
            token: tokens.start,
            span,
            text: text.into(),
        });
    }

    /// Removes tokens with the blanks before them, unless that would join two lines.
    fn remove(&mut self, rank: u32, tokens: Range<usize>) {
        let span = self.tokens[tokens.start - 1].span.end..self.tokens[tokens.end - 1].span.end;
        if !self.text[span.clone()].contains('\n') {
            self.changes.push(Change {
                rank,
                token: tokens.start,
                span,
                text: String::new(),
            });
        }
    }

    /// A comparison has blanks on both sides or a short name before it, and a type's brackets have neither.
    fn is_type_bracket(&self, index: usize) -> bool {
        let is_type = |name: &str| {
            name.len() > 2 && name.starts_with(char::is_uppercase)
                || [
                    "vector", "pair", "map", "set", "queue", "stack", "deque", "int", "long",
                    "bool", "string", "i32", ">",
                ]
                .contains(&name)
        };
        ["<", ">"].contains(&self.near(index, 0))
            && self.language != "python"
            && is_type(self.near(index, -1))
    }

    fn operators(&mut self, index: usize) {
        let own = self.near(index, 0);
        if self.is_type_bracket(index) {
            return;
        }
        // An assignment may lack its operator only where it stores into an element.
        let is_plain_assignment = own == "=" && self.near(index, -1) != "]";
        let is_kotlin = self.language == "kotlin";
        for (rank, group) in GROUPS
            .iter()
            .filter(|(_, group)| group.contains(&own) && !is_plain_assignment)
        {
            for &other in group
                .iter()
                .filter(|&&other| other != own && (other != "until" || is_kotlin))
            {
                self.replace(*rank, index..index + 1, other);
            }
        }
        match (own, self.language) {
            ("not" | "!", _) if index > 0 => self.remove(5, index..index + 1),
            ("int", "cpp" | "c") if self.near(index, 1) != ">" => {
                self.replace(6, index..index + 1, "long long")
            }
            ("int", "java" | "csharp") if self.near(index, 1) != "[" => {
                self.replace(6, index..index + 1, "long")
            }
            _ => {}
        }
    }

    fn numbers(&mut self, index: usize) {
        let Ok(number) = self.near(index, 0).parse::<u32>().map(i64::from) else {
            return;
        };
        let (before, after) = (self.near(index, -1), self.near(index, 1));
        if number <= 1 && ["+", "-"].contains(&before) && index > 1 {
            self.remove(1, index - 1..index + 1);
        }
        if number == 1 && (self.near(index, -2), before, after) == ("range", "(", ",") {
            self.replace(1, index..index + 1, "0");
        }
        if number == 1 && before == "-" {
            self.replace(3, index - 1..index + 1, "0");
        }
        if number == 1 && before == "+" && index > 1 && self.is_size_at(index - 2) {
            for size in self.sizes_before(index) {
                self.replace(5, index..index + 1, size);
            }
        }
        // A size that is too small is seldom off by just one.
        if number >= 10 {
            let is_array_size = (before, after) == ("[", "]");
            let rank = if is_array_size { 0 } else { 2 };
            self.replace(rank, index..index + 1, (2 * number).to_string());
        }
        self.replace(2, index..index + 1, (number + 1).to_string());
        self.replace(2, index..index + 1, (number - 1).to_string());
    }

    /// Adds or takes one at the end of an expression. Loop bounds are the likeliest.
    fn bounds(&mut self, index: usize) {
        let (token, next) = (&self.tokens[index], self.near(index, 1));
        let ends_a_value = self.is_variable(index)
            || token.text == ")"
            || self.near(index, -1) == "." && token.is_name();
        if !ends_a_value || ![")", "]", ",", ";", ":", "{", "&&", "and"].contains(&next) {
            return;
        }
        let on_its_line = || {
            self.tokens[..index]
                .iter()
                .rev()
                .take_while(|other| other.line == token.line)
        };
        if on_its_line()
            .any(|other| ["def", "fn", "fun", "func", "function", "solution"].contains(&other.text))
        {
            return;
        }
        let is_bound = on_its_line()
            .take(8)
            .any(|other| ["range", "<", "<=", "..", "until"].contains(&other.text));
        let (rank, text) = (if is_bound { 2 } else { 6 }, token.text);
        for sign in ["+", "-"] {
            self.replace(rank, index..index + 1, format!("{text} {sign} 1"));
        }
        // A loop over offsets often stops a whole size too early.
        if is_bound && self.is_size_at(index) {
            for size in self.sizes_before(index) {
                self.replace(5, index..index + 1, format!("{text} + {size}"));
            }
        }
    }

    /// Starts a loop a whole size before zero, as an offset that may hang over an edge must.
    fn loop_starts(&mut self, index: usize) {
        let own = self.near(index, 0);
        let is_bare_range = (self.near(index, -1), own) == ("range", "(")
            && closing(&self.tokens, index).is_some_and(|end| {
                self.tokens[index..end]
                    .iter()
                    .all(|token| token.text != ",")
            });
        let is_zero_start = own == "0"
            && (self.near(index, -2) == "range"
                || ["..", "..<", "...", "until"].contains(&self.near(index, 1))
                || self.near(index, 1) == ";"
                    && (-5..0).any(|step| self.near(index, step) == "for"));
        if !is_bare_range && !is_zero_start {
            return;
        }
        for size in self.sizes_before(index) {
            let text = if is_bare_range {
                format!("(1 - {size}, ")
            } else {
                format!("1 - {size}")
            };
            self.replace(4, index..index + 1, text);
        }
    }

    /// Makes a `break` or `continue` reject what the loop was checking: by an answer, or by spoiling its flag or counter.
    fn rejections(&mut self, index: usize) {
        if !["break", "continue"].contains(&self.near(index, 0)) {
            return;
        }
        let is_literal = |text: &str| ["true", "false", "True", "False", "0"].contains(&text);
        let answers: BTreeSet<&str> = self
            .uses("return")
            .map(|other| self.near(other, 1))
            .filter(|answer| is_literal(answer))
            .collect();
        for answer in answers {
            self.replace(3, index..index + 1, format!("return {answer}"));
        }
        let line = self.tokens[index].line;
        let spoilers: BTreeSet<String> = (0..index)
            .filter(|&other| line - self.tokens[other].line <= LOOP_LINES)
            .filter_map(|other| self.spoiler(other))
            .collect();
        let is_bare_body =
            self.language != "python" && [")", "else"].contains(&self.near(index, -1));
        let end = index + 1 + usize::from(is_bare_body && self.near(index, 1) == ";");
        for spoiler in spoilers {
            let text = if is_bare_body {
                format!("{{ {spoiler}; break; }}")
            } else {
                format!("{spoiler}; break")
            };
            self.replace(3, index..end, text);
        }
    }

    /// If a flag or a counter is set up here, returns an assignment that its later test cannot pass.
    fn spoiler(&self, index: usize) -> Option<String> {
        // Go declares with `:=`, which is two tokens.
        let sign = 1 + isize::from(self.near(index, 1) == ":");
        if !self.is_variable(index) || self.near(index, sign) != "=" {
            return None;
        }
        let spoiled = match self.near(index, sign + 1) {
            "true" => "false",
            "false" => "true",
            "True" => "False",
            "False" => "True",
            "0" if !(-3..0).any(|step| self.near(index, step) == "for") => "-1000000",
            _ => return None,
        };
        Some(format!("{} = {spoiled}", self.near(index, 0)))
    }

    fn uses(&self, name: &'a str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&other| self.tokens[other].text == name)
    }

    fn first_use(&self, name: &'a str) -> usize {
        self.uses(name).next().unwrap_or(0)
    }

    fn is_indexed(&self, name: &'a str) -> bool {
        self.uses(name).any(|other| self.near(other, 1) == "[")
    }

    fn is_size(&self, name: &'a str) -> bool {
        self.tokens[self.first_use(name)..]
            .iter()
            .take(8)
            .any(|token| ["len", "size", "length", "GetLength"].contains(&token.text))
    }

    fn is_size_at(&self, index: usize) -> bool {
        self.is_variable(index) && self.is_size(self.near(index, 0))
    }

    fn sizes_before(&self, index: usize) -> BTreeSet<&'a str> {
        (0..index)
            .filter(|&other| self.is_size_at(other))
            .map(|other| self.near(other, 0))
            .filter(|name| !self.is_indexed(name))
            .collect()
    }

    fn is_variable(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        let is_member = self.near(index, -1) == "." && self.near(index, -2) != "self";
        let is_followed_by_its_name = self.language != "python"
            && self.tokens.get(index + 1).is_some_and(|next| {
                next.line == token.line && next.is_name() && !["in", "until"].contains(&next.text)
            });
        token.is_name()
            && !is_member
            && !is_followed_by_its_name
            && self.near(index, 1) != "("
            && !self.is_type_bracket(index + 1)
            && !KEYWORDS.split(' ').any(|word| word == token.text)
    }

    /// Puts another variable in a variable's place. Those that are declared together, like `m, n`, are the likeliest.
    fn names(&mut self, index: usize) {
        let own = &self.tokens[index];
        if !self.is_variable(index) || self.first_use(own.text) == index {
            return;
        }
        let variables = (0..self.tokens.len())
            .filter(|&other| self.tokens[other].text != own.text && self.is_variable(other));
        let mut ranks: BTreeMap<&str, u32> = BTreeMap::new();
        for other in variables.map(|other| &self.tokens[other]) {
            if ranks.contains_key(other.text) || self.first_use(other.text) > index {
                continue;
            }
            let are_siblings = self.tokens[self.first_use(other.text)]
                .line
                .abs_diff(self.tokens[self.first_use(own.text)].line)
                <= 1;
            match (
                self.is_indexed(own.text) == self.is_indexed(other.text),
                self.is_size(own.text) && self.is_size(other.text),
            ) {
                (true, true) => ranks.insert(other.text, 2),
                (is_alike, _) if are_siblings => {
                    ranks.insert(other.text, if is_alike { 3 } else { 6 })
                }
                (true, _) if other.line.abs_diff(own.line) <= NEARBY_LINES => {
                    ranks.insert(other.text, 8)
                }
                _ => None,
            };
        }
        for (name, rank) in ranks {
            self.replace(rank, index..index + 1, name);
        }
    }

    /// Turns `a[x][y]` into `a[y][x]`.
    fn swapped_indices(&mut self, index: usize) {
        let closed = |open| {
            (self.near(open, 0) == "[")
                .then(|| closing(&self.tokens, open))
                .flatten()
        };
        let Some((middle, end)) =
            closed(index).and_then(|middle| Some((middle, closed(middle + 1)?)))
        else {
            return;
        };
        let text = |first: usize, last: usize| {
            &self.text[self.tokens[first].span.start..self.tokens[last].span.end]
        };
        if self.tokens[index].line == self.tokens[end].line {
            self.replace(
                4,
                index..end + 1,
                [text(middle + 1, end), text(index, middle)].concat(),
            );
        }
    }

    /// Turns `f(x, y)` into `f(y, x)`.
    fn swapped_arguments(&mut self, index: usize) {
        let is_pair = ["(", ","].contains(&self.near(index, -1))
            && self.near(index, 1) == ","
            && [")", ","].contains(&self.near(index, 3));
        if is_pair
            && self.is_variable(index)
            && self.is_variable(index + 2)
            && self.first_use(self.near(index, 0)) < index
            && self.tokens[index].line == self.tokens[index + 2].line
        {
            let swapped = format!("{}, {}", self.near(index, 2), self.near(index, 0));
            self.replace(4, index..index + 3, swapped);
        }
    }

    /// Makes the same change in two places that look alike, and in all such places.
    fn twins(&self) -> Vec<(u32, Vec<Change>)> {
        let mut alike: BTreeMap<_, Vec<&Change>> = BTreeMap::new();
        for change in self.changes.iter().filter(|change| change.rank <= 4) {
            let before = self.near(change.token, -1);
            // A row's and a column's own variables differ, so only signs must agree.
            let before = if before.starts_with(char::is_alphanumeric) {
                ""
            } else {
                before
            };
            alike
                .entry((
                    before,
                    &self.text[change.span.clone()],
                    &change.text,
                    change.rank,
                ))
                .or_default()
                .push(change);
        }
        let mut edits = Vec::new();
        for ((.., rank), changes) in alike {
            let is_apart = |pair: &[&Change]| pair[0].span.end <= pair[1].span.start;
            let is_near = |pair: &&[&Change]| {
                self.tokens[pair[1].token].line - self.tokens[pair[0].token].line <= TWIN_LINES
                    && is_apart(pair)
            };
            let all =
                Some(&changes[..]).filter(|all| all.len() > 2 && all.windows(2).all(is_apart));
            let owned = |changes: &[&Change]| changes.iter().copied().cloned().collect();
            edits.extend(
                changes
                    .windows(2)
                    .filter(is_near)
                    .map(|pair| (2 * rank + 3, owned(pair))),
            );
            edits.extend(all.map(|all| (2 * rank + 9, owned(all))));
        }
        edits
    }
}
