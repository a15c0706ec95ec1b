//! A square grid of bumps and holes, one bit a cell.

use std::fmt;
use std::ops::RangeInclusive;

use super::grid_error::{GridError, GridFault};

pub(crate) const MAX_SIDE: usize = 1024;
pub(crate) const CONTEST_SIDES: RangeInclusive<usize> = 3..=20;
/// Grids up to this side need no allocation.
pub(crate) const INLINE_SIDE: usize = 20;
/// Bit `c` of element `r` is cell (r, c). Bits and rows past the side are zero.
pub(crate) type InlineRows = [u32; INLINE_SIDE];

/// A grid is a key or a lock: a square of bumps (`true`, 1) and holes (`false`, 0) with a side of 1
/// to 1024.
///
/// It parses from `[[0, 1], [1, 1]]`, the same with braces, `01/11`, or one row a line.
/// It displays as `01/11`, and with `{:#}` as `[[0, 1], [1, 1]]`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Storage);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Storage {
    Inline { side: u8, rows: PackedRows },
    Boxed { side: u16, words: Box<[u64]> },
}

/// Three bytes for each row, since grids are most of a large suite's memory. The two parts unpack as vectors.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PackedRows {
    low: [u16; INLINE_SIDE],
    high: [u8; INLINE_SIDE],
}

impl PackedRows {
    #[inline]
    fn row(&self, row: usize) -> u32 {
        u32::from(self.low[row]) | u32::from(self.high[row]) << 16
    }

    #[inline]
    fn unpacked(&self) -> InlineRows {
        std::array::from_fn(|row| self.row(row))
    }
}

impl Grid {
    /// Builds a grid by asking whether each (row, column) is a bump.
    pub fn from_fn(side: usize, bump: impl FnMut(usize, usize) -> bool) -> Result<Self, GridError> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(GridError::new(GridFault::Side(side)));
        }
        Ok(Self::build(side, bump))
    }

    /// Builds a grid from rows of 0 and 1.
    pub fn from_rows<Row: AsRef<[u8]>>(rows: &[Row]) -> Result<Self, GridError> {
        for (index, row) in rows.iter().enumerate() {
            let (number, row) = (index + 1, row.as_ref());
            if row.len() != rows.len() {
                return Err(GridError::new(GridFault::RowWidth {
                    row: number,
                    width: row.len(),
                    side: rows.len(),
                }));
            }
            if let Some(index) = row.iter().position(|&cell| cell > 1) {
                return Err(GridError::new(GridFault::BadCell {
                    row: number,
                    column: index + 1,
                    text: format!("`{}`", row[index]),
                }));
            }
        }
        Self::from_fn(rows.len(), |row, column| rows[row].as_ref()[column] == 1)
    }

    /// Does what [`Grid::from_fn`] does, for a side that is known to be in range.
    pub(crate) fn build(side: usize, mut bump: impl FnMut(usize, usize) -> bool) -> Self {
        let stride = side.div_ceil(64);
        let mut words = vec![0; side * stride];
        for row in 0..side {
            for column in 0..side {
                words[row * stride + column / 64] |= u64::from(bump(row, column)) << (column % 64);
            }
        }
        Self::from_words(side, words)
    }

    /// Takes `side.div_ceil(64)` words for each row.
    pub(super) fn from_words(side: usize, words: Vec<u64>) -> Self {
        if side > INLINE_SIDE {
            return Self(Storage::Boxed {
                side: side as u16,
                words: words.into(),
            });
        }
        Self::from_inline(
            side,
            std::array::from_fn(|row| words.get(row).map_or(0, |&word| word as u32)),
        )
    }

    #[inline]
    pub(crate) fn from_inline(side: usize, rows: InlineRows) -> Self {
        Self(Storage::Inline {
            side: side as u8,
            rows: PackedRows {
                low: std::array::from_fn(|row| rows[row] as u16),
                high: std::array::from_fn(|row| (rows[row] >> 16) as u8),
            },
        })
    }

    /// Returns the number of rows, and of columns.
    #[inline]
    pub fn side(&self) -> usize {
        match self.0 {
            Storage::Inline { side, .. } => side.into(),
            Storage::Boxed { side, .. } => side.into(),
        }
    }

    /// Says whether a cell is a bump. There are none outside the grid.
    #[inline]
    pub fn is_bump(&self, row: usize, column: usize) -> bool {
        row < self.side()
            && column < self.side()
            && self.word(row, column / 64) >> (column % 64) & 1 == 1
    }

    /// Returns the grid after some clockwise quarter turns.
    #[must_use]
    pub fn turned(&self, turns: u8) -> Self {
        Self::build(self.side(), |row, column| {
            self.is_bump_turned(turns, row, column)
        })
    }

    pub(crate) fn mirrored(&self) -> Self {
        Self::build(self.side(), |row, column| {
            self.is_bump(row, self.side() - 1 - column)
        })
    }

    /// Returns a copy with one cell changed.
    pub(crate) fn flipped(&self, cell: (usize, usize)) -> Self {
        Self::build(self.side(), |row, column| {
            self.is_bump(row, column) != ((row, column) == cell)
        })
    }

    /// Returns the rows as 0 and 1, as the site passes them to `solution`.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let cells = |row| {
            (0..self.side())
                .map(|column| u8::from(self.is_bump(row, column)))
                .collect()
        };
        (0..self.side()).map(cells).collect()
    }

    /// Returns a cell of `self.turned(turns)`, which must lie inside the grid.
    #[inline]
    pub(crate) fn is_bump_turned(&self, turns: u8, row: usize, column: usize) -> bool {
        let last = self.side() - 1;
        match turns % 4 {
            0 => self.is_bump(row, column),
            1 => self.is_bump(last - column, row),
            2 => self.is_bump(last - row, last - column),
            _ => self.is_bump(column, last - row),
        }
    }

    /// Columns `64 * index..` of a row, the first in the lowest bit.
    #[inline]
    pub(crate) fn word(&self, row: usize, index: usize) -> u64 {
        match &self.0 {
            Storage::Inline { rows, .. } => rows.row(row).into(),
            Storage::Boxed { side, words } => words[row * usize::from(*side).div_ceil(64) + index],
        }
    }

    #[inline]
    pub(crate) fn inline_rows(&self) -> Option<InlineRows> {
        match &self.0 {
            Storage::Inline { rows, .. } => Some(rows.unpacked()),
            Storage::Boxed { .. } => None,
        }
    }

    #[inline]
    pub(crate) fn hole_count(&self) -> usize {
        let bumps: u32 = match &self.0 {
            Storage::Inline { rows, .. } => {
                rows.unpacked().iter().map(|row| row.count_ones()).sum()
            }
            Storage::Boxed { words, .. } => words.iter().map(|word| word.count_ones()).sum(),
        };
        self.side() * self.side() - bumps as usize
    }

    #[inline]
    pub(crate) fn has_hole(&self) -> bool {
        match &self.0 {
            Storage::Inline { side, rows } => {
                let full = (1 << side) - 1;
                rows.unpacked()[..usize::from(*side)]
                    .iter()
                    .fold(full, |common, row| common & row)
                    != full
            }
            Storage::Boxed { .. } => self.hole_count() > 0,
        }
    }

    /// Returns every (row, column), row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let side = self.side();
        (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [open, between_cells, between_rows, close] = if out.alternate() {
            ["[[", ", ", "], [", "]]"]
        } else {
            ["", "", "/", ""]
        };
        let mut text = String::from(open);
        for (row, column) in self.cells() {
            text += match (row, column) {
                (0, 0) => "",
                (_, 0) => between_rows,
                _ => between_cells,
            };
            text.push(if self.is_bump(row, column) { '1' } else { '0' });
        }
        out.write_str(&(text + close))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Grid({self})")
    }
}
