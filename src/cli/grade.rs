//! `lockjudge grade`.

use std::path::PathBuf;

use clap::Args;

use super::exit::{Exit, Stop};
use super::judging::Judging;
use super::options::{Common, Limits, Skips};
use super::output::Reports;
use super::{cases, console, feedback, progress, signals};
use crate::runner::{self, Rules};
use crate::stress::diagnose_class;
use crate::submission::collect;

/// Judge source files, folders of them and zip archives
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge grade solution.py                     one submission, on the standard suite
  lockjudge grade submissions.zip -o grades.csv   a class, with a gradebook for Excel
  lockjudge grade 'exec:ruby mine.rb' -c tests/   any program, on your own cases")]
pub(super) struct Arguments {
    /// Python, Java, C++ or JavaScript files, folders, zip archives, builtin:NAME or exec:COMMAND
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,
    /// A manifest, case file or folder; may be repeated [default: the standard suite]
    #[arg(short, long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Write a page for each submission into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    skips: Skips,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    reports: Reports,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<Exit, Stop> {
    let rules = Rules { skipping: arguments.skips.skipping(3), ..arguments.limits.rules() };
    let mut cases = runner::without_wrong_answers(cases::load_or_standard(&arguments.cases), rules.holeless);
    let mut pile = collect(&arguments.submissions);
    arguments.reports.check(cases.files.iter().chain(&pile.files))?;
    let pages = arguments
        .feedback
        .as_ref()
        .map(|folder| feedback::plan(folder, &pile.contestants, cases.files.iter()))
        .transpose()?;
    cases.invalid.append(&mut pile.invalid);
    cases.warnings.append(&mut pile.warnings);
    cases::tell_problems(&cases);
    if pile.contestants.is_empty() {
        console::error("there is no submission to grade");
    }
    if cases.is_empty() {
        pile.contestants.clear();
    }

    signals::stop_gently();
    // A lone submission may read its own file, as an exec: command that names it does.
    let other_submissions = if pile.files.len() > 1 { &pile.files[..] } else { &[] };
    let workshop = arguments.judging.workshop(&pile.contestants, &rules, &[&cases.files, other_submissions])?;
    let total = pile.contestants.len() * cases.len();
    let mut run =
        progress::with_bar(total, |finished| runner::grade(&pile.contestants, cases, &rules, &workshop, finished));
    if !run.interrupted {
        diagnose_class(&mut run, &pile.contestants, &workshop, &rules);
        run.interrupted = crate::interrupt::requested();
    }
    drop(workshop);
    run.grading.get_or_insert_default().passed_over = pile.passed_over;
    console::judge_errors(&run);
    let pages_written = feedback::write(&run, &pages.unwrap_or_default(), common.locale());
    Ok(arguments.reports.publish(&run, common).max(pages_written).max(Exit::of(&run)))
}
