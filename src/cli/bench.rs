//! `lockjudge bench`.

use std::path::PathBuf;

use clap::Args;

use super::entries::{Entries, Request};
use super::exit::{CommandError, ExitStatus};
use super::long_run::LongRun;
use super::options::Common;
use super::progress;
use super::watch::Memory;
use crate::judge;
use crate::judge::CrossCheck;
use crate::judge::timing::{Rounds, repeat};
use crate::results::Mode;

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
    let long_run = &LongRun::default();
    let request = Request {
        contestants: &arguments.contestants,
        long_run,
        expect: false,
        cross_check: CrossCheck::Never,
        feedback: None,
        students: None,
    };
    let job = entries.plan(request, &mut Memory::default(), common)?;
    let calls = job.plan.results() * (1 + rounds.warmup + rounds.runs);
    let (cards, rounds) = progress::with_bar(calls, |done| {
        let graded = judge::run(&job.plan, Some(&job.context), done);
        repeat(&job.plan, &job.context, &graded, rounds, done)
    });
    let mode = |grading| Mode::Benchmark { grading, rounds };
    Ok(entries.report(job, cards, mode, long_run, common).0)
}
