//! A finished run of several problems: an assignment, or a repository.

use serde::{Deserialize, Serialize};

use super::grading::PassedOver;
use super::invalid::Invalid;
use super::run::Run;
use super::scorecard::Scorecard;
use super::shard::ShardNumber;
use crate::support::locale::Message;

/// Results are what a command has run or read: a run of one problem, or of a set of them.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a file has only one")]
pub(crate) enum Results {
    One(Run),
    Set(SetRun),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SetKind {
    /// Every student is to solve every problem.
    Assignment,
    /// Each solution has found its own problem.
    Repository,
}

#[derive(Clone, Debug)]
pub(crate) struct SetRun {
    pub kind: SetKind,
    pub title: Option<String>,
    pub problems: Vec<SetProblem>,
    /// These files belong to no one problem that was graded.
    pub passed_over: Vec<PassedOver>,
    /// These arguments named nothing that could be read.
    pub invalid: Vec<Invalid>,
    pub name_pattern: Option<String>,
    pub interrupted: bool,
    pub shard: Option<SetShard>,
}

#[derive(Clone, Debug)]
pub(crate) struct SetProblem {
    pub title: String,
    /// Only an assignment file gives points.
    pub points: Option<f64>,
    /// There is none after a failure to load or an interruption, or where another shard has the problem.
    pub run: Option<Run>,
    pub not_loaded: Option<NotLoaded>,
}

/// Why a problem could not be loaded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NotLoaded {
    pub message: Message,
    /// A program failed, as opposed to a file being bad.
    pub is_judge_error: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SetShard {
    #[serde(flatten)]
    pub number: ShardNumber,
    /// A hash of the whole run's problems and contestants.
    pub run: String,
}

impl SetProblem {
    pub fn weight(&self) -> f64 {
        self.points.unwrap_or(1.0)
    }
}

impl SetRun {
    /// Returns the sum of the problems' points, if they have any.
    pub fn points(&self) -> Option<f64> {
        self.problems.iter().map(|problem| problem.points).sum()
    }

    /// Divides full marks among the problems, in hundredths that add up to them.
    pub fn shares_of(&self, full_marks: f64) -> Vec<f64> {
        let whole: f64 = self.problems.iter().map(SetProblem::weight).sum();
        let (mut weight, mut given) = (0.0, 0.0);
        let share = |problem: &SetProblem| {
            weight += problem.weight();
            let before =
                std::mem::replace(&mut given, (100.0 * full_marks * weight / whole).round());
            (given - before) / 100.0
        };
        self.problems.iter().map(share).collect()
    }

    pub fn not_loaded(&self) -> impl Iterator<Item = (&str, &NotLoaded)> {
        let problems = self.problems.iter();
        problems.filter_map(|problem| Some((&*problem.title, problem.not_loaded.as_ref()?)))
    }
}

impl Results {
    pub fn runs(&self) -> Vec<&Run> {
        match self {
            Self::One(run) => vec![run],
            Self::Set(set) => set
                .problems
                .iter()
                .filter_map(|it| it.run.as_ref())
                .collect(),
        }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Scorecard> {
        self.runs().into_iter().flat_map(|run| &run.scorecards)
    }

    pub fn is_interrupted(&self) -> bool {
        match self {
            Self::One(run) => run.interrupted,
            Self::Set(set) => set.interrupted,
        }
    }

    pub fn shard(&self) -> Option<ShardNumber> {
        match self {
            Self::One(run) => Some(run.shard.as_ref()?.number),
            Self::Set(set) => Some(set.shard.as_ref()?.number),
        }
    }

    /// Says whether there were cases and contestants, be it in another shard.
    pub fn had_work(&self) -> bool {
        match self {
            Self::One(run) => run.cases.len() > 0 && run.all_contestants() > 0,
            Self::Set(set) => set.shard.is_some() || self.cards().next().is_some(),
        }
    }

    /// Says whether all the work was done, so that its grades may replace earlier ones.
    pub fn is_finished(&self) -> bool {
        let is_whole = |card: &Scorecard| {
            !card.has_judge_error() && (card.is_complete() || self.shard().is_some())
        };
        let lacks_a_problem = matches!(self, Self::Set(set) if set.not_loaded().next().is_some());
        self.had_work() && !self.is_interrupted() && !lacks_a_problem && self.cards().all(is_whole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_are_hundredths_that_add_up_to_full_marks() {
        let shares = |points: &[Option<f64>], full_marks| {
            let problem = |&points| SetProblem {
                title: String::new(),
                points,
                run: None,
                not_loaded: None,
            };
            let set = SetRun {
                kind: SetKind::Assignment,
                title: None,
                problems: points.iter().map(problem).collect(),
                passed_over: Vec::new(),
                invalid: Vec::new(),
                name_pattern: None,
                interrupted: false,
                shard: None,
            };
            set.shares_of(full_marks)
        };
        assert_eq!(shares(&[None; 3], 100.0), [33.33, 33.34, 33.33]);
        assert_eq!(shares(&[Some(3.0), Some(7.0)], 10.0), [3.0, 7.0]);
        assert_eq!(shares(&[Some(3.0), Some(7.0)], 25.0), [7.5, 17.5]);
    }
}
