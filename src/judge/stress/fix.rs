//! `--fix`: tries small edits of a source until one passes the whole suite and many fresh cases.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;

use super::edits::edited;
use super::search::{Finding, Manner};
use crate::contestant::{Code, Contestant};
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Halt, Submission};
use crate::problem::{Problem, Question};
use crate::results::{Cases, Expectation, Input, Verdict};
use crate::sandbox::Limits;
use crate::support::interrupt;
use crate::support::sync::locked;

const FRESH_CASES: usize = 1000;
/// An edit must pass this many small cases before it is worth the whole suite.
const SCREENING_CASES: usize = 150;
/// The problems' generators give small cases below this number, and some of the largest after it.
const SMALL_NUMBERS: usize = 200;
/// A longer source has more edits than any budget allows.
const MOST_SOURCE_BYTES: usize = 30_000;

#[derive(Serialize)]
pub(crate) struct Fix {
    pub edits: Vec<ChangedLine>,
    /// The repaired source passed this many cases.
    pub cases: usize,
}

#[derive(Serialize)]
pub(crate) struct ChangedLine {
    pub line: usize,
    pub before: String,
    pub after: String,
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

/// A trial is an input with its right answer.
type Trial<'a> = (&'a dyn Input, Expectation);

struct Fixer<'a> {
    problem: &'a dyn Problem,
    context: &'a BuildContext,
    /// These screen an edit. A case that rejects one moves to the front.
    screening: Mutex<Vec<Trial<'a>>>,
    screening_limits: Limits,
    /// This says that only the checked build shows the failure.
    needs_checks: bool,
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
        let (suite, fresh) = (problem.load(&[])?.cases, fresh_cases(problem, seed)?);
        let trials = trials(problem, &*suite, &fresh);
        let fixer = Fixer::new(problem, context, finding, &trials);
        let contestant_of = |text: String| {
            Contestant::unowned(
                String::new(),
                Code::Submission(Submission::Source(language, Ok(text))),
            )
        };
        let mut edits = edited(source, language.name);
        // Each batch is taken in order, so the likeliest repair is the one shown at any `-j`.
        while let batch @ [_, ..] =
            &Vec::from_iter(edits.by_ref().take(4 * rayon::current_num_threads()))[..]
        {
            let survives = |text: &String| {
                fixer
                    .screen(&contestant_of(text.clone()))
                    .inspect(|_| _ = tried.fetch_add(1, Ordering::Relaxed))
            };
            let survivors: Vec<bool> = batch
                .par_iter()
                .with_max_len(1)
                .map(survives)
                .collect::<Result<_, _>>()?;
            for (text, _) in batch
                .iter()
                .zip(survivors)
                .filter(|(_, survives)| *survives)
            {
                if fixer.verify(&contestant_of(text.clone()), &trials)? {
                    return Ok(Some(Fix {
                        edits: changed_lines(source, text),
                        cases: trials.len(),
                    }));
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

/// Most are small, since those are cheap. The first seed also gives some of the largest.
fn fresh_cases(problem: &dyn Problem, seed: u64) -> Result<Vec<Question>, Halt> {
    let mut fresh = Vec::new();
    for round in 1.. {
        let seed = seed.wrapping_add(round << 32);
        let numbers = 0..if round == 1 {
            SMALL_NUMBERS + 50
        } else {
            SMALL_NUMBERS
        };
        let drawn = numbers
            .into_par_iter()
            .map(|number| problem.generate(seed, number));
        fresh.extend(drawn.collect::<Result<Vec<_>, _>>()?.into_iter().flatten());
        fresh.extend(problem.fresh_questions(seed)?.unwrap_or_default());
        if fresh.len() >= FRESH_CASES {
            break;
        }
    }
    Ok(fresh)
}

/// Returns the suite and the fresh cases together, the smallest first.
fn trials<'a>(
    problem: &dyn Problem,
    suite: &'a dyn Cases,
    fresh: &'a [Question],
) -> Vec<Trial<'a>> {
    let given = suite
        .indices()
        .map(|index| (suite.input(index), problem.expectation(suite.case(index))));
    let fresh = fresh
        .iter()
        .map(|question| (&*question.input, question.expectation.clone()));
    let mut trials: Vec<Trial> = given
        .filter(|(_, expectation)| expectation.scored)
        .chain(fresh)
        .collect();
    trials.sort_by_cached_key(|(input, _)| input.size()[0]);
    trials
}

impl<'a> Fixer<'a> {
    fn new(
        problem: &'a dyn Problem,
        context: &'a BuildContext,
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
        // Many edits loop for ever, and must not each cost the whole limit.
        let own = context.settings.limits;
        let is_tiny = input.size()[0] <= trials[trials.len() * 3 / 4].0.size()[0];
        let time = if is_tiny {
            Duration::from_millis(500) + 20 * result.time().unwrap_or_default()
        } else {
            own.cpu
        };
        Self {
            problem,
            context,
            screening: Mutex::new(
                [(&**input, expectation)]
                    .into_iter()
                    .chain(small.cloned())
                    .collect(),
            ),
            screening_limits: Limits::new(time.min(own.cpu), own.memory_bytes),
            needs_checks: result.given_answer() == Some(result.right_answer()),
        }
    }

    /// An edit that does not build is simply no repair.
    fn prepare<'b>(
        &'b self,
        contestant: &'b Contestant,
        with_checks: bool,
    ) -> Result<Option<Prepared<'b>>, Halt> {
        let prepare = if with_checks {
            Prepared::with_checks
        } else {
            Prepared::new
        };
        match prepare(contestant, self.problem.signature(), self.context) {
            _ if interrupt::requested() => Err(Halt::Interrupted),
            prepared => Ok(prepared.ok()),
        }
    }

    fn screen(&self, contestant: &Contestant) -> Result<bool, Halt> {
        let Some(prepared) = self.prepare(contestant, self.needs_checks)? else {
            return Ok(false);
        };
        let mut caller = prepared.caller_within(Some(self.screening_limits));
        let screening = locked(&self.screening).clone();
        for trial in screening {
            if !passed(caller.ask(trial.0, &trial.1).map(|result| result.verdict))? {
                self.put_first(trial);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn put_first(&self, trial: Trial<'a>) {
        let mut screening = locked(&self.screening);
        screening.retain(|(input, _)| !std::ptr::addr_eq(*input, trial.0));
        screening.insert(0, trial);
    }

    fn verify(&self, contestant: &Contestant, trials: &[Trial<'a>]) -> Result<bool, Halt> {
        let Some(prepared) = self.prepare(contestant, self.needs_checks)? else {
            return Ok(false);
        };
        let next = AtomicUsize::new(0);
        let outcomes = rayon::broadcast(|_| {
            let mut caller = prepared.caller();
            while let Some((input, expectation)) = trials.get(next.fetch_add(1, Ordering::Relaxed))
            {
                if !passed(caller.ask(*input, expectation).map(|result| result.verdict))? {
                    next.store(trials.len(), Ordering::Relaxed);
                    return Ok(false);
                }
            }
            Ok(true)
        });
        outcomes
            .into_iter()
            .try_fold(true, |all, outcome: Result<bool, Halt>| Ok(outcome? && all))
    }
}

fn passed(outcome: Result<Verdict, Halt>) -> Result<bool, Halt> {
    match outcome {
        _ if interrupt::requested() => Err(Halt::Interrupted),
        outcome => Ok(matches!(outcome, Ok(Verdict::Pass))),
    }
}

fn changed_lines(before: &str, after: &str) -> Vec<ChangedLine> {
    let pairs = (1..).zip(before.lines().zip(after.lines()));
    let changed = pairs.filter(|(_, (before, after))| before != after);
    changed
        .map(|(line, (before, after))| ChangedLine {
            line,
            before: before.to_owned(),
            after: after.to_owned(),
        })
        .collect()
}
