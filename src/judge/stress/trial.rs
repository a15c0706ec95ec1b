//! Tries an edited source on known inputs, for `--fix` and for the mutants of `check`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::contestant::{Code, Contestant};
use crate::judge::prepared::{ContestantCaller, Prepared};
use crate::language::{Halt, Language, Submission};
use crate::problem::{Problem, Question};
use crate::results::{Cases, Expectation, Input, Verdict};
use crate::sandbox::{Limits, is_portable};
use crate::support::interrupt;
use crate::support::sync::locked;

/// Where trials share a process, a thread takes so many at a time.
const TRIALS_AT_ONCE: usize = 32;

/// A trial is an input with its right answer.
pub(super) type Trial<'a> = (&'a dyn Input, Expectation);

pub(super) fn trial_of(question: &Question) -> Trial<'_> {
    (&*question.input, question.expectation.clone())
}

/// Returns the suite's scored cases.
pub(super) fn trials_of<'a>(problem: &dyn Problem, suite: &'a dyn Cases) -> Vec<Trial<'a>> {
    let trial = |index| (suite.input(index), problem.expectation(suite.case(index)));
    let trials = suite.indices().map(trial);
    trials.filter(|(_, it)| it.scored).collect()
}

pub(super) fn contestant_of(language: &'static Language, source: String) -> Contestant<'static> {
    let submission = Submission::Source(language, Ok(source));
    Contestant::unowned(String::new(), Code::Submission(submission))
}

/// An edit that does not build is simply passed over.
pub(super) fn if_built(prepared: Result<Prepared, Halt>) -> Result<Option<Prepared>, Halt> {
    if interrupt::requested() {
        return Err(Halt::Interrupted);
    }
    Ok(prepared.ok())
}

/// A screening rejects most edits quickly. Many of them loop for ever, so it has short limits of its own.
pub(super) struct Screening<'a> {
    /// A trial that rejects an edit moves to the front.
    trials: Mutex<Vec<Trial<'a>>>,
    pub limits: Limits,
}

impl<'a> Screening<'a> {
    pub fn new(trials: Vec<Trial<'a>>, limits: Limits) -> Self {
        let trials = Mutex::new(trials);
        Self { trials, limits }
    }

    pub fn is_passed_by(&self, prepared: &Prepared) -> Result<bool, Halt> {
        let mut caller = prepared.caller_within(Some(self.limits));
        let trials = locked(&self.trials).clone();
        let Some(failed) = first_failed(&mut caller, &trials)? else {
            return Ok(true);
        };
        let mut trials = locked(&self.trials);
        trials.retain(|(input, _)| !std::ptr::addr_eq(*input, failed.0));
        trials.insert(0, failed.clone());
        Ok(false)
    }
}

pub(super) fn passes_all(prepared: &Prepared, trials: &[Trial]) -> Result<bool, Halt> {
    let at_once = if is_portable() { TRIALS_AT_ONCE } else { 1 };
    let (next, parts) = (AtomicUsize::new(0), Vec::from_iter(trials.chunks(at_once)));
    let by_thread = rayon::broadcast(|_| {
        let mut caller = prepared.caller();
        while let Some(part) = parts.get(next.fetch_add(1, Ordering::Relaxed)) {
            if first_failed(&mut caller, part)?.is_some() {
                next.store(parts.len(), Ordering::Relaxed);
                return Ok(false);
            }
        }
        Ok(true)
    });
    let by_thread = Result::<Vec<bool>, Halt>::from_iter(by_thread)?;
    Ok(!by_thread.contains(&false))
}

/// Where each fresh call would start a process, the trials after one that passed share a process.
fn first_failed<'t, 'a>(
    caller: &mut ContestantCaller,
    mut trials: &'t [Trial<'a>],
) -> Result<Option<&'t Trial<'a>>, Halt> {
    while let [trial, rest @ ..] = trials {
        if !passes(caller, trial)? {
            return Ok(Some(trial));
        }
        trials = rest;
        if is_portable() {
            let calls = Vec::from_iter(rest.iter().map(|(input, wanted)| (*input, wanted)));
            let passes = caller.passes_shared(&calls)?;
            trials = &rest[passes.iter().take_while(|&&passed| passed).count()..];
        }
    }
    Ok(None)
}

fn passes(caller: &mut ContestantCaller, (input, expectation): &Trial) -> Result<bool, Halt> {
    let result = caller.ask(*input, expectation);
    if interrupt::requested() {
        return Err(Halt::Interrupted);
    }
    Ok(result.is_ok_and(|result| result.verdict == Verdict::Pass))
}
