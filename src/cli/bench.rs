//! `lockjudge bench`.

use std::path::PathBuf;

use clap::Args;

use super::entries::Entries;
use super::exit::{CommandError, ExitStatus};
use super::options::Common;
use crate::course::Naming;
use crate::judge::timing::Rounds;
use crate::pipeline::{self, HandedIn};
use crate::report::Extras;
use crate::results::Results;

/// Time solvers and submissions side by side, with repeats
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge bench old.py new.py -o times.json
  lockjudge bench builtin:all -o times.html")]
pub(super) struct Arguments {
    /// Source files, folders, builtin:NAME or exec:COMMAND; ratios are to the first
    #[arg(required = true, value_name = "CONTESTANT")]
    contestants: Vec<PathBuf>,
    /// Timed runs of each case
    #[arg(short, long, default_value = "10", value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// Untimed runs before those, besides the one that checks the answers
    #[arg(short, long, default_value = "1", value_name = "N")]
    warmup: u16,
    #[command(flatten)]
    entries: Entries,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let Arguments { entries, .. } = &arguments;
    let rounds = Rounds {
        warmup: arguments.warmup.into(),
        runs: arguments.runs.into(),
    };
    let handed_in = HandedIn {
        arguments: &arguments.contestants,
        language: entries.judging.language,
        naming: Naming::default(),
        wants_grades: false,
    };
    let (workshop, baseline) = (entries.judging.workshop(), &entries.baseline);
    let task = entries.task(&handed_in, &workshop, common)?;
    let old = baseline.read(Some(&*task.problem))?;
    let results = Results::One(pipeline::bench(task, &workshop, rounds, common)?);
    Ok(baseline.publish(
        old.as_ref(),
        &results,
        &entries.reports,
        Extras::default(),
        None,
        common,
    ))
}
