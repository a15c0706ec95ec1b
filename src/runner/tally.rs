//! Gathers one submission's results as they arrive, in any order, and keeps their size bounded.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cutoff::Cutoff;
use super::rules::Rules;
use crate::outcome::{Attempt, CaseResult, Detail, Entrant, Verdict};
use crate::puzzle::Suite;
use crate::submission::Contestant;

/// Traces and printed text are kept for this many of the first failed cases, and of the first others.
const CASES_IN_FULL: usize = 2;

pub(super) struct Tally<'a> {
    contestant: &'a Contestant,
    cases: &'a Suite,
    rules: &'a Rules,
    finished: &'a AtomicU64,
    cutoff: Cutoff,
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
    layers: Vec<String>,
    counted: usize,
}

impl<'a> Tally<'a> {
    pub fn new(contestant: &'a Contestant, cases: &'a Suite, rules: &'a Rules, finished: &'a AtomicU64) -> Self {
        Self { contestant, cases, rules, finished, cutoff: Cutoff::new(rules.skipping), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn skips(&self, index: usize) -> bool {
        self.cutoff.skips(index)
    }

    pub fn record_layers(&self, layers: Vec<String>) {
        self.state().layers = layers;
    }

    pub fn record(&self, index: usize, attempt: Attempt) {
        let mut result = attempt.judge(self.rules.expectation(&self.cases[index], false));
        self.cutoff.record(index, result.verdict);
        result.detail = result.detail.map(|detail| Arc::new(self.with_own_name(Arc::unwrap_or_clone(detail))));
        let (has_detail, has_failed) = (result.detail.is_some(), result.verdict.is_failure());
        let state = &mut *self.state();
        state.results.resize(self.cases.len(), None);
        state.results[index] = Some(result);
        self.count(state, 1);
        let in_full = &mut state.in_full[usize::from(has_failed)];
        in_full.extend(has_detail.then_some(index));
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
    }

    /// For a failure outside `solution`. The judge's own outranks the submission's.
    pub fn fail_everywhere(&self, verdict: Verdict, detail: Detail) {
        let state = &mut *self.state();
        if state.everywhere.is_none() || verdict == Verdict::JudgeError {
            state.everywhere = Some((verdict, self.with_own_name(detail)));
        }
        self.count(state, self.cases.len());
    }

    /// Moves the progress bar past the cases that will not run.
    pub fn count_the_skipped(&self) {
        if self.skips(self.cases.len().saturating_sub(1)) {
            self.count(&mut self.state(), self.cases.len());
        }
    }

    fn count(&self, state: &mut State, more: usize) {
        let more = more.min(self.cases.len() - state.counted);
        state.counted += more;
        self.finished.fetch_add(more as u64, Ordering::Relaxed);
    }

    fn with_own_name(&self, mut detail: Detail) -> Detail {
        self.contestant.put_own_name_in(&mut detail);
        detail
    }

    pub fn finish(self) -> (Vec<Option<CaseResult>>, Entrant) {
        let State { mut results, everywhere, layers, .. } =
            self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        let expectation = |index: usize| self.rules.expectation(&self.cases[index], false);
        let mut entrant = Entrant { sandbox: layers, ..Entrant::default() };
        results.resize(self.cases.len(), None);
        match everywhere {
            Some((verdict, detail)) => {
                let brief = detail.brief().shared();
                for (index, result) in results.iter_mut().enumerate() {
                    *result = Some(Attempt::failed(verdict, brief.clone()).judge(expectation(index)));
                }
                let parts = [detail.output, detail.trace.or(detail.message)];
                entrant.message =
                    parts.into_iter().flatten().reduce(|output, cause| format!("{}\n{cause}", output.trim_end()));
            }
            None => self.cutoff.apply(&mut results, expectation),
        }
        (results, entrant)
    }
}
