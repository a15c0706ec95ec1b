//! Seeded puzzles for the tests and the benchmarks.

use lockjudge::{Grid, Puzzle};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn grid(side: usize, bump: impl FnMut(usize, usize) -> bool) -> Grid {
    Grid::from_fn(side, bump).unwrap()
}

pub fn flipped(original: &Grid, cell: (usize, usize)) -> Grid {
    grid(original.side(), |row, column| {
        original.is_bump(row, column) != ((row, column) == cell)
    })
}

/// The lock that `key` opens, unturned, at this offset.
pub fn lock_for(key: &Grid, side: usize, down: isize, right: isize) -> Grid {
    grid(side, |row, column| {
        !key.is_bump(
            row.wrapping_add_signed(-down),
            column.wrapping_add_signed(-right),
        )
    })
}

/// A lock made for `key` at a random turn and offset. A near miss then has one lock cell under the key changed.
pub fn planted(rng: &mut ChaCha8Rng, key: Grid, lock_side: usize, near_miss: bool) -> Puzzle {
    let (m, n) = (key.side() as i32, lock_side as i32);
    let (down, right) = (rng.random_range(1 - m..n), rng.random_range(1 - m..n));
    let mut lock = lock_for(
        &key.turned(rng.random_range(0..4)),
        lock_side,
        down as isize,
        right as isize,
    );
    if near_miss {
        let mut under_key =
            |offset: i32| rng.random_range(offset.max(0)..(offset + m).min(n)) as usize;
        lock = flipped(&lock, (under_key(down), under_key(right)));
    }
    Puzzle::new(key, lock)
}
