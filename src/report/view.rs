//! The one view of a finished run that every format is made from.

use std::collections::{BTreeMap, BTreeSet};

use crate::course::grades::{Policy, StudentGrade};
use crate::judge::compare::Comparison;
use crate::judge::explain::Illustrations;
use crate::judge::timing::{Standing, standings};
use crate::problem::Problem;
use crate::results::{CaseResult, Mode, Run, Scorecard, Verdict};

/// A page with more pictures is slow to open.
pub(super) const MOST_DRAWN: usize = 500;

pub(crate) struct View<'a> {
    pub run: &'a Run,
    /// It gives the title, the parameters and the words of a diagnosis, and runs no program.
    pub problem: &'a dyn Problem,
    pub illustrations: Illustrations,
    /// What a score is worth, where the command has the options for students.
    pub policy: Option<Policy>,
    /// There are none unless an option bears on the grade.
    pub rows: &'a [StudentGrade<'a>],
    /// It is set under `--baseline`.
    pub comparison: Option<&'a Comparison>,
    pub(super) layout: Layout<'a>,
}

/// The layout says which table leads a report.
pub(super) enum Layout<'a> {
    Empty,
    One(&'a Scorecard),
    Solvers,
    Class,
    Benchmark(Vec<Standing>),
}

impl<'a> View<'a> {
    pub fn new(run: &'a Run, problem: &'a dyn Problem, illustrations: Illustrations) -> Self {
        let layout = match (&run.mode, &run.scorecards[..]) {
            (_, []) => Layout::Empty,
            (Mode::Benchmark { .. }, _) => Layout::Benchmark(standings(run)),
            (_, [card]) => Layout::One(card),
            (Mode::Solvers, _) => Layout::Solvers,
            (Mode::Grading(_), _) => Layout::Class,
        };
        Self {
            run,
            problem,
            illustrations,
            policy: None,
            rows: &[],
            comparison: None,
            layout,
        }
    }
}

/// Which cases need a picture. Each value includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pictured {
    Nothing,
    SmallestFailures,
    EveryFailure,
}

impl Pictured {
    pub fn cases(self, run: &Run) -> BTreeSet<usize> {
        let mut cases = BTreeSet::new();
        if self >= Self::SmallestFailures {
            cases.extend(
                run.scorecards
                    .iter()
                    .filter_map(|card| Some(smallest_failure(run, card)?.0)),
            );
        }
        if self == Self::EveryFailure {
            cases.extend(failures_by_case(run).keys().take(MOST_DRAWN));
        }
        cases
    }
}

/// Returns the smallest case that a contestant was called on and failed. A timeout shows the least, so it comes last.
pub(super) fn smallest_failure<'a>(
    run: &Run,
    card: &'a Scorecard,
) -> Option<(usize, &'a CaseResult)> {
    card.failed_calls().min_by_key(|(index, result)| {
        (
            result.verdict == Verdict::Timeout,
            run.cases.input(*index).plainness(),
        )
    })
}

/// Returns who failed each case, by its index.
pub(super) fn failures_by_case(run: &Run) -> BTreeMap<usize, Vec<(&Scorecard, &CaseResult)>> {
    let mut failures: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for card in &run.scorecards {
        for (index, result) in card.failed_calls() {
            failures.entry(index).or_default().push((card, result));
        }
    }
    failures
}
