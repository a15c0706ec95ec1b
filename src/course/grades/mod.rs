//! Turns a run's files into one row for each student. Every member of the roster has one row, and
//! every file that is somebody's work is in one row, or in the row of each member of its team.

mod assignment;
mod decisions;
mod hand_in;
mod mixed;
mod policy;
mod row;
mod sheet;
mod sorting;
#[cfg(test)]
mod tests;

use super::adjustments::Adjustments;
use super::claim::Claim;
use super::layout::Naming;
use super::roster::GradeColumn;
use crate::results::{Invalid, ProblemName, Results};
pub(super) use decisions::check_adjustments;
use hand_in::HandIn;
pub(crate) use policy::{Keep, Policy};
pub(crate) use row::{Concern, Remark, Status, StudentGrade};

/// The roster's members come first, in its order.
pub(super) fn rows<'a>(
    results: &'a Results,
    naming: Naming,
    column: Option<GradeColumn>,
    policy: Policy,
    adjustments: &Adjustments,
) -> Result<Vec<StudentGrade<'a>>, Invalid> {
    let mut files = HandIn::all(results, naming);
    files.retain(|file| !file.is_stray());
    let mut rows = sorting::sorted_out(files, naming.roster);
    mixed::mark(&mut rows);
    let titles = titles(results);
    let shares = match results {
        Results::One(_) => vec![policy.points],
        Results::Set(set) => set.shares_of(policy.points),
    };
    let problems = Vec::from_iter(titles.iter().map(String::as_str).zip(shares));
    let decisions = decisions::matched(adjustments, &rows, naming.roster, &problems)?;
    for (row, decisions) in rows.iter_mut().zip(decisions) {
        decisions.set_lateness(row);
        match results {
            Results::One(run) => policy.assess(row, run.interrupted),
            Results::Set(set) => assignment::assess(row, set, policy, &decisions),
        }
        decisions.apply(None, row);
    }
    if let Some(roster) = naming.roster {
        sheet::respect(&mut rows, roster, column);
    }
    Ok(rows)
}

pub(super) fn titles(results: &Results) -> Vec<String> {
    match results {
        Results::One(run) => vec![ProblemName::of(&run.problem).title().to_owned()],
        Results::Set(set) => set.problems.iter().map(|it| it.title.clone()).collect(),
    }
}

/// Adds up grades, which are whole hundredths.
fn sum(grades: impl Iterator<Item = f64>) -> f64 {
    grades.fold(0.0, |sum, grade| sum + (100.0 * grade).round()) / 100.0
}

/// Gives what the path of each of a run's files says.
pub(super) fn claims(results: &Results, naming: Naming) -> Vec<Option<Claim>> {
    let files = HandIn::all(results, naming).into_iter();
    files.map(|file| file.claim).collect()
}
