//! `lockjudge grade`.

use std::path::PathBuf;

use clap::Args;

use super::entries::{Entries, Request};
use super::exit::{CommandError, ExitStatus};
use super::feedback::Feedback;
use super::long_run::LongRun;
use super::options::Common;
use super::progress;
use super::students::StudentOptions;
use super::watch::{self, Memory};
use crate::judge::{self, CrossCheck, explain};
use crate::language::exec::named_files;
use crate::results::Mode;

/// Judge source files, folders of them and zip archives
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge grade solution.py                     one submission, on the standard suite
  lockjudge grade submissions.zip -o grades.csv   a class, with its scores for Excel
  lockjudge grade solution.py -p README.md        another problem, from its saved statement
  lockjudge grade 'exec:ruby mine.rb' -c tests/   any program, on your own cases
  lockjudge grade class/ --resume class.journal   continue after a break, or a resubmission
  lockjudge grade class/ --shard 1/4 -o 1.json    a quarter of the work, for `report` to merge")]
pub(super) struct Arguments {
    /// Source files (`lockjudge doctor` lists the languages), folders, zip archives, builtin:NAME or exec:COMMAND
    #[arg(required = true, value_name = "SUBMISSION")]
    submissions: Vec<PathBuf>,

    /// Folders such as accepted/ and wrong_answer/ say what each submission must get, as in the ICPC package format 2025-09
    #[arg(long)]
    expect: bool,
    /// Run again when a submission or case changes, the last failures first
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    long_run: LongRun,
    #[command(flatten)]
    entries: Entries,
    #[command(flatten)]
    feedback: Feedback,
    #[command(flatten)]
    students: StudentOptions,
}

pub(super) fn run(arguments: Arguments, common: &Common) -> Result<ExitStatus, CommandError> {
    if !arguments.watch {
        let reports = &arguments.entries.reports;
        return once(&arguments, common, &mut Memory::default())
            .inspect_err(|stop| reports.tell_gradescope(stop, common.locale()));
    }
    let named_in_command =
        |path: &PathBuf| match path.to_str().and_then(|typed| typed.strip_prefix("exec:")) {
            Some(command) => named_files(&shell_words::split(command).unwrap_or_default()),
            None => vec![path.clone()],
        };
    let inputs: Vec<PathBuf> = arguments
        .submissions
        .iter()
        .flat_map(named_in_command)
        .chain(arguments.entries.cases.clone())
        .chain(arguments.entries.problem.problem.clone())
        .chain(arguments.students.roster.clone())
        .collect();
    let outputs = [
        arguments.entries.reports.paths(),
        arguments
            .feedback
            .feedback
            .iter()
            .chain(&arguments.long_run.resume)
            .chain(&arguments.students.gradebook)
            .cloned()
            .collect(),
    ]
    .concat();
    watch::forever(&inputs, &outputs, |memory| once(&arguments, common, memory))
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: &mut Memory,
) -> Result<ExitStatus, CommandError> {
    let Arguments {
        entries, long_run, ..
    } = arguments;
    let students = arguments.students.open(common.locale())?;
    let request = Request {
        contestants: &arguments.submissions,
        long_run,
        expect: arguments.expect,
        cross_check: if entries.cases.is_empty() {
            CrossCheck::Always
        } else {
            CrossCheck::NotTheseCases
        },
        feedback: Some(&arguments.feedback),
        students: Some(&students),
    };
    let job = entries.plan(request, memory, common)?;
    let (plan, context) = (&job.plan, &job.context);
    let cards = progress::with_bar(plan.results(), |done| judge::run(plan, Some(context), done));
    students.check_signature(&cards, plan.problem.signature())?;
    let cards = explain::diagnosed(plan, context, cards);
    let (exit, run) = entries.report(job, cards, Mode::Grading, long_run, common);
    if arguments.watch {
        memory.remember(&run);
    }
    Ok(exit.max(students.publish(&run, &entries.reports, common)))
}
