//! Applies `--shard` and `--resume` to a plan.

use std::path::PathBuf;

use super::error::{PipelineError, PipelineNotice};
use super::observer::Observer;
use crate::judge::Plan;
use crate::judge::journal::key::UnrecordedOptions;
use crate::judge::journal::{JournalSource, SharedJournal};
use crate::language::BuildContext;
use crate::results::ShardNumber;

#[derive(Default)]
pub(crate) struct LongRun {
    pub shard: Option<ShardNumber>,
    pub journal: Option<PathBuf>,
    /// The problems of a set have the journal open together.
    shared: Option<SharedJournal>,
}

impl LongRun {
    pub fn new(shard: Option<ShardNumber>, journal: Option<PathBuf>) -> Self {
        Self {
            shard,
            journal,
            shared: None,
        }
    }

    /// Opens the journal for several problems. Without `splits_problems`, each of them runs whole.
    pub(super) fn for_a_set(
        &self,
        splits_problems: bool,
        observer: &impl Observer,
    ) -> Result<Self, PipelineError> {
        let open = |path: &PathBuf| {
            let shared = SharedJournal::open(path)
                .map_err(|error| PipelineError::CannotResume(path.clone(), error))?;
            warn_of_damage(path, &shared.damaged_lines, observer);
            Ok::<_, PipelineError>(shared)
        };
        Ok(Self {
            shard: self.shard.filter(|_| splits_problems),
            journal: self.journal.clone(),
            shared: self.journal.as_ref().map(open).transpose()?,
        })
    }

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
        let opened = plan.resuming(
            self.shared
                .as_ref()
                .map_or(JournalSource::File(path), JournalSource::Shared),
            context,
        );
        let plan = opened.map_err(|error| PipelineError::CannotResume(path.clone(), error))?;
        let journal = plan.journal.as_ref().expect("it has just been opened");
        warn_of_damage(path, &journal.damaged_lines, observer);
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

fn warn_of_damage(path: &PathBuf, damaged_lines: &[usize], observer: &impl Observer) {
    if let Some(&first_line) = damaged_lines.first() {
        let lines = damaged_lines.len();
        observer.warning(PipelineNotice::DamagedJournal {
            path,
            first_line,
            lines,
        });
    }
}
