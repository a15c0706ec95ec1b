//! Takes one submission's calls as they end: judges them, journals them, and counts them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::agenda::Assignment;
use super::ledger::Ledger;
use super::rules::Rules;
use crate::outcome::{Attempt, CaseResult, Detail, Ending, Entrant, Verdict};
use crate::puzzle::Suite;
use crate::submission::{Contestant, could_be_an_outside_kill};
use crate::sync::locked;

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
        let recalled = assignment.page.map(|page| page.recall()).unwrap_or_default();
        let tally = Self {
            contestant,
            cases,
            rules,
            assignment,
            ledger: Ledger::new(cases.len(), rules.skipping),
            layers: Mutex::new(recalled.layers),
            uncounted: assignment.portion.len(cases).into(),
        };
        if let Some((verdict, detail)) = recalled.everywhere {
            tally.enter_everywhere(verdict, detail);
            return (tally, Vec::new());
        }
        let mut is_due: Vec<bool> = (0..cases.len()).map(|index| assignment.portion.includes(index)).collect();
        for (index, attempt) in recalled.attempts {
            if std::mem::take(&mut is_due[index]) {
                tally.enter(index, attempt);
            }
        }
        (tally, (0..cases.len()).filter(|&index| is_due[index]).collect())
    }

    pub fn skips(&self, index: usize) -> bool {
        self.ledger.cutoff.skips(index)
    }

    pub fn record_layers(&self, layers: Vec<String>) {
        self.assignment.page.inspect(|page| page.note_layers(layers.clone()));
        *locked(&self.layers) = layers;
    }

    pub fn record(&self, index: usize, mut attempt: Attempt) {
        let Some(page) = self.assignment.page else {
            self.enter(index, attempt);
            return;
        };
        let is_kept_in_full = self.enter(index, attempt.clone());
        let lasts = match attempt.ending {
            Ending::Failed(verdict) => is_lasting(verdict, attempt.detail.as_deref()),
            _ => true,
        };
        if lasts {
            if !is_kept_in_full {
                attempt.detail = attempt.detail.and_then(|detail| detail.brief().shared());
            }
            page.note_call(index, &attempt);
        }
    }

    /// For a failure outside `solution`.
    pub fn fail_everywhere(&self, verdict: Verdict, detail: Detail) {
        if let Some(page) = self.assignment.page.filter(|_| is_lasting(verdict, Some(&detail))) {
            page.note_failure_everywhere(verdict, detail.clone());
        }
        self.enter_everywhere(verdict, detail);
    }

    fn enter(&self, index: usize, attempt: Attempt) -> bool {
        let mut result = attempt.judge(self.rules.expectation(&self.cases[index], false));
        result.detail = result.detail.map(|detail| Arc::new(self.with_own_name(Arc::unwrap_or_clone(detail))));
        self.count(1);
        self.ledger.record(index, result)
    }

    fn enter_everywhere(&self, verdict: Verdict, detail: Detail) {
        self.ledger.fail_everywhere(verdict, self.with_own_name(detail));
        self.count(usize::MAX);
    }

    /// Moves the progress bar past the cases that will not run.
    pub fn count_the_skipped(&self) {
        if self.skips(self.cases.len().saturating_sub(1)) {
            self.count(usize::MAX);
        }
    }

    fn count(&self, more: usize) {
        let before =
            self.uncounted.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| Some(left.saturating_sub(more)));
        self.assignment.finished.fetch_add(before.unwrap_or(0).min(more) as u64, Ordering::Relaxed);
    }

    fn with_own_name(&self, mut detail: Detail) -> Detail {
        self.contestant.put_own_name_in(&mut detail);
        detail
    }

    pub fn finish(self) -> (Vec<Option<CaseResult>>, Entrant) {
        let (results, message) = self.ledger.finish(|index| {
            self.assignment.portion.includes(index).then(|| self.rules.expectation(&self.cases[index], false))
        });
        (results, Entrant { sandbox: locked(&self.layers).clone(), message, ..Entrant::default() })
    }
}

/// Whether a later run may take this failure as the submission's own. A scheduler or a shutdown
/// kills every process of a job, and may reach a submission before it reaches the judge.
fn is_lasting(verdict: Verdict, detail: Option<&Detail>) -> bool {
    verdict != Verdict::JudgeError && !detail.is_some_and(could_be_an_outside_kill)
}
