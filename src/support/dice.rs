//! Seeded choices. Only ChaCha's own output is used, so no library's sampling can change a seed's bytes.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Draws from a range that is not empty, however wide it is.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let span = u128::from(most.abs_diff(least)) + 1;
        least.wrapping_add_unsigned(((u128::from(self.0.next_u64()) * span) >> 64) as u64)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Draws a number from the range, or returns `None` if it is empty.
    pub fn within(&mut self, range: RangeInclusive<isize>) -> Option<isize> {
        (!range.is_empty()).then(|| {
            range.start() + self.below((range.end() - range.start() + 1) as usize) as isize
        })
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
