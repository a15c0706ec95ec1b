//! Finds a small failing input for each feedback page, since a suite's smallest may still be long.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::gaps::GapSearch;
use super::pool::{Asked, CallerPool};
use super::shrink::shrink;
use crate::contestant::Contestant;
use crate::judge::plan::Plan;
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Halt};
use crate::results::{Scorecard, ShrunkCase, Verdict};

/// A page does without a shrunk case sooner than it holds up the class.
const TIME_FOR_EACH: Duration = Duration::from_secs(4);

/// No score changes here, so a search that fails only leaves a page as it was.
pub(crate) fn add_shrunk_cases(
    plan: &Plan,
    context: &BuildContext,
    cards: &mut [Scorecard],
    done: &AtomicU64,
) {
    let search = GapSearch::new(&*plan.problem, context);
    for (contestant, card) in plan.contestants.iter().zip(cards) {
        let found = shrunk_case(&search, plan, contestant, card);
        card.entrant.shrunk_case = found.ok().flatten().map(Box::new);
        done.fetch_add(1, Ordering::Relaxed);
    }
}

fn shrunk_case(
    search: &GapSearch,
    plan: &Plan,
    contestant: &Contestant,
    card: &Scorecard,
) -> Result<Option<ShrunkCase>, Halt> {
    let is_shown = |verdict| matches!(verdict, Verdict::Wrong | Verdict::Crash);
    let failures = card.failed_calls().filter(|(_, it)| is_shown(it.verdict));
    let size = |(index, _): &(usize, _)| plan.cases.input(*index).size();
    let Some(smallest) = failures.min_by_key(size) else {
        return Ok(None);
    };
    let prepared = Prepared::new(contestant, search.problem.signature(), search.context)?;
    let pool = CallerPool::new(&prepared).ending_after(TIME_FOR_EACH);
    let is_alike = |asked: &Asked| asked.result.verdict == smallest.1.verdict;
    let Some(mut best) = search.small_failure(&pool, is_alike)? else {
        return Ok(None);
    };
    if let Err(failed @ Halt::Failed(_)) = shrink(search.problem, &pool, &mut best) {
        return Err(failed);
    }
    let Asked {
        question,
        mut result,
    } = best;
    search.problem.vouch_for(&question)?;
    contestant.name_result(&mut result);
    let input = question.input;
    Ok((input.size() < size(&smallest)).then_some(ShrunkCase { input, result }))
}
