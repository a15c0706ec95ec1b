//! Adds up a student's grades on the problems of an assignment.

use super::decisions::Decisions;
use super::hand_in::{HandIn, Treatment};
use super::policy::{Policy, is_incidental, may_hold_code};
use super::row::{Concern, Remark, Status, StudentGrade};
use crate::results::{Omission, SetRun};

pub(super) fn assess(row: &mut StudentGrade, set: &SetRun, policy: Policy, decisions: &Decisions) {
    let is_work = |file: &HandIn| match file.treatment {
        Treatment::Graded(..) => true,
        Treatment::PassedOver(why) => matches!(
            why,
            Omission::UnclearProblem { .. } | Omission::ProblemNotLoaded
        ),
    };
    if !row.files.iter().any(is_work) && !decisions.has_a_grade() {
        return policy.assess(row, set.interrupted);
    }
    for (place, (problem, points)) in set
        .problems
        .iter()
        .zip(set.shares_of(policy.points))
        .enumerate()
    {
        let mut part = StudentGrade::new(None, problem.title.clone(), None);
        let is_attempted = row
            .files
            .iter()
            .any(|it| it.problem == Some(place) && it.card().is_some());
        let could_count = |file: &&HandIn| match (file.problem, file.treatment) {
            (Some(_), Treatment::PassedOver(why)) if !is_attempted && is_mere_company(why) => false,
            (Some(own), _) => own == place,
            (None, Treatment::PassedOver(why)) => may_solve(why, &problem.title, is_attempted),
            (None, Treatment::Graded(..)) => false,
        };
        part.files = row.files.iter().filter(could_count).cloned().collect();
        if problem.not_loaded.is_some() {
            part.concerns.push(Concern::ProblemNotLoaded);
        } else if problem.run.is_none() {
            part.concerns.push(Concern::Unfinished);
        } else {
            Policy { points, ..policy }.assess(&mut part, set.interrupted);
        }
        if part.status() == Status::Missing {
            part.earned = Some(0.0);
            part.remarks.push(Remark::LeftOut);
        }
        decisions.apply(Some(place), &mut part);
        row.problems.push(part);
    }
    let has_left_out = row.problems.iter().any(StudentGrade::is_left_out);
    if has_left_out && row.is_a_bare_file {
        row.concerns.push(Concern::Unnamed);
    }
    row.earned = Some(super::sum(row.problems.iter().filter_map(|it| it.earned)));
}

/// Says whether a file that names a problem is still no attempt at it.
fn is_mere_company(why: &Omission) -> bool {
    is_incidental(why) && *why != Omission::Helper
}

/// Says whether a file that was not graded, and names no one problem, may be the solution to this one.
fn may_solve(why: &Omission, title: &String, is_attempted: bool) -> bool {
    match why {
        Omission::UnclearProblem { titles } => titles.contains(title),
        Omission::OtherProblem { title: Some(_) } | Omission::ProblemNotLoaded => false,
        Omission::OtherProblem { title: None } => !is_attempted,
        _ => !is_incidental(why) && may_hold_code(why),
    }
}
