//! What each command does between parsing and printing. Plain values go in, and results or a typed
//! error come out, so that one process can grade any number of problems.

pub(crate) mod check;
mod choice;
mod error;
mod grade;
mod hint;
mod long_run;
mod observer;
mod saved;
mod set;
mod stress;
mod task;
mod workshop;

pub(crate) use choice::{ProblemChoice, RuleChoice, define, with_programs};
pub(crate) use error::{PipelineError, PipelineNotice};
pub(crate) use grade::{Finished, bench, grade, run_solvers};
pub(crate) use hint::Hint;
pub(crate) use long_run::LongRun;
pub(crate) use observer::Observer;
#[cfg(fuzzing)]
pub(crate) use saved::merged;
pub(crate) use saved::{merge_results, read_baseline};
pub(crate) use set::{FinishedSet, SetChoice, SetOptions, SetTask, grade_set};
pub(crate) use stress::{StressOptions, stress};
pub(crate) use task::{HandedIn, Task};
pub(crate) use workshop::Workshop;
