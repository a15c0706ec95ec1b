//! `lockjudge stress`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, RuleOptions, TableOrJson, seconds};
use super::problem::{ProblemOption, choose};
use super::{console, signals};
use crate::course::{Naming, collect};
use crate::judge::stress::stress;
use crate::language::Halt;
use crate::report::stress::StressReport;
use crate::report::wording;
use crate::results::JudgeFault;
use crate::support::interrupt;

/// Find, shrink and explain a failing case
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge stress solution.py
  lockjudge stress Solution.java --budget 60 --seed 7")]
pub(super) struct Arguments {
    /// A source file, builtin:NAME or exec:COMMAND
    contestant: PathBuf,
    #[command(flatten)]
    problem: ProblemOption,
    /// The same seed tries the same cases
    #[arg(long, default_value = "0")]
    seed: u64,
    /// How long to search and shrink, once the contestant is built
    #[arg(long, default_value = "20", value_name = "SECONDS", value_parser = seconds)]
    budget: Duration,
    #[command(flatten)]
    format: TableOrJson,
    #[command(flatten)]
    limits: RuleOptions,
    #[command(flatten)]
    judging: Judging,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let locale = common.locale();
    let solvers = arguments.problem.solvers(&arguments.limits);
    let submissions = collect(
        std::slice::from_ref(&arguments.contestant),
        &solvers,
        arguments.judging.language,
        Naming::default(),
    );
    let [contestant] = &submissions.contestants[..] else {
        let passed_over = submissions
            .passed_over
            .iter()
            .filter(|_| submissions.contestants.is_empty());
        let mut omitted = submissions
            .refused
            .iter()
            .map(|(path, why)| (path, why))
            .chain(passed_over.map(|file| (&file.name, &file.reason)));
        let passed_over = omitted
            .next()
            .map(|(path, why)| format!("{path}: {}", wording::omission(why, locale)));
        let several = || {
            format!(
                "stress takes one contestant, but {} holds {}",
                arguments.contestant.display(),
                submissions.contestants.len()
            )
        };
        return Err(CommandError::bad_input(
            submissions
                .invalid
                .first()
                .map(ToString::to_string)
                .or(passed_over)
                .unwrap_or_else(several),
        ));
    };
    let definition = arguments.problem.define(&submissions.contestants)?;
    if let Some(lack) = definition
        .as_ref()
        .and_then(|definition| definition.lack(true))
    {
        return Err(CommandError::bad_input(lack));
    }
    let (problem, rules) = choose(
        definition,
        &arguments.limits,
        Default::default(),
        &arguments.judging,
    )?;
    let problem = &*problem;
    signals::stop_gently();
    let context =
        arguments
            .judging
            .context(&submissions.contestants, problem.signature(), &rules)?;
    let start_budget = || {
        let text = |error| format!("cannot start a timer: {error}");
        interrupt::expire_after(arguments.budget)
            .map_err(|error| JudgeFault::Sandbox { text: text(error) }.into())
    };
    let outcome = match stress(problem, contestant, &context, arguments.seed, start_budget) {
        Err(Halt::Interrupted) => return Ok(ExitStatus::Interrupted),
        outcome => outcome.map_err(|halt| CommandError::halted(halt, locale))?,
    };
    let finding = outcome.finding.as_ref();
    let picture = finding
        .and_then(|finding| problem.picture(&*finding.input, &finding.result.expected, locale));
    let report = StressReport {
        problem,
        outcome: &outcome,
        picture,
        seed: arguments.seed,
    };
    console::print(|out| {
        if arguments.format.json {
            report.write_json(locale, out)
        } else {
            report.write(console::look(locale, false), out)
        }
    })?;
    match finding {
        _ if interrupt::by_user() => Ok(ExitStatus::Interrupted),
        Some(_) => Ok(ExitStatus::Failed),
        None if outcome.cases == 0 => Err(CommandError::bad_input(
            "no case finished within the budget",
        )),
        None => Ok(ExitStatus::Passed),
    }
}
