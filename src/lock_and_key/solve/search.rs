//! How a solver divides its placements into parts, and the two ways to go through them.
//!
//! The parts do not depend on the number of threads, and the first part with an answer wins.
//! So both ways find the same placement.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::watch::{Stopped, Watch};
use crate::lock_and_key::puzzle::{Placement, Puzzle};
use crate::support::heap;

pub(crate) type SearchResult = Result<Option<Placement>, Stopped>;

/// A `Search` goes through the placements in which the key touches the lock.
pub(super) trait Search: Sync + Sized {
    /// A `Scratch` says what one thread changes as it searches.
    type Scratch;

    /// Estimates the nanoseconds for a closed puzzle with sides `m` and `n`.
    fn cost(m: f64, n: f64) -> f64;
    fn prepare(puzzle: &Puzzle) -> Self;
    fn parts(&self) -> usize;
    fn scratch(&self) -> Self::Scratch;
    fn search(&self, part: usize, scratch: &mut Self::Scratch, watch: &mut Watch) -> SearchResult;

    /// Searches every part on this thread.
    fn whole(puzzle: &Puzzle, watch: &mut Watch) -> SearchResult {
        in_order(&Self::prepare(puzzle), watch)
    }
}

pub(super) fn in_order<S: Search>(search: &S, watch: &mut Watch) -> SearchResult {
    let mut scratch = search.scratch();
    for part in 0..search.parts() {
        if let Some(placement) = search.search(part, &mut scratch, watch)? {
            return Ok(Some(placement));
        }
    }
    Ok(None)
}

/// Searches on every thread of the current pool. Also gives the other threads' peak heap.
///
/// Parts are handed out in order, so an early answer is found early; `find_first` would send
/// half of the threads to the far half of the parts.
pub(super) fn fanned_out<S: Search>(puzzle: &Puzzle, watch: &Watch) -> (SearchResult, u64) {
    let search = S::prepare(puzzle);
    let (next, settled) = (AtomicUsize::new(0), AtomicUsize::new(search.parts()));
    let take_parts = || {
        let mut watch = *watch;
        let mut scratch = None;
        loop {
            let part = next.fetch_add(1, Ordering::Relaxed);
            if part >= settled.load(Ordering::Relaxed) {
                return None;
            }
            watch.race(part, &settled);
            let found = search.search(
                part,
                scratch.get_or_insert_with(|| search.scratch()),
                &mut watch,
            );
            if found != Ok(None) {
                settled.fetch_min(part, Ordering::Relaxed);
                return Some((part, found));
            }
        }
    };
    let caller = rayon::current_thread_index();
    let ends = rayon::broadcast(|thread| {
        let (end, peak) = heap::peak_of(take_parts);
        (
            end,
            if Some(thread.index()) == caller {
                0
            } else {
                peak
            },
        )
    });
    let first = ends
        .iter()
        .filter_map(|(end, _)| *end)
        .min_by_key(|&(part, _)| part);
    (
        first.map_or(Ok(None), |(_, found)| found),
        ends.iter().map(|(_, peak)| peak).sum(),
    )
}

/// A `Scan` holds the parts of a solver that tries every placement: one for each turn and row
/// offset.
pub(super) struct Scan {
    offsets: Range<isize>,
}

impl Scan {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            offsets: puzzle.offsets(),
        }
    }

    pub fn parts(&self) -> usize {
        4 * self.offsets.len()
    }

    /// Returns the first placement of `part` that `opens` the lock. Each try is charged as `steps`.
    #[inline]
    pub fn first(
        &self,
        part: usize,
        steps: usize,
        watch: &mut Watch,
        mut opens: impl FnMut(Placement) -> bool,
    ) -> SearchResult {
        let turns = (part / self.offsets.len()) as u8;
        let row = self.offsets.start + (part % self.offsets.len()) as isize;
        for column in self.offsets.clone() {
            watch.spend(steps)?;
            let placement = Placement::new(turns, row, column);
            if opens(placement) {
                return Ok(Some(placement));
            }
        }
        Ok(None)
    }
}
