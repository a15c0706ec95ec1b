//! `bitboard`: rows are machine words, and placements are bits too.
//!
//! Only placements that cover the holes' bounding box can work. One cell of the lock is then tested
//! against a whole word of them at once: shift a row of the key, and keep the bits that are bumps
//! (for a hole) or are not (for a bump). A few such probes leave almost nothing to compare in full.
//!
//! ```text
//! key row       0 1 1 0 1 0     the lock has hole, bump
//! probe hole    0 1 1 0 1 0     the row itself
//! probe bump    0 0 1 0 1 1     the row shifted by one, inverted
//! survivors     . . x . x .
//! ```

mod lanes;
#[cfg(target_arch = "x86_64")]
mod lanes_avx2;
mod large;
mod plane;
mod small;
mod transpose;

pub(super) use plane::Plane;

use super::search::{Search, SearchResult, in_order};
use super::watch::Watch;
use crate::lock_and_key::puzzle::Puzzle;
use crate::support::cpu;
use large::{Large, Probes};

pub(super) enum Bitboard {
    /// Both grids are inline, and a part is one turn.
    Small(Puzzle),
    Large(Box<Large>),
    /// The key cannot cover the holes' bounding box.
    Closed,
}

impl Search for Bitboard {
    type Scratch = Probes;

    fn cost(m: f64, n: f64) -> f64 {
        if m.max(n) <= crate::lock_and_key::puzzle::INLINE_SIDE as f64 {
            100.0
        } else {
            2000.0 + (m * m + n * n) / 4.0
        }
    }

    fn prepare(puzzle: &Puzzle) -> Self {
        if small::takes(puzzle) {
            Self::Small(puzzle.clone())
        } else {
            Large::new(puzzle).map_or(Self::Closed, |large| Self::Large(Box::new(large)))
        }
    }

    fn parts(&self) -> usize {
        match self {
            Self::Small(_) => 4,
            Self::Large(large) => large.parts(),
            Self::Closed => 0,
        }
    }

    fn scratch(&self) -> Probes {
        Probes::new()
    }

    fn search(&self, part: usize, probes: &mut Probes, watch: &mut Watch) -> SearchResult {
        match self {
            Self::Small(puzzle) => Ok(small::search(puzzle, 1 << part, cpu::vectors())),
            Self::Large(large) => large.search(part, probes, watch),
            Self::Closed => Ok(None),
        }
    }

    #[inline]
    fn whole(puzzle: &Puzzle, watch: &mut Watch) -> SearchResult {
        if small::takes(puzzle) {
            Ok(small::search(puzzle, small::ALL_TURNS, cpu::vectors()))
        } else {
            in_order(&Self::prepare(puzzle), watch)
        }
    }
}
