//! `lockjudge problems`.

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::options::{Common, TableOrJson};
use crate::function::catalogue;
use crate::report;

/// List the built-in problems
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge problems
  lockjudge problems 체육")]
pub(super) struct Arguments {
    /// List only those whose number or title holds this
    word: Option<String>,
    #[command(flatten)]
    format: TableOrJson,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    let listings = catalogue::containing(&arguments.word.unwrap_or_default());
    console::print(|out| {
        if arguments.format.json {
            report::json::write_value(&listings, out)
        } else {
            report::catalogue::write(&listings, console::look(common), out)
        }
    })?;
    Ok(ExitStatus::Passed)
}
