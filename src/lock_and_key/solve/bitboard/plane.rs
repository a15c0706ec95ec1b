//! A large grid of bits that can be read in tiles at any offset, with zeros all around it.

use std::array::from_fn;
use std::ops::Range;

use crate::lock_and_key::puzzle::Grid;

pub(super) const TILE_ROWS: usize = 8;
/// A tile is eight rows of 64 columns.
pub(super) type Tile = [u64; TILE_ROWS];

/// A plane stores its bits as strips 64 columns wide, so that a tile is two runs of consecutive
/// words.
pub(in crate::lock_and_key::solve) struct Plane {
    side: usize,
    /// Words in a strip: the rows, and a tile of zeros above and below.
    height: usize,
    words: Vec<u64>,
}

impl Plane {
    fn empty(side: usize) -> Self {
        let height = side + 2 * TILE_ROWS;
        // Two strips of zeros on each side.
        Self {
            side,
            height,
            words: vec![0; (side.div_ceil(64) + 4) * height],
        }
    }

    fn strips(&self) -> usize {
        self.side.div_ceil(64)
    }

    pub(super) fn strip(&self, index: usize) -> &[u64] {
        &self.words[(index + 2) * self.height + TILE_ROWS..][..self.side]
    }

    fn strip_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.words[(index + 2) * self.height + TILE_ROWS..][..self.side]
    }

    pub fn of(grid: &Grid) -> Self {
        let mut plane = Self::empty(grid.side());
        for index in 0..plane.strips() {
            for (row, word) in plane.strip_mut(index).iter_mut().enumerate() {
                *word = grid.word(row, index);
            }
        }
        plane
    }

    /// Bumps for holes, and holes for bumps.
    pub fn inverted(&self) -> Self {
        let mut inverted = Self::empty(self.side);
        for index in 0..self.strips() {
            let inside = low_bits(self.side - 64 * index);
            for (word, original) in inverted.strip_mut(index).iter_mut().zip(self.strip(index)) {
                *word = !original & inside;
            }
        }
        inverted
    }

    /// This plane after 0 to 3 clockwise quarter turns.
    pub fn turns(self) -> [Self; 4] {
        let quarter = self.quarter_turned();
        let (half, three_quarters) = (self.half_turned(), quarter.half_turned());
        [self, quarter, half, three_quarters]
    }

    pub(super) fn half_turned(&self) -> Self {
        let side = self.side;
        let mut turned = Self::empty(side);
        for index in 0..self.strips() {
            let column = side as isize - 64 * (index as isize + 1);
            for (group, words) in turned.strip_mut(index).chunks_mut(TILE_ROWS).enumerate() {
                let tile = self
                    .tile(side as isize - (TILE_ROWS * (group + 1)) as isize, column)
                    .map(u64::reverse_bits);
                for (word, source) in words.iter_mut().zip(tile.iter().rev()) {
                    *word = *source;
                }
            }
        }
        turned
    }

    fn quarter_turned(&self) -> Self {
        let mut turned = Self::empty(self.side);
        for source in 0..self.strips() {
            for (target, rows) in self.strip(source).rchunks(64).enumerate() {
                let mut square = [0; 64];
                for (word, row) in square.iter_mut().zip(rows.iter().rev()) {
                    *word = *row;
                }
                super::transpose::transpose(&mut square);
                for (word, column) in turned.strip_mut(target)[64 * source..]
                    .iter_mut()
                    .zip(square)
                {
                    *word = column;
                }
            }
        }
        turned
    }

    /// Returns the tile whose first row and lowest bit are at (row, column).
    #[inline(always)]
    pub(super) fn tile(&self, row: isize, column: isize) -> Tile {
        let row =
            (row.clamp(-(TILE_ROWS as isize), self.side as isize) + TILE_ROWS as isize) as usize;
        let strip = ((column >> 6).clamp(-2, self.strips() as isize) + 2) as usize;
        let shift = (column & 63) as u32;
        let low = &self.words[strip * self.height + row..][..TILE_ROWS];
        let high = &self.words[(strip + 1) * self.height + row..][..TILE_ROWS];
        from_fn(|lane| low[lane] >> shift | high[lane] << 1 << (63 - shift))
    }

    /// Returns the first and last row, and the first and last column, that hold a one.
    pub(super) fn bounds(&self) -> Option<[isize; 4]> {
        let mut bounds: Option<[usize; 4]> = None;
        for index in 0..self.strips() {
            let rows = self.strip(index);
            let Some(top) = rows.iter().position(|&word| word != 0) else {
                continue;
            };
            let bottom = rows.iter().rposition(|&word| word != 0).unwrap_or(top);
            let union = rows.iter().fold(0, |union, word| union | word);
            let (left, right) = (
                64 * index + union.trailing_zeros() as usize,
                64 * index + union.ilog2() as usize,
            );
            let so_far = bounds.unwrap_or([top, bottom, left, right]);
            bounds = Some([top.min(so_far[0]), bottom.max(so_far[1]), so_far[2], right]);
        }
        bounds.map(|edges| edges.map(|edge| edge as isize))
    }

    /// Counts the cells set here and in `other`, which is moved by (down, right) and then covers
    /// these `rows` and `columns`.
    pub fn common_bits(
        &self,
        other: &Self,
        down: isize,
        right: isize,
        rows: Range<usize>,
        columns: Range<usize>,
    ) -> usize {
        let common = |(row, column)| {
            let (here, there) = (
                self.tile(row, column),
                other.tile(row - down, column - right),
            );
            here.iter()
                .zip(there)
                .map(|(here, there)| (here & there).count_ones() as usize)
                .sum::<usize>()
        };
        tile_corners(rows, columns).map(common).sum()
    }
}

/// Returns the corners of the tiles that cover an area.
#[inline(always)]
pub(super) fn tile_corners(
    rows: Range<usize>,
    columns: Range<usize>,
) -> impl Iterator<Item = (isize, isize)> {
    rows.step_by(TILE_ROWS).flat_map(move |row| {
        columns
            .clone()
            .step_by(64)
            .map(move |column| (row as isize, column as isize))
    })
}

/// Returns a word of `count` ones, or all ones from 64 up.
#[inline]
pub(super) fn low_bits(count: usize) -> u64 {
    if count >= 64 {
        u64::MAX
    } else {
        (1 << count) - 1
    }
}
