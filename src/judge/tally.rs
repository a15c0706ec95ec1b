//! Takes one submission's calls as they end: judges them, journals them, and counts them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::agenda::Assignment;
use super::ledger::Ledger;
use super::rules::Rules;
use crate::contestant::Contestant;
use crate::lock_and_key::puzzle::Suite;
use crate::results::{Attempt, CaseResult, Cause, Detail, Entrant, Expectation, Verdict};
use crate::support::sync::locked;

pub(super) struct Tally<'a> {
    contestant: &'a Contestant,
    cases: &'a Suite,
    rules: &'a Rules,
    assignment: Assignment<'a>,
    ledger: Ledger,
    layers: Mutex<Vec<String>>,
    uncounted: AtomicUsize,
}

impl<'a> Tally<'a> {
    /// Starts from what the journal holds, and also gives the cases that are left to run.
    pub fn new(
        contestant: &'a Contestant,
        cases: &'a Suite,
        rules: &'a Rules,
        assignment: Assignment<'a>,
    ) -> (Self, Vec<usize>) {
        let recalled = assignment
            .page
            .map(|page| page.recall())
            .unwrap_or_default();
        let tally = Self {
            contestant,
            cases,
            rules,
            assignment,
            ledger: Ledger::new(cases.len(), rules.skipping),
            layers: Mutex::new(recalled.layers),
            uncounted: assignment.portion.len(cases).into(),
        };
        // Where a submission has answered, a failure to load was a passing one, and is tried again.
        if let Some((verdict, detail)) =
            recalled.everywhere.filter(|_| recalled.attempts.is_empty())
        {
            tally.enter_for_the_rest(verdict, detail);
            return (tally, Vec::new());
        }
        let mut is_due: Vec<bool> = (0..cases.len())
            .map(|index| assignment.portion.includes(index))
            .collect();
        for (index, attempt) in recalled.attempts {
            if std::mem::take(&mut is_due[index]) {
                tally.count(1);
                tally.enter(index, attempt);
            }
        }
        (
            tally,
            (0..cases.len()).filter(|&index| is_due[index]).collect(),
        )
    }

    pub fn skips(&self, index: usize) -> bool {
        self.ledger.cutoff.skips(index)
    }

    pub fn record_layers(&self, layers: Vec<String>) {
        self.assignment
            .page
            .inspect(|page| page.note_layers(layers.clone()));
        *locked(&self.layers) = layers;
    }

    pub fn expectation(&self, index: usize) -> Expectation {
        self.rules.expectation(&self.cases[index], false)
    }

    pub fn record(&self, index: usize, attempt: Attempt) {
        self.count(1);
        self.correct(index, attempt);
    }

    /// Records an attempt in place of any earlier one at this case.
    pub fn correct(&self, index: usize, mut attempt: Attempt) {
        let Some(page) = self
            .assignment
            .page
            .filter(|_| attempt.detail.as_deref().is_none_or(is_lasting))
        else {
            self.enter(index, attempt);
            return;
        };
        if !self.enter(index, attempt.clone()) {
            attempt.detail = attempt.detail.and_then(|detail| detail.brief().shared());
        }
        page.note_call(index, &attempt);
    }

    /// Gives this failure to every case that has no result.
    pub fn fail_the_rest(&self, verdict: Verdict, detail: Detail) {
        if let Some(page) = self.assignment.page.filter(|_| is_lasting(&detail)) {
            page.note_failure_everywhere(verdict, detail.clone());
        }
        self.enter_for_the_rest(verdict, detail);
    }

    /// Says whether the attempt's long texts are kept.
    fn enter(&self, index: usize, attempt: Attempt) -> bool {
        let mut result = attempt.judge(self.expectation(index));
        result.detail = result
            .detail
            .map(|detail| Arc::new(self.with_own_name(Arc::unwrap_or_clone(detail))));
        self.ledger.record(index, result)
    }

    fn enter_for_the_rest(&self, verdict: Verdict, detail: Detail) {
        self.ledger
            .fail_the_rest(verdict, self.with_own_name(detail));
        self.count(usize::MAX);
    }

    /// Moves the progress bar past the cases that will not run.
    pub fn count_the_skipped(&self) {
        if self.skips(self.cases.len().saturating_sub(1)) {
            self.count(usize::MAX);
        }
    }

    fn count(&self, more: usize) {
        let before = self
            .uncounted
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| {
                Some(left.saturating_sub(more))
            });
        self.assignment
            .finished
            .fetch_add(before.unwrap_or(0).min(more) as u64, Ordering::Relaxed);
    }

    fn with_own_name(&self, mut detail: Detail) -> Detail {
        self.contestant.put_own_name_in(&mut detail);
        detail
    }

    pub fn finish(self) -> (Vec<Option<CaseResult>>, Entrant) {
        let (results, shared_failure) = self.ledger.finish(|index| {
            self.assignment
                .portion
                .includes(index)
                .then(|| self.rules.expectation(&self.cases[index], false))
        });
        (
            results,
            Entrant {
                sandbox: locked(&self.layers).clone(),
                shared_failure,
                ..Entrant::default()
            },
        )
    }
}

/// Whether a later run may reuse a result with this detail.
fn is_lasting(detail: &Detail) -> bool {
    detail.cause.as_ref().is_none_or(Cause::is_lasting)
}
