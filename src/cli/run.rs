//! `lockjudge run`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::baseline::Baseline;
use super::exit::{CommandError, ExitStatus};
use super::long_run::LongRunOptions;
use super::options::{Common, RuleOptions, Skips, one_of};
use super::output::Reports;
use super::watch::{self, Memory};
use crate::language::Language;
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::lock_and_key::{FanOut, LockAndKey};
use crate::pipeline::{self, Finished, Task};
use crate::report::Extras;
use crate::report::wording::CommandMessage;
use crate::results::Results;

/// Run built-in solvers on cases
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge run                              the standard suite, through bitboard
  lockjudge run cases.csv -s all             every solver, side by side
  lockjudge run tests/ --format markdown     the table for a blog")]
pub(super) struct Arguments {
    /// Manifests, case files or folders; - is standard input [default: the standard suite]
    cases: Vec<PathBuf>,
    /// The solver to run; may be repeated
    #[arg(short, long, value_name = "NAME", default_value = "bitboard", value_delimiter = ',', value_parser = solver_names())]
    solver: Vec<&'static [Builtin]>,
    /// What to spread over the workers
    #[arg(long, default_value = "auto", value_name = "WHAT",
          value_parser = one_of([("auto", FanOut::Auto), ("cases", FanOut::Cases), ("placements", FanOut::Placements)]))]
    fan_out: FanOut,
    /// Run again when a case changes, the last failures first
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    limits: RuleOptions,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    long_run: LongRunOptions,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    baseline: Baseline,
}

fn solver_names() -> impl clap::builder::TypedValueParser<Value = &'static [Builtin]> {
    let each = Builtin::all()
        .iter()
        .map(|solver| (solver.name(), std::slice::from_ref(solver)));
    one_of(each.chain([("all", Builtin::all())]))
}

pub(super) fn is_source_file(path: &Path) -> bool {
    Language::of(&path.to_string_lossy()).is_some()
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let is_source = |path: &&PathBuf| !path.is_dir() && is_source_file(path);
    if let Some(path) = arguments.cases.iter().find(is_source) {
        return Err(CommandError::bad_input(CommandMessage::IsSourceFile(path)));
    }
    if arguments.watch {
        let outputs = [
            arguments.reports.paths(),
            Vec::from_iter(arguments.long_run.resume.clone()),
        ]
        .concat();
        return watch::forever(&arguments.cases, &outputs, common, |memory| {
            once(&arguments, common, memory)
        });
    }
    once(&arguments, common, &mut Memory::default())
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: &mut Memory,
) -> Result<ExitStatus, CommandError> {
    let (reports, baseline) = (&arguments.reports, &arguments.baseline);
    let old = baseline.read(Some(&LockAndKey::default()))?;
    let long_run = arguments.long_run.checked(reports)?;
    let rules = arguments.limits.choice(arguments.skips.skipping(0));
    let solvers = arguments.solver.concat();
    let mut task = Task::of_solvers(&arguments.cases, &solvers, arguments.fan_out, rules, common);
    reports.check(task.inputs().chain(&baseline.baseline))?;
    reports.check_room_for(task.submissions.contestants.len())?;
    task.loaded.cases = memory.failures_first(&task.loaded);

    let Finished { run, journal_error } = pipeline::run_solvers(task, &long_run, common)?;

    if arguments.watch {
        memory.remember(&run);
    }
    let results = Results::One(run);
    let exit = baseline.publish(
        old.as_ref(),
        &results,
        reports,
        Extras::default(),
        None,
        common,
    );
    if !arguments.watch {
        // The process is about to end, and freeing each case first would take as long as solving it.
        std::mem::forget(results);
    }
    Ok(arguments.long_run.conclude(journal_error, exit, common))
}
