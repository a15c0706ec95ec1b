//! `lockjudge report` and `lockjudge compare`, which work on saved results.

use std::path::PathBuf;

use clap::Args;

use super::baseline::{Threshold, check_overlap, conclude};
use super::console;
use super::exit::{CommandError, ExitStatus};
use super::feedback::{Feedback, topic_of_set};
use super::options::{Common, TableOrJson};
use super::output::Reports;
use super::students::{self, StudentOptions};
use crate::judge::compare::compare;
use crate::pipeline::{Observer, merge_results};
use crate::problems::{problem_of, read_results};
use crate::report::pages::Selection;
use crate::report::{comparison, json};
use crate::results::Results;
use crate::support::locale::Locale;

/// Render saved JSON results, merging several
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge report results.json -o results.html   another format, without running anything
  lockjudge report shard-*.json -o grades.csv     the whole run, from its shards")]
pub(super) struct Report {
    /// Files written with -o FILE.json, all on the same cases; or every shard of one run
    #[arg(required = true)]
    results: Vec<PathBuf>,

    #[command(flatten)]
    reports: Reports,
    #[command(flatten)]
    feedback: Feedback,
    #[command(flatten)]
    students: StudentOptions,
}

/// Show what regressed and what was fixed between two saved results
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lockjudge compare main.json branch.json\n  lockjudge compare old-bench.json new-bench.json --threshold 5"
)]
pub(super) struct Compare {
    /// Results saved with -o FILE.json
    old: PathBuf,
    /// The later results
    new: PathBuf,
    #[command(flatten)]
    threshold: Threshold,
    #[command(flatten)]
    format: TableOrJson,
}

pub(super) fn report(arguments: Report, common: &Common) -> Result<ExitStatus, CommandError> {
    render(&arguments, common).inspect_err(|stop| arguments.reports.tell_gradescope(stop, common))
}

fn render(arguments: &Report, common: &Common) -> Result<ExitStatus, CommandError> {
    arguments.reports.check(arguments.results.iter())?;
    let mut course = arguments.students.open(common)?;
    let outputs = arguments.reports.paths();
    arguments
        .students
        .check_files(arguments.results.iter(), &outputs)?;
    let mut results = merge_results(&arguments.results, common).map_err(|mut faults| {
        let last = faults.pop().expect("a failure has a fault");
        faults.iter().for_each(|fault| common.error(fault));
        CommandError::bad_input(last)
    })?;
    students::tell(course.adopt(&mut results)?, common);
    let selection = match results.cards().count() {
        0 | 1 => Selection::OneByOne,
        _ => Selection::Collection,
    };
    let pages = match &results {
        Results::One(run) => {
            let problem = problem_of(run);
            course.check_signature(run, problem.signature())?;
            let names = run.scorecards.iter().map(|card| &card.name);
            (arguments.feedback).plan(&problem.title(Locale::English), names, selection)?
        }
        Results::Set(set) => {
            let topic = topic_of_set(set.kind, set.title.as_deref(), &course.titles);
            arguments.feedback.plan(&topic, [].iter(), selection)?
        }
    };
    let reports = &arguments.reports;
    let most = results.runs().iter().map(|run| run.scorecards.len()).max();
    reports.check_room_for(most.unwrap_or(0))?;
    let published = students::publish(
        &course,
        &results,
        reports,
        pages.as_ref(),
        common,
        |extras, pages| reports.publish(&results, extras, pages, common),
    );
    Ok(published.max(as_saved(ExitStatus::of(&results))))
}

pub(super) fn compare_files(
    arguments: Compare,
    common: &Common,
) -> Result<ExitStatus, CommandError> {
    let (new, old) = (read_results(&arguments.new)?, read_results(&arguments.old)?);
    if let (Results::One(old), Results::One(new)) = (&old, &new) {
        (old.check_same_problem(&new.problem)).map_err(CommandError::bad_input)?;
    }
    let changes = compare(&old, &new, arguments.threshold.threshold);
    let look = console::look(common);
    console::print(|out| {
        if arguments.format.json {
            json::write_value(&changes, out)
        } else {
            comparison::write(&changes, look, out)
        }
    })?;
    let exit = conclude(&changes, &new, common);
    Ok(as_saved(exit.max(check_overlap(&changes, common))))
}

/// A saved run that was interrupted is an incomplete input; this command was not.
fn as_saved(exit: ExitStatus) -> ExitStatus {
    if exit == ExitStatus::Interrupted {
        ExitStatus::BadInput
    } else {
        exit
    }
}
