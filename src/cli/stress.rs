//! `lockjudge stress`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, Limits, TableOrJson, seconds};
use super::{console, signals};
use crate::course::collect;
use crate::judge::Subject;
use crate::judge::stress::stress;
use crate::language::Halt;
use crate::report::counterexample::StressReport;
use crate::report::wording;
use crate::results::Verdict;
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
    /// The same seed tries the same cases
    #[arg(long, default_value = "0")]
    seed: u64,
    /// How long to search and shrink, once the contestant is built
    #[arg(long, default_value = "20", value_name = "SECONDS", value_parser = seconds)]
    budget: Duration,
    #[command(flatten)]
    format: TableOrJson,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    judging: Judging,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let submissions = collect(std::slice::from_ref(&arguments.contestant));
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
            .map(|(path, why)| format!("{path}: {}", wording::omission(why, common.locale())));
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
    let rules = arguments.limits.rules();
    signals::stop_gently();
    let context = arguments
        .judging
        .context(&submissions.contestants, &rules)?;
    let subject = Subject::prepare(contestant, &context);
    interrupt::expire_after(arguments.budget)
        .map_err(|error| CommandError::lacking(format!("cannot start a timer: {error}")))?;
    let outcome = subject.and_then(|subject| stress(&subject, &rules, arguments.seed));
    let (mut finding, cases) = match outcome {
        Ok(found) => found,
        Err(Halt::Interrupted) => return Ok(ExitStatus::Interrupted),
        Err(Halt::Failed(failure)) if failure.verdict() == Verdict::JudgeError => {
            return Err(CommandError::judge_failed(wording::cause(
                &failure.cause,
                common.locale(),
            )));
        }
        Err(Halt::Failed(failure)) => (Some(crate::judge::stress::before_any_call(*failure)), 0),
    };
    if interrupt::by_user() {
        // A call that the user cut short has not been shown to hang.
        finding = finding.filter(|finding| finding.result.verdict() != Verdict::Timeout);
    }
    if let Some(detail) = finding
        .as_mut()
        .and_then(|finding| finding.result.detail.as_mut())
    {
        contestant.put_own_name_in(std::sync::Arc::make_mut(detail));
    }
    let report = StressReport {
        finding: finding.as_ref(),
        cases,
        seed: arguments.seed,
    };
    console::print(|out| {
        if arguments.format.json {
            report.write_json(common.locale(), out)
        } else {
            report.write(console::look(common.locale(), false), out)
        }
    })?;
    match finding {
        _ if interrupt::by_user() => Ok(ExitStatus::Interrupted),
        Some(_) => Ok(ExitStatus::Failed),
        None if cases == 0 => Err(CommandError::bad_input(
            "no case finished within the budget",
        )),
        None => Ok(ExitStatus::Passed),
    }
}
