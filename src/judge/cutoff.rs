//! Where `--fail-fast` and `--max-timeouts` stop a contestant.
//!
//! Skipping goes by input order, whatever order the cases finish in. The cutoff only moves towards
//! the start, so every case before the final one has been run.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::results::{Attempt, CaseResult, Expectation, Skipping, Verdict};
use crate::support::sync::locked;

pub(super) struct Cutoff {
    skipping: Skipping,
    /// Efficiency cases are there to time out, so their timeouts skip nothing.
    first_efficiency: usize,
    /// The last case that counts.
    last: AtomicUsize,
    /// In order.
    timeouts: Mutex<Vec<usize>>,
}

impl Cutoff {
    pub fn new(skipping: Skipping, first_efficiency: usize) -> Self {
        Self {
            skipping,
            first_efficiency,
            last: AtomicUsize::new(usize::MAX),
            timeouts: Mutex::default(),
        }
    }

    #[inline]
    pub fn skips(&self, index: usize) -> bool {
        index > self.last.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn record(&self, index: usize, verdict: Verdict) {
        if self.skipping.fail_fast && verdict.is_failure() {
            self.last.fetch_min(index, Ordering::Relaxed);
        }
        if verdict == Verdict::Timeout
            && self.skipping.max_timeouts > 0
            && index < self.first_efficiency
        {
            let mut timeouts = locked(&self.timeouts);
            let place = timeouts.partition_point(|&earlier| earlier < index);
            timeouts.insert(place, index);
            if let Some(&last) = timeouts.get(self.skipping.max_timeouts - 1) {
                self.last.fetch_min(last, Ordering::Relaxed);
            }
        }
    }

    /// Marks everything after the cutoff as skipped, also what finished early. A case without an
    /// `expectation` is another shard's.
    pub fn apply(
        &self,
        results: &mut [Option<CaseResult>],
        expectation: impl Fn(usize) -> Option<Expectation>,
    ) {
        let first_skipped = self.last.load(Ordering::Relaxed).saturating_add(1);
        for (index, result) in results.iter_mut().enumerate().skip(first_skipped) {
            *result = expectation(index)
                .map(|expectation| Attempt::failed(Verdict::Skipped, None).judge(expectation));
        }
    }
}
