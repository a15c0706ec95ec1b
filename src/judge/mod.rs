//! Runs contestants on cases with rayon.

mod agenda;
mod class;
mod confirming;
mod cutoff;
mod examiner;
mod fan_out;
mod join;
pub(crate) mod journal;
mod ledger;
mod rules;
pub(crate) mod shard;
mod solver_call;
mod solver_pass;
pub(crate) mod stress;
mod tally;
pub(crate) mod timing;
mod vetting;

use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub(crate) use agenda::{Agenda, Portion};
pub(crate) use class::grade;
pub(crate) use examiner::{Examiner, Subject};
pub use fan_out::FanOut;
pub(crate) use join::join;
pub(crate) use rules::Rules;
use solver_call::InProcess;
pub(crate) use vetting::without_wrong_answers;

use crate::lock_and_key::puzzle::Suite;
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::results::{Holeless, Run, Scorecard};
use crate::support::interrupt;

/// The worker threads could not be started.
#[derive(Debug, thiserror::Error)]
#[error("cannot start the worker threads: {0}")]
pub struct RunnerError(String);

/// Runs solvers on a [`Suite`]. Answers, placements and order do not depend on the threads.
#[derive(Default)]
#[must_use]
pub struct Runner<'a> {
    solvers: Vec<InProcess<'a>>,
    jobs: usize,
    pub(crate) rules: Rules,
}

impl<'a> Runner<'a> {
    /// A runner with no solver yet, the default limits, and rayon's current pool.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a built-in solver.
    pub fn builtin(mut self, solver: Builtin) -> Self {
        self.solvers.push(InProcess::Builtin(solver));
        self
    }

    /// Adds a solver of your own. A panic fails that case alone. A call cannot be stopped, so one
    /// that overruns the time limit gets its `Timeout` only when it returns.
    pub fn solver(mut self, solver: &'a dyn Solver) -> Self {
        self.solvers.push(InProcess::Own(solver));
        self
    }

    /// Uses a pool of this many threads. 0 is rayon's current pool.
    pub fn jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs;
        self
    }

    /// How built-in solvers are spread over the threads. Other solvers are always spread over cases.
    pub fn fan_out(mut self, fan_out: FanOut) -> Self {
        self.rules.fan_out = fan_out;
        self
    }

    /// What to do with the contested cases.
    pub fn holeless(mut self, holeless: Holeless) -> Self {
        self.rules.holeless = holeless;
        self
    }

    /// The limit for one case. The default is 10 seconds.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.rules.time_limit = limit;
        self
    }

    /// Runs each solver in turn on every case.
    pub fn run(&self, cases: Suite) -> Result<Run, RunnerError> {
        let run = || self.follow(Agenda::everything(&AtomicU64::new(0)), cases);
        if self.jobs == 0 {
            return Ok(run());
        }
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs)
            .build();
        Ok(pool
            .map_err(|error| RunnerError(error.to_string()))?
            .install(run))
    }

    /// Runs on the current pool.
    pub(crate) fn follow(&self, agenda: Agenda, cases: Suite) -> Run {
        let score = |(place, solver): (usize, &InProcess)| {
            let results = solver_pass::run(*solver, &cases, &self.rules, agenda.assignment(place));
            let mut card = Scorecard::new(solver.name().to_owned(), results, &cases);
            card.entrant.language = "builtin".to_owned();
            card
        };
        let scorecards = self.solvers.iter().enumerate().map(score).collect();
        Run {
            cases,
            scorecards,
            holeless: self.rules.holeless,
            interrupted: interrupt::requested(),
            grading: None,
            conditions: self.rules.conditions(),
            rounds: None,
            shard: None,
        }
    }
}
