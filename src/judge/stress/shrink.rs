//! Makes a failing input smaller, one step at a time, until none of the problem's steps keeps the failure.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use super::pool::{Asked, CallerPool};
use crate::language::Halt;
use crate::problem::{Candidates, Problem, Question};
use crate::support::sync::locked;

/// Shrinks in place, so that what was reached is kept when the budget ends. The verdict stays the same.
pub(super) fn shrink(
    problem: &dyn Problem,
    pool: &CallerPool,
    best: &mut Asked,
) -> Result<(), Halt> {
    let verdict = best.result.verdict;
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
    let (mut stage, mut last_helped) = (0, HashMap::new());
    while let Some(Candidates {
        count,
        make,
        resumes,
    }) = problem.shrink(&*best.question.input, stage)
    {
        let start = *last_helped.get(&stage).filter(|_| resumes).unwrap_or(&0);
        let in_turn = |turn| Ok(make((start + turn) % count)?.filter(is_new));
        match pool.first(count, in_turn, keeps_the_failure)? {
            Some((turn, smaller)) => {
                last_helped.insert(stage, start % count + turn);
                (*best, stage) = (smaller, 0);
            }
            None => stage += 1,
        }
    }
    Ok(())
}
