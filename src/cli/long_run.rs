//! `--shard` and `--resume`, which `run` and `grade` share.

use std::path::{Path, PathBuf};

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::output::Reports;
use super::{console, progress};
use crate::contestant::{Contestant, Kind};
use crate::judge::journal::{Journal, JournalError};
use crate::judge::shard::deal;
use crate::judge::{Agenda, Portion, Rules};
use crate::lock_and_key::puzzle::Suite;
use crate::results::{Holeless, Run, Shard, ShardNumber};
use crate::support::digest::digest;
use crate::support::interrupt;
use crate::support::text::{counted, io_cause};

#[derive(Args, Default)]
#[command(next_help_heading = "Long runs")]
pub(super) struct LongRun {
    /// Do part I of N, counting from 1; `report` merges the parts' JSON results
    #[arg(long, value_name = "I/N", conflicts_with = "watch")]
    shard: Option<ShardNumber>,
    /// Keep a journal in this file, and do only what it does not hold yet
    #[arg(long, value_name = "FILE")]
    pub resume: Option<PathBuf>,
}

/// This process's part of a run.
pub(super) struct Part {
    shard: Option<Shard>,
    portions: Vec<Portion>,
    journal: Option<(PathBuf, Journal)>,
    results: usize,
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

    /// Leaves the contestants that have work here. `options` are those on which all shards must agree.
    pub fn take_part(
        &self,
        contestants: &mut Vec<Contestant>,
        cases: &Suite,
        options: &str,
    ) -> Part {
        let Some(number) = self.shard else {
            return Part {
                shard: None,
                portions: Vec::new(),
                journal: None,
                results: contestants.len() * cases.len(),
            };
        };
        let described: Vec<String> = contestants
            .iter()
            .flat_map(|contestant| [contestant.name.clone(), contestant.content_hash()])
            .collect();
        let run = digest(described.iter().map(String::as_str).chain([options]))[..32].to_owned();
        let (places, portions): (Vec<usize>, Vec<Portion>) =
            deal(contestants, cases, number).into_iter().unzip();
        let shard = Shard {
            number,
            run,
            contestants: contestants.len(),
            places,
        };
        *contestants = shard
            .places
            .iter()
            .map(|&place| contestants[place].clone())
            .collect();
        let results = portions.iter().map(|portion| portion.len(cases)).sum();
        Part {
            shard: Some(shard),
            portions,
            journal: None,
            results,
        }
    }

    /// `setting` tells what else a submission's results depend on, besides its content and the limits.
    pub fn open_journal(
        &self,
        part: &mut Part,
        (contestants, cases, rules): (&[Contestant], &Suite, &Rules),
        setting: impl Fn(&Contestant) -> String,
        quiet: bool,
    ) -> Result<(), CommandError> {
        let Some(path) = &self.resume else {
            return Ok(());
        };
        let identity = |contestant: &Contestant| {
            let setting = match contestant.kind {
                Kind::Builtin(_) => if rules.holeless == Holeless::Touch {
                    "touch"
                } else {
                    "open"
                }
                .to_owned(),
                _ => setting(contestant),
            };
            format!(
                "{} {} {} {setting}",
                contestant.content_hash(),
                rules.time_limit.as_nanos(),
                rules.memory_limit
            )
        };
        let journal = Journal::open(path, contestants.iter().map(identity).collect(), cases)
            .map_err(|error| {
                let message = format!("cannot resume from {}: {error}", path.display());
                if matches!(error, JournalError::Io(_)) {
                    CommandError::judge_failed(message)
                } else {
                    CommandError::bad_input(message)
                }
            })?;
        if let Some(first) = journal.damaged_lines.first() {
            let lines = counted(journal.damaged_lines.len(), "damaged line");
            console::warning(&format!(
                "{}:{first}: passing over {lines}; that work is done again",
                path.display()
            ));
        }
        let recalled = journal.recalled_results().min(part.results);
        if journal.has_records && !quiet {
            console::notice(&format!(
                "{} holds {recalled} of {}",
                path.display(),
                counted(part.results, "result")
            ));
        }
        part.journal = Some((path.clone(), journal));
        Ok(())
    }
}

impl Part {
    /// Does the work behind a progress bar.
    pub fn run(&self, work: impl FnOnce(Agenda) -> Run) -> Run {
        let (portions, journal) = (&self.portions, self.journal());
        let run = progress::with_bar(self.results, |finished| {
            work(Agenda {
                portions,
                journal,
                finished,
            })
        });
        Run {
            shard: self.shard.clone(),
            ..run
        }
    }

    pub fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref().map(|(_, journal)| journal)
    }

    /// Corrects the run's status where the journal has failed.
    pub fn finish(self, exit: ExitStatus) -> ExitStatus {
        let Some((path, journal)) = self.journal else {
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
