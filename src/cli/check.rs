//! `lockjudge check`.

use std::path::PathBuf;

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::judging::Judging;
use super::options::{Common, ProblemOption, RuleOptions, TableOrJson};
use crate::pipeline::ProblemChoice;
use crate::pipeline::check::{CheckOptions, check};
use crate::report;
use crate::results::Skipping;

/// Say whether a problem's suite can be trusted, and close its gaps
#[derive(Args)]
#[command(mut_arg("problem", |it| it.required(true).help("A problem folder, or a built-in problem's number or title")), after_help = "\
Examples:
  lockjudge check -p week5
  lockjudge check -p week5 class.zip --add week5/cases/gaps.csv")]
pub(super) struct Arguments {
    /// Files, folders or zip archives; those with full marks are searched for gaps
    submissions: Vec<PathBuf>,
    /// Append each gap's smallest input to this .csv, .tsv, .json or .jsonl file
    #[arg(long, value_name = "FILE")]
    add: Option<PathBuf>,
    /// Do not try small edits of the reference
    #[arg(long)]
    no_mutants: bool,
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
    let options = CheckOptions {
        submissions: &arguments.submissions,
        language: arguments.judging.language,
        add: arguments.add.as_deref(),
        mutants: !arguments.no_mutants,
    };
    let choice = ProblemChoice {
        path: arguments.problem.path()?,
        cases: Vec::new(),
        rules: arguments.limits.choice(Skipping {
            fail_fast: false,
            max_timeouts: 3,
        }),
    };
    let checked = check(&options, &choice, &arguments.judging.workshop(), common)?;
    console::print(|out| {
        if arguments.format.json {
            report::check::write_json(&checked, common.locale(), out)
        } else {
            report::check::write(&checked, console::look(common), out)
        }
    })?;
    Ok(if checked.is_ok() {
        ExitStatus::Passed
    } else {
        ExitStatus::Failed
    })
}
