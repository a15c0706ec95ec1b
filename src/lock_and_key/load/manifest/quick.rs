//! The quick way through a line that a program wrote: contest-sized grids and plain cells.
//! It gives up at anything unusual, and `record` reads that line instead.

use super::dialect::Manifest;
use super::quick_grid;
use crate::lock_and_key::load::fields::{CasePart, agree, parse_answer, parse_weight};
use crate::lock_and_key::puzzle::{Case, Grid, Puzzle};
use crate::support::cpu::Avx2;
use crate::support::lines::line_end;
use crate::support::text::{composed, trim};

/// Returns the case on the first line of `bytes`, and that line's length with its end.
#[inline]
pub(super) fn read(
    manifest: &Manifest,
    bytes: &[u8],
    vectors: Option<Avx2>,
) -> Option<(Case, usize)> {
    let dialect = &manifest.dialect;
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
            let ends = |byte: u8| {
                matches!(byte, b'"' | b'\n' | b'\r') || !quoted && byte == dialect.delimiter
            };
            let (cell, after) = rest.split_at(rest.iter().position(|&byte| ends(byte))?);
            rest = after;
            let text = trim(str::from_utf8(cell).ok()?);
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
    Some((
        Case {
            family: family.into(),
            weight,
            ..Case::new(&composed(name), puzzle, expected)
        },
        length,
    ))
}
