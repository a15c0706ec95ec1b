//! Joins the results of sets of problems: the shards of one run, or runs on different students.

use std::sync::Arc;

use super::error::{Disagreement, MergeError};
use super::{MOST_MISSING_NAMED, merge};
use crate::problem::Problem;
use crate::results::{Conflict, Run, SetRun, SetShard, ShardNumber, add_new};

/// Each set comes with its file's name. `problem_of` finds the problem that a run names.
pub(crate) fn merge_sets(
    mut sets: Vec<(String, SetRun)>,
    problem_of: impl Fn(&Run) -> Arc<dyn Problem>,
) -> Result<SetRun, Vec<MergeError>> {
    sets.sort_by_key(|(_, set)| set.shard.as_ref().map_or(usize::MAX, |it| it.number.index));
    let faults = shard_faults(&sets);
    if !faults.is_empty() {
        return Err(faults);
    }
    let outline = |set: &SetRun| {
        let problems = set.problems.iter().map(|it| (it.title.clone(), it.points));
        (set.kind, Vec::from_iter(problems))
    };
    if let Some((file, _)) = sets
        .iter()
        .find(|(_, set)| outline(set) != outline(&sets[0].1))
    {
        return Err(vec![MergeError::Conflict(
            file.clone(),
            Conflict::OtherProblems,
        )]);
    }
    let mut runs = vec![Vec::new(); sets[0].1.problems.len()];
    for (file, set) in &mut sets {
        for (runs, problem) in runs.iter_mut().zip(&mut set.problems) {
            runs.extend(problem.run.take().map(|run| (file.clone(), run)));
        }
    }
    let mut sets = sets.into_iter().map(|(_, set)| set);
    let mut whole = sets.next().expect("there is a file");
    for set in sets {
        for (own, other) in whole.problems.iter_mut().zip(set.problems) {
            own.not_loaded = own.not_loaded.take().or(other.not_loaded);
        }
        add_new(&mut whole.passed_over, set.passed_over);
        add_new(&mut whole.invalid, set.invalid);
        whole.interrupted |= set.interrupted;
    }
    for (problem, runs) in whole.problems.iter_mut().zip(runs) {
        if let (Some((_, first)), None) = (runs.first(), &problem.not_loaded) {
            problem.run = Some(merge(&*problem_of(first), runs)?);
        }
    }
    whole.shard = None;
    Ok(whole)
}

/// The sets are in the order of their shards' numbers.
fn shard_faults(sets: &[(String, SetRun)]) -> Vec<MergeError> {
    let shards = Vec::from_iter(
        sets.iter()
            .filter_map(|(file, set)| Some((file, set.shard.as_ref()?, set))),
    );
    let Some(&(model, SetShard { number, run }, _)) = shards.first() else {
        return Vec::new();
    };
    let (count, mut faults) = (number.count, Vec::new());
    for (place, &(file, shard, set)) in shards.iter().enumerate() {
        let (file, number) = (file.clone(), shard.number);
        let before = place.checked_sub(1).map(|before| shards[before]);
        if number.count != count || shard.run != *run {
            let what = if number.count == count {
                Disagreement::Contestants
            } else {
                Disagreement::Count
            };
            faults.push(MergeError::OfAnotherRun {
                file,
                number,
                model: model.clone(),
                what,
            });
        } else if let Some((other, ..)) = before.filter(|(_, it, _)| it.number == number) {
            faults.push(MergeError::Repeated {
                file,
                number,
                other: other.clone(),
            });
        } else if set.interrupted {
            faults.push(MergeError::Interrupted(file, number));
        }
    }
    let numbers = (1..=count).map(|index| ShardNumber { index, count });
    let missing = numbers.filter(|number| shards.iter().all(|(_, it, _)| it.number != *number));
    faults.extend(missing.take(MOST_MISSING_NAMED).map(MergeError::Missing));
    faults
}
