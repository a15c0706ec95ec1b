//! One solver over all cases.
//!
//! The two fan-outs never run at once. A thread that waited for its placements would steal another
//! case meanwhile, and that case's time would be counted twice.

use std::sync::atomic::Ordering;

use rayon::prelude::*;

use super::agenda::Assignment;
use super::cutoff::Cutoff;
use super::rules::Rules;
use super::solver_call::InProcess;
use crate::lock_and_key::puzzle::{Case, Suite};
use crate::results::{Attempt, CaseResult};
use crate::support::interrupt;

/// Threads take about this much work at a time: enough to hide the hand-over, little enough to end together.
const BATCH_NANOSECONDS: f64 = 50_000.0;

pub(super) fn run(
    solver: InProcess,
    cases: &Suite,
    rules: &Rules,
    assignment: Assignment,
) -> Vec<Option<CaseResult>> {
    let Assignment {
        portion,
        page,
        finished,
    } = assignment;
    let (heavy, batch) = match solver {
        InProcess::Builtin(solver) => (
            rules
                .fan_out
                .over_placements(solver, cases, rayon::current_num_threads()),
            (BATCH_NANOSECONDS / solver.cost(cases.largest_side, cases.largest_side))
                .clamp(1.0, 1024.0) as usize,
        ),
        InProcess::Own(_) => (Vec::new(), 1),
    };
    let cutoff = Cutoff::new(rules.skipping);
    let is_reference = solver.is_reference();
    let judge = |index: usize, case: &Case, attempt: Attempt| {
        let result = attempt.judge(rules.expectation(case, is_reference));
        cutoff.record(index, result.verdict);
        Some(result)
    };
    let fill = |slot: &mut Option<CaseResult>, index: usize, case: &Case, all_threads: bool| {
        if slot.is_none()
            && !cutoff.skips(index)
            && !interrupt::requested()
            && let Some(attempt) = solver.attempt(&case.puzzle, rules, all_threads)
        {
            page.inspect(|page| page.note_call(index, &attempt));
            *slot = judge(index, case, attempt);
        }
    };

    let mut results: Vec<Option<CaseResult>> =
        (0..cases.len()).into_par_iter().map(|_| None).collect();
    let recalled = page.into_iter().flat_map(|page| page.recall().attempts);
    for (index, attempt) in recalled.filter(|(index, _)| portion.includes(*index)) {
        results[index] = judge(index, &cases[index], attempt);
    }
    let (mut unassigned, mut next) = (&mut results[..], 0);
    let batches = cases
        .blocks()
        .iter()
        .flat_map(|block| block.chunks(batch))
        .map(|batch| {
            let slots;
            (slots, unassigned) = std::mem::take(&mut unassigned).split_at_mut(batch.len());
            next += batch.len();
            (next - batch.len(), batch, slots)
        });
    // `par_bridge` hands batches out in input order, so that `--fail-fast` stops early.
    batches.par_bridge().for_each(|(first, batch, slots)| {
        let mut done = 0;
        for ((index, case), slot) in (first..).zip(batch).zip(slots) {
            if portion.includes(index) && heavy.binary_search(&index).is_err() {
                fill(slot, index, case, false);
                done += 1;
            }
        }
        finished.fetch_add(done, Ordering::Relaxed);
    });
    rayon::scope(|_| {
        for &index in heavy.iter().filter(|&&index| portion.includes(index)) {
            fill(&mut results[index], index, &cases[index], true);
            finished.fetch_add(1, Ordering::Relaxed);
        }
    });
    cutoff.apply(&mut results, |index| {
        portion
            .includes(index)
            .then(|| rules.expectation(&cases[index], is_reference))
    });
    results
}
