//! One contestant's results, which come out the same in whatever order they go in: from workers,
//! from a journal, or from shards.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use super::cutoff::Cutoff;
use crate::results::{Attempt, CaseResult, Detail, Expectation, Skipping, Verdict};
use crate::support::sync::locked;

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
    /// The failure of every case that gets no result of its own.
    rest: Option<(Verdict, Detail)>,
}

impl Ledger {
    pub fn new(cases: usize, skipping: Skipping) -> Self {
        Self {
            cases,
            cutoff: Cutoff::new(skipping),
            state: Mutex::default(),
        }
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
            && let Some(result) = in_full
                .pop_last()
                .and_then(|last| state.results[last].as_mut())
        {
            // The same crash on every case is stored once.
            let brief = result
                .detail
                .take()
                .and_then(|detail| detail.brief().shared());
            if brief != state.last_brief {
                state.last_brief = brief;
            }
            result.detail = state.last_brief.clone();
        }
        in_full.contains(&index)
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
        self,
        expectation: impl Fn(usize) -> Option<Expectation>,
    ) -> (Vec<Option<CaseResult>>, Option<Detail>) {
        let State {
            mut results, rest, ..
        } = std::mem::take(&mut *locked(&self.state));
        let has_results = !results.is_empty();
        results.resize(self.cases, None);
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
        let is_complete =
            (0..self.cases).all(|index| results[index].is_some() || expectation(index).is_none());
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
