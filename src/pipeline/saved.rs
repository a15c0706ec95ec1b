//! Reads saved results: one file as a baseline, or several as one run.

use std::path::{Path, PathBuf};

use super::error::PipelineNotice;
use super::observer::Observer;
use crate::judge::conditions::differing_conditions;
use crate::judge::merge::{MergeError, merge, merge_sets};
use crate::problem::Problem;
use crate::problems::{problem_of, read_results};
use crate::results::{Conflict, Invalid, Results};
use crate::support::locale::Message;

/// A baseline of one problem must be of `problem`, where that is given.
pub(crate) fn read_baseline(
    path: &Path,
    problem: Option<&dyn Problem>,
) -> Result<Results, Invalid> {
    let results = read_results(path)?;
    if let (Results::One(run), Some(problem)) = (&results, problem) {
        run.check_same_problem(&problem.saved())
            .map_err(|cause| Invalid::new(&path.display().to_string(), None, cause))?;
    }
    Ok(results)
}

/// Makes one whole of at least one file, the shards first. It fails with every fault that it finds.
pub(crate) fn merge_results(
    paths: &[PathBuf],
    observer: &impl Observer,
) -> Result<Results, Vec<MergeError>> {
    let (mut all, mut faults) = (Vec::new(), Vec::new());
    for path in paths {
        match read_results(path) {
            Ok(results) => all.push((path.display().to_string(), results)),
            Err(invalid) => faults.push(MergeError::Unreadable(invalid)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let warnings = unlike_conditions(&all);
    let results = merged(all)?;
    warnings.iter().for_each(|it| observer.warning(it));
    Ok(results)
}

/// There is at least one file, and each comes with its name.
pub(crate) fn merged(all: Vec<(String, Results)>) -> Result<Results, Vec<MergeError>> {
    let (mut runs, mut sets) = (Vec::new(), Vec::new());
    for (file, results) in all {
        match results {
            Results::One(run) if sets.is_empty() => runs.push((file, run)),
            Results::Set(set) if runs.is_empty() => sets.push((file, set)),
            _ => return Err(vec![MergeError::Conflict(file, Conflict::OtherProblems)]),
        }
    }
    match runs.first() {
        Some((_, first)) => merge(&*problem_of(first), runs).map(Results::One),
        None => merge_sets(sets, problem_of).map(Results::Set),
    }
}

/// Says how each run that did any work differs from the first that did.
fn unlike_conditions(all: &[(String, Results)]) -> Vec<Message> {
    let mut busy = all.iter().filter_map(|(file, results)| {
        Some((
            file,
            results
                .runs()
                .into_iter()
                .find(|run| !run.scorecards.is_empty())?,
        ))
    });
    let Some((old_file, first)) = busy.next() else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    for (new_file, run) in busy.filter(|(_, run)| run.problem == first.problem) {
        for differing in differing_conditions(first, run) {
            warnings.push(Message::of(PipelineNotice::Differs {
                old_file,
                new_file,
                differing,
            }));
        }
    }
    warnings
}
