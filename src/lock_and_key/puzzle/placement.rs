//! Where a key lies on a lock.

/// A placement is a key turned clockwise, then moved so that its top-left cell lies on a cell of
/// the lock.
///
/// Offsets count from the lock's top-left cell, and are negative above it and to its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    turns: u8,
    row: i16,
    column: i16,
}

impl Placement {
    /// Returns a placement after `turns` clockwise quarter turns. Offsets saturate at 16 bits,
    /// where the key is far outside any lock.
    #[inline]
    pub fn new(turns: u8, row: isize, column: isize) -> Self {
        let narrow = |offset: isize| offset.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self {
            turns: turns % 4,
            row: narrow(row),
            column: narrow(column),
        }
    }

    /// Returns the clockwise quarter turns, 0 to 3.
    pub fn turns(self) -> u8 {
        self.turns
    }

    /// Cells moved down.
    pub fn row(self) -> isize {
        self.row.into()
    }

    /// Cells moved right.
    pub fn column(self) -> isize {
        self.column.into()
    }
}
