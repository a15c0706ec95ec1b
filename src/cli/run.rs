//! `lockjudge run`.

use std::path::PathBuf;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::long_run::LongRun;
use super::options::{Common, Limits, Skips, one_of};
use super::output::Reports;
use super::saved::Baseline;
use super::watch::{self, Memory};
use super::{cases, signals};
use crate::contestant::{Contestant, Kind};
use crate::judge::{FanOut, Rules, Runner};
use crate::lock_and_key::solve::{Builtin, Solver};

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
    limits: Limits,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    long_run: LongRun,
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

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    if arguments.watch {
        let outputs = [
            arguments.reports.paths(),
            Vec::from_iter(arguments.long_run.resume.clone()),
        ]
        .concat();
        return watch::forever(&arguments.cases, &outputs, |memory| {
            once(&arguments, common, Some(memory))
        });
    }
    once(&arguments, common, None)
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: Option<&mut Memory>,
) -> Result<ExitStatus, CommandError> {
    let baseline = arguments.baseline.read()?;
    let mut cases = cases::load_or_standard(&arguments.cases);
    if let Some(memory) = &memory {
        cases = memory.failures_first(cases);
    }
    let long_run = &arguments.long_run;
    long_run.check_apart_from(&arguments.reports)?;
    arguments
        .reports
        .check(cases.files.iter().chain(&arguments.baseline.baseline))?;
    cases::tell_problems(&cases);

    let mut solvers: Vec<Contestant> = Vec::new();
    for solver in arguments.solver.concat() {
        if solvers.iter().all(|chosen| chosen.name != solver.name()) {
            solvers.push(Contestant::unowned(
                solver.name().to_owned(),
                Kind::Builtin(solver),
            ));
        }
    }
    let rules = Rules {
        fan_out: arguments.fan_out,
        skipping: arguments.skips.skipping(0),
        ..arguments.limits.rules()
    };
    let mut part = long_run.take_part(&mut solvers, &cases, "");
    long_run.open_journal(
        &mut part,
        (&solvers, &cases, &rules),
        |_| String::new(),
        common.quiet,
    )?;
    let mut runner = solvers
        .iter()
        .filter_map(|solver| Builtin::named(&solver.name))
        .fold(Runner::new(), Runner::builtin);
    runner.rules = rules;

    signals::stop_gently();
    let run = part.run(|agenda| runner.follow(agenda, cases));
    let exit = part.finish(arguments.baseline.publish(
        baseline.as_ref(),
        &run,
        &arguments.reports,
        common,
    ));
    match memory {
        Some(memory) => memory.remember(&run),
        // The process is about to end; freeing each case first would take as long as solving it.
        None => std::mem::forget(run),
    }
    Ok(exit)
}
