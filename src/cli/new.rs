//! `lockjudge new`.

use std::path::PathBuf;

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use crate::function::catalogue;
use crate::function::scaffold::{self, ScaffoldError};
use crate::results::Invalid;
use crate::support::locale::{Locale, Worded};

/// Start a problem folder from a statement's examples, or copy a built-in problem
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge new problems/pairs --from page.html
  lockjudge new problems/pairs --from README.md --reference Solution.java
  lockjudge new week5 --from 42862")]
pub(super) struct Arguments {
    /// The folder to write; no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The site's page as HTML, a README.md that holds it, a BaekjoonHub folder, the example table in a text file, or a built-in problem's number or title
    #[arg(long, value_name = "STATEMENT")]
    from: PathBuf,
    /// A right solution, which gives the types and later the answers to generated cases
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments, locale: Locale) -> Result<ExitStatus, CommandError> {
    let reference = arguments.reference.as_deref();
    let named = catalogue::named_by(&arguments.from);
    let typed = arguments.from.display().to_string();
    if let Some(listing) = named.map_err(|unknown| Invalid::new(&typed, None, unknown))? {
        if reference.is_some() {
            return Err(CommandError::bad_input(ScaffoldError::NeedlessReference));
        }
        let copied = scaffold::copy(&arguments.folder, listing)?;
        console::print(|out| writeln!(out, "{}", copied.words(locale)))?;
        return Ok(ExitStatus::Passed);
    }
    let scaffold = scaffold::create(&arguments.folder, &arguments.from, reference)?;
    for warning in &scaffold.warnings {
        console::warning(warning.text(locale));
    }
    for example in &scaffold.left_out {
        console::error(&example.words(locale));
    }
    console::print(|out| writeln!(out, "{}", scaffold.words(locale)))?;
    Ok(if scaffold.left_out.is_empty() {
        ExitStatus::Passed
    } else {
        ExitStatus::BadInput
    })
}
