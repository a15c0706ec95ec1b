//! `--shard` and `--resume`, which `run` and `grade` share.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::output::Reports;
use crate::judge::Plan;
use crate::judge::journal::JournalError;
use crate::language::BuildContext;
use crate::results::ShardNumber;
use crate::support::interrupt;
use crate::support::text::{counted, io_cause};

#[derive(Args, Default)]
#[command(next_help_heading = "Long runs")]
pub(super) struct LongRun {
    /// Do part I of N, counting from 1; `report` merges the parts' JSON results
    #[arg(long, value_name = "I/N", conflicts_with = "watch")]
    pub shard: Option<ShardNumber>,
    /// Keep a journal in this file, and do only what it does not hold yet
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}

impl LongRun {
    pub fn check_apart_from(&self, reports: &Reports) -> Result<(), CommandError> {
        let real = |path: &Path| {
            let path = std::path::absolute(path).ok()?;
            path.canonicalize()
                .ok()
                .or_else(|| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
        };
        let journal = self.resume.as_deref().and_then(real);
        match reports
            .paths()
            .iter()
            .find(|report| journal.is_some() && real(report) == journal)
        {
            Some(path) => Err(CommandError::bad_input(format!(
                "{} cannot be both the journal and a report",
                path.display()
            ))),
            None => Ok(()),
        }
    }

    /// Applies `--shard`. All shards must agree on `options`.
    pub fn shard<'a>(&self, plan: Plan<'a>, options: &str) -> Plan<'a> {
        match self.shard {
            Some(number) => plan.sharded(number, options),
            None => plan,
        }
    }

    /// Applies `--resume`, and says what the journal holds.
    pub fn resume<'a>(
        &self,
        plan: Plan<'a>,
        context: Option<&BuildContext>,
        quiet: bool,
    ) -> Result<Plan<'a>, CommandError> {
        let Some(path) = &self.resume else {
            return Ok(plan);
        };
        let (opened, path) = (plan.resuming(path, context), path.display());
        let plan = opened.map_err(|error| {
            let message = format!("cannot resume from {path}: {error}");
            match error {
                JournalError::Io(_) => CommandError::judge_failed(message),
                _ => CommandError::bad_input(message),
            }
        })?;
        let journal = plan.journal.as_ref().expect("it has just been opened");
        if let Some(first) = journal.damaged_lines.first() {
            let lines = counted(journal.damaged_lines.len(), "damaged line");
            console::warning(&format!(
                "{path}:{first}: passing over {lines}; that work is done again"
            ));
        }
        if journal.has_records && !quiet {
            let recalled = journal.recalled_results().min(plan.results());
            let all = counted(plan.results(), "result");
            console::notice(&format!("{path} holds {recalled} of {all}"));
        }
        Ok(plan)
    }

    /// Closes the journal, and corrects the run's status where that has failed.
    pub fn finish(&self, plan: &Plan, exit: ExitStatus) -> ExitStatus {
        let Some((path, journal)) = self.resume.as_ref().zip(plan.journal.as_ref()) else {
            return exit;
        };
        let Err(error) = journal.close() else {
            if exit == ExitStatus::Interrupted {
                console::notice(&format!(
                    "the same command continues from {}",
                    path.display()
                ));
            }
            return exit;
        };
        let (path, cause) = (path.display(), io_cause(&error));
        console::error(&format!(
            "cannot write {path}: {cause}; once that is mended, the same command continues"
        ));
        if interrupt::by_user() {
            ExitStatus::Interrupted
        } else {
            ExitStatus::JudgeFailed
        }
    }
}
