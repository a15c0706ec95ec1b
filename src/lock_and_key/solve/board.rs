//! A square of numbers, one byte a cell, for the solvers that add grids together.

use crate::lock_and_key::puzzle::Grid;

#[derive(Clone)]
pub(super) struct Board {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Board {
    /// Returns a turned grid with `margin` zeros on every side.
    pub fn padded(grid: &Grid, turns: u8, margin: usize) -> Self {
        let side = grid.side() + 2 * margin;
        let mut cells = vec![0; side * side];
        for (row, column) in grid.cells() {
            cells[(row + margin) * side + column + margin] =
                grid.is_bump_turned(turns, row, column).into();
        }
        Self { side, cells }
    }

    /// Returns the four turns of a grid, each padded.
    pub fn turns(grid: &Grid, margin: usize) -> [Self; 4] {
        [0, 1, 2, 3].map(|turns| Self::padded(grid, turns, margin))
    }

    /// Returns the rows of the square of `side` cells whose corner is at (top, left).
    #[inline]
    pub fn window(&self, top: usize, left: usize, side: usize) -> impl Iterator<Item = &[u8]> {
        (top..top + side).map(move |row| &self.cells[row * self.side + left..][..side])
    }

    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks_exact(self.side)
    }

    /// Combines `other` into the cells under it, its corner at (top, left).
    #[inline]
    pub fn stamp(&mut self, other: &Self, top: usize, left: usize, combine: impl Fn(u8, u8) -> u8) {
        for (row, others) in (top..).zip(other.rows()) {
            for (cell, &other) in self.cells[row * self.side + left..].iter_mut().zip(others) {
                *cell = combine(*cell, other);
            }
        }
    }
}
