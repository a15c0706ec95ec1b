//! The options that `grade` and `bench` share.

use std::path::PathBuf;

use clap::Args;

use super::baseline::Baseline;
use super::exit::CommandError;
use super::judging::Judging;
use super::options::{Common, ProblemOption, RuleOptions, Skips};
use super::output::Reports;
use crate::pipeline::{HandedIn, ProblemChoice, RuleChoice, Task, Workshop};

#[derive(Args)]
pub(super) struct Entries {
    #[command(flatten)]
    pub problem: ProblemOption,
    /// A manifest, case file or folder; may be repeated [default: the problem's own, or the standard suite]
    #[arg(short, long, value_name = "PATH")]
    pub cases: Vec<PathBuf>,
    #[command(flatten)]
    limits: RuleOptions,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    pub judging: Judging,
    #[command(flatten)]
    pub reports: Reports,
    #[command(flatten)]
    pub baseline: Baseline,
}

impl Entries {
    pub fn rules(&self) -> RuleChoice {
        self.limits.choice(self.skips.skipping(3))
    }

    /// Loads the cases and the contestants, and checks that the reports can be written.
    pub fn task(
        &self,
        handed_in: &HandedIn,
        workshop: &Workshop,
        common: &Common,
    ) -> Result<Task, CommandError> {
        let choice = ProblemChoice {
            path: self.problem.path()?,
            cases: self.cases.clone(),
            rules: self.rules(),
        };
        let task = Task::load(&choice, handed_in, workshop, common)?;
        self.reports
            .check(task.inputs().chain(&self.baseline.baseline))?;
        self.reports
            .check_room_for(task.submissions.contestants.len())?;
        Ok(task)
    }
}
