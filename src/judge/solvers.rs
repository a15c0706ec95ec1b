//! One local solver over all cases.
//!
//! The two fan-outs never run at once. A thread that waited for its share of one case would steal
//! another case meanwhile, and that case's time would be counted twice.

use std::sync::atomic::AtomicU64;

use rayon::prelude::*;

use super::plan::Plan;
use super::tally::Tally;
use crate::problem::{LocalSolver, Schedule};
use crate::results::Scorecard;

/// Runs `solver` as the plan's contestant at `place`.
pub(super) fn score(
    solver: &dyn LocalSolver,
    plan: &Plan,
    place: usize,
    finished: &AtomicU64,
) -> Scorecard {
    let (tally, mut light) = Tally::new(plan, place, finished);
    let Schedule { batch_size, heavy } = solver.schedule(&*plan.cases);
    let heavy: Vec<usize> = light
        .extract_if(.., |index| heavy.binary_search(index).is_ok())
        .collect();
    let attempt = |batch: &[usize], all_threads| {
        if !batch.iter().all(|&index| tally.skips(index)) {
            tally.record(
                batch,
                solver.attempt_batch(&*plan.cases, batch, plan.rules.limits, all_threads),
            );
        }
    };
    // `par_bridge` hands batches out in order, so that skipping starts early.
    light
        .chunks(batch_size)
        .par_bridge()
        .for_each(|batch| attempt(batch, false));
    rayon::scope(|_| heavy.chunks(1).for_each(|batch| attempt(batch, true)));
    tally.count_the_skipped();
    tally.finish(None)
}
