//! The puzzles that `stress` tries, in order.

use std::sync::LazyLock;

use crate::lock_and_key::generate::mixed;
use crate::lock_and_key::load::standard_suite;
use crate::lock_and_key::puzzle::{CONTEST_SIDES, Puzzle, Suite};
use crate::lock_and_key::solve::is_contested;

const SMALL_FIRST: usize = 300;

/// This lists every (M, N) within the contest's bounds, the smallest first.
static SIZES: LazyLock<Vec<(usize, usize)>> = LazyLock::new(|| {
    let keys_for = |n| (*CONTEST_SIDES.start()..=n).map(move |m| (m, n));
    CONTEST_SIDES.flat_map(keys_for).collect()
});
static SUITE: LazyLock<Suite> = LazyLock::new(standard_suite);

/// Says whether the site could ask this puzzle, and nobody disputes its answer.
pub(crate) fn is_fair(puzzle: &Puzzle) -> bool {
    puzzle.is_within_contest() && !is_contested(puzzle)
}

pub(crate) fn of_size(seed: u64, number: usize, (m, n): (usize, usize)) -> Option<Puzzle> {
    Some(mixed(seed, number as u64, m, n)?.puzzle).filter(is_fair)
}

/// Small cases come first.
/// Then come every size with both answers, the standard suite, and all sizes and small cases by turns.
pub(crate) fn numbered(seed: u64, number: usize) -> Option<Puzzle> {
    let suite_start = SMALL_FIRST + 2 * SIZES.len();
    let size = match number {
        // A lock with a hole shows a fault better, so those without one wait.
        _ if (SMALL_FIRST - 4..SMALL_FIRST).contains(&number) => {
            return SUITE
                .iter()
                .map(|case| case.puzzle.clone())
                .filter(|puzzle| !puzzle.lock().has_hole())
                .nth(SMALL_FIRST - 1 - number);
        }
        _ if number < SMALL_FIRST => {
            return of_size(seed, number, SIZES[number * 6 / SMALL_FIRST])
                .filter(|puzzle| puzzle.lock().has_hole());
        }
        _ if number < suite_start => (number - SMALL_FIRST) / 2,
        _ if number < suite_start + SUITE.len() => {
            return Some(SUITE[number - suite_start].puzzle.clone());
        }
        _ if number % 32 < 2 => number / 32 % SIZES.len(),
        _ => number / 2 % 21,
    };
    of_size(seed, number, SIZES[size])
}

/// The largest lock comes first, with the largest and the smallest key. Then come all sizes, in big strides.
pub(crate) fn large(seed: u64, number: usize) -> Option<Puzzle> {
    // The stride has no factor in common with the number of sizes.
    const STRIDE: usize = 47;
    let below_largest = match number / 2 {
        0 => 0,
        1 => CONTEST_SIDES.count() - 1,
        pair => pair * STRIDE % SIZES.len(),
    };
    of_size(
        seed.rotate_left(32) ^ 1,
        number,
        SIZES[SIZES.len() - 1 - below_largest],
    )
}

/// Returns a size for each draw below this puzzle's size. Small sizes get the most draws.
pub(crate) fn smaller_sizes(puzzle: &Puzzle) -> Vec<(usize, usize)> {
    let smaller = SIZES
        .iter()
        .filter(|&&(m, n)| (n, m) < (puzzle.lock().side(), puzzle.key().side()));
    let draws = |n| [1000, 300, 100, 30].get(n - 3).copied().unwrap_or(2);
    smaller
        .flat_map(|&(m, n)| std::iter::repeat_n((m, n), draws(n)))
        .collect()
}

/// Returns the suite's small puzzles. Its large ones would take longer than the whole search.
pub(crate) fn survey() -> impl Iterator<Item = Puzzle> {
    SUITE
        .iter()
        .map(|case| case.puzzle.clone())
        .filter(|puzzle| puzzle.lock().side() <= 8)
}
