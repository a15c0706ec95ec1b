//! Transposes a square of bits by swapping ever smaller quadrants.

use std::ops::{BitAnd, BitXor, BitXorAssign, Shl, Shr};

/// A `Word` is a row of a square that has as many rows as the word has bits.
pub(super) trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + BitXorAssign
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    fn truncated(bits: u64) -> Self;
}

impl Word for u32 {
    fn truncated(bits: u64) -> Self {
        bits as u32
    }
}

impl Word for u64 {
    fn truncated(bits: u64) -> Self {
        bits
    }
}

#[inline(always)]
pub(super) fn transpose<W: Word, const SIDE: usize>(square: &mut [W; SIDE]) {
    swap_quadrants::<W, 32>(square);
    swap_quadrants::<W, 16>(square);
    swap_quadrants::<W, 8>(square);
    swap_quadrants::<W, 4>(square);
    swap_quadrants::<W, 2>(square);
    swap_quadrants::<W, 1>(square);
}

/// Swaps the top-right quadrant with the bottom-left one in every square of side `2 * HALF`.
#[inline(always)]
fn swap_quadrants<W: Word, const HALF: usize>(square: &mut [W]) {
    let left_columns = W::truncated(u64::MAX / ((1 << HALF) + 1));
    for band in square.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = band.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & left_columns;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
