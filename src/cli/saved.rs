//! `lockjudge report` and `lockjudge compare`, which work on saved results.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::baseline::{Threshold, conclude};
use super::console;
use super::exit::{CommandError, ExitStatus};
use super::feedback::Feedback;
use super::options::{Common, TableOrJson};
use super::output::{Extras, Reports};
use super::problem::read_results;
use super::students::StudentOptions;
use crate::judge::compare::compare;
use crate::judge::conditions::{Differing, differing_conditions};
use crate::judge::shard;
use crate::problem::Problem;
use crate::report::{comparison, json};
use crate::results::Run;
use crate::support::locale::{Locale, Worded, say};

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
    render(&arguments, common)
        .inspect_err(|stop| arguments.reports.tell_gradescope(stop, common.locale()))
}

fn render(arguments: &Report, common: &Common) -> Result<ExitStatus, CommandError> {
    arguments.reports.check(arguments.results.iter())?;
    let mut students = arguments.students.open(common.locale())?;
    students.check_files(arguments.results.iter(), &arguments.reports.paths())?;
    let (mut run, problem) =
        merged(&arguments.results, common.locale()).map_err(|mut faults| {
            let last = faults.pop().unwrap_or_default();
            faults.iter().for_each(|fault| console::error(fault));
            CommandError::bad_input(last)
        })?;
    students.adopt(&mut run)?;
    students.check_signature(&run.scorecards, problem.signature())?;
    let names = run.scorecards.iter().map(|card| &card.name);
    let pages = arguments.feedback.plan(names, run.scorecards.len() > 1)?;
    arguments.reports.check_room_for(run.scorecards.len())?;
    let extras = Extras {
        pages: pages.as_ref(),
        policy: Some(students.course.policy()),
        comparison: None,
    };
    let published = arguments.reports.publish(&run, &*problem, extras, common);
    let published = published.max(students.publish(&run, &arguments.reports, common));
    Ok(published.max(as_saved(ExitStatus::of(&run))))
}

/// Shards make one run first. An error is one line for each fault.
fn merged(paths: &[PathBuf], locale: Locale) -> Result<(Run, Arc<dyn Problem>), Vec<String>> {
    let (mut runs, mut faults, mut first_problem) = (Vec::new(), Vec::new(), None);
    for path in paths {
        match read_results(path) {
            Ok((run, problem)) => {
                runs.push((path.display().to_string(), run));
                first_problem.get_or_insert(problem);
            }
            Err(stop) => faults.push(stop.message),
        }
    }
    let Some(problem) = first_problem.filter(|_| faults.is_empty()) else {
        return Err(faults);
    };
    let warnings = unlike_conditions(&runs, locale);
    let (shards, mut wholes): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|(_, run)| run.shard.is_some());
    if !shards.is_empty() {
        wholes.insert(0, (String::new(), shard::merge(&*problem, shards)?));
    }
    let mut wholes = wholes.into_iter();
    let (_, mut run) = wholes.next().expect("clap requires a file");
    for (file, other) in wholes {
        run = run
            .merged(other)
            .map_err(|cause| vec![format!("{file}: cannot be merged: {cause}")])?;
    }
    warnings
        .iter()
        .for_each(|warning| console::warning(warning));
    Ok((run, problem))
}

/// How each run that did any work differs from the first that did.
fn unlike_conditions(runs: &[(String, Run)], locale: Locale) -> Vec<String> {
    let mut busy = runs.iter().filter(|(_, run)| !run.scorecards.is_empty());
    let Some((first_file, first)) = busy.next() else {
        return Vec::new();
    };
    busy.flat_map(|(file, run)| {
        differing_conditions(first, run).into_iter().map(
            move |Differing {
                      condition,
                      old,
                      new,
                  }| {
                let what = condition.words(locale);
                say!(
                    locale,
                    "{what} differs: {old} in {first_file}, {new} in {file}",
                    "{what}이(가) 다릅니다: {first_file}에서는 {old}, {file}에서는 {new}"
                )
            },
        )
    })
    .collect()
}

pub(super) fn compare_files(
    arguments: Compare,
    common: &Common,
) -> Result<ExitStatus, CommandError> {
    let (new, _) = read_results(&arguments.new)?;
    let (old, _) = read_results(&arguments.old)?;
    old.check_same_problem(&new.problem)
        .map_err(CommandError::bad_input)?;
    let changes = compare(&old, &new, arguments.threshold.threshold);
    let look = console::look(common.locale(), common.quiet);
    console::print(|out| {
        if arguments.format.json {
            json::write_value(&changes, out)
        } else {
            comparison::write(&changes, look, out)
        }
    })?;
    Ok(as_saved(conclude(&changes, &new, false, common.locale())))
}

/// A saved run that was interrupted is an incomplete input; this command was not.
fn as_saved(exit: ExitStatus) -> ExitStatus {
    if exit == ExitStatus::Interrupted {
        ExitStatus::BadInput
    } else {
        exit
    }
}
