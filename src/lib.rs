//! A parallel batch runner and judge for Programmers problem 60059, Lock and Key (자물쇠와 열쇠).
//!
//! The library loads cases, runs solvers on them, and hands back the verdicts. To test a solver of
//! your own, implement [`Solver`]:
//!
//! ```
#![doc = include_str!("../examples/own_solver.rs")]
//! ```

mod case_file;
#[doc(hidden)]
pub mod cli;
mod contestant;
mod course;
mod function;
#[cfg(fuzzing)]
pub mod fuzzing;
mod judge;
mod language;
mod lock_and_key;
mod pipeline;
mod problem;
mod problems;
mod report;
mod results;
mod sandbox;
mod support;
mod suspects;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub use lock_and_key::FanOut;
pub use lock_and_key::load::{load, standard_suite};
pub use lock_and_key::puzzle::{
    Case, Grid, GridError, Holeless, Placement, Puzzle, Reading, Suite,
};
pub use lock_and_key::solve::{Builtin, Solver};
pub use results::{CaseResult, Invalid, Scorecard, Verdict};

use contestant::{Code, Contestant};
use judge::{Plan, Rules};
use lock_and_key::{AnySolver, LockAndKey};

/// The worker threads could not be started.
#[derive(Debug, thiserror::Error)]
#[error("cannot start the worker threads: {0}")]
pub struct RunnerError(String);

/// Runs solvers on a [`Suite`]. Answers, placements and order do not depend on the threads.
#[derive(Default)]
#[must_use]
pub struct Runner<'a> {
    solvers: Vec<AnySolver<'a>>,
    jobs: usize,
    problem: LockAndKey,
    rules: Rules,
}

impl<'a> Runner<'a> {
    /// A runner with no solver yet, the default limits, and rayon's current pool.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a built-in solver.
    pub fn builtin(mut self, solver: Builtin) -> Self {
        self.solvers.push(AnySolver::Builtin(solver));
        self
    }

    /// Adds a solver of your own. A panic fails that case alone. A call cannot be stopped, so one
    /// that overruns the time limit gets its `Timeout` only when it returns.
    pub fn solver(mut self, solver: &'a dyn Solver) -> Self {
        self.solvers.push(AnySolver::Own(solver));
        self
    }

    /// Adds a solver of your own that only answers true or false. It is judged as a [`solver`](Self::solver) is.
    pub fn answering(
        mut self,
        name: &'a str,
        opens: &'a (dyn Fn(&Puzzle, Reading) -> bool + Sync),
    ) -> Self {
        self.solvers.push(AnySolver::Answering(name, opens));
        self
    }

    /// Uses a pool of this many threads. 0 is rayon's current pool.
    pub fn jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs;
        self
    }

    /// How built-in solvers are spread over the threads. Other solvers are always spread over cases.
    pub fn fan_out(mut self, fan_out: FanOut) -> Self {
        self.problem.fan_out = fan_out;
        self
    }

    /// What to do with the contested cases.
    pub fn holeless(mut self, holeless: Holeless) -> Self {
        self.problem.holeless = holeless;
        self
    }

    /// The limit for one case. The default is 10 seconds.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.rules.limits.cpu = limit;
        self
    }

    /// Runs each solver in turn on every case.
    pub fn run(&self, cases: Suite) -> Result<Run, RunnerError> {
        let cases = Arc::new(cases);
        let score = |&solver| {
            let solver = self.problem.configure(solver);
            let contestant = Contestant::unowned(
                problem::LocalSolver::name(&solver).to_owned(),
                Code::Solver(Arc::new(solver)),
            );
            let plan = Plan::new(
                Arc::new(self.problem),
                cases.clone(),
                vec![contestant],
                self.rules,
            );
            judge::run(&plan, None, &AtomicU64::new(0))
        };
        let score_all = || self.solvers.iter().flat_map(score).collect();
        let scorecards = if self.jobs == 0 {
            score_all()
        } else {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(self.jobs)
                .build();
            pool.map_err(|error| RunnerError(error.to_string()))?
                .install(score_all)
        };
        Ok(Run { cases, scorecards })
    }
}

/// The cases, and each contestant's results on them.
#[derive(Clone, Debug)]
pub struct Run {
    cases: Arc<Suite>,
    scorecards: Vec<Scorecard>,
}

impl Run {
    /// The cases that were run.
    pub fn cases(&self) -> &Suite {
        &self.cases
    }

    /// One for each contestant, in the order in which they were added.
    pub fn scorecards(&self) -> &[Scorecard] {
        &self.scorecards
    }
}
