//! One contestant's results, and the score that they make.

use super::expected::Expected;
use super::grading::Entrant;
use super::result::{CaseResult, Verdict};
use crate::lock_and_key::puzzle::Suite;

/// When a contestant's later cases are `skipped`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Skipping {
    pub fail_fast: bool,
    /// 0 never skips.
    pub max_timeouts: usize,
}

/// One contestant's results, in the order of the cases.
#[derive(Clone, Debug)]
pub struct Scorecard {
    pub(crate) name: String,
    pub(crate) entrant: Entrant,
    /// `None` for a case that did not finish before an interruption, or that is another shard's.
    results: Vec<Option<CaseResult>>,
    counts: [usize; Verdict::ALL.len()],
    score: Option<f64>,
    /// For a benchmark, each case's milliseconds by round; none for a call that was not repeated.
    pub(crate) samples: Vec<Vec<f64>>,
}

impl Scorecard {
    pub(crate) fn new(name: String, results: Vec<Option<CaseResult>>, cases: &Suite) -> Self {
        let mut counts = [0; Verdict::ALL.len()];
        results
            .iter()
            .flatten()
            .for_each(|result| counts[result.verdict as usize] += 1);
        let mut card = Self {
            name,
            entrant: Entrant::default(),
            results,
            counts,
            score: None,
            samples: Vec::new(),
        };
        if card.is_complete() && card.count(Verdict::JudgeError) == 0 {
            card.score = card.weighted_score(cases);
        }
        card
    }

    /// Changes results, each given with its index, and scores them again.
    pub(crate) fn revise(&mut self, cases: &Suite, mut change: impl FnMut(usize, &mut CaseResult)) {
        let mut results = std::mem::take(&mut self.results);
        results
            .iter_mut()
            .enumerate()
            .for_each(|(index, result)| result.iter_mut().for_each(|result| change(index, result)));
        let Self {
            results,
            counts,
            score,
            ..
        } = Self::new(String::new(), results, cases);
        (self.results, self.counts, self.score) = (results, counts, score);
    }

    fn weighted_score(&self, cases: &Suite) -> Option<f64> {
        let weight_of = |counts: fn(Verdict) -> bool| -> f64 {
            let results = cases.iter().zip(self.results.iter().flatten());
            results
                .filter(|(_, result)| counts(result.verdict))
                .fold(0.0, |sum, (case, _)| sum + case.weight)
        };
        let (passed, scored) = if cases.is_weighted {
            (
                weight_of(|verdict| verdict == Verdict::Pass),
                weight_of(Verdict::is_scored),
            )
        } else {
            (self.passed() as f64, self.scored() as f64)
        };
        (scored > 0.0).then(|| 100.0 * (passed / scored))
    }

    /// The fewest sandbox layers among those of `cards` that ran under any.
    pub(crate) fn weakest_sandbox(cards: &[Self]) -> Option<&Vec<String>> {
        cards
            .iter()
            .map(|card| &card.entrant.sandbox)
            .filter(|layers| !layers.is_empty())
            .min_by_key(|layers| layers.len())
    }

    /// The contestant's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each result, with its index into [`Run::cases`](crate::Run::cases).
    pub fn results(&self) -> impl Iterator<Item = (usize, &CaseResult)> {
        self.results
            .iter()
            .enumerate()
            .filter_map(|(index, result)| Some((index, result.as_ref()?)))
    }

    /// The number of cases passed.
    pub fn passed(&self) -> usize {
        self.count(Verdict::Pass)
    }

    /// The number of cases that count towards the score.
    pub fn scored(&self) -> usize {
        Verdict::ALL
            .into_iter()
            .filter(|verdict| verdict.is_scored())
            .map(|verdict| self.count(verdict))
            .sum()
    }

    /// 100 × passed weight ÷ scored weight. There is none when nothing is scored, after a judge
    /// error, or for a run that did not finish.
    pub fn score(&self) -> Option<f64> {
        self.score
    }

    pub(crate) fn result(&self, index: usize) -> Option<&CaseResult> {
        self.results[index].as_ref()
    }

    pub(crate) fn count(&self, verdict: Verdict) -> usize {
        self.counts[verdict as usize]
    }

    pub(crate) fn finished(&self) -> usize {
        self.counts.iter().sum()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.finished() == self.results.len()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.passed() < self.scored()
    }

    /// Under `--expect`, whether it did as its folder says. Only all of its results can tell.
    pub(crate) fn meets_expectation(&self) -> Option<bool> {
        self.entrant
            .expected
            .filter(|_| self.is_complete())
            .map(|expected| expected.is_met_by(self))
    }

    /// Whether it failed, or under `--expect` did not do as its folder says.
    pub(crate) fn disappoints(&self) -> bool {
        match self.entrant.expected {
            Some(Expected::Accepted) if !self.is_complete() => self.has_failed(),
            None => self.has_failed(),
            Some(_) => self.meets_expectation() == Some(false),
        }
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = (usize, &CaseResult)> {
        let most = if self.has_failed() { usize::MAX } else { 0 };
        self.results()
            .take(most)
            .filter(|(_, result)| result.verdict.is_failure())
    }
}
