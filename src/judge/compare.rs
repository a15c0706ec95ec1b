//! What changed between two runs. Cases are matched by their inputs, and contestants by
//! name, or else by their student's id.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Serialize;

use super::conditions::{Differing, differing_conditions};
use super::timing::{Interval, Times};
use crate::results::{ProblemName, Results, Run, Scorecard, ShardNumber, Verdict, add_new};
use crate::support::locale::Message;

#[derive(Debug, Serialize)]
pub(crate) struct CaseChange {
    /// It is set where several problems are compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    pub contestant: String,
    pub case: String,
    #[serde(flatten)]
    pub difference: ChangeKind,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum ChangeKind {
    Verdict {
        old: Verdict,
        new: Verdict,
    },
    /// The new time over the old, on all of the cases that both passed.
    Time(Interval),
}

/// A score also moves with the cases and their weights, so its change alone is no regression.
#[derive(Debug, Serialize)]
pub(crate) struct ScoreChange {
    pub contestant: String,
    pub old: Option<f64>,
    pub new: Option<f64>,
}

/// What a reader must know before trusting a comparison.
pub(crate) enum CompareWarning {
    Interrupted(WhichRun),
    OnlyShard(WhichRun, ShardNumber),
    ContestantsRemoved { names: String },
    PassesSkipped { contestant: String, cases: usize },
    Differs(Differing),
}

#[derive(Clone, Copy)]
pub(crate) enum WhichRun {
    Old,
    New,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Comparison {
    pub regressions: Vec<CaseChange>,
    pub fixes: Vec<CaseChange>,
    pub scores: Vec<ScoreChange>,
    pub added_cases: Vec<String>,
    pub removed_cases: Vec<String>,
    pub added_contestants: Vec<String>,
    pub removed_contestants: Vec<String>,
    /// Results that are in both runs.
    pub compared: usize,
    pub warnings: Vec<Message>,
}

/// `threshold` is the share by which a time must move, beyond its noise, to count.
pub(crate) fn compare(old: &Results, new: &Results, threshold: f64) -> Comparison {
    if let (Results::One(old), Results::One(new)) = (old, new) {
        return compare_runs(old, new, threshold);
    }
    let mut unmatched: HashMap<ProblemName, Vec<&Run>> = HashMap::new();
    for run in old.runs() {
        unmatched
            .entry(ProblemName::of(&run.problem))
            .or_default()
            .push(run);
    }
    let names = |run: &Run| Vec::from_iter(run.scorecards.iter().map(|card| card.name.clone()));
    let mut whole = Comparison::default();
    for run in new.runs() {
        let problem = ProblemName::of(&run.problem);
        let title = problem.title().to_owned();
        match unmatched.get_mut(&problem).filter(|runs| !runs.is_empty()) {
            Some(runs) => whole.add(&title, compare_runs(runs.remove(0), run, threshold)),
            None => whole.added_contestants.extend(names(run)),
        }
    }
    // Another shard may have the other problems.
    let mut removed = Vec::from_iter(unmatched.into_values().flatten().flat_map(names));
    if !removed.is_empty() && new.shard().is_none() {
        removed.sort();
        let names = removed.join(", ");
        whole.warn(CompareWarning::ContestantsRemoved { names });
        whole.removed_contestants.extend(removed);
    }
    whole
}

fn compare_runs(old: &Run, new: &Run, threshold: f64) -> Comparison {
    let mut comparison = Comparison::default();
    for differing in differing_conditions(old, new) {
        comparison.warn(CompareWarning::Differs(differing));
    }
    for (run, side) in [(old, WhichRun::Old), (new, WhichRun::New)] {
        if run.interrupted {
            comparison.warn(CompareWarning::Interrupted(side));
        }
        if let Some(shard) = &run.shard {
            comparison.warn(CompareWarning::OnlyShard(side, shard.number));
        }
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
    if !comparison.removed_contestants.is_empty() {
        let names = comparison.removed_contestants.join(", ");
        comparison.warn(CompareWarning::ContestantsRemoved { names });
    }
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
    fn add(&mut self, title: &str, other: Self) {
        let of_problem = |change| CaseChange {
            problem: Some(title.to_owned()),
            ..change
        };
        let named = |case| format!("{title}: {case}");
        self.regressions
            .extend(other.regressions.into_iter().map(of_problem));
        self.fixes.extend(other.fixes.into_iter().map(of_problem));
        self.scores.extend(other.scores);
        self.added_cases
            .extend(other.added_cases.into_iter().map(named));
        self.removed_cases
            .extend(other.removed_cases.into_iter().map(named));
        self.added_contestants.extend(other.added_contestants);
        self.removed_contestants.extend(other.removed_contestants);
        self.compared += other.compared;
        add_new(&mut self.warnings, other.warnings);
    }

    fn warn(&mut self, warning: CompareWarning) {
        self.warnings.push(Message::of(warning));
    }

    fn add_changes(
        &mut self,
        before: &Scorecard,
        after: &Scorecard,
        run: &Run,
        pairs: &[(usize, usize)],
        threshold: f64,
    ) {
        let (old, new) = (before.score(), after.score());
        // Weights that are summed in another order differ in their last bits.
        let rounded = |score: f64| (score * 1e6).round();
        if old.map(rounded) != new.map(rounded) {
            self.scores.push(ScoreChange {
                contestant: after.name.clone(),
                old,
                new,
            });
        }
        let change = |case: &str, difference| CaseChange {
            problem: None,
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
                    ChangeKind::Verdict { old, new },
                )),
                (_, Verdict::Pass) if old.is_failure() => self.fixes.push(change(
                    &run.cases.name(index),
                    ChangeKind::Verdict { old, new },
                )),
                (Verdict::Pass, Verdict::Skipped) => unchecked += 1,
                (old, new) if old.is_failure() || new.is_failure() => {}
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
            self.warn(CompareWarning::PassesSkipped {
                contestant: after.name.clone(),
                cases: unchecked,
            });
        }
        match Interval::between(&new_times, &old_times, super::timing::Pairing::Apart) {
            Some(interval) if interval.low > Some(1.0 + threshold) => self
                .regressions
                .push(change("(all cases)", ChangeKind::Time(interval))),
            Some(interval)
                if interval
                    .high
                    .is_some_and(|high| high * (1.0 + threshold) < 1.0) =>
            {
                self.fixes
                    .push(change("(all cases)", ChangeKind::Time(interval)))
            }
            _ => {}
        }
    }
}
