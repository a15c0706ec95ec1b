//! Searches for a case that one contestant fails, and for an edit that repairs it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::choice::{ProblemChoice, define};
use super::error::{PipelineError, PipelineNotice};
use super::hint::{Hint, hint};
use super::observer::Observer;
use super::workshop::Workshop;
use crate::contestant::Contestant;
use crate::course::{Naming, collect};
use crate::judge::stress::{self, FixSearch, Outcome};
use crate::language::{Halt, Language};
use crate::problem::Problem;
use crate::results::{Invalid, JudgeFault};
use crate::sandbox::is_portable;
use crate::support::interrupt;

pub(crate) struct StressOptions<'a> {
    pub contestant: &'a Path,
    pub language: Option<&'static Language>,
    pub seed: u64,
    pub budget: Option<Duration>,
    pub fix: bool,
}

impl StressOptions<'_> {
    fn budget(&self) -> Duration {
        let usual = match (self.fix, is_portable()) {
            (true, _) => 180,
            // Each step of shrinking starts several processes there.
            (false, true) => 60,
            (false, false) => 20,
        };
        self.budget.unwrap_or(Duration::from_secs(usual))
    }
}

pub(crate) struct Stressed {
    pub problem: Arc<dyn Problem>,
    pub name: String,
    pub time_limit: Duration,
    pub outcome: Outcome,
    pub fix: Option<FixSearch>,
    /// What stopped the search for a repair. The counterexample stands all the same.
    pub fix_halt: Option<Halt>,
}

pub(crate) fn stress(
    options: &StressOptions,
    choice: &ProblemChoice,
    workshop: &Workshop,
    observer: &impl Observer,
) -> Result<Stressed, PipelineError> {
    let contestant = only_contestant(options, choice)?;
    let definition = define(choice.path.as_deref())?;
    if let Some(definition) = &definition
        && let Some(lack) = definition.lack_for_answers()
    {
        return Err(PipelineError::Lacks(definition.file.clone(), lack));
    }
    let (problem, rules) = choice.open(definition, workshop, observer)?;
    observer.work_begins();
    let contestants = std::slice::from_ref(&contestant);
    if choice.path.is_none()
        && let Some(hint @ Hint::BuiltIn { .. }) = hint(&*problem, contestants)
    {
        observer.note(hint);
    }
    let context = workshop.context_for(contestants, problem.signature(), rules.limits, observer)?;
    let start_budget = || {
        interrupt::expire_after(options.budget()).map_err(|error| {
            let text = format!("cannot start a timer: {error}");
            JudgeFault::Sandbox { text }.into()
        })
    };
    let outcome = stress::stress(&*problem, &contestant, &context, options.seed, start_budget)?;
    if let Some(Halt::Failed(_)) = &outcome.unchecked {
        observer.note(PipelineNotice::NoBoundsChecks);
    }
    let (mut fix, mut fix_halt) = (None, None);
    if options.fix
        && let Some(finding) = &outcome.finding
    {
        match stress::fix(&*problem, &contestant, &context, finding, options.seed) {
            Ok(search) => fix = Some(search),
            Err(halt) => fix_halt = Some(halt),
        }
    }
    Ok(Stressed {
        problem,
        name: contestant.name,
        time_limit: rules.limits.cpu,
        outcome,
        fix,
        fix_halt,
    })
}

fn only_contestant(
    options: &StressOptions,
    choice: &ProblemChoice,
) -> Result<Contestant<'static>, PipelineError> {
    let (path, solvers) = ([options.contestant.to_owned()], choice.solvers());
    let mut found = collect(&path, &solvers, options.language, Naming::default());
    let count = found.contestants.len();
    if count == 1 {
        return Ok(found.contestants.remove(0));
    }
    if let Some(invalid) = found.faults().next() {
        return Err(invalid.into());
    }
    if let (0, Some(file)) = (count, found.passed_over.first()) {
        return Err(Invalid::new(&file.name, None, &file.reason).into());
    }
    let path = options.contestant.to_owned();
    Err(PipelineError::NotOneContestant(path, count))
}
