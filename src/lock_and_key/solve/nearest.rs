//! The placement that comes closest to opening a lock.

use super::bitboard::Plane;
use super::watch::Watch;
use crate::lock_and_key::puzzle::{Placement, Puzzle};

/// Returns the touching placement with the fewest collisions and unfilled holes, and whether the
/// search finished. Among equals it takes the one that fills the most holes, since that shows the
/// most.
pub(crate) fn nearest_miss(puzzle: &Puzzle, watch: &mut Watch) -> (Placement, bool) {
    let lock_bumps = Plane::of(puzzle.lock());
    let lock_holes = lock_bumps.inverted();
    let hole_count = puzzle.lock().hole_count();
    let keys = Plane::of(puzzle.key()).turns();
    // From the middle outwards, so that a search that is cut short has seen the likely places.
    let mut offsets: Vec<isize> = puzzle.offsets().collect();
    offsets.sort_by_key(|offset| offset.abs());
    let mut best = ((usize::MAX, usize::MAX), Placement::new(0, 0, 0));
    for &row in &offsets {
        for &column in &offsets {
            let (rows, columns) = (puzzle.covered(row), puzzle.covered(column));
            for (turns, key) in (0..).zip(&keys) {
                let under = |lock: &Plane| {
                    lock.common_bits(key, row, column, rows.clone(), columns.clone())
                };
                let unfilled = hole_count - under(&lock_holes);
                if unfilled <= best.0.0 {
                    let faults = (unfilled + under(&lock_bumps), unfilled);
                    if faults < best.0 {
                        best = (faults, Placement::new(turns, row, column));
                    }
                }
            }
            if watch.spend(rows.len() * columns.len() / 8 + 16).is_err() {
                return (best.1, false);
            }
        }
    }
    (best.1, true)
}
