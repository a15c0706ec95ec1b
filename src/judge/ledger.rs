//! One contestant's results, which come out the same in whatever order they go in: from workers,
//! from a journal, or from shards.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::cutoff::{CaseOrder, Cutoff};
use crate::results::{Attempt, CaseResult, Cases, Detail, Expectation, Skipping, Verdict};
use crate::support::sync::locked;

/// Traces and printed text are kept for this many of the first failed cases, and of the first others.
const CASES_IN_FULL: usize = 2;

pub(super) struct Ledger {
    pub cutoff: Cutoff,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    results: Vec<Option<CaseResult>>,
    /// Of the cases that did not fail, and of those that did.
    in_full: [BTreeSet<usize>; 2],
    last_brief: Option<Arc<Detail>>,
    /// The failure of every case that gets no result of its own.
    rest: Option<(Verdict, Detail)>,
}

impl State {
    /// Says whether this case is among the first of its kind. The case that it displaces loses its long texts.
    fn keep_in_full(&mut self, index: usize, is_failure: bool) -> bool {
        let in_full = &mut self.in_full[usize::from(is_failure)];
        in_full.insert(index);
        if in_full.len() > CASES_IN_FULL
            && let Some(result) = in_full
                .pop_last()
                .and_then(|last| self.results[last].as_mut())
        {
            // The same crash on every case is stored once.
            let brief = result
                .detail
                .take()
                .and_then(|detail| detail.brief().shared());
            if brief != self.last_brief {
                self.last_brief = brief;
            }
            result.detail = self.last_brief.clone();
        }
        in_full.contains(&index)
    }
}

impl Ledger {
    pub fn new(cases: &dyn Cases, skipping: Skipping, order: Arc<CaseOrder>) -> Self {
        // A million slots are worth filling on every thread.
        let results = cases
            .indices()
            .into_par_iter()
            .with_min_len(1 << 12)
            .map(|_| None)
            .collect();
        Self {
            cutoff: Cutoff::new(skipping, order, cases.first_efficiency()),
            state: Mutex::new(State {
                results,
                ..State::default()
            }),
        }
    }

    /// Records results by their case indices, and says whether the last one's long texts are kept.
    pub fn record(&self, results: impl IntoIterator<Item = (usize, CaseResult)>) -> bool {
        let state = &mut *locked(&self.state);
        let mut is_in_full = false;
        for (index, result) in results {
            self.cutoff.record(index, result.verdict);
            let (has_detail, is_failure) = (result.detail.is_some(), result.verdict.is_failure());
            state.results[index] = Some(result);
            is_in_full = has_detail && state.keep_in_full(index, is_failure);
        }
        is_in_full
    }

    /// Says whether each of these cases has a result, and none has failed.
    pub fn is_flawless(&self, mut cases: impl Iterator<Item = usize>) -> bool {
        let state = locked(&self.state);
        cases.all(|index| {
            state.results[index]
                .as_ref()
                .is_some_and(|result| matches!(result.verdict, Verdict::Pass | Verdict::Unscored))
        })
    }

    /// Takes a failure that keeps further cases from running. The judge's own outranks the submission's.
    pub fn fail_the_rest(&self, verdict: Verdict, detail: Detail) {
        let state = &mut *locked(&self.state);
        if state.rest.is_none() || verdict == Verdict::JudgeError {
            state.rest = Some((verdict, detail));
        }
    }

    /// Also gives the failure that every case shares, if there is one. A case without an `expectation`
    /// is another shard's.
    pub fn finish(
        &self,
        expectation: impl Fn(usize) -> Option<Expectation>,
    ) -> (Vec<Option<CaseResult>>, Option<Detail>) {
        let State {
            mut results, rest, ..
        } = std::mem::take(&mut *locked(&self.state));
        let has_results = results.iter().any(Option::is_some);
        self.cutoff.apply(&mut results, &expectation);
        let Some((verdict, detail)) = rest else {
            return (results, None);
        };
        let brief = detail.brief().shared();
        // Where some cases ran, the first of the others keeps the whole text.
        let mut whole = has_results.then(|| Arc::new(detail.clone()));
        let is_confirmed =
            |result: &CaseResult| verdict != Verdict::JudgeError || !result.verdict.is_failure();
        // With every case run, the judge can only have failed while it was confirming failures.
        let is_complete = (0..results.len())
            .all(|index| results[index].is_some() || expectation(index).is_none());
        for (index, result) in results.iter_mut().enumerate() {
            if result
                .as_ref()
                .is_none_or(|result| is_complete && !is_confirmed(result))
            {
                let attempt = Attempt::failed(verdict, whole.take().or_else(|| brief.clone()));
                *result = expectation(index).map(|expectation| attempt.judge(expectation));
            }
        }
        (results, (!has_results).then_some(detail))
    }
}
