//! Makes the views of some results, for all formats at once.

use std::sync::Arc;

use super::set::SetView;
use super::view::{Pictured, View};
use crate::course::grades::{Policy, StudentGrade};
use crate::judge::compare::Comparison;
use crate::judge::explain::illustrate;
use crate::problem::Problem;
use crate::results::{Results, Run};
use crate::support::locale::Locale;

/// A subject is what a report is of.
pub(crate) enum Subject<'a> {
    One(View<'a>),
    Set(SetView<'a>),
}

/// Extras are what only some commands add to their reports.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extras<'a> {
    pub policy: Option<Policy>,
    pub rows: &'a [StudentGrade<'a>],
    pub comparison: Option<&'a Comparison>,
}

impl<'a> Subject<'a> {
    /// `problems` has the problem of each of the results' runs.
    pub fn new(
        results: &'a Results,
        problems: &'a [Arc<dyn Problem>],
        Extras {
            policy,
            rows,
            comparison,
        }: Extras<'a>,
        pictured: impl Fn(&Run) -> Pictured,
        locale: Locale,
    ) -> Self {
        let view = |run: &'a Run, problem: &'a dyn Problem, policy| {
            let illustrations = illustrate(problem, run, pictured(run).cases(run), locale);
            let mut view = View::new(run, problem, illustrations);
            view.policy = policy;
            view
        };
        let set = match results {
            Results::One(run) => {
                let view = view(run, &*problems[0], policy);
                return Self::One(View {
                    rows,
                    comparison,
                    ..view
                });
            }
            Results::Set(set) => set,
        };
        let full_marks = policy.map_or(100.0, |policy| policy.points);
        let shares = set.problems.iter().zip(set.shares_of(full_marks));
        let with_runs = shares.filter_map(|(it, points)| Some((it, it.run.as_ref()?, points)));
        let views = with_runs.zip(problems).map(|((it, run, points), problem)| {
            (
                it,
                view(
                    run,
                    &**problem,
                    policy.map(|policy| Policy { points, ..policy }),
                ),
            )
        });
        Self::Set(SetView {
            set,
            problems: views.collect(),
            rows,
            full_marks,
            comparison,
        })
    }
}
