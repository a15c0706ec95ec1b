//! `--shard` and `--resume`, which `run` and `grade` share.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::options::Common;
use super::output::Reports;
use crate::pipeline::{LongRun, Observer};
use crate::report::wording::CommandMessage;
use crate::results::ShardNumber;
use crate::support::files::is_same_place;
use crate::support::interrupt;

#[derive(Args)]
#[command(next_help_heading = "Long runs")]
pub(super) struct LongRunOptions {
    /// Do part I of N, counting from 1; `report` merges the parts' JSON results
    #[arg(long, value_name = "I/N", conflicts_with = "watch")]
    pub shard: Option<ShardNumber>,
    /// Keep a journal in this file, and do only what it does not hold yet
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}

impl LongRunOptions {
    /// Fails if a report would replace the journal.
    pub fn checked(&self, reports: &Reports) -> Result<LongRun, CommandError> {
        if let Some(journal) = &self.resume
            && let Some(path) = reports.paths().iter().find(|it| is_same_place(it, journal))
        {
            return Err(CommandError::bad_input(CommandMessage::JournalIsReport(
                path,
            )));
        }
        Ok(LongRun::new(self.shard, self.resume.clone()))
    }

    /// Says how the run can be continued, and corrects its status where the journal has failed.
    pub fn conclude(
        &self,
        journal_error: Option<io::Error>,
        exit: ExitStatus,
        common: &Common,
    ) -> ExitStatus {
        let Some(path) = &self.resume else {
            return exit;
        };
        let Some(error) = journal_error else {
            if exit == ExitStatus::Interrupted {
                common.note(CommandMessage::JournalContinues(path));
            }
            return exit;
        };
        common.error(CommandMessage::JournalFailed(path, error));
        if interrupt::by_user() {
            ExitStatus::Interrupted
        } else {
            ExitStatus::JudgeFailed
        }
    }
}
