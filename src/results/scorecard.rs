//! One contestant's results, and the score that they make.

use std::ops::Range;
use std::sync::Arc;

use super::cases::Cases;
use super::detail::Detail;
use super::diagnosis::Diagnosis;
use super::expected::Expected;
use super::grading::Entrant;
use super::likely_cause::LikelyCause;
use super::result::CaseResult;
use super::verdict::Verdict;

/// One contestant's results, in the order of the cases.
#[derive(Clone, Debug)]
pub struct Scorecard {
    pub(crate) name: String,
    pub(crate) entrant: Entrant,
    pub(crate) diagnosis: Diagnosis,
    /// `None` for a case that did not finish before an interruption, or that is another shard's.
    results: Vec<Option<CaseResult>>,
    counts: [usize; Verdict::ALL.len()],
    score: Option<f64>,
    /// For a benchmark, each case's milliseconds by round; none for a call that was not repeated.
    pub(crate) samples: Vec<Vec<f64>>,
}

impl Scorecard {
    pub(crate) fn new(
        name: String,
        entrant: Entrant,
        results: Vec<Option<CaseResult>>,
        cases: &dyn Cases,
    ) -> Self {
        let mut counts = [0; Verdict::ALL.len()];
        for result in results.iter().flatten() {
            counts[result.verdict as usize] += 1;
        }
        let mut card = Self {
            name,
            entrant,
            diagnosis: Diagnosis::default(),
            results,
            counts,
            score: None,
            samples: Vec::new(),
        };
        if card.is_complete() && !card.has_judge_error() {
            card.score = card.weighted_score(cases);
        }
        card
    }

    pub(crate) fn with_diagnosis(self, diagnosis: Diagnosis) -> Self {
        Self { diagnosis, ..self }
    }

    /// Adds what a checked build found on one case.
    pub(crate) fn with_check(mut self, index: usize, checked: Option<String>) -> Self {
        if let Some(result) = self.results[index].as_mut().filter(|_| checked.is_some()) {
            Arc::make_mut(result.detail.get_or_insert_default()).checked = checked;
        }
        self
    }

    /// Adds to each failure the likely cause that `find` sees in it.
    pub(crate) fn with_likely_causes(
        mut self,
        find: impl Fn(&Detail) -> Option<LikelyCause>,
    ) -> Self {
        // Only a shared failure itself keeps the compiler's whole message.
        let shared = self.entrant.shared_failure.as_mut().map(|failure| {
            failure.likely_cause = find(failure);
            failure.likely_cause.clone()
        });
        let results = self.results.iter_mut().flatten();
        for result in results.filter(|result| result.verdict.is_failure()) {
            let likely_cause = match (&shared, &result.detail) {
                (Some(shared), _) => shared.clone(),
                (None, Some(detail)) => find(detail),
                (None, None) => find(&Detail::default()),
            };
            if likely_cause.is_some() {
                Arc::make_mut(result.detail.get_or_insert_default()).likely_cause = likely_cause;
            }
        }
        self
    }

    pub(crate) fn likely_cause(&self) -> Option<&LikelyCause> {
        self.failures()
            .find_map(|(_, result)| result.detail.as_ref()?.likely_cause.as_ref())
    }

    pub(crate) fn cells_left_out(&self) -> &[usize] {
        self.results()
            .filter_map(|(_, result)| Some(result.detail.as_ref()?.cells_left_out.as_slice()))
            .find(|cells| !cells.is_empty())
            .unwrap_or_default()
    }

    pub(crate) fn with_samples(self, samples: Vec<Vec<f64>>) -> Self {
        Self { samples, ..self }
    }

    fn weighted_score(&self, cases: &dyn Cases) -> Option<f64> {
        let weight_of = |counts: fn(Verdict) -> bool| -> f64 {
            let counted = self.results().filter(|(_, result)| counts(result.verdict));
            counted.fold(0.0, |sum, (index, _)| sum + cases.case(index).weight)
        };
        let (passed, scored) = if cases.is_weighted() {
            (
                weight_of(|verdict| verdict == Verdict::Pass),
                weight_of(Verdict::is_scored),
            )
        } else {
            (self.passed() as f64, self.scored() as f64)
        };
        (scored > 0.0).then(|| 100.0 * (passed / scored))
    }

    /// Returns what these cases add to the score.
    pub(crate) fn share_of_score(&self, part: Range<usize>, cases: &dyn Cases) -> Option<f64> {
        let passed_weight = |part: Range<usize>| {
            let passed = part.filter(|&index| {
                self.result(index)
                    .is_some_and(|result| result.verdict == Verdict::Pass)
            });
            passed.fold(0.0, |sum, index| sum + cases.case(index).weight)
        };
        match self.score? {
            score if part == cases.indices() || score == 0.0 => Some(score),
            score => Some(score * (passed_weight(part) / passed_weight(cases.indices()))),
        }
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
        self.finished() - self.count(Verdict::Unscored) - self.count(Verdict::JudgeError)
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

    pub(crate) fn has_judge_error(&self) -> bool {
        self.count(Verdict::JudgeError) > 0
    }

    /// Says whether it got as far as `solution`. If not, every case has the same failure.
    pub(crate) fn was_called(&self) -> bool {
        self.entrant.shared_failure.is_none()
    }

    /// Under `--expect`, says whether it did as its folder demands. Only all of its results can tell.
    pub(crate) fn meets_expectation(&self) -> Option<bool> {
        let demanded = self
            .entrant
            .expected
            .filter(|_| self.is_complete())?
            .failures();
        if demanded.is_empty() {
            return Some(!self.has_failed() && !self.has_judge_error());
        }
        let failures = || self.failures().map(|(_, result)| result.verdict);
        Some(failures().next().is_some() && failures().all(|verdict| demanded.contains(&verdict)))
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

    /// Returns the failures inside `solution`. The others say nothing about a case.
    pub(crate) fn failed_calls(&self) -> impl Iterator<Item = (usize, &CaseResult)> {
        self.failures().filter(|_| self.was_called())
    }
}
