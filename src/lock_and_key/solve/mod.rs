//! The built-in solvers, one file each, and the trait for a user's own.

mod bitboard;
mod board;
mod dfs;
mod mistakes;
mod nearest;
mod openings;
mod overlay;
mod padded_key;
mod pattern;
mod search;
mod sets;
mod watch;
mod xor;

use std::fmt;

pub(crate) use mistakes::{MISTAKES, Mistake};
pub(crate) use nearest::nearest_miss;
pub(crate) use openings::openings;
use search::{Search, SearchResult};
pub(crate) use watch::{Stopped, Watch};

use crate::lock_and_key::puzzle::{Placement, Puzzle, Reading};

/// A solver answers whole puzzles. Implement it to test a variant with a [`Runner`](crate::Runner).
pub trait Solver: Sync {
    /// Returns the name shown in results.
    fn name(&self) -> &str;

    /// Returns a placement that opens the lock, or `None` when there is none.
    fn solve(&self, puzzle: &Puzzle, reading: Reading) -> Option<Placement>;
}

/// A `Builtin` is one of the solvers that come with lockjudge. The default is `bitboard`.
#[derive(Clone, Copy)]
pub struct Builtin {
    name: &'static str,
    in_order: fn(&Puzzle, &mut Watch) -> SearchResult,
    fanned_out: fn(&Puzzle, &Watch) -> (SearchResult, u64),
    cost: fn(f64, f64) -> f64,
}

static BUILTINS: [Builtin; 7] = [
    Builtin::of::<overlay::Overlay>("overlay"),
    Builtin::of::<xor::Xor>("xor"),
    Builtin::of::<padded_key::PaddedKey>("padded-key"),
    Builtin::of::<sets::Sets>("sets"),
    Builtin::of::<pattern::Pattern>("pattern"),
    Builtin::of::<dfs::Dfs>("dfs"),
    BITBOARD,
];

const BITBOARD: Builtin = Builtin::of::<bitboard::Bitboard>("bitboard");

impl Builtin {
    const fn of<S: Search>(name: &'static str) -> Self {
        Self {
            name,
            in_order: S::whole,
            fanned_out: search::fanned_out::<S>,
            cost: S::cost,
        }
    }

    /// Returns every built-in solver.
    pub fn all() -> &'static [Self] {
        &BUILTINS
    }

    /// Returns the solver that `lockjudge run --solver NAME` runs.
    pub fn named(name: &str) -> Option<Self> {
        BUILTINS.iter().find(|solver| solver.name == name).copied()
    }

    pub(crate) fn is_reference(&self) -> bool {
        self.name == BITBOARD.name
    }

    /// Estimates the nanoseconds that a closed puzzle takes, to choose a fan-out.
    pub(crate) fn cost(&self, key_side: usize, lock_side: usize) -> f64 {
        (self.cost)(key_side as f64, lock_side as f64)
    }

    /// Searches on this thread.
    #[inline]
    pub(crate) fn search(
        &self,
        puzzle: &Puzzle,
        reading: Reading,
        watch: &mut Watch,
    ) -> SearchResult {
        Ok((self.in_order)(puzzle, watch)?.or_else(|| outside(puzzle, reading)))
    }

    /// Finds the same placement on all of the pool's threads. Also gives the other threads' peak heap.
    pub(crate) fn search_fanned_out(
        &self,
        puzzle: &Puzzle,
        reading: Reading,
        watch: &Watch,
    ) -> (SearchResult, u64) {
        let (found, heap) = (self.fanned_out)(puzzle, watch);
        (
            found.map(|touching| touching.or_else(|| outside(puzzle, reading))),
            heap,
        )
    }
}

impl Default for Builtin {
    fn default() -> Self {
        BITBOARD
    }
}

impl fmt::Debug for Builtin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Builtin({})", self.name)
    }
}

impl Solver for Builtin {
    fn name(&self) -> &str {
        self.name
    }

    #[inline]
    fn solve(&self, puzzle: &Puzzle, reading: Reading) -> Option<Placement> {
        self.search(puzzle, reading, &mut Watch::unlimited())
            .expect("nothing stops an unlimited search")
    }
}

/// Solvers search only where the key touches the lock. This is the one other place that it can be.
#[inline]
fn outside(puzzle: &Puzzle, reading: Reading) -> Option<Placement> {
    let beside = -(puzzle.key().side() as isize);
    (reading == Reading::Open && !puzzle.lock().has_hole()).then(|| Placement::new(0, 0, beside))
}

/// Returns the right answer, by the reference solver.
pub(crate) fn opens(puzzle: &Puzzle, reading: Reading) -> bool {
    BITBOARD.solve(puzzle, reading).is_some()
}

/// Says whether the two readings of the rules give different answers.
#[inline]
pub(crate) fn is_contested(puzzle: &Puzzle) -> bool {
    !puzzle.lock().has_hole() && !opens(puzzle, Reading::Touch)
}
