//! One contestant's results, which come out the same in whatever order they go in: from workers,
//! from a journal, or from shards.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use super::cutoff::Cutoff;
use super::rules::Rules;
use crate::outcome::{Attempt, CaseResult, Detail, Entrant, Expectation, Run, Scorecard, Skipping, Verdict};
use crate::solve::{Builtin, Solver};
use crate::sync::locked;

/// Traces and printed text are kept for this many of the first failed cases, and of the first others.
const CASES_IN_FULL: usize = 2;

pub(super) struct Ledger {
    cases: usize,
    pub cutoff: Cutoff,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Empty until the first result.
    results: Vec<Option<CaseResult>>,
    /// Of the cases that did not fail, and of those that did.
    in_full: [BTreeSet<usize>; 2],
    last_brief: Option<Arc<Detail>>,
    everywhere: Option<(Verdict, Detail)>,
}

impl Ledger {
    pub fn new(cases: usize, skipping: Skipping) -> Self {
        Self { cases, cutoff: Cutoff::new(skipping), state: Mutex::default() }
    }

    /// Says whether the result's long texts are kept.
    pub fn record(&self, index: usize, result: CaseResult) -> bool {
        self.cutoff.record(index, result.verdict);
        let state = &mut *locked(&self.state);
        let in_full = &mut state.in_full[usize::from(result.verdict.is_failure())];
        in_full.extend(result.detail.is_some().then_some(index));
        state.results.resize(self.cases, None);
        state.results[index] = Some(result);
        if in_full.len() > CASES_IN_FULL
            && let Some(result) = in_full.pop_last().and_then(|last| state.results[last].as_mut())
        {
            // The same crash on every case is stored once.
            let brief = result.detail.take().and_then(|detail| detail.brief().shared());
            if brief != state.last_brief {
                state.last_brief = brief;
            }
            result.detail = state.last_brief.clone();
        }
        in_full.contains(&index)
    }

    /// For a failure outside `solution`. The judge's own outranks the submission's.
    pub fn fail_everywhere(&self, verdict: Verdict, detail: Detail) {
        let state = &mut *locked(&self.state);
        if state.everywhere.is_none() || verdict == Verdict::JudgeError {
            state.everywhere = Some((verdict, detail));
        }
    }

    /// Also gives the text of a failure everywhere. A case without an `expectation` is another shard's.
    pub fn finish(
        self,
        expectation: impl Fn(usize) -> Option<Expectation>,
    ) -> (Vec<Option<CaseResult>>, Option<String>) {
        let State { mut results, everywhere, .. } = std::mem::take(&mut *locked(&self.state));
        results.resize(self.cases, None);
        let Some((verdict, mut detail)) = everywhere else {
            self.cutoff.apply(&mut results, expectation);
            return (results, None);
        };
        if detail.message.is_none() {
            let cause = detail.signal.as_deref().unwrap_or(verdict.word());
            detail.message = Some(format!("it failed before `solution` was called ({cause})"));
        }
        let brief = detail.brief().shared();
        for (index, result) in results.iter_mut().enumerate() {
            *result = expectation(index).map(|expectation| Attempt::failed(verdict, brief.clone()).judge(expectation));
        }
        let parts = [detail.output, detail.trace.or(detail.message)];
        (results, parts.into_iter().flatten().reduce(|output, cause| format!("{}\n{cause}", output.trim_end())))
    }
}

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
    let is_named = |solver: &Builtin| name.trim_start_matches("builtin:") == solver.name();
    let is_reference =
        entrant.language == "builtin" && Builtin::all().iter().any(|solver| solver.is_reference() && is_named(solver));
    let rules = Rules { holeless: run.holeless, ..Rules::default() };
    let (results, _) = ledger.finish(|index| Some(rules.expectation(&run.cases[index], is_reference)));
    let weakest = cards.iter().map(|card| &card.entrant.sandbox).filter(|layers| !layers.is_empty());
    let sandbox = weakest.min_by_key(|layers| layers.len()).cloned().unwrap_or_default();
    let mut card = Scorecard::new(name.clone(), results, &run.cases);
    card.entrant = Entrant { message, sandbox, ..entrant.clone() };
    card
}
