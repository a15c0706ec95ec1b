//! A parallel batch runner and judge for Programmers problem 60059, Lock and Key (자물쇠와 열쇠).
//!
//! The library loads cases, runs solvers on them, and hands back the verdicts. To test a solver of
//! your own, implement [`Solver`]:
//!
//! ```
#![doc = include_str!("../examples/own_solver.rs")]
//! ```

#[doc(hidden)]
pub mod cli;
mod contestant;
mod course;
#[cfg(fuzzing)]
pub mod fuzzing;
mod judge;
mod language;
mod lock_and_key;
mod report;
mod results;
mod sandbox;
mod support;

pub use judge::{FanOut, Runner, RunnerError};
pub use lock_and_key::load::{load, standard_suite};
pub use lock_and_key::puzzle::{Case, Grid, GridError, Placement, Puzzle, Reading, Suite};
pub use lock_and_key::solve::{Builtin, Solver};
pub use results::{CaseResult, Holeless, Invalid, Run, Scorecard, Verdict};
