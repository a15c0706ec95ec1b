//! Makes a failing input smaller, one step at a time, until none of the problem's steps keeps the failure.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use super::pool::{Asked, CallerPool};
use crate::language::Halt;
use crate::problem::{Calls, Candidates, Problem, Question};
use crate::sandbox::is_portable;
use crate::support::sync::locked;

/// Shrinks in place, so that what was reached is kept when the budget ends. The verdict stays the same.
/// The caller must have the problem vouch for the result.
pub(super) fn shrink(
    problem: &dyn Problem,
    pool: &CallerPool,
    best: &mut Asked,
) -> Result<(), Halt> {
    let verdict = best.result.verdict;
    // Another kind of failure takes a call of its own, and a timeout the whole limit, so neither is tried twice.
    let useless = Mutex::new(HashSet::new());
    let may_be_special = best.question.input.is_special();
    let is_new = |question: &Question| {
        (may_be_special || !question.input.is_special())
            && !locked(&useless).contains(&question.input.identity())
    };
    let keeps_the_failure = |asked: &Asked| {
        if asked.result.verdict != verdict {
            locked(&useless).insert(asked.question.input.identity());
        }
        asked.result.verdict == verdict
    };
    // Where a fresh call starts a process, the problem's own programs are not asked afresh at each step.
    let always_shares = is_portable();
    let (mut stage, mut last_helped, mut has_helped) = (0, HashMap::new(), false);
    while let Some(Candidates {
        count,
        make,
        resumes,
    }) = problem.shrink(&*best.question.input, stage)
    {
        let start = if resumes {
            last_helped.get(&stage).copied().unwrap_or(0)
        } else {
            0
        };
        let in_turn = Candidates::new(count, |turns: &[usize], calls: Calls| {
            let numbers = Vec::from_iter(turns.iter().map(|turn| (start + turn) % count));
            let calls = if always_shares { Calls::Shared } else { calls };
            Ok(make(&numbers, calls)?
                .into_iter()
                .map(|question| question.filter(is_new))
                .collect())
        });
        match pool.first_failure(&in_turn, keeps_the_failure, || true)? {
            Some((turn, smaller)) => {
                last_helped.insert(stage, start % count + turn);
                (*best, has_helped) = (smaller, true);
            }
            // Once a stage has done all it can, the earlier ones may help again.
            None if std::mem::take(&mut has_helped) && stage > 0 => stage = 0,
            None => stage += 1,
        }
    }
    Ok(())
}
