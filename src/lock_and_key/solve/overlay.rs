//! `overlay`: put the lock in the middle of a larger board, add the key at each placement,
//! check that every lock cell is 1, and take the key off again.

use super::board::Board;
use super::search::{Scan, Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::Puzzle;

pub(super) struct Overlay {
    scan: Scan,
    keys: [Board; 4],
    board: Board,
    lock_side: usize,
}

impl Search for Overlay {
    type Scratch = Board;

    fn cost(m: f64, n: f64) -> f64 {
        4.0 * (m + n).powi(2) * (m * m / 8.0 + 8.0 * m + n)
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        Self {
            scan: Scan::new(puzzle),
            keys: Board::turns(puzzle.key(), 0),
            board: Board::padded(puzzle.lock(), 0, puzzle.key().side()),
            lock_side: puzzle.lock().side(),
        }
    }

    fn parts(&self) -> usize {
        self.scan.parts()
    }

    fn scratch(&self) -> Board {
        self.board.clone()
    }

    fn search(&self, part: usize, board: &mut Board, watch: &mut Watch) -> SearchResult {
        let margin = self.keys[0].side;
        self.scan
            .first(part, board.cells.len(), watch, |placement| {
                let key = &self.keys[usize::from(placement.turns())];
                let (top, left) = (
                    margin.wrapping_add_signed(placement.row()),
                    margin.wrapping_add_signed(placement.column()),
                );
                board.stamp(key, top, left, |cell, bump| cell + bump);
                let open = board
                    .window(margin, margin, self.lock_side)
                    .flatten()
                    .all(|&cell| cell == 1);
                board.stamp(key, top, left, |cell, bump| cell - bump);
                open
            })
    }
}
