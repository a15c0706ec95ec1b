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
mod cpu;
mod digest;
mod encoding;
#[cfg(fuzzing)]
pub mod fuzzing;
mod generate;
mod heap;
mod interrupt;
mod journal;
mod listing;
mod load;
mod outcome;
mod puzzle;
mod report;
mod runner;
mod sandbox;
mod shard;
mod signal;
mod solve;
mod stress;
mod submission;
mod sync;
mod text;
mod timing;
mod ulimit;

pub use load::{load, standard_suite};
pub use outcome::{CaseResult, Holeless, Run, Scorecard, Verdict};
pub use puzzle::{Case, Grid, GridError, Invalid, Placement, Puzzle, Reading, Suite};
pub use runner::{FanOut, Runner, RunnerError};
pub use solve::{Builtin, Solver};
