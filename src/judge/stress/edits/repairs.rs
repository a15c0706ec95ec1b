//! Groups edits into repairs. One slip is often made twice, as in a row's loop and a column's.

use std::collections::{BTreeMap, HashSet};

use super::code::Code;
use super::idioms::sort_import;
use super::{Edit, Genre, edits};
use crate::language::{Language, is_word_character};

/// Two places are twins only within this many lines.
const TWIN_LINES: usize = 6;
/// Rarer slips are not sought in twin places.
const MOST_TWIN_RANK: u32 = 4;

/// Lists the repairs to try, the likeliest first. Each has its edits in the order of the source.
pub(crate) fn repairs(source: &str, language: &Language) -> impl Iterator<Item = Vec<Edit>> {
    let (code, singles) = (Code::new(source, language), edits(source, language));
    let (mut ranked, import) = (twins(&code, &singles), sort_import(&code));
    for edit in singles {
        let rank = 2 * edit.rank;
        let repair = match (edit.genre, &import) {
            (Genre::MissingSort, Some(import)) => vec![import.clone(), edit],
            _ => vec![edit],
        };
        ranked.push((rank, repair));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut seen = HashSet::new();
    let repairs = ranked.into_iter().map(|(_, repair)| repair);
    repairs.filter(move |repair| seen.insert(blake3::hash(applied(source, repair).as_bytes())))
}

/// Applies edits that are in the order of the source, and do not overlap.
pub(crate) fn applied(source: &str, edits: &[Edit]) -> String {
    let mut edited = source.to_owned();
    for edit in edits.iter().rev() {
        edited.replace_range(edit.span.clone(), &edit.replacement);
    }
    edited
}

/// Makes the same edit in two places that look alike, and in all such places.
fn twins(code: &Code, singles: &[Edit]) -> Vec<(u32, Vec<Edit>)> {
    let token_of = |edit: &Edit| {
        code.tokens
            .partition_point(|token| token.span.start < edit.span.start)
    };
    let mut alike: BTreeMap<_, Vec<Edit>> = BTreeMap::new();
    for edit in singles {
        if edit.rank > MOST_TWIN_RANK || edit.genre == Genre::MissingSort {
            continue;
        }
        // A row's and a column's own variables differ, so only an operator before them must agree.
        let before = code
            .near(token_of(edit), -1)
            .trim_matches(is_word_character);
        let old = &code.source[edit.span.clone()];
        let likeness = (before, old, &edit.replacement, edit.rank);
        alike.entry(likeness).or_default().push(edit.clone());
    }
    let line_of = |edit| code.tokens[token_of(edit)].line;
    let is_apart = |pair: &[Edit]| pair[0].span.end <= pair[1].span.start;
    let mut ranked = Vec::new();
    for ((.., rank), edits) in &alike {
        for pair in edits.windows(2) {
            if is_apart(pair) && line_of(&pair[1]) - line_of(&pair[0]) <= TWIN_LINES {
                ranked.push((2 * rank + 3, pair.to_vec()));
            }
        }
        if edits.len() > 2 && edits.windows(2).all(is_apart) {
            ranked.push((2 * rank + 9, edits.clone()));
        }
    }
    ranked
}
