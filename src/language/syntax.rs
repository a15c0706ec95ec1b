//! What the judge knows of a language's text, without building it.

use std::sync::LazyLock;

use regex::Regex;

use super::declaration::Declaration;
use super::lexer::Enclosure;

pub(super) struct Syntax {
    /// Fences and kernels use these, besides the language's name and extensions.
    pub labels: &'static [&'static str],
    /// The spellings of comments and literals. A longer opening comes before those that it starts with.
    pub enclosures: &'static [Enclosure],
    /// Matches code that only this language, or one that `extends` it, would spell so.
    pub sign: LazyLock<Regex>,
    /// Its code can also show these languages' signs, and its own sign then decides.
    pub extends: &'static [&'static str],
    /// Says whether code, without its comments and literals, defines `solution`.
    pub defines_solution: fn(&str) -> bool,
    /// Reads each declaration of `solution` in such code, the last first.
    pub declarations: fn(&str) -> Vec<Declaration>,
    pub idioms: Idioms,
}

/// A `Rewrite` is some code and what may replace it. In the first, `$` stands for a name or the start of
/// one, and `@` for all that is in a pair of brackets. In the second, `$` repeats that text.
pub(crate) type Rewrite = (&'static str, &'static str);

/// `Idioms` are a language's spellings of what is often written wrongly.
pub(crate) struct Idioms {
    /// The words, separated by spaces, that are never a variable.
    pub keywords: &'static str,
    pub has_braces: bool,
    /// The operators that make a range, with or without its end.
    pub ranges: &'static [&'static str],
    /// The number of a grid's rows, and of its columns.
    pub sizes: &'static [Rewrite],
    /// Arithmetic in 32 bits, and in 64.
    pub widenings: &'static [Rewrite],
    /// A sort that compares numbers as text, and one that compares their values.
    pub numeric_orders: &'static [Rewrite],
    /// Statements that sort `$`.
    pub sorts: &'static [&'static str],
    /// The line that a source needs before it can sort.
    pub sort_import: Option<&'static str>,
}
