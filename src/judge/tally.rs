//! Takes one contestant's calls as they end: judges them, journals them, and counts them. It serves
//! solvers and submissions alike.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::journal::Page;
use super::ledger::Ledger;
use super::plan::Plan;
use crate::contestant::{Code, Contestant};
use crate::results::{
    Attempt, CaseResult, Cause, Detail, Entrant, Expectation, FreshCheck, Scorecard, Verdict,
};
use crate::support::sync::locked;

pub(super) struct Tally<'a> {
    pub plan: &'a Plan<'a>,
    place: usize,
    pub page: Option<Page<'a>>,
    ledger: Ledger,
    layers: Mutex<Vec<String>>,
    /// The progress bar shows `finished`, and this contestant has yet to add `uncounted` to it.
    finished: &'a AtomicU64,
    uncounted: AtomicUsize,
}

impl<'a> Tally<'a> {
    /// Starts from what the journal holds, and also returns the cases that are left to run.
    pub fn new(plan: &'a Plan<'a>, place: usize, finished: &'a AtomicU64) -> (Self, Vec<usize>) {
        let (page, range) = (plan.page(place), &plan.ranges[place]);
        let recalled = page.map(Page::recall).unwrap_or_default();
        let tally = Self {
            plan,
            place,
            page,
            ledger: Ledger::new(&*plan.cases, plan.rules.skipping, Arc::clone(&plan.order)),
            layers: Mutex::new(recalled.layers),
            finished,
            uncounted: range.count(plan.cases.len()).into(),
        };
        // Where a submission has answered, a failure to load was a passing one, and is tried again.
        if let Some((verdict, detail)) =
            recalled.everywhere.filter(|_| recalled.attempts.is_empty())
        {
            tally.enter_for_the_rest(verdict, detail);
            return (tally, Vec::new());
        }
        let is_due =
            |index: &usize| range.includes(*index) && !recalled.attempts.contains_key(index);
        let mut due: Vec<usize> = plan.cases.indices().filter(is_due).collect();
        plan.order.sort(&mut due);
        for (index, attempt) in recalled.attempts {
            if range.includes(index) {
                tally.count(1);
                tally
                    .ledger
                    .record([(index, tally.judge(attempt, tally.expectation(index)))]);
            }
        }
        (tally, due)
    }

    pub fn contestant(&self) -> &'a Contestant<'a> {
        &self.plan.contestants[self.place]
    }

    pub fn skips(&self, index: usize) -> bool {
        self.ledger.cutoff.skips(index)
    }

    pub fn expectation(&self, index: usize) -> Expectation {
        let mut expectation = self.plan.expectation(index);
        if matches!(&self.contestant().code, Code::Solver(solver) if solver.is_reference()) {
            expectation.scored &= self.plan.cases.case(index).stated.is_some();
        }
        expectation
    }

    /// Says whether all of this process's cases have run, without a failure.
    pub fn is_flawless(&self) -> bool {
        let range = &self.plan.ranges[self.place];
        self.ledger.is_flawless(
            self.plan
                .cases
                .indices()
                .filter(|&index| range.includes(index)),
        )
    }

    pub fn record_layers(&self, layers: Vec<String>) {
        self.page.inspect(|page| page.note_layers(layers.clone()));
        *locked(&self.layers) = layers;
    }

    /// Records the attempts at the first cases of `batch`.
    pub fn record(&self, batch: &[usize], attempts: Vec<(Attempt, Expectation)>) {
        self.count(attempts.len());
        let attempts = batch.iter().copied().zip(attempts);
        if self.page.is_some() {
            attempts.for_each(|(index, (attempt, expectation))| {
                self.enter(index, attempt, expectation)
            });
        } else {
            self.ledger.record(
                attempts.map(|(index, (attempt, expectation))| {
                    (index, self.judge(attempt, expectation))
                }),
            );
        }
    }

    /// Puts an attempt in place of any earlier one at this case, without counting it.
    pub fn enter(&self, index: usize, attempt: Attempt, expectation: Expectation) {
        let mut attempt = attempt.compared(&expectation);
        let is_in_full = self
            .ledger
            .record([(index, self.judge(attempt.clone(), expectation))]);
        if let Some(page) = self
            .page
            .filter(|_| attempt.detail.as_deref().is_none_or(is_lasting))
        {
            if !is_in_full {
                attempt.detail = attempt.detail.and_then(|detail| detail.brief().shared());
            }
            page.note_call(index, &attempt);
        }
    }

    /// Gives this failure to every case that has no result.
    pub fn fail_the_rest(&self, verdict: Verdict, detail: Detail) {
        if let Some(page) = self.page.filter(|_| is_lasting(&detail)) {
            page.note_failure_everywhere(verdict, detail.clone());
        }
        self.enter_for_the_rest(verdict, detail);
    }

    #[inline]
    fn judge(&self, attempt: Attempt, expectation: Expectation) -> CaseResult {
        let mut result = attempt.judge(expectation);
        if let Some(detail) = result.detail.take() {
            result.detail = Some(
                self.contestant()
                    .named_in(Arc::unwrap_or_clone(detail))
                    .into(),
            );
        }
        result
    }

    fn enter_for_the_rest(&self, verdict: Verdict, detail: Detail) {
        self.ledger
            .fail_the_rest(verdict, self.contestant().named_in(detail));
        self.count(usize::MAX);
    }

    /// Moves the progress bar past the cases that will not run.
    pub fn count_the_skipped(&self) {
        if self.ledger.cutoff.has_cut() {
            self.count(usize::MAX);
        }
    }

    fn count(&self, more: usize) {
        let less = |left: usize| Some(left.saturating_sub(more));
        let before = self
            .uncounted
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, less);
        self.finished
            .fetch_add(before.unwrap_or(0).min(more) as u64, Ordering::Relaxed);
    }

    pub fn finish(self, fresh_check: Option<FreshCheck>) -> Scorecard {
        let (contestant, range) = (self.contestant(), &self.plan.ranges[self.place]);
        let (results, shared_failure) = self
            .ledger
            .finish(|index| range.includes(index).then(|| self.expectation(index)));
        let entrant = Entrant {
            sandbox: locked(&self.layers).clone(),
            shared_failure,
            fresh_check,
            ..contestant.entrant()
        };
        Scorecard::new(contestant.name.clone(), entrant, results, &*self.plan.cases)
    }
}

/// Says whether a later run may reuse a result with this detail.
fn is_lasting(detail: &Detail) -> bool {
    detail.cause.as_ref().is_none_or(Cause::is_lasting)
}
