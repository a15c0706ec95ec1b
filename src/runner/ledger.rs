//! One contestant's results, which come out the same in whatever order they go in: from workers,
//! from a journal, or from shards.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use super::cutoff::Cutoff;
use crate::outcome::{Attempt, CaseResult, Detail, Expectation, Skipping, Verdict};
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
