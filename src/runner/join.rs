//! Makes one scorecard of a contestant's parts.

use super::ledger::Ledger;
use super::rules::Rules;
use crate::outcome::{Entrant, Run, Scorecard, Skipping, Verdict};
use crate::solve::Builtin;

/// One contestant's scorecards from several shards of `run`, as one. Skipping is decided anew.
pub(crate) fn join(cards: &[Scorecard], run: &Run) -> Scorecard {
    let limits = &run.conditions.limits;
    let ledger =
        Ledger::new(run.cases.len(), Skipping { fail_fast: limits.fail_fast, max_timeouts: limits.max_timeouts });
    let mut message = None;
    for card in cards {
        card.results().for_each(|(index, result)| _ = ledger.record(index, result.clone()));
        let cause = card.results().map(|(_, result)| result).find(|result| result.verdict != Verdict::Unscored);
        if let Some((text, cause)) = card.entrant.message.as_ref().zip(cause) {
            ledger.fail_everywhere(cause.verdict, cause.detail.as_deref().cloned().unwrap_or_default());
            if message.is_none() || cause.verdict == Verdict::JudgeError {
                message = Some(text.clone());
            }
        }
    }
    let Scorecard { name, entrant, .. } = &cards[0];
    let solver = Builtin::named(name.trim_start_matches("builtin:")).filter(|_| entrant.language == "builtin");
    let is_reference = solver.is_some_and(|solver| solver.is_reference());
    let rules = Rules { holeless: run.holeless, ..Rules::default() };
    let (results, _) = ledger.finish(|index| Some(rules.expectation(&run.cases[index], is_reference)));
    let sandbox = Scorecard::weakest_sandbox(cards).cloned().unwrap_or_default();
    let mut card = Scorecard::new(name.clone(), results, &run.cases);
    card.entrant = Entrant { message, sandbox, ..entrant.clone() };
    card
}
