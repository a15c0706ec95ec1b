//! The `stress` search, from the first generated case to the diagnosis.

use rayon::prelude::*;

use super::coverage::Coverage;
use super::large::LargeInputs;
use super::pool::{Asked, CallerPool};
use super::shrink::shrink;
use crate::contestant::Contestant;
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Failure, Halt};
use crate::problem::{Problem, Question};
use crate::results::{CaseResult, Diagnosis, Fault, SharedInput, Verdict};
use crate::support::interrupt;
use crate::support::sync::locked;

/// A contestant that answers at random repeats itself this often once in a thousand runs.
const REPEATS: usize = 10;

pub(crate) struct Outcome {
    pub finding: Option<Finding>,
    pub coverage: Coverage,
    /// This says why the checked build could not be made.
    pub unchecked: Option<Halt>,
}

pub(crate) struct Finding {
    pub input: SharedInput,
    pub result: CaseResult,
    pub manner: Manner,
    pub diagnosis: Diagnosis,
    /// So many inputs had been tried when the first failure showed.
    pub found_after: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Manner {
    /// No step makes the case smaller and keeps the failure.
    Shrunk,
    /// Time ran out while the case was still being shrunk.
    Unshrunk,
    /// The same case gets different results.
    Flaky,
    Hanging,
    /// The contestant fails before `solution` is called.
    Unloadable,
}

/// Searches until [`interrupt`] says to stop. `start_budget` is called once the contestant is built.
pub(crate) fn stress(
    problem: &dyn Problem,
    contestant: &Contestant,
    context: &BuildContext,
    seed: u64,
    start_budget: impl FnOnce() -> Result<(), Halt>,
) -> Result<Outcome, Halt> {
    let (mut coverage, mut unchecked) = (Coverage::default(), None);
    let searched =
        Prepared::with_checks(contestant, problem.signature(), context).and_then(|prepared| {
            // The first question builds the problem's own programs, which the budget must not pay for.
            problem.small_questions(seed).question(0)?;
            start_budget()?;
            let search = Search {
                problem,
                pool: CallerPool::new(&prepared),
                seed,
            };
            let finding = search.run()?;
            (coverage, unchecked) = (
                locked(&search.pool.coverage).clone(),
                prepared.checked.clone().and_then(Result::err),
            );
            Ok(finding)
        });
    let finding = match searched {
        Err(Halt::Failed(failure)) if failure.verdict() != Verdict::JudgeError => {
            // A contestant that does not build or load fails every case, and so the first.
            let small = problem.small_questions(seed);
            let first = (0..).find_map(|number| small.question(number).transpose());
            let question = first.expect("the numbers never run out")?;
            let manner = if failure.verdict() == Verdict::Timeout {
                Manner::Hanging
            } else {
                Manner::Unloadable
            };
            Some(unexplained(question, *failure, manner, 1))
        }
        searched => searched?,
    };
    // A call that the user cut short has not been shown to hang.
    let mut finding = finding
        .filter(|finding| !interrupt::by_user() || finding.result.verdict != Verdict::Timeout);
    if let Some(Finding { result, .. }) = &mut finding {
        contestant.name_result(result);
    }
    Ok(Outcome {
        finding,
        coverage,
        unchecked,
    })
}

fn unexplained(question: Question, failure: Failure, manner: Manner, found_after: u64) -> Finding {
    Finding {
        input: question.input,
        result: failure.into_attempt().judge(question.expectation),
        manner,
        diagnosis: Diagnosis::default(),
        found_after,
    }
}

pub(super) struct Search<'a, 'b> {
    pub problem: &'a dyn Problem,
    pub pool: CallerPool<'b>,
    pub seed: u64,
}

/// This is how far the explanation of a failure has come. It is kept when the budget ends.
struct Progress {
    best: Asked,
    manner: Manner,
    diagnosis: Diagnosis,
}

impl Search<'_, '_> {
    fn first_failure(&self) -> Result<Option<Asked>, Halt> {
        let small = self.problem.small_questions(self.seed);
        let large = LargeInputs::new(self.problem.large_questions(self.seed));
        let goes_on = || large.take_turn(&self.pool);
        match self.pool.first_failure(&small, |_| true, goes_on) {
            Ok(Some((_, asked))) => Ok(Some(asked)),
            Ok(None) | Err(Halt::Interrupted) => large.failure(),
            Err(halt) => Err(halt),
        }
    }

    fn run(&self) -> Result<Option<Finding>, Halt> {
        match self.first_failure() {
            Ok(Some(asked)) => self.explained(asked).map(Some),
            Ok(None) | Err(Halt::Interrupted) => Ok(self.hanging()),
            Err(halt) => Err(halt),
        }
    }

    /// Shrinks and diagnoses a failure, as far as the time allows.
    pub fn explained(&self, best: Asked) -> Result<Finding, Halt> {
        let found_after = locked(&self.pool.coverage).questions;
        let mut progress = Progress {
            best,
            manner: Manner::Unshrunk,
            diagnosis: Diagnosis::default(),
        };
        let explained = self
            .problem
            .vouch_for(&progress.best.question)
            .and_then(|()| self.explain(&mut progress));
        if let Err(failed @ Halt::Failed(_)) = explained {
            return Err(failed);
        }
        let Progress {
            best,
            manner,
            diagnosis,
        } = progress;
        Ok(Finding {
            input: best.question.input,
            result: best.result,
            manner,
            diagnosis,
            found_after,
        })
    }

    fn hanging(&self) -> Option<Finding> {
        let (time, question) = self.pool.hung_on()?;
        let failure = Failure::new(Fault::Unanswered {
            seconds: time.as_secs_f64(),
        });
        let tried = locked(&self.pool.coverage).questions + 1;
        Some(unexplained(question, failure, Manner::Hanging, tried))
    }

    fn explain(
        &self,
        Progress {
            best,
            manner,
            diagnosis,
        }: &mut Progress,
    ) -> Result<(), Halt> {
        // Each step towards a smaller timeout would cost the whole limit.
        if best.result.verdict == Verdict::Timeout {
            *manner = Manner::Hanging;
            return Ok(());
        }
        while self.is_steady(best, 2)? {
            shrink(self.problem, &self.pool, best)?;
            self.problem.vouch_for(&best.question)?;
            if !self.is_steady(best, REPEATS)? {
                break;
            }
            *manner = Manner::Shrunk;
            *diagnosis = self.diagnose(best)?;
            let Some(smaller) = self.at_smaller_sizes(best)? else {
                return Ok(());
            };
            // The diagnosis must hold for the case that is shown.
            (*best, *manner, *diagnosis) = (smaller, Manner::Unshrunk, Diagnosis::default());
        }
        *manner = Manner::Flaky;
        Ok(())
    }

    fn is_steady(&self, Asked { question, result }: &Asked, repeats: usize) -> Result<bool, Halt> {
        let is_same = |again: CaseResult| {
            again.verdict == result.verdict && again.given_answer() == result.given_answer()
        };
        let repeats = (0..repeats)
            .into_par_iter()
            .map(|_| self.pool.ask(question).map(is_same));
        Ok(!repeats
            .collect::<Result<Vec<bool>, Halt>>()?
            .contains(&false))
    }

    /// Shrinking gets stuck where no single step keeps the failure, though another, smaller input shows it.
    fn at_smaller_sizes(&self, best: &Asked) -> Result<Option<Asked>, Halt> {
        let Some(draws) = self.problem.smaller_draws(&*best.question.input, self.seed) else {
            return Ok(None);
        };
        let is_wanted = |asked: &Asked| {
            asked.result.verdict == best.result.verdict
                && asked.question.input.is_special() <= best.question.input.is_special()
        };
        let found = self.pool.first_failure(&draws, is_wanted, || true)?;
        Ok(found.map(|(_, asked)| asked))
    }

    fn diagnose(&self, best: &Asked) -> Result<Diagnosis, Halt> {
        let survey = self.problem.survey();
        let results = survey.par_iter().map(|question| self.pool.ask(question));
        let results: Vec<CaseResult> = results.collect::<Result<_, _>>()?;
        let inputs = survey
            .iter()
            .chain([&best.question])
            .map(|question| &*question.input);
        let seen: Vec<_> = inputs.zip(results.iter().chain([&best.result])).collect();
        self.problem
            .diagnose(&seen, &mut |question| self.pool.ask(question))
    }
}
