//! `sets`: hold key bumps, lock bumps and lock holes as sets of coordinates. The moved key bumps
//! must contain the holes and avoid the bumps.

use rustc_hash::FxHashSet;

use super::search::{Scan, Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::{Grid, Puzzle};

type Cells = FxHashSet<(i16, i16)>;

pub(super) struct Sets {
    scan: Scan,
    key_bumps: [Cells; 4],
    lock_bumps: Cells,
    lock_holes: Cells,
}

fn cells_that_are(bump: bool, grid: &Grid, turns: u8) -> Cells {
    grid.cells()
        .filter(|&(row, column)| grid.is_bump_turned(turns, row, column) == bump)
        .map(|(row, column)| (row as i16, column as i16))
        .collect()
}

impl Search for Sets {
    type Scratch = Cells;

    fn cost(m: f64, n: f64) -> f64 {
        4.0 * (m + n).powi(2) * (3.0 * m * m + 20.0)
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        Self {
            scan: Scan::new(puzzle),
            key_bumps: [0, 1, 2, 3].map(|turns| cells_that_are(true, puzzle.key(), turns)),
            lock_bumps: cells_that_are(true, puzzle.lock(), 0),
            lock_holes: cells_that_are(false, puzzle.lock(), 0),
        }
    }

    fn parts(&self) -> usize {
        self.scan.parts()
    }

    fn scratch(&self) -> Cells {
        Cells::default()
    }

    fn search(&self, part: usize, moved: &mut Cells, watch: &mut Watch) -> SearchResult {
        self.scan
            .first(part, 1 + 4 * self.key_bumps[0].len(), watch, |placement| {
                let (down, right) = (placement.row() as i16, placement.column() as i16);
                let bumps = &self.key_bumps[usize::from(placement.turns())];
                moved.clear();
                moved.extend(
                    bumps
                        .iter()
                        .map(|&(row, column)| (row + down, column + right)),
                );
                moved.is_superset(&self.lock_holes) && moved.is_disjoint(&self.lock_bumps)
            })
    }
}
