//! Reads saved results: one file as a baseline, or several as one run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::PipelineNotice;
use super::observer::Observer;
use crate::judge::conditions::differing_conditions;
use crate::judge::merge::{MergeError, merge};
use crate::problem::Problem;
use crate::problems::read_results;
use crate::results::{Invalid, Run};
use crate::support::locale::Message;

pub(crate) fn read_baseline(path: &Path, problem: &dyn Problem) -> Result<Run, Invalid> {
    let (run, _) = read_results(path)?;
    run.check_same_problem(&problem.saved())
        .map_err(|cause| Invalid::new(&path.display().to_string(), None, cause))?;
    Ok(run)
}

/// Makes one run of at least one file, the shards first. It fails with every fault that it finds.
pub(crate) fn merge_results(
    paths: &[PathBuf],
    observer: &impl Observer,
) -> Result<(Run, Arc<dyn Problem>), Vec<MergeError>> {
    let (mut runs, mut faults, mut first_problem) = (Vec::new(), Vec::new(), None);
    for path in paths {
        match read_results(path) {
            Ok((run, problem)) => {
                runs.push((path.display().to_string(), run));
                first_problem.get_or_insert(problem);
            }
            Err(invalid) => faults.push(MergeError::Unreadable(invalid)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let problem = first_problem.expect("there is a file");
    let warnings = unlike_conditions(&runs);
    let (shards, mut wholes): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|(_, run)| run.shard.is_some());
    let mut run = if shards.is_empty() {
        wholes.remove(0).1
    } else {
        merge(&*problem, shards)?
    };
    for (file, other) in wholes {
        let merged = run.merged(other);
        run = merged.map_err(|conflict| vec![MergeError::Conflict(file, conflict)])?;
    }
    warnings.iter().for_each(|it| observer.warning(it));
    Ok((run, problem))
}

/// Says how each run that did any work differs from the first that did.
fn unlike_conditions(runs: &[(String, Run)]) -> Vec<Message> {
    let mut busy = runs.iter().filter(|(_, run)| !run.scorecards.is_empty());
    let Some((old_file, first)) = busy.next() else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    for (new_file, run) in busy {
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
