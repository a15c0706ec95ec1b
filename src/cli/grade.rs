//! `lockjudge grade`.

use std::path::PathBuf;

use clap::Args;

use super::entries::Entries;
use super::exit::{CommandError, ExitStatus};
use super::feedback::Feedback;
use super::long_run::LongRunOptions;
use super::options::Common;
use super::output::Extras;
use super::students::{self, StudentOptions};
use super::watch::{self, Memory};

use crate::language::exec::named_files;
use crate::pipeline::{self, Finished, Observer};
use crate::report::pages::Selection;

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
    long_run: LongRunOptions,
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
            .inspect_err(|stop| reports.tell_gradescope(stop, common));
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
        .chain(arguments.entries.problem.path())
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
    watch::forever(&inputs, &outputs, common, |memory| {
        once(&arguments, common, memory)
    })
}

fn once(
    arguments: &Arguments,
    common: &Common,
    memory: &mut Memory,
) -> Result<ExitStatus, CommandError> {
    let (entries, reports) = (&arguments.entries, &arguments.entries.reports);
    let course = arguments.students.open(common)?;
    let long_run = arguments.long_run.checked(reports)?;
    let mut task = entries.task(&arguments.submissions, course.naming(), common)?;
    task.loaded.cases = memory.failures_first(&task.loaded);
    if arguments.expect {
        task.expect_by_folder(common);
    }

    // Every check that can spare a wasted run comes first.
    let problem = task.problem.clone();
    let old = entries.baseline.read(&*problem)?;
    let inputs = task.inputs().chain(&entries.baseline.baseline);
    let outputs = [reports.paths(), Vec::from_iter(long_run.journal.clone())].concat();
    arguments.students.check_files(inputs, &outputs)?;
    if long_run.shard.is_some() {
        course.check_shard()?;
    }
    students::tell(course.check_claims(&task.submissions.claims)?, common);
    let contestants = &task.submissions.contestants;
    let was_named = |path: &String| arguments.submissions.contains(&PathBuf::from(path));
    let selection = if contestants.iter().all(|it| was_named(&it.path)) {
        Selection::OneByOne
    } else {
        Selection::Collection
    };
    let names = contestants.iter().map(|contestant| &contestant.name);
    let pages = arguments.feedback.plan(names, selection)?;
    task.has_pages = pages.is_some();
    let hints = task.hints();

    let Finished { run, journal_error } =
        pipeline::grade(task, &entries.judging.workshop(), &long_run, common)?;

    course.check_signature(&run.scorecards, problem.signature())?;
    if arguments.watch {
        memory.remember(&run);
    }
    let extras = Extras {
        pages: pages.as_ref(),
        policy: Some(course.policy()),
        comparison: None,
    };
    let baseline = &entries.baseline;
    let exit = baseline.publish(old.as_ref(), &run, &*problem, reports, extras, common);
    hints.iter().for_each(|hint| common.note(hint));
    let exit = arguments.long_run.conclude(journal_error, exit, common);
    Ok(exit.max(students::publish(&course, &run, reports, common)))
}
