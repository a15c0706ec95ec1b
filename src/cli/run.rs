//! `lockjudge run`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::baseline::Baseline;
use super::exit::{CommandError, ExitStatus};
use super::long_run::LongRun;
use super::options::{Common, RuleOptions, Skips, one_of};
use super::output::{Extras, Reports};
use super::watch::{self, Memory};
use super::{problem, progress, signals};
use crate::contestant::{Code, Contestant};
use crate::judge::{self, Plan};
use crate::language::Language;
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::lock_and_key::{AnySolver, FanOut, LockAndKey};
use crate::results::Mode;
use crate::support::text::printable;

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

/// Says which command judges `path`, if it is a source file.
pub(super) fn advice_to_grade(path: &Path) -> Option<String> {
    let path = path.to_string_lossy();
    Language::of(&path)?;
    let path = printable(&path);
    Some(format!(
        "{path} is a source file; to judge it, use `lockjudge grade {path}`"
    ))
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    if let Some(advice) = arguments
        .cases
        .iter()
        .filter(|path| !path.is_dir())
        .find_map(|path| advice_to_grade(path))
    {
        return Err(CommandError::bad_input(advice));
    }
    if arguments.watch {
        let outputs = [
            arguments.reports.paths(),
            Vec::from_iter(arguments.long_run.resume.clone()),
        ]
        .concat();
        return watch::forever(&arguments.cases, &outputs, |memory| {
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
    let Arguments {
        long_run,
        reports,
        baseline,
        ..
    } = arguments;
    let old = baseline.read(&LockAndKey::default())?;
    let mut loaded = LockAndKey::load_unchecked(&arguments.cases);
    long_run.check_apart_from(reports)?;
    reports.check(loaded.files.iter().chain(&baseline.baseline))?;
    problem::tell_faults(&mut loaded, common.locale());

    let problem = LockAndKey {
        fan_out: arguments.fan_out,
        ..arguments.limits.lock_and_key()
    };
    let mut solvers: Vec<Contestant> = Vec::new();
    for solver in arguments.solver.concat() {
        if solvers.iter().all(|chosen| chosen.name != solver.name()) {
            let code = Code::Solver(Arc::new(problem.configure(AnySolver::Builtin(solver))));
            solvers.push(Contestant::unowned(solver.name().to_owned(), code));
        }
    }
    reports.check_room_for(solvers.len())?;
    let rules = arguments.limits.rules(None, arguments.skips.skipping(0));
    let plan = Plan::new(
        Arc::new(problem),
        memory.failures_first(&loaded),
        solvers,
        rules,
    );
    let plan = long_run.resume(long_run.shard(plan, ""), None, common.quiet)?;

    signals::stop_gently();
    let cards = progress::with_bar(plan.results(), |done| judge::run(&plan, None, done));
    let run = plan.finish(cards, Mode::Solvers, loaded.invalid);
    let changes = baseline.compare(old.as_ref(), &run);
    let extras = Extras {
        comparison: changes.as_ref(),
        ..Extras::default()
    };
    let published = reports.publish(&run, &problem, extras, common);
    let exit = published.max(baseline.conclude(old.as_ref(), changes, &run, reports, common));
    if arguments.watch {
        memory.remember(&run);
    } else {
        // The process is about to end, and freeing each case first would take as long as solving it.
        std::mem::forget(run);
    }
    Ok(long_run.finish(&plan, exit))
}
