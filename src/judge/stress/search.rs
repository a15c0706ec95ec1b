//! The `stress` search, from the first generated case to the diagnosis.

use std::sync::atomic::Ordering;

use super::diagnose::diagnose_afresh;
use super::is_fair;
use super::panel::{Asked, Panel};
use super::shrink::shrink;
use crate::judge::{Rules, Subject};
use crate::language::{Failure, Halt};
use crate::lock_and_key::generate::mixed;
use crate::lock_and_key::load::standard_suite;
use crate::lock_and_key::puzzle::{CONTEST_SIDES, Puzzle, Reading};
use crate::lock_and_key::solve::opens;
use crate::results::{
    Attempt, CaseResult, Detail, Diagnosis, Expectation, Fault, Finding, Input, Manner, Verdict,
};

const SMALL_FIRST: usize = 300;
/// A contestant that answers at random repeats itself this often once in a thousand runs.
const REPEATS: usize = 10;

/// Every (M, N) within the contest's bounds, the smallest first.
fn all_sizes() -> Vec<(usize, usize)> {
    CONTEST_SIDES
        .flat_map(|n| (*CONTEST_SIDES.start()..=n).map(move |m| (m, n)))
        .collect()
}

fn has_failed(result: &CaseResult) -> bool {
    result.verdict().is_failure()
}

/// The failure that was found, and how many puzzles were asked. It ends when [`crate::support::interrupt`] says so.
pub(crate) fn stress(
    subject: &Subject,
    rules: &Rules,
    seed: u64,
) -> Result<(Option<Finding>, u64), Halt> {
    let panel = Panel::new(subject, rules);
    let finding = match first_failure(&panel, seed) {
        Ok(asked) => asked
            .map(|asked| explain(&panel, asked, seed))
            .transpose()?,
        Err(Halt::Interrupted) => panel.hung_on().map(|(time, puzzle)| {
            let expectation = Expectation {
                answer: opens(&puzzle, Reading::Open),
                scored: true,
            };
            let result = Attempt::failed(
                Verdict::Timeout,
                Detail::of(Fault::Unanswered {
                    seconds: time.as_secs_f64(),
                })
                .shared(),
            )
            .judge(expectation);
            Finding {
                puzzle,
                result,
                manner: Manner::Hanging,
                diagnosis: Diagnosis::default(),
            }
        }),
        Err(halt) => return Err(halt),
    };
    Ok((finding, panel.asked.load(Ordering::Relaxed)))
}

/// A contestant that does not build or load fails every case, and so the sample.
pub(crate) fn before_any_call(failure: Failure) -> Finding {
    let manner = if failure.verdict() == Verdict::Timeout {
        Manner::Hanging
    } else {
        Manner::Unloadable
    };
    let result = failure.into_result(true);
    Finding {
        puzzle: standard_suite()[0].puzzle.clone(),
        result,
        manner,
        diagnosis: Diagnosis::default(),
    }
}

/// Small cases, then every size with both answers, then the standard suite, then sizes and small cases by turns.
fn first_failure(panel: &Panel, seed: u64) -> Result<Option<Asked>, Halt> {
    let (sizes, suite) = (all_sizes(), standard_suite());
    let suite_start = SMALL_FIRST + 2 * sizes.len();
    let puzzle = |number: usize| {
        let (m, n) = match number {
            _ if number < SMALL_FIRST => sizes[number * 6 / SMALL_FIRST],
            _ if number < suite_start => sizes[(number - SMALL_FIRST) / 2],
            _ if number < suite_start + suite.len() => {
                return Some(suite[number - suite_start].puzzle.clone());
            }
            _ if number % 32 < 2 => sizes[number / 32 % sizes.len()],
            _ => sizes[number / 2 % 21],
        };
        mixed(seed, number as u64, m, n)
            .map(|case| case.puzzle)
            .filter(is_fair)
    };
    Ok(panel
        .first(usize::MAX, puzzle, has_failed)?
        .map(|(_, asked)| asked))
}

fn explain(panel: &Panel, mut best: Asked, seed: u64) -> Result<Finding, Halt> {
    let (mut manner, mut diagnosis) = (Manner::Unshrunk, Diagnosis::default());
    let mut work = || -> Result<(), Halt> {
        // Each step towards a smaller timeout would cost the whole limit.
        if best.1.verdict() == Verdict::Timeout {
            manner = Manner::Hanging;
            return Ok(());
        }
        let is_steady = |(puzzle, result): &Asked, repeats| {
            let differs = |again: &CaseResult| {
                (again.verdict(), again.answer()) != (result.verdict(), result.answer())
            };
            panel
                .first(repeats, |_| Some(puzzle.clone()), differs)
                .map(|found| found.is_none())
        };
        manner = if is_steady(&best, 2)? {
            Manner::Unshrunk
        } else {
            Manner::Flaky
        };
        if manner == Manner::Flaky {
            return Ok(());
        }
        shrink(panel, &mut best)?;
        if !is_steady(&best, REPEATS)? {
            manner = Manner::Flaky;
            return Ok(());
        }
        manner = Manner::Shrunk;
        diagnosis = diagnose_afresh(panel, &best)?;
        while let Some(smaller) = at_smaller_sizes(panel, &best, seed)? {
            // The diagnosis must hold for the case that is shown.
            (best, manner, diagnosis) = (smaller, Manner::Unshrunk, Diagnosis::default());
            shrink(panel, &mut best)?;
            manner = Manner::Shrunk;
            diagnosis = diagnose_afresh(panel, &best)?;
        }
        Ok(())
    };
    match work() {
        Ok(()) | Err(Halt::Interrupted) => Ok(Finding {
            puzzle: best.0,
            result: best.1,
            manner,
            diagnosis,
        }),
        Err(halt) => Err(halt),
    }
}

/// Shrinking gets stuck where no single step keeps the failure, though a different, smaller puzzle shows it.
fn at_smaller_sizes(panel: &Panel, best: &Asked, seed: u64) -> Result<Option<Asked>, Halt> {
    let [best_n, best_m, _] = best.0.size();
    let smaller = all_sizes()
        .into_iter()
        .filter(|&(m, n)| (n, m) < (best_n, best_m));
    let draws = |n| [1000, 300, 100, 30].get(n - 3).copied().unwrap_or(2);
    let plan: Vec<(usize, usize)> = smaller
        .flat_map(|(m, n)| std::iter::repeat_n((m, n), draws(n)))
        .collect();
    let puzzle = |number: usize| -> Option<Puzzle> {
        mixed(!seed, number as u64, plan[number].0, plan[number].1)
            .map(|case| case.puzzle)
            .filter(is_fair)
    };
    Ok(panel
        .first(plan.len(), puzzle, |result| {
            result.verdict() == best.1.verdict()
        })?
        .map(|(_, asked)| asked))
}
