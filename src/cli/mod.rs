//! The command line: the only place that prints. It is public for `main.rs` alone, and is not part
//! of the library's API.

mod baseline;
mod bench;
mod check;
mod completions;
mod console;
mod doctor;
mod entries;
mod exit;
mod feedback;
mod generate;
mod grade;
mod judging;
mod long_run;
mod new;
mod options;
mod output;
mod problems;
mod progress;
mod run;
mod saved;
mod signals;
mod solve;
mod stress;
mod students;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::pipeline::Observer;
use crate::report::wording::CommandMessage;
pub use crate::support::heap::CountingAllocator;
use crate::support::locale::{Locale, Worded};

const EXAMPLES: &str = "\
Examples:
  lockjudge grade solution.py                     the site's result screen, with reasons
  lockjudge grade submissions.zip -o grades.csv   the scores of a class
  lockjudge stress solution.py                    the smallest input that breaks it
  lockjudge stress 체육복.py -p 42862             the same for a built-in problem
  lockjudge bench old.py new.py                   which is faster
  lockjudge grade --help                          a command's options, and more examples";

/// A parallel batch runner and judge for Programmers problem 60059, Lock and Key (자물쇠와 열쇠).
#[derive(Parser)]
#[command(name = "lockjudge", version, max_term_width = 100, after_help = format!("{EXAMPLES}\n\n{}", exit::HELP))]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: options::Common,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Arguments),
    Solve(solve::Arguments),
    Grade(Box<grade::Arguments>),
    Problems(problems::Arguments),
    New(new::Arguments),
    Gen(generate::Arguments),
    Check(check::Arguments),
    Stress(stress::Arguments),
    Bench(bench::Arguments),
    Report(saved::Report),
    Compare(saved::Compare),
    Doctor(doctor::Arguments),
    Completions(completions::Arguments),
}

/// A source file in place of a command most likely means `grade`.
fn parse(words: Vec<OsString>) -> Arguments {
    if let Some(path) = words.get(1).map(Path::new)
        && run::is_source_file(path)
    {
        let advice = CommandMessage::IsSourceFile(path).words(Locale::English);
        Arguments::command()
            .error(clap::error::ErrorKind::InvalidSubcommand, advice)
            .exit();
    }
    Arguments::parse_from(words)
}

/// Runs the program.
pub fn main() -> ExitCode {
    if crate::sandbox::serve_as_helper() {
        return ExitCode::SUCCESS;
    }
    crate::support::heap::grow_in_large_steps();
    // The shells of Windows leave `*.json` to the program.
    #[cfg(windows)]
    let words = wild::args_os();
    #[cfg(not(windows))]
    let words = std::env::args_os();
    let Arguments {
        command,
        mut common,
    } = parse(words.collect());
    if let Some(encoding) = common.encoding {
        crate::support::encoding::choose(encoding);
    }
    if matches!(command, Command::Bench(_)) {
        // Jobs that run at once disturb each other's times.
        common.jobs.get_or_insert(1);
    }
    if matches!(
        command,
        Command::Grade(_)
            | Command::Gen(_)
            | Command::Check(_)
            | Command::Stress(_)
            | Command::Bench(_)
            | Command::Doctor(_)
    ) {
        crate::support::ulimit::lift_soft_limits();
    }
    let outcome = signals::install()
        .and_then(|()| common.start_threads())
        .and_then(|()| match command {
            Command::Run(arguments) => run::run(arguments, &common),
            Command::Grade(arguments) => grade::run(*arguments, &common),
            Command::New(arguments) => new::run(arguments, common.locale()),
            Command::Gen(arguments) => generate::run(arguments, &common),
            Command::Check(arguments) => check::run(arguments, &common),
            Command::Problems(arguments) => problems::run(arguments, &common),
            Command::Stress(arguments) => stress::run(arguments, &common),
            Command::Bench(arguments) => bench::run(arguments, &common),
            Command::Report(arguments) => saved::report(arguments, &common),
            Command::Compare(arguments) => saved::compare_files(arguments, &common),
            Command::Doctor(arguments) => doctor::run(arguments, &common),
            Command::Completions(arguments) => completions::run(arguments, Arguments::command()),
            Command::Solve(arguments) => solve::run(arguments, &common),
        });
    let exit = outcome.unwrap_or_else(|stop| {
        common.error(&stop.message);
        stop.exit
    });
    crate::sandbox::wait_for_clean_up();
    ExitCode::from(exit as u8)
}
