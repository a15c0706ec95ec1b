//! `pattern`: number the cells of a 3N × 3N board with the lock in the middle. Pin each key bump
//! in turn on the first hole, map all key bumps to board numbers, drop those outside the lock,
//! and compare what is left with the list of holes.
//!
//! The board grows where M > N, so that numbers never wrap from one row into the next.

use super::search::{Scan, Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::{Placement, Puzzle};

const PINS_IN_A_PART: usize = 16;

pub(super) struct Pattern {
    margin: isize,
    board_side: isize,
    /// This says for each board number whether it belongs to the lock.
    in_lock: Vec<bool>,
    holes: Vec<isize>,
    /// These are the bumps' board numbers with the key in the board's corner, for each turn.
    key_bumps: [Vec<isize>; 4],
    /// A lock without a hole has nothing to pin on, so every placement is tried.
    scan: Scan,
}

impl Pattern {
    fn matches(&self, placement: Placement, mapped: &mut Vec<isize>) -> bool {
        let shift =
            (self.margin + placement.row()) * self.board_side + self.margin + placement.column();
        let bumps = self.key_bumps[usize::from(placement.turns())].iter();
        mapped.clear();
        mapped.extend(
            bumps
                .map(|number| number + shift)
                .filter(|&number| self.in_lock[number as usize]),
        );
        *mapped == self.holes
    }

    fn parts_in_a_turn(&self) -> usize {
        self.key_bumps[0].len().div_ceil(PINS_IN_A_PART)
    }
}

impl Search for Pattern {
    type Scratch = Vec<isize>;

    fn cost(m: f64, n: f64) -> f64 {
        m.powi(4) + 20.0 * (m + n).powi(2)
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        let (key, lock) = (puzzle.key(), puzzle.lock());
        let margin = lock.side().max(key.side());
        let board_side = lock.side() + 2 * margin;
        let mut in_lock = vec![false; board_side * board_side];
        let mut holes = Vec::new();
        for (row, column) in lock.cells() {
            let number = (margin + row) * board_side + margin + column;
            in_lock[number] = true;
            if !lock.is_bump(row, column) {
                holes.push(number as isize);
            }
        }
        let key_bumps = [0, 1, 2, 3].map(|turns| {
            let bumps = key
                .cells()
                .filter(|&(row, column)| key.is_bump_turned(turns, row, column));
            bumps
                .map(|(row, column)| (row * board_side + column) as isize)
                .collect()
        });
        Self {
            margin: margin as isize,
            board_side: board_side as isize,
            in_lock,
            holes,
            key_bumps,
            scan: Scan::new(puzzle),
        }
    }

    fn parts(&self) -> usize {
        if self.holes.is_empty() {
            self.scan.parts()
        } else {
            4 * self.parts_in_a_turn()
        }
    }

    fn scratch(&self) -> Vec<isize> {
        Vec::new()
    }

    fn search(&self, part: usize, mapped: &mut Vec<isize>, watch: &mut Watch) -> SearchResult {
        let steps = 1 + self.key_bumps[0].len();
        let Some(hole) = self.holes.first() else {
            return self.scan.first(part, steps, watch, |placement| {
                self.matches(placement, mapped)
            });
        };
        let (turns, batch) = (part / self.parts_in_a_turn(), part % self.parts_in_a_turn());
        for bump in self.key_bumps[turns]
            .iter()
            .skip(batch * PINS_IN_A_PART)
            .take(PINS_IN_A_PART)
        {
            watch.spend(steps)?;
            let corner = hole - bump;
            let placement = Placement::new(
                turns as u8,
                corner / self.board_side - self.margin,
                corner % self.board_side - self.margin,
            );
            if self.matches(placement, mapped) {
                return Ok(Some(placement));
            }
        }
        Ok(None)
    }
}
