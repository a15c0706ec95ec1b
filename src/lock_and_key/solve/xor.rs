//! `xor`: pad the lock by M − 1. For each placement copy it and XOR the key in. A filled hole
//! becomes 1 and a collision 0, so the lock is open when its cells sum to N².

use super::board::Board;
use super::search::{Scan, Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::Puzzle;

pub(super) struct Xor {
    scan: Scan,
    keys: [Board; 4],
    padded_lock: Board,
    margin: usize,
}

impl Search for Xor {
    type Scratch = Board;

    fn cost(m: f64, n: f64) -> f64 {
        4.0 * (m + n).powi(2) * ((m + n).powi(2) / 8.0 + 4.0 * (m + n))
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        let margin = puzzle.key().side() - 1;
        let padded_lock = Board::padded(puzzle.lock(), 0, margin);
        Self {
            scan: Scan::new(puzzle),
            keys: Board::turns(puzzle.key(), 0),
            padded_lock,
            margin,
        }
    }

    fn parts(&self) -> usize {
        self.scan.parts()
    }

    fn scratch(&self) -> Board {
        self.padded_lock.clone()
    }

    fn search(&self, part: usize, copy: &mut Board, watch: &mut Watch) -> SearchResult {
        let lock_side = copy.side - 2 * self.margin;
        let on_board = |offset| self.margin.wrapping_add_signed(offset);
        self.scan.first(part, copy.cells.len(), watch, |placement| {
            copy.cells.copy_from_slice(&self.padded_lock.cells);
            let key = &self.keys[usize::from(placement.turns())];
            copy.stamp(
                key,
                on_board(placement.row()),
                on_board(placement.column()),
                |cell, bump| cell ^ bump,
            );
            let sum: u32 = copy
                .window(self.margin, self.margin, lock_side)
                .flatten()
                .map(|&cell| u32::from(cell))
                .sum();
            sum as usize == lock_side * lock_side
        })
    }
}
