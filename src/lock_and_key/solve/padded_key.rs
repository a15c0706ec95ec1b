//! `padded-key`: pad the key by N − 1 and slide the lock over it. A placement is left at the
//! first cell where key + lock is not 1.

use super::board::Board;
use super::search::{Scan, Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::Puzzle;

pub(super) struct PaddedKey {
    scan: Scan,
    padded_keys: [Board; 4],
    lock: Board,
}

impl Search for PaddedKey {
    type Scratch = ();

    fn cost(m: f64, n: f64) -> f64 {
        4.0 * (m + n).powi(2) * (n * n / 8.0 + 4.0)
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        let padded_keys = Board::turns(puzzle.key(), puzzle.lock().side() - 1);
        Self {
            scan: Scan::new(puzzle),
            padded_keys,
            lock: Board::padded(puzzle.lock(), 0, 0),
        }
    }

    fn parts(&self) -> usize {
        self.scan.parts()
    }

    fn scratch(&self) {}

    fn search(&self, part: usize, (): &mut (), watch: &mut Watch) -> SearchResult {
        // Moving the key one way is moving the lock the other.
        let under_lock = |offset: isize| (self.lock.side - 1).wrapping_add_signed(-offset);
        self.scan
            .first(part, self.lock.cells.len(), watch, |placement| {
                self.padded_keys[usize::from(placement.turns())]
                    .window(
                        under_lock(placement.row()),
                        under_lock(placement.column()),
                        self.lock.side,
                    )
                    .zip(self.lock.rows())
                    .all(|(keys, locks)| keys.iter().zip(locks).all(|(key, lock)| key + lock == 1))
            })
    }
}
