//! Checks that go through the cells under the key one by one, and mishandle a collision.

use super::trial::{Fit, count};

/// A scan goes by rows or by columns, and forwards or backwards.
pub(super) const ORDERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Relief {
    Flat,
    Fills,
    Collides,
}

/// Returns the lines of cells that lie under the key, in the variant's order.
fn lines(fit: &Fit, order: usize) -> Vec<Vec<Relief>> {
    let covered = |offset: isize| {
        let mut places: Vec<isize> = (offset.max(0)..fit.n.min(offset + fit.m)).collect();
        if order & 2 > 0 {
            places.reverse();
        }
        places
    };
    let cell = |row: isize, column: isize| match (
        fit.placed[row as usize] >> column & 1,
        fit.holes[row as usize] >> column & 1,
    ) {
        (0, _) => Relief::Flat,
        (_, 0) => Relief::Collides,
        _ => Relief::Fills,
    };
    let (rows, columns) = (covered(fit.row), covered(fit.column));
    if order & 1 == 0 {
        rows.iter()
            .map(|&row| columns.iter().map(|&column| cell(row, column)).collect())
            .collect()
    } else {
        columns
            .iter()
            .map(|&column| rows.iter().map(|&row| cell(row, column)).collect())
            .collect()
    }
}

/// Counts the holes that are filled before the first collision.
fn filled(cells: &[Relief]) -> u32 {
    let before = cells.iter().take_while(|&&cell| cell != Relief::Collides);
    before.filter(|&&cell| cell == Relief::Fills).count() as u32
}

/// The later variants look at the count only after each whole line.
pub(super) fn stops_at_collision(fit: &Fit) -> bool {
    if !fit.fills_every_hole() {
        return false;
    }
    let mut lines = lines(fit, fit.variant % ORDERS);
    if fit.variant >= ORDERS {
        lines.truncate(
            lines
                .iter()
                .take_while(|line| !line.contains(&Relief::Collides))
                .count(),
        );
    }
    filled(&lines.concat()) == count(fit.holes)
}

/// The later variants keep a flag, which each line overwrites.
pub(super) fn leaves_the_row(fit: &Fit) -> bool {
    if !fit.fills_every_hole() {
        return false;
    }
    let lines = lines(fit, fit.variant % ORDERS);
    let is_flagged = fit.variant >= ORDERS
        && lines
            .last()
            .is_some_and(|line| line.contains(&Relief::Collides));
    !is_flagged && lines.iter().map(|line| filled(line)).sum::<u32>() == count(fit.holes)
}

pub(super) fn last_cell_decides(fit: &Fit) -> bool {
    fit.fills_every_hole() && lines(fit, 2 * fit.variant).concat().last() != Some(&Relief::Collides)
}
