//! A puzzle, and the check of a placement. The check shares no code with any solver.

use std::ops::Range;

use super::grid::{CONTEST_SIDES, Grid};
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
