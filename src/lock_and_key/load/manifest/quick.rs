//! The quick way through a line that a program wrote: contest-sized grids and plain cells.
//! It gives up at anything unusual, and `record` reads that line instead.

use super::dialect::Manifest;
use super::quick_grid;
use crate::lock_and_key::load::fields::{CasePart, agree, parse_answer, parse_weight};
use crate::lock_and_key::puzzle::{Case, CaseGroups, Grid, Puzzle};
use crate::support::cpu;
use crate::support::lines::line_end;
use crate::support::text::{composed, trim};

/// Adds the case on the first line of `bytes` to `cases`, and returns that line's length with its end.
#[inline]
pub(super) fn read(
    manifest: &Manifest,
    bytes: &[u8],
    groups: &mut CaseGroups,
    cases: &mut Vec<Case>,
) -> Option<usize> {
    let (dialect, vectors) = (&manifest.dialect, cpu::vectors());
    if matches!(dialect.delimiter, b' ' | b'|') {
        return None;
    }
    let mut grids = [(0, [0; 20]); 2];
    let (mut expected, mut weight, mut name, mut family) = (None, 1.0, "", "");
    let mut rest = bytes;
    for (index, field) in dialect.columns.iter().enumerate() {
        if index > 0 {
            match rest.strip_prefix(&[dialect.delimiter]) {
                Some(after) => rest = after,
                None => break,
            }
        }
        let quoted = rest.first() == Some(&b'"');
        rest = &rest[usize::from(quoted)..];
        if let Some(field @ (CasePart::Key | CasePart::Lock)) = *field {
            let (side, rows) = &mut grids[usize::from(field == CasePart::Lock)];
            let length;
            (*side, length) = quick_grid::read(rest, rows, vectors)?;
            rest = &rest[length..];
        } else {
            let text;
            (text, rest) = text_cell(rest, if quoted { b'"' } else { dialect.delimiter })?;
            if text.starts_with(['[', '{', '\'', '“', '‘', '`']) {
                return None;
            }
            match field {
                Some(CasePart::Expected) => {
                    expected = agree(expected, parse_answer(text).ok()?).ok()?
                }
                Some(CasePart::Name) => name = text,
                Some(CasePart::Family) => family = text,
                Some(CasePart::Weight) => weight = parse_weight(text).ok()?,
                _ => {}
            }
        }
        if quoted {
            rest = rest.strip_prefix(b"\"")?;
        }
    }
    while let Some(after) = rest.strip_prefix(&[dialect.delimiter]) {
        rest = after;
    }
    let length = bytes.len() - rest.len() + line_end(rest)?;
    let [(key_side, key), (lock_side, lock)] = grids;
    if key_side == 0 || lock_side == 0 || expected.is_none() && dialect.columns.contains(&None) {
        return None;
    }
    let puzzle = Puzzle::new(
        Grid::from_inline(key_side, key),
        Grid::from_inline(lock_side, lock),
    );
    cases.push(Case {
        group: groups.get(family, weight),
        ..Case::new(&composed(name), puzzle, expected)
    });
    Some(length)
}

/// Splits off a cell that ends at `end` or with its line, and trims it.
#[inline]
fn text_cell(bytes: &[u8], end: u8) -> Option<(&str, &[u8])> {
    let (cell, after) = bytes.split_at(memchr::memchr3(end, b'\n', b'\r', bytes)?);
    // Nearly every cell is one plain word, and then none of the slower checks is needed.
    if cell
        .iter()
        .fold(true, |all, &byte| all & (byte > b'"') & byte.is_ascii())
    {
        // SAFETY: ASCII is UTF-8.
        return Some((unsafe { str::from_utf8_unchecked(cell) }, after));
    }
    let text = trim(str::from_utf8(cell).ok()?);
    (!text.contains('"')).then_some((text, after))
}
