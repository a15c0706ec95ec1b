//! `dfs`: search the (rotation, row, column) states depth first, one step or turn at a time.
//! The visited set is what lets it finish. A part is a band of rows, in all four rotations.

use std::ops::Range;

use super::board::Board;
use super::search::{Search, SearchResult};
use super::watch::Watch;
use crate::lock_and_key::puzzle::{Placement, Puzzle};

const ROWS_IN_A_BAND: usize = 4;

pub(super) struct Dfs {
    offsets: Range<isize>,
    keys: [Board; 4],
    lock: Board,
}

impl Dfs {
    fn opens(&self, state: Placement) -> bool {
        let key = &self.keys[usize::from(state.turns())];
        let key_cell = |row: isize, column: isize| {
            let inside = 0..key.side as isize;
            if inside.contains(&row) && inside.contains(&column) {
                key.cells[row as usize * key.side + column as usize]
            } else {
                0
            }
        };
        (-state.row()..).zip(self.lock.rows()).all(|(row, cells)| {
            (-state.column()..)
                .zip(cells)
                .all(|(column, cell)| key_cell(row, column) + cell == 1)
        })
    }
}

impl Search for Dfs {
    type Scratch = ();

    fn cost(m: f64, n: f64) -> f64 {
        4.0 * (m + n).powi(2) * (n * n / 4.0 + 20.0)
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        Self {
            offsets: puzzle.offsets(),
            keys: Board::turns(puzzle.key(), 0),
            lock: Board::padded(puzzle.lock(), 0, 0),
        }
    }

    fn parts(&self) -> usize {
        self.offsets.len().div_ceil(ROWS_IN_A_BAND)
    }

    fn scratch(&self) {}

    fn search(&self, part: usize, (): &mut (), watch: &mut Watch) -> SearchResult {
        let columns = &self.offsets;
        let top = columns.start + (part * ROWS_IN_A_BAND) as isize;
        let rows = top..columns.end.min(top + ROWS_IN_A_BAND as isize);
        let mut visited = vec![[[false; 4]; ROWS_IN_A_BAND]; columns.len()];
        // An explicit stack, since the path is too long for recursion at large sides.
        let mut stack = vec![Placement::new(0, top, columns.start)];
        while let Some(state) = stack.pop() {
            let (turns, row, column) = (state.turns(), state.row(), state.column());
            if !rows.contains(&row) || !columns.contains(&column) {
                continue;
            }
            let seen = &mut visited[(column - columns.start) as usize][(row - top) as usize]
                [usize::from(turns)];
            if std::mem::replace(seen, true) {
                continue;
            }
            watch.spend(self.lock.cells.len())?;
            if self.opens(state) {
                return Ok(Some(state));
            }
            stack.push(Placement::new(turns + 1, row, column));
            stack.extend(
                [(-1, 0), (0, -1), (1, 0), (0, 1)]
                    .map(|(down, right)| Placement::new(turns, row + down, column + right)),
            );
        }
        Ok(None)
    }
}
