//! A puzzle, and the check of a placement. The check shares no code with any solver.

use std::ops::Range;

use super::grid::{CONTEST_SIDES, Grid, INLINE_SIDE, InlineRows};
use super::placement::Placement;

/// A `Reading` says how to read the rules for a lock without a hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// The key may stay wholly outside, so such a lock is always open.
    #[default]
    Open,
    /// At least one cell of the key must lie over the lock.
    Touch,
}

/// A puzzle is a key and a lock.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    key: Grid,
    lock: Grid,
}

impl Puzzle {
    /// Pairs a key with a lock. Either may be the larger.
    #[inline]
    pub fn new(key: Grid, lock: Grid) -> Self {
        Self { key, lock }
    }

    /// Returns the key, M × M.
    #[inline]
    pub fn key(&self) -> &Grid {
        &self.key
    }

    /// Returns the lock, N × N.
    #[inline]
    pub fn lock(&self) -> &Grid {
        &self.lock
    }

    /// Says whether this placement puts a key bump on every hole of the lock and on none of its
    /// bumps.
    pub fn is_opened_by(&self, placement: Placement, reading: Reading) -> bool {
        let (rows, columns) = (
            self.covered(placement.row()),
            self.covered(placement.column()),
        );
        if reading == Reading::Touch && (rows.is_empty() || columns.is_empty()) {
            return false;
        }
        match (self.key.inline_rows(), self.lock.inline_rows()) {
            (Some(key), Some(lock)) if !columns.is_empty() => {
                self.fits_by_rows(&key, &lock, placement)
            }
            _ => self.fits_by_cells(placement),
        }
    }

    /// Each row of the lock must have its holes exactly where the key's bumps come to lie.
    fn fits_by_rows(&self, key: &InlineRows, lock: &InlineRows, placement: Placement) -> bool {
        let (side, inside) = (self.key.side(), (1 << self.lock.side()) - 1);
        let reversed = |bits: u32| bits.reverse_bits() >> (32 - side);
        let column =
            |at: usize| (0..INLINE_SIDE).fold(0, |bits, row| bits | (key[row] >> at & 1) << row);
        let turned_row = |row: usize| match placement.turns() % 4 {
            0 => key[row],
            1 => reversed(column(row)),
            2 => reversed(key[side - 1 - row]),
            _ => column(side - 1 - row),
        };
        (0..self.lock.side()).all(|row| {
            let key_row = row.wrapping_add_signed(-placement.row());
            let bumps = if key_row < side {
                turned_row(key_row)
            } else {
                0
            };
            let moved = (u64::from(bumps) << (placement.column() + side as isize) >> side) as u32;
            moved & inside == !lock[row] & inside
        })
    }

    fn fits_by_cells(&self, placement: Placement) -> bool {
        let (rows, columns) = (
            self.covered(placement.row()),
            self.covered(placement.column()),
        );
        let (mut filled, mut spoilt) = (0, false);
        for row in rows {
            let key_row = row.wrapping_add_signed(-placement.row());
            for column in columns.clone() {
                let key_column = column.wrapping_add_signed(-placement.column());
                let key_bump = self
                    .key
                    .is_bump_turned(placement.turns(), key_row, key_column);
                spoilt |= key_bump == self.lock.is_bump(row, column);
                filled += usize::from(key_bump);
            }
        }
        !spoilt && filled == self.lock.hole_count()
    }

    /// Returns the lock's rows (or columns) under a key moved by `offset`.
    pub(crate) fn covered(&self, offset: isize) -> Range<usize> {
        let inside = |edge: isize| edge.clamp(0, self.lock.side() as isize) as usize;
        inside(offset)..inside(offset + self.key.side() as isize)
    }

    /// Returns the offsets, down or right, at which the key touches the lock.
    pub(crate) fn offsets(&self) -> Range<isize> {
        1 - self.key.side() as isize..self.lock.side() as isize
    }

    /// Says whether 3 ≤ M ≤ N ≤ 20.
    #[inline]
    pub(crate) fn is_within_contest(&self) -> bool {
        let (key, lock) = (self.key.side(), self.lock.side());
        key <= lock && CONTEST_SIDES.contains(&key) && CONTEST_SIDES.contains(&lock)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::dice::Dice;

    #[test]
    fn the_check_by_rows_agrees_with_the_check_by_cells() {
        let mut opened = 0;
        for seed in 0..4000 {
            let mut dice = Dice::new(seed, 0);
            let (key_side, lock_side) = (1 + dice.below(20), 1 + dice.below(20));
            let key = Grid::build(key_side, |_, _| dice.below(2) == 0);
            let [down, right] =
                [0; 2].map(|_| dice.between(-(key_side as i64), lock_side as i64) as isize);
            let placement = Placement::new(dice.below(4) as u8, down, right);
            let turned = key.turned(placement.turns());
            let mut lock = Grid::build(lock_side, |row, column| {
                !turned.is_bump(
                    row.wrapping_add_signed(-down),
                    column.wrapping_add_signed(-right),
                )
            });
            if seed % 2 == 0 {
                lock = lock.flipped((dice.below(lock_side), dice.below(lock_side)));
            }
            let puzzle = Puzzle::new(key, lock);
            let opens = puzzle.is_opened_by(placement, Reading::Open);
            assert_eq!(opens, puzzle.fits_by_cells(placement), "seed {seed}");
            opened += usize::from(opens);
        }
        assert_eq!(opened, 2000);
    }
}
