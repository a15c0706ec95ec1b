//! Small edits of a source, each of which undoes a common slip, or makes one.

mod changes;
mod code;
mod idioms;
mod loops;
mod repairs;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::ops::Range;

pub(crate) use self::changes::{ChangedLine, changed_lines};
use self::code::Code;
pub(super) use self::repairs::{applied, repairs};
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Genre {
    /// Another operator, or its like in words: `<=` for `<`, `any` for `all`.
    Operator,
    /// `min` for `max`.
    Extreme,
    Number,
    /// An expression, mostly a loop's bound, that is off by one or by a whole size.
    Bound,
    LoopStart,
    /// A `break` or `continue` that also rejects what its loop was checking.
    Rejection,
    Variable,
    /// Two indices or two arguments change places.
    Swap,
    /// Rows for columns.
    Dimension,
    /// `long` for `int`.
    Width,
    MissingSort,
    /// A sort that compares numbers by value, and not as text.
    NumericOrder,
}

/// An `Edit` replaces a span that lies within one line. The edited source need not compile.
#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub genre: Genre,
    pub span: Range<usize>,
    pub replacement: String,
    /// The lower the rank, the commoner the slip.
    rank: u32,
}

/// Lists every single edit of a source, the likeliest first. None touches a comment, a literal or an import.
pub(crate) fn edits(source: &str, language: &Language) -> Vec<Edit> {
    let code = Code::new(source, language);
    let finders = [
        words::operators,
        words::extremes,
        words::numbers,
        loops::bounds,
        loops::starts,
        loops::rejections,
        words::variables,
        words::swapped_indices,
        words::swapped_arguments,
    ];
    let mut edits = idioms::rewrites(&code);
    for index in 0..code.tokens.len() {
        edits.extend(finders.iter().flat_map(|find| find(&code, index)));
    }
    edits.extend(idioms::missing_sorts(&code));
    edits.sort_by_key(|edit| edit.rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let old = &source[edit.span.clone()];
        old != edit.replacement
            && !old.contains('\n')
            && seen.insert((edit.span.clone(), edit.replacement.clone()))
    });
    edits
}
