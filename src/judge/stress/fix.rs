//! `--fix`: tries small edits of a source until one passes the whole suite and many fresh cases.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use serde::Serialize;

use super::edits::{ChangedLine, Edit, applied, changed_lines, repairs};
use super::pool::CallerPool;
use super::search::{Finding, Manner};
use super::trial::{Screening, Trial, contestant_of, if_built, passes_all, trial_of, trials_of};
use crate::contestant::Contestant;
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Halt, Language, Submission};
use crate::problem::{Calls, Candidates, Problem, Question};
use crate::results::{Cases, Expectation};
use crate::sandbox::Limits;
use crate::support::sync::locked;

const FRESH_CASES: usize = 1000;
/// A bug that is left may show in one small input of a thousand, so a repair is then given these.
const FURTHER_CASES: usize = 20_000;
/// A slow solution gets only the further cases that it answers in this time.
const FURTHER_TIME: Duration = Duration::from_secs(3);
/// An edit must pass this many small cases before it is worth the whole suite.
const SCREENING_CASES: usize = 150;
/// The problems' smallest questions are below this number.
const SMALL_NUMBERS: usize = 200;
const LARGE_CASES: usize = 12;
/// A longer source has more edits than any budget allows.
const MOST_SOURCE_BYTES: usize = 30_000;

#[derive(Serialize)]
pub(crate) struct Fix {
    pub edits: Vec<ChangedLine>,
    /// The repaired source passed this many cases.
    pub cases: usize,
}

pub(crate) enum FixSearch {
    Found(Fix),
    /// No edit worked. `is_cut_short` says that the budget ended before all were tried.
    Nothing {
        tried: usize,
        is_cut_short: bool,
    },
    /// The contestant has no source, does not build, or fails at random.
    NotTried,
}

struct Fixer<'a> {
    problem: &'a dyn Problem,
    context: &'a BuildContext,
    language: &'static Language,
    /// The counterexample is among its cases.
    screening: Screening<'a>,
    /// Only the checked build shows the failure.
    needs_checks: bool,
    /// These are dear, so they are made only once an edit has passed everything else.
    large: OnceLock<Result<Vec<Question>, Halt>>,
}

pub(crate) fn fix(
    problem: &dyn Problem,
    contestant: &Contestant,
    context: &BuildContext,
    finding: &Finding,
    seed: u64,
) -> Result<FixSearch, Halt> {
    let Some(Submission::Source(language, Ok(source))) = contestant.submission() else {
        return Ok(FixSearch::NotTried);
    };
    if matches!(finding.manner, Manner::Unloadable | Manner::Flaky)
        || source.len() > MOST_SOURCE_BYTES
    {
        return Ok(FixSearch::NotTried);
    }
    let tried = AtomicUsize::new(0);
    let search = || {
        let (suite, fresh) = (
            problem.load(&[], &AtomicU64::new(0))?.cases,
            small_cases(problem, seed)?,
        );
        let trials = trials(problem, &*suite, &fresh);
        let fixer = Fixer::new(problem, context, language, finding, &trials);
        let screen = |repair: &Vec<Edit>| {
            let survives = fixer.screen(applied(source, repair))?;
            tried.fetch_add(1, Ordering::Relaxed);
            Ok(survives)
        };
        let mut repairs = repairs(source, language).peekable();
        // Each batch is taken in order, so the likeliest repair is the one shown at any `-j`.
        while repairs.peek().is_some() {
            let batch = Vec::from_iter(repairs.by_ref().take(4 * rayon::current_num_threads()));
            let screened = batch.par_iter().with_max_len(1).map(screen);
            let survivals = screened.collect::<Result<Vec<bool>, Halt>>()?;
            for (repair, survives) in batch.iter().zip(survivals) {
                if survives
                    && let Some(cases) = fixer.verify(applied(source, repair), &trials, seed)?
                {
                    let edits = changed_lines(source, repair);
                    return Ok(Some(Fix { edits, cases }));
                }
            }
        }
        Ok(None)
    };
    match search() {
        Ok(Some(fix)) => Ok(FixSearch::Found(fix)),
        Err(failed @ Halt::Failed(_)) => Err(failed),
        ended => Ok(FixSearch::Nothing {
            tried: tried.into_inner(),
            is_cut_short: ended.is_err(),
        }),
    }
}

/// An answer from a shared process can at worst reject a repair, which must agree with it from fresh state.
fn small_cases(problem: &dyn Problem, seed: u64) -> Result<Vec<Question>, Halt> {
    let numbers = Vec::from_iter(0..SMALL_NUMBERS);
    let mut small = Vec::new();
    for round in 1.. {
        let questions = problem.small_questions(seed.wrapping_add(round << 32));
        let made = (questions.make)(&numbers, Calls::Shared)?;
        small.extend(made.into_iter().flatten());
        if small.len() >= FRESH_CASES {
            break;
        }
    }
    small.extend(problem.fresh_questions(seed)?.unwrap_or_default());
    Ok(small)
}

fn large_cases(problem: &dyn Problem, seed: u64) -> Result<Vec<Question>, Halt> {
    let questions = problem.large_questions(seed);
    let made = (0..LARGE_CASES)
        .into_par_iter()
        .map(|number| questions.question(number));
    made.filter_map(Result::transpose).collect()
}

/// Returns the suite and the fresh cases together, the smallest first.
fn trials<'a>(
    problem: &dyn Problem,
    suite: &'a dyn Cases,
    fresh: &'a [Question],
) -> Vec<Trial<'a>> {
    let mut trials = trials_of(problem, suite);
    trials.extend(fresh.iter().map(trial_of));
    trials.sort_by_cached_key(|(input, _)| input.size()[0]);
    trials
}

impl<'a> Fixer<'a> {
    fn new(
        problem: &'a dyn Problem,
        context: &'a BuildContext,
        language: &'static Language,
        finding: &'a Finding,
        trials: &[Trial<'a>],
    ) -> Self {
        let Finding { input, result, .. } = finding;
        let expectation = Expectation {
            answer: result.right_answer().clone(),
            ..trials[0].1.clone()
        };
        let small = trials[..trials.len() * 3 / 4]
            .iter()
            .step_by(trials.len() * 3 / 4 / SCREENING_CASES);
        let own = context.host.settings.limits;
        let is_tiny = input.size()[0] <= trials[trials.len() * 3 / 4].0.size()[0];
        let time = if is_tiny {
            Duration::from_millis(500) + 20 * result.time().unwrap_or_default()
        } else {
            own.cpu
        };
        Self {
            problem,
            context,
            language,
            screening: Screening::new(
                [(&**input, expectation)]
                    .into_iter()
                    .chain(small.cloned())
                    .collect(),
                Limits::new(time.min(own.cpu), own.memory_bytes),
            ),
            needs_checks: result.given_answer() == Some(result.right_answer()),
            large: OnceLock::new(),
        }
    }

    fn prepare<'b>(&'b self, contestant: &'b Contestant) -> Result<Option<Prepared<'b>>, Halt> {
        let prepare = if self.needs_checks {
            Prepared::with_checks
        } else {
            Prepared::new
        };
        if_built(prepare(contestant, self.problem.signature(), self.context))
    }

    fn screen(&self, source: String) -> Result<bool, Halt> {
        match self.prepare(&contestant_of(self.language, source))? {
            Some(prepared) => self.screening.is_passed_by(&prepared),
            None => Ok(false),
        }
    }

    /// Returns the number of cases that a source has passed, or `None` if it failed one.
    fn verify(&self, source: String, trials: &[Trial], seed: u64) -> Result<Option<usize>, Halt> {
        let contestant = contestant_of(self.language, source);
        let Some(prepared) = self.prepare(&contestant)? else {
            return Ok(None);
        };
        if !passes_all(&prepared, trials)? {
            return Ok(None);
        }
        let large = self.large.get_or_init(|| large_cases(self.problem, seed));
        let large = Vec::from_iter(large.as_ref().map_err(Halt::clone)?.iter().map(trial_of));
        if !passes_all(&prepared, &large)? {
            return Ok(None);
        }
        let further = self.further(&prepared, seed)?;
        Ok(further.map(|more| trials.len() + large.len() + more))
    }

    /// Returns the number of further cases passed, or `None` at a failure. The budget may end them early.
    fn further(&self, prepared: &Prepared, seed: u64) -> Result<Option<usize>, Halt> {
        let (pool, start) = (CallerPool::new(prepared), Instant::now());
        let small = Candidates {
            count: FURTHER_CASES,
            ..self.problem.small_questions(!seed)
        };
        match pool.first_failure(&small, |_| true, || start.elapsed() < FURTHER_TIME) {
            Ok(Some(_)) => Ok(None),
            Ok(None) | Err(Halt::Interrupted) => {
                Ok(Some(locked(&pool.coverage).questions as usize))
            }
            Err(failed) => Err(failed),
        }
    }
}
