//! Eight rows in one AVX2 register.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use super::lanes::{LANES, Lanes};
use crate::support::cpu::Avx2;

#[derive(Clone, Copy)]
pub(super) struct Vector(__m256i);

/// Runs intrinsics inside a method that holds a `Vector` or an `Avx2`.
macro_rules! avx2 {
    ($($code:tt)*) => {
        // SAFETY: the first `Vector` is made from the `Avx2` proof, and every other from a `Vector`.
        // The intrinsics used here touch no memory.
        unsafe { $($code)* }
    };
}

impl Vector {
    #[inline(always)]
    pub fn zero(_: Avx2) -> Self {
        avx2!(Self(_mm256_setzero_si256()))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl $operator for Vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                avx2!(Self($intrinsic(self.0, other.0)))
            }
        }
    )*};
}
operators!(BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);

impl Lanes for Vector {
    #[inline(always)]
    fn load(self, rows: &[u32; LANES]) -> Self {
        // SAFETY: both types are 32 bytes in which every bit pattern is valid.
        Self(unsafe { std::mem::transmute::<[u32; LANES], __m256i>(*rows) })
    }

    #[inline(always)]
    fn splat(self, row: u32) -> Self {
        avx2!(Self(_mm256_set1_epi32(row as i32)))
    }

    #[inline(always)]
    fn to_array(self) -> [u32; LANES] {
        // SAFETY: both types are 32 bytes in which every bit pattern is valid.
        unsafe { std::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        avx2!(Self(_mm256_sllv_epi32(self.0, self.splat(by).0)))
    }

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        avx2!(Self(_mm256_srlv_epi32(self.0, self.splat(by).0)))
    }

    #[inline(always)]
    fn spread_bit(self, bit: u32) -> Self {
        avx2!(Self(_mm256_srai_epi32::<31>(self.shl(31 - bit).0)))
    }

    #[inline(always)]
    fn nonzero_rows(self) -> u32 {
        avx2! {
            let zero_rows = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero_rows)) as u32 ^ 0xff
        }
    }

    #[inline(always)]
    fn union_of_rows(self) -> u32 {
        avx2! {
            let four = _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            let two = _mm_or_si128(four, _mm_unpackhi_epi64(four, four));
            let both = _mm_cvtsi128_si64(two) as u64;
            (both | both >> 32) as u32
        }
    }

    #[inline(always)]
    fn mirrored(self) -> Self {
        avx2! {
            let byte_order = _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
            let bytes = Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(byte_order)));
            let nibbles = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15));
            let low = self.splat(0x0f0f_0f0f);
            Self(_mm256_shuffle_epi8(_mm256_slli_epi32::<4>(nibbles), (bytes & low).0))
                | Self(_mm256_shuffle_epi8(nibbles, (bytes.shr(4) & low).0))
        }
    }

    #[inline(always)]
    fn upside_down(self) -> Self {
        avx2!(Self(_mm256_permutevar8x32_epi32(
            self.0,
            _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0)
        )))
    }

    /// Gathers byte `b` of every row into one register; the top bits of its bytes are then a column.
    #[inline(always)]
    fn transposed(rows: [Self; 3]) -> [Self; 3] {
        let mut columns = [[0; LANES]; 3];
        avx2! {
            let byte_order = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
            let first = _mm256_shuffle_epi8(rows[0].0, byte_order);
            let second = _mm256_shuffle_epi8(rows[1].0, byte_order);
            let third = _mm256_shuffle_epi8(rows[2].0, byte_order);
            let zero = _mm256_setzero_si256();
            let low = (_mm256_unpacklo_epi32(first, second), _mm256_unpacklo_epi32(third, zero));
            let high = (_mm256_unpackhi_epi32(first, second), _mm256_unpackhi_epi32(third, zero));
            let planes = [_mm256_unpacklo_epi64(low.0, low.1), _mm256_unpackhi_epi64(low.0, low.1), _mm256_unpacklo_epi64(high.0, high.1)];
            for (byte, plane) in planes.into_iter().enumerate() {
                let plane = Self(_mm256_permutevar8x32_epi32(plane, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
                for (bit, column) in columns[byte][..if byte < 2 { 8 } else { 4 }].iter_mut().enumerate() {
                    *column = _mm256_movemask_epi8(plane.shl(7 - bit as u32).0) as u32;
                }
            }
        }
        [
            rows[0].load(&columns[0]),
            rows[0].load(&columns[1]),
            rows[0].load(&columns[2]),
        ]
    }
}
