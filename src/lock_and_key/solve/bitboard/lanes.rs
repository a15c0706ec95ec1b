//! Eight rows at a time: the operations that the small search needs, and their scalar twin.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

pub(super) const LANES: usize = 8;

/// A `Lanes` holds eight 32-bit rows. New values come from an existing one, because holding a
/// vector is the proof that the processor has its instructions.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(self, rows: &[u32; LANES]) -> Self;
    fn splat(self, row: u32) -> Self;
    fn to_array(self) -> [u32; LANES];
    /// Shifts every row; `by` is below 32.
    fn shl(self, by: u32) -> Self;
    fn shr(self, by: u32) -> Self;
    /// Returns all ones in the rows that have this bit, and zero in the others.
    fn spread_bit(self, bit: u32) -> Self;
    /// Returns a mask in which bit `i` is set where row `i` is not zero.
    fn nonzero_rows(self) -> u32;
    fn union_of_rows(self) -> u32;
    /// Reverses the bits of each row.
    fn mirrored(self) -> Self;
    /// Reverses the order of the rows.
    fn upside_down(self) -> Self;
    /// Swaps rows and columns, of which only the first 20 hold anything.
    fn transposed(rows: [Self; 3]) -> [Self; 3];
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scalar([u32; LANES]);

macro_rules! row_by_row {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Scalar {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )*};
}
row_by_row!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Lanes for Scalar {
    #[inline(always)]
    fn load(self, rows: &[u32; LANES]) -> Self {
        Self(*rows)
    }

    #[inline(always)]
    fn splat(self, row: u32) -> Self {
        Self([row; LANES])
    }

    #[inline(always)]
    fn to_array(self) -> [u32; LANES] {
        self.0
    }

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self(from_fn(|lane| self.0[lane] << by))
    }

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self(from_fn(|lane| self.0[lane] >> by))
    }

    #[inline(always)]
    fn spread_bit(self, bit: u32) -> Self {
        Self(from_fn(|lane| (self.0[lane] >> bit & 1).wrapping_neg()))
    }

    #[inline(always)]
    fn nonzero_rows(self) -> u32 {
        (0..LANES).fold(0, |mask, lane| mask | u32::from(self.0[lane] != 0) << lane)
    }

    #[inline(always)]
    fn union_of_rows(self) -> u32 {
        self.0.iter().fold(0, |union, row| union | row)
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        Self(from_fn(|lane| self.0[lane].reverse_bits()))
    }

    #[inline(always)]
    fn upside_down(self) -> Self {
        Self(from_fn(|lane| self.0[LANES - 1 - lane]))
    }

    #[inline(always)]
    fn transposed(rows: [Self; 3]) -> [Self; 3] {
        let mut square: [u32; 32] = from_fn(|row| {
            rows.get(row / LANES)
                .map_or(0, |lanes| lanes.0[row % LANES])
        });
        super::transpose::transpose(&mut square);
        from_fn(|group| Self(from_fn(|lane| square[group * LANES + lane])))
    }
}
