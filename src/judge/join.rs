//! Makes one scorecard of a contestant's parts.

use super::ledger::Ledger;
use super::rules::Rules;
use crate::lock_and_key::solve::Builtin;
use crate::results::{Detail, Entrant, Run, Scorecard, Skipping, Verdict};

/// One contestant's scorecards from several shards of `run`, as one. Skipping is decided anew.
pub(crate) fn join(cards: &[Scorecard], run: &Run) -> Scorecard {
    let limits = &run.conditions.limits;
    let shared_failure = shared_failure(cards);
    // Nothing is skipped where no case was ever called.
    let skipping = match shared_failure {
        Some(_) => Skipping::default(),
        None => Skipping {
            fail_fast: limits.fail_fast,
            max_timeouts: limits.max_timeouts,
        },
    };
    let ledger = Ledger::new(run.cases.len(), skipping);
    for (index, result) in cards.iter().flat_map(Scorecard::results) {
        ledger.record(index, result.clone());
    }
    let Scorecard { name, entrant, .. } = &cards[0];
    let solver = Builtin::named(name.trim_start_matches("builtin:"))
        .filter(|_| entrant.language == "builtin");
    let is_reference = solver.is_some_and(|solver| solver.is_reference());
    let rules = Rules {
        holeless: run.holeless,
        ..Rules::default()
    };
    let (results, _) =
        ledger.finish(|index| Some(rules.expectation(&run.cases[index], is_reference)));
    let sandbox = Scorecard::weakest_sandbox(cards)
        .cloned()
        .unwrap_or_default();
    let mut card = Scorecard::new(name.clone(), results, &run.cases);
    card.entrant = Entrant {
        shared_failure,
        sandbox,
        ..entrant.clone()
    };
    card
}

/// The failure that kept every part from being called. The judge's own outranks the submission's.
fn shared_failure(cards: &[Scorecard]) -> Option<Detail> {
    let is_shared = cards
        .iter()
        .all(|card| card.entrant.shared_failure.is_some());
    let telling = cards
        .iter()
        .find(|card| card.count(Verdict::JudgeError) > 0)
        .unwrap_or(&cards[0]);
    telling.entrant.shared_failure.clone().filter(|_| is_shared)
}
