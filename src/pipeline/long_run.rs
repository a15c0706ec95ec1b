//! Applies `--shard` and `--resume` to a plan.

use std::path::PathBuf;

use super::error::{PipelineError, PipelineNotice};
use super::observer::Observer;
use crate::judge::Plan;
use crate::judge::journal::key::UnrecordedOptions;
use crate::language::BuildContext;
use crate::results::ShardNumber;

#[derive(Default)]
pub(crate) struct LongRun {
    pub shard: Option<ShardNumber>,
    pub journal: Option<PathBuf>,
}

impl LongRun {
    pub(super) fn shard<'a>(&self, plan: Plan<'a>, options: Option<UnrecordedOptions>) -> Plan<'a> {
        match self.shard {
            Some(number) => plan.sharded(number, options),
            None => plan,
        }
    }

    /// Opens the journal, and says what it holds.
    pub(super) fn resume<'a>(
        &self,
        plan: Plan<'a>,
        context: Option<&BuildContext>,
        observer: &impl Observer,
    ) -> Result<Plan<'a>, PipelineError> {
        let Some(path) = &self.journal else {
            return Ok(plan);
        };
        let opened = plan.resuming(path, context);
        let plan = opened.map_err(|error| PipelineError::CannotResume(path.clone(), error))?;
        let journal = plan.journal.as_ref().expect("it has just been opened");
        if let Some(&first_line) = journal.damaged_lines.first() {
            observer.warning(PipelineNotice::DamagedJournal {
                path,
                first_line,
                lines: journal.damaged_lines.len(),
            });
        }
        if journal.has_records {
            observer.aside(PipelineNotice::JournalHolds {
                path,
                recalled: journal.recalled_results().min(plan.results()),
                all: plan.results(),
            });
        }
        Ok(plan)
    }
}
