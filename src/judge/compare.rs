//! What changed between two runs. Cases are matched by their inputs, and contestants by
//! name, or else by their student's id.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Serialize;

use super::timing::{Interval, Times};
use crate::results::{Run, Scorecard, Shard, Verdict};
use crate::support::text::counted;

#[derive(Debug, Serialize)]
pub(crate) struct Change {
    pub contestant: String,
    pub case: String,
    #[serde(flatten)]
    pub difference: Difference,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Difference {
    Verdict {
        old: Verdict,
        new: Verdict,
    },
    /// The new time over the old, on all of the cases that both passed.
    Time(Interval),
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Comparison {
    pub regressions: Vec<Change>,
    pub fixes: Vec<Change>,
    pub added_cases: Vec<String>,
    pub removed_cases: Vec<String>,
    pub added_contestants: Vec<String>,
    pub removed_contestants: Vec<String>,
    /// Results that are in both runs.
    pub compared: usize,
    pub warnings: Vec<String>,
}

/// `threshold` is the share by which a time must move, beyond its noise, to count.
pub(crate) fn compare(old: &Run, new: &Run, threshold: f64) -> Comparison {
    let mut comparison = Comparison {
        warnings: differing_conditions(old, new, ["before", "now"]),
        ..Comparison::default()
    };
    for (run, which) in [(old, "old"), (new, "new")] {
        comparison.warnings.extend(
            run.interrupted
                .then(|| format!("the {which} run was interrupted")),
        );
        let partly = |shard: &Shard| {
            format!(
                "the {which} run is only shard {}; compare the merged results for all",
                shard.number
            )
        };
        comparison.warnings.extend(run.shard.as_ref().map(partly));
    }
    let mut places: HashMap<String, VecDeque<usize>> = HashMap::new();
    for index in old.cases.indices() {
        places
            .entry(old.cases.input(index).identity())
            .or_default()
            .push_back(index);
    }
    let mut pairs = Vec::new();
    for index in new.cases.indices() {
        // Duplicates pair up in order.
        match places
            .get_mut(&new.cases.input(index).identity())
            .and_then(VecDeque::pop_front)
        {
            Some(before) => pairs.push((before, index)),
            None => comparison
                .added_cases
                .push(new.cases.name(index).into_owned()),
        }
    }
    let left: HashSet<usize> = places.into_values().flatten().collect();
    let removed = old.cases.indices().filter(|index| left.contains(index));
    comparison.removed_cases = removed
        .map(|index| old.cases.name(index).into_owned())
        .collect();

    let is_one_each = [old, new]
        .iter()
        .all(|run| run.all_contestants() == 1 && run.scorecards.len() == 1);
    let twin = |run: &Run, card: &Scorecard| {
        let cards = || run.scorecards.iter();
        let id = student_id(card);
        let is_namesake = |other: &Scorecard| {
            other.name == card.name
                && id
                    .zip(student_id(other))
                    .is_none_or(|(own, its)| own == its)
        };
        // A resubmission has another name. A student's files are in the order in which they came.
        cards()
            .position(|other| is_one_each || is_namesake(other))
            .or_else(|| cards().rposition(|other| id.is_some() && student_id(other) == id))
    };
    comparison.removed_contestants = old
        .scorecards
        .iter()
        .filter(|card| new.shard.is_none() && twin(new, card).is_none())
        .map(|card| card.name.clone())
        .collect();
    for after in &new.scorecards {
        match twin(old, after) {
            Some(before) => {
                comparison.add_changes(&old.scorecards[before], after, new, &pairs, threshold)
            }
            None => comparison.added_contestants.push(after.name.clone()),
        }
    }
    comparison
}

fn student_id(card: &Scorecard) -> Option<&str> {
    card.entrant.student.as_ref()?.id.as_deref()
}

impl Comparison {
    fn add_changes(
        &mut self,
        before: &Scorecard,
        after: &Scorecard,
        run: &Run,
        pairs: &[(usize, usize)],
        threshold: f64,
    ) {
        let change = |case: &str, difference| Change {
            contestant: after.name.clone(),
            case: case.to_owned(),
            difference,
        };
        let (mut old_times, mut new_times): (Times, Times) = Default::default();
        let mut unchecked = 0;
        for &(old_index, index) in pairs {
            let Some((old, new)) = before
                .result(old_index)
                .zip(after.result(index))
                .map(|(old, new)| (old.verdict(), new.verdict()))
            else {
                continue;
            };
            self.compared += 1;
            match (old, new) {
                (Verdict::Pass, _) if new.is_failure() => self.regressions.push(change(
                    &run.cases.name(index),
                    Difference::Verdict { old, new },
                )),
                (_, Verdict::Pass) if old.is_failure() => self.fixes.push(change(
                    &run.cases.name(index),
                    Difference::Verdict { old, new },
                )),
                (Verdict::Pass, Verdict::Skipped) => unchecked += 1,
                _ if old.is_failure() || new.is_failure() => {}
                _ => {
                    let both = before
                        .samples
                        .get(old_index)
                        .zip(after.samples.get(index))
                        .filter(|(old, new)| !old.is_empty() && !new.is_empty());
                    old_times.extend(both.map(|(old, _)| old.as_slice()));
                    new_times.extend(both.map(|(_, new)| new.as_slice()));
                }
            }
        }
        if unchecked > 0 {
            self.warnings.push(format!(
                "{} skipped {} that it passed before, which could hide a regression",
                after.name,
                counted(unchecked, "case")
            ));
        }
        match Interval::between(&new_times, &old_times, false) {
            Some(interval) if interval.low > Some(1.0 + threshold) => self
                .regressions
                .push(change("(all cases)", Difference::Time(interval))),
            Some(interval)
                if interval
                    .high
                    .is_some_and(|high| high * (1.0 + threshold) < 1.0) =>
            {
                self.fixes
                    .push(change("(all cases)", Difference::Time(interval)))
            }
            _ => {}
        }
    }
}

/// The last argument is how a message refers to each run.
pub(crate) fn differing_conditions(
    old: &Run,
    new: &Run,
    [in_old, in_new]: [&str; 2],
) -> Vec<String> {
    fn text(value: impl Serialize) -> String {
        serde_json::to_string(&value).unwrap_or_default()
    }
    let describe = |run: &Run| {
        let (conditions, grading) = (&run.conditions, run.grading());
        let mut facts = vec![
            ("lockjudge's version".to_owned(), text(&conditions.version)),
            ("the machine".to_owned(), text(&conditions.machine)),
            ("the set of limits".to_owned(), text(&conditions.limits)),
            ("--jobs".to_owned(), text(conditions.jobs)),
            (
                "--isolation".to_owned(),
                text(grading.map(|grading| grading.isolation)),
            ),
            (
                "the sandbox".to_owned(),
                text(grading.map(|grading| &grading.sandbox)),
            ),
            (
                "whether times are repeated".to_owned(),
                text(run.rounds().is_some()),
            ),
        ];
        facts.extend(
            run.problem
                .iter()
                .map(|(option, value)| (format!("`{option}`"), text(value))),
        );
        facts.extend(
            grading
                .iter()
                .flat_map(|grading| &grading.toolchains)
                .map(|tool| {
                    (
                        format!("the {} toolchain", tool.language),
                        text(&tool.version),
                    )
                }),
        );
        facts
    };
    let before: HashMap<String, String> = describe(old).into_iter().collect();
    let differing = describe(new).into_iter().filter_map(|(what, now)| {
        before
            .get(&what)
            .filter(|was| **was != now)
            .map(|was| format!("{what} differs: {was} {in_old}, {now} {in_new}"))
    });
    differing.collect()
}
