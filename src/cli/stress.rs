//! `lockjudge stress`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, ProblemOption, RuleOptions, TableOrJson, seconds};
use crate::language::Halt;
use crate::pipeline::{self, PipelineError, ProblemChoice, StressOptions};
use crate::report::Look;
use crate::report::stress::StressReport;
use crate::report::wording::CommandMessage;
use crate::results::Skipping;
use crate::support::interrupt;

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
    /// How long to search and shrink, once the contestant is built [default: 20; 60 on Windows and macOS; 180 with --fix]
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
    let options = StressOptions {
        contestant: &arguments.contestant,
        language: arguments.judging.language,
        seed: arguments.seed,
        budget: arguments.budget,
        fix: arguments.fix,
    };
    let choice = ProblemChoice {
        path: arguments.problem.path()?,
        cases: Vec::new(),
        rules: arguments.limits.choice(Skipping::default()),
    };
    let stressed = match pipeline::stress(&options, &choice, &arguments.judging.workshop(), common)
    {
        Err(PipelineError::Halted(Halt::Interrupted)) => return Ok(ExitStatus::Interrupted),
        stressed => stressed?,
    };
    let (problem, outcome) = (&*stressed.problem, &stressed.outcome);
    let picture = (outcome.finding.as_ref()).and_then(|finding| {
        problem.picture(&*finding.input, finding.result.right_answer(), locale)
    });
    let report = StressReport {
        name: &stressed.name,
        fix: stressed.fix,
        time_limit: stressed.time_limit,
        problem,
        outcome,
        picture,
        seed: arguments.seed,
    };
    let look = Look {
        quiet: false,
        ..console::look(common)
    };
    console::print(|out| {
        if arguments.format.json {
            report.write_json(locale, out)
        } else {
            report.write(look, out)
        }
    })?;
    if interrupt::by_user() {
        Ok(ExitStatus::Interrupted)
    } else if let Some(halt) = stressed.fix_halt {
        Err(PipelineError::Halted(halt).into())
    } else if outcome.finding.is_some() {
        Ok(ExitStatus::Failed)
    } else if outcome.coverage.questions == 0 {
        Err(CommandError::bad_input(CommandMessage::NoCaseWithinBudget))
    } else {
        Ok(ExitStatus::Passed)
    }
}
