//! `lockjudge stress`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, RuleOptions, TableOrJson, seconds};
use super::problem::{ProblemOption, choose, lacking};
use super::{console, signals};
use crate::course::{Naming, collect};
use crate::judge::stress::{fix, stress};
use crate::language::Halt;
use crate::report::stress::StressReport;
use crate::report::wording;
use crate::results::JudgeFault;
use crate::support::interrupt;
use crate::support::locale::say;

/// Find, shrink and explain a failing case
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge stress solution.py
  lockjudge stress solution.py --fix
  lockjudge stress Solution.java --budget 60 --seed 7")]
pub(super) struct Arguments {
    /// A source file, builtin:NAME or exec:COMMAND
    contestant: PathBuf,

    /// The same seed tries the same cases
    #[arg(long, default_value = "0")]
    seed: u64,
    /// Also search for a small edit that repairs the source; the file is never changed
    #[arg(long)]
    fix: bool,
    /// How long to search and shrink, once the contestant is built [default: 20, or 180 with --fix]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,
    #[command(flatten)]
    format: TableOrJson,
    #[command(flatten)]
    problem: ProblemOption,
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
            .unread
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
    let definition = arguments.problem.define(locale)?;
    if let Some(definition) = &definition
        && let Some(lack) = definition.lack_for_answers()
    {
        return Err(lacking(definition, lack, locale));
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
    let budget = arguments
        .budget
        .unwrap_or(Duration::from_secs(if arguments.fix { 180 } else { 20 }));
    let start_budget = || {
        let text = |error| format!("cannot start a timer: {error}");
        interrupt::expire_after(budget)
            .map_err(|error| JudgeFault::Sandbox { text: text(error) }.into())
    };
    let outcome = match stress(problem, contestant, &context, arguments.seed, start_budget) {
        Err(Halt::Interrupted) => return Ok(ExitStatus::Interrupted),
        outcome => outcome.map_err(|halt| CommandError::halted(halt, locale))?,
    };
    let finding = outcome.finding.as_ref();
    let picture = finding
        .and_then(|finding| problem.picture(&*finding.input, &finding.result.expected, locale));
    if let Some(Halt::Failed(_)) = &outcome.unchecked {
        console::notice(&say!(
            locale,
            "the compiler's bounds checks are not installed (they need g++ with libubsan and libbacktrace), so overruns may go unseen",
            "컴파일러의 범위 검사를 쓸 수 없어 (g++, libubsan, libbacktrace 필요) 배열 범위 초과를 놓칠 수 있습니다"
        ));
    }
    let search = finding
        .filter(|_| arguments.fix)
        .map(|finding| fix(problem, contestant, &context, finding, arguments.seed));
    let fix = search
        .transpose()
        .map_err(|halt| CommandError::halted(halt, locale))?;
    let report = StressReport {
        name: &contestant.name,
        fix,
        time_limit: rules.limits.cpu,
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
