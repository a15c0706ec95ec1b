//! Finds the small edits of a reference that are wrong, and pass the suite all the same.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rayon::prelude::*;

use super::edits::{ChangedLine, Edit, applied, changed_lines, edits};
use super::gaps::GapSearch;
use super::pool::CallerPool;
use super::search::{Finding, Manner};
use super::trial::{Screening, Trial, contestant_of, if_built, passes_all, trial_of, trials_of};
use crate::contestant::Contestant;
use crate::judge::prepared::Prepared;
use crate::language::{Halt, Language, Submission};
use crate::problem::Question;
use crate::results::{Cases, Expectation, Scorecard, Verdict};
use crate::sandbox::Limits;

/// Only the likeliest edits of a long source are tried.
const MOST_MUTANTS: usize = 300;
/// A case on which the reference is this quick screens the mutants.
const QUICK: Duration = Duration::from_millis(3);
/// A mutant that takes this long on such a case is taken to loop for ever.
const SCREENING_TIME: Duration = Duration::from_millis(150);

pub(crate) struct Mutants<'a> {
    language: &'static Language,
    source: &'a str,
    edits: Vec<Edit>,
}

/// A mutant that passes the suite, and an input that breaks it.
pub(crate) struct Survivor {
    pub change: ChangedLine,
    pub finding: Finding,
}

impl<'a> Mutants<'a> {
    pub fn of(reference: &'a Contestant) -> Option<Self> {
        let Submission::Source(language, Ok(source)) = reference.submission()? else {
            return None;
        };
        let mut edits = edits(source, language);
        edits.truncate(MOST_MUTANTS);
        Some(Self {
            language,
            source,
            edits,
        })
    }

    pub fn count(&self) -> usize {
        self.edits.len()
    }

    /// `reference` is the reference's own scorecard on `suite`. A mutant is passed over if one of the
    /// `known` gaps, or an earlier survivor's, breaks it too.
    pub fn survivors(
        &self,
        search: &GapSearch,
        (suite, reference): (&dyn Cases, &Scorecard),
        known: &[&Finding],
        done: &AtomicU64,
    ) -> Result<Vec<Survivor>, Halt> {
        let trials = trials_of(search.problem, suite);
        let own = search.context.host.settings.limits;
        let limits = Limits::new(SCREENING_TIME.min(own.cpu), own.memory_bytes);
        let screening = Screening::new(quick_trials(search, suite, reference), limits);
        let question = |finding: &Finding| Question {
            input: finding.input.clone(),
            expectation: Expectation {
                answer: finding.result.right_answer().clone(),
                ..trials[0].1.clone()
            },
        };
        let mut gaps = Vec::from_iter(known.iter().map(|&finding| question(finding)));
        let mut survivors = Vec::new();
        for batch in self.edits.chunks(4 * rayon::current_num_threads()) {
            let mutants = Vec::from_iter(batch.iter().map(|edit| self.mutant(edit)));
            let screened = mutants.par_iter().with_max_len(1);
            let screened = screened.map(|mutant| screen(search, &screening, mutant));
            for (edit, prepared) in batch.iter().zip(screened.collect::<Vec<_>>()) {
                let found = match prepared? {
                    Some(prepared) => break_it(search, &prepared, limits, &gaps, &trials)?,
                    None => None,
                };
                if let Some(finding) = found {
                    gaps.push(question(&finding));
                    let change = changed_lines(self.source, std::slice::from_ref(edit)).remove(0);
                    survivors.push(Survivor { change, finding });
                }
                done.fetch_add(1, Ordering::Relaxed);
            }
        }
        Ok(survivors)
    }

    fn mutant(&self, edit: &Edit) -> Contestant<'static> {
        let source = applied(self.source, std::slice::from_ref(edit));
        contestant_of(self.language, source)
    }
}

fn quick_trials<'a>(
    search: &GapSearch,
    suite: &'a dyn Cases,
    reference: &Scorecard,
) -> Vec<Trial<'a>> {
    let quick = (reference.results()).filter(|(_, it)| it.time().is_some_and(|time| time < QUICK));
    let trial = |index| {
        (
            suite.input(index),
            search.problem.expectation(suite.case(index)),
        )
    };
    quick.map(|(index, _)| trial(index)).collect()
}

fn screen<'a>(
    search: &'a GapSearch,
    screening: &Screening,
    mutant: &'a Contestant,
) -> Result<Option<Prepared<'a>>, Halt> {
    let prepared = Prepared::new(mutant, search.problem.signature(), search.context);
    match if_built(prepared)? {
        Some(prepared) if screening.is_passed_by(&prepared)? => Ok(Some(prepared)),
        _ => Ok(None),
    }
}

/// Most mutants that pass a screening are right, so the dear cases of the suite come last.
fn break_it(
    search: &GapSearch,
    mutant: &Prepared,
    limits: Limits,
    gaps: &[Question],
    suite: &[Trial],
) -> Result<Option<Finding>, Halt> {
    let gaps = gaps.iter().map(trial_of);
    if !Screening::new(gaps.collect(), limits).is_passed_by(mutant)? {
        return Ok(None);
    }
    let pool = CallerPool::within(mutant, Some(limits));
    // Running out of the short limit does not show that a mutant is wrong.
    let failure = search.small_failure(&pool, |_| true)?;
    match failure.filter(|asked| asked.result.verdict != Verdict::Timeout) {
        Some(failure) if passes_all(mutant, suite)? => {
            let finding = search.shrunk(pool, failure)?;
            Ok((finding.manner != Manner::Flaky).then_some(finding))
        }
        _ => Ok(None),
    }
}
