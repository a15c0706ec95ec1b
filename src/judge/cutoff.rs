//! Where `--fail-fast` and `--max-timeouts` stop a contestant.
//!
//! `--fail-fast` skips what follows a failure in the files. Timeouts skip only cases that are no smaller
//! than they are. A further result can only skip more, so the outcome is the same in any order of finishing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use crate::results::{Attempt, CaseResult, Cases, Expectation, Skipping, Verdict};
use crate::support::sync::locked;

/// Says which cases are larger than which, wherever they stand in the files. It is empty where timeouts skip nothing.
pub(super) struct CaseOrder(Vec<Place>);

#[derive(Clone, Copy, Default)]
struct Place {
    /// The smallest input has rank 0.
    rank: usize,
    /// The second measure of size. A short input may hold the huge number that takes the time.
    magnitude: usize,
}

impl Place {
    fn is_beyond(self, other: Self) -> bool {
        self.rank > other.rank && self.magnitude >= other.magnitude
    }
}

impl CaseOrder {
    pub fn new(cases: &dyn Cases, skipping: Skipping) -> Self {
        if skipping.fail_fast || skipping.max_timeouts == 0 {
            return Self(Vec::new());
        }
        let mut indices: Vec<usize> = cases.indices().collect();
        indices.par_sort_by_cached_key(|&index| {
            let input = cases.input(index);
            (input.size(), input.is_efficiency(), input.identity())
        });
        let mut places = vec![Place::default(); indices.len()];
        for (rank, index) in indices.into_iter().enumerate() {
            let magnitude = cases.input(index).size()[1];
            places[index] = Place { rank, magnitude };
        }
        Self(places)
    }

    /// Puts the small cases first, so that their timeouts can spare the large ones.
    pub fn sort(&self, indices: &mut [usize]) {
        if !self.0.is_empty() {
            indices.sort_unstable_by_key(|&index| self.0[index].rank);
        }
    }
}

pub(super) struct Cutoff {
    skipping: Skipping,
    order: Arc<CaseOrder>,
    /// Efficiency cases are there to time out, so their timeouts skip nothing.
    first_efficiency: usize,
    first_failure: AtomicUsize,
    timeouts: Mutex<Vec<Place>>,
}

impl Cutoff {
    pub fn new(skipping: Skipping, order: Arc<CaseOrder>, first_efficiency: usize) -> Self {
        Self {
            skipping,
            order,
            first_efficiency,
            first_failure: AtomicUsize::new(usize::MAX),
            timeouts: Mutex::default(),
        }
    }

    #[inline]
    pub fn skips(&self, index: usize) -> bool {
        let Some(place) = self.order.0.get(index) else {
            return index > self.first_failure.load(Ordering::Relaxed);
        };
        let timeouts = locked(&self.timeouts);
        let smaller = timeouts.iter().filter(|&&timeout| place.is_beyond(timeout));
        smaller.count() >= self.skipping.max_timeouts
    }

    /// Says whether any case may be skipped.
    pub fn has_cut(&self) -> bool {
        self.first_failure.load(Ordering::Relaxed) < usize::MAX
            || locked(&self.timeouts).len() >= self.skipping.max_timeouts.max(1)
    }

    #[inline]
    pub fn record(&self, index: usize, verdict: Verdict) {
        if self.skipping.fail_fast && verdict.is_failure() {
            self.first_failure.fetch_min(index, Ordering::Relaxed);
        }
        if verdict == Verdict::Timeout && index < self.first_efficiency {
            locked(&self.timeouts).extend(self.order.0.get(index));
        }
    }

    /// Marks the skipped cases, also those that finished early. A case without an
    /// `expectation` is another shard's.
    pub fn apply(
        &self,
        results: &mut [Option<CaseResult>],
        expectation: impl Fn(usize) -> Option<Expectation>,
    ) {
        if !self.has_cut() {
            return;
        }
        for (index, result) in results.iter_mut().enumerate() {
            if self.skips(index) {
                *result = expectation(index)
                    .map(|expectation| Attempt::failed(Verdict::Skipped, None).judge(expectation));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::results::PlainCase;
    use crate::results::test_input::Number;
    use crate::support::dice::Dice;

    /// Returns the inputs that are skipped, where the cases finish in this order.
    fn skipped(inputs: &[Number], times_out: impl Fn(Number) -> bool) -> BTreeSet<Number> {
        let cases: Vec<PlainCase> = inputs.iter().map(|input| input.case()).collect();
        let skipping = Skipping {
            fail_fast: false,
            max_timeouts: 3,
        };
        let cutoff = Cutoff::new(
            skipping,
            CaseOrder::new(&cases, skipping).into(),
            inputs.len(),
        );
        for (index, &input) in inputs.iter().enumerate() {
            if !cutoff.skips(index) && times_out(input) {
                cutoff.record(index, Verdict::Timeout);
            }
        }
        let skipped = cases.indices().filter(|&index| cutoff.skips(index));
        skipped.map(|index| inputs[index]).collect()
    }

    #[test]
    fn timeouts_skip_the_same_cases_in_any_order_and_none_that_is_smaller() {
        let mut runs_that_skip = 0;
        for seed in 0..300 {
            let mut dice = Dice::new(seed, 0);
            let mut inputs: Vec<Number> = (0..12)
                .map(|tag| Number {
                    size: dice.below(6),
                    tag,
                })
                .collect();
            let slow: BTreeSet<Number> = inputs
                .iter()
                .copied()
                .filter(|_| dice.below(3) == 0)
                .collect();
            let first = skipped(&inputs, |input| slow.contains(&input));
            for input in &first {
                let no_larger = slow
                    .difference(&first)
                    .filter(|slow| slow.size <= input.size && slow.tag / 4 <= input.tag / 4);
                assert!(no_larger.count() >= 3, "seed {seed}");
            }
            inputs.sort_by_cached_key(|_| dice.below(1000));
            assert_eq!(
                skipped(&inputs, |input| slow.contains(&input)),
                first,
                "seed {seed}"
            );
            runs_that_skip += usize::from(!first.is_empty());
        }
        assert!(runs_that_skip > 50);
    }
}
