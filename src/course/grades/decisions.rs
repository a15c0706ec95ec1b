//! Matches a teacher's adjustments to students and problems, and applies them.

use super::row::{Remark, StudentGrade};
use crate::course::adjustments::{AdjustError, Adjustment, Adjustments};
use crate::course::claim::{Claim, Scheme};
use crate::course::layout::Naming;
use crate::course::roster::Roster;
use crate::function::catalogue::is_name_of;
use crate::results::Invalid;
use crate::support::text::excerpt;

/// What a teacher has decided for one student. A place is that of a problem, and none means the total.
#[derive(Default)]
pub(super) struct Decisions<'a>(Vec<(Option<usize>, &'a Adjustment)>);

/// Returns the decisions for each row. Each problem comes with its title and its full marks.
pub(super) fn matched<'a>(
    adjustments: &'a Adjustments,
    rows: &[StudentGrade],
    roster: Option<&Roster>,
    problems: &[(&str, f64)],
) -> Result<Vec<Decisions<'a>>, Invalid> {
    let mut all = Vec::from_iter(rows.iter().map(|_| Decisions::default()));
    for adjustment in &adjustments.rows {
        let mut add = || {
            let place = problem_of(adjustment, problems)?;
            all[row_of(&adjustment.student, rows, roster)?].add(place, adjustment)
        };
        add().map_err(|error| adjustments.refuse(adjustment, error))?;
    }
    Ok(all)
}

/// Refuses, before a run, the ids and problems that can match nothing after it.
pub(in crate::course) fn check_adjustments(
    adjustments: &Adjustments,
    claims: &[Option<Claim>],
    naming: Naming,
) -> Result<(), Invalid> {
    let problems = Vec::from_iter(
        naming
            .titles
            .iter()
            .map(|title| (title.as_str(), f64::INFINITY)),
    );
    for adjustment in &adjustments.rows {
        let id = &adjustment.student;
        let may_be = |claim: &Option<Claim>| {
            let student = claim.as_ref().map(|it| &it.student);
            student.is_none_or(|it| {
                it.name == *id || it.id.as_ref().is_some_and(|own| is_same_id(own, id))
            })
        };
        let is_listed = naming.roster.is_some_and(|it| {
            it.by_id(id, Scheme::Pattern).is_some() || !it.by_name(id).is_empty()
        });
        let checked = match is_listed || claims.iter().any(may_be) {
            true => problem_of(adjustment, &problems),
            false => Err(AdjustError::UnknownStudent(excerpt(id))),
        };
        checked.map_err(|error| adjustments.refuse(adjustment, error))?;
    }
    Ok(())
}

/// Excel drops leading zeros.
fn is_same_id(one: &str, other: &str) -> bool {
    (one.trim_start_matches('0')).eq_ignore_ascii_case(other.trim_start_matches('0'))
}

/// A student who has no id goes by the name in the gradebook.
fn row_of(id: &str, rows: &[StudentGrade], roster: Option<&Roster>) -> Result<usize, AdjustError> {
    let member = roster.and_then(|roster| roster.by_id(id, Scheme::Pattern));
    let is_meant = |row: &StudentGrade| match (member, &row.id) {
        (Some(_), _) => row.member == member,
        (None, Some(own)) => is_same_id(own, id),
        (None, None) => row.name == id,
    };
    match Vec::from_iter((0..rows.len()).filter(|&place| is_meant(&rows[place])))[..] {
        [only] => Ok(only),
        [] => Err(AdjustError::UnknownStudent(excerpt(id))),
        _ => Err(AdjustError::SeveralStudents(excerpt(id))),
    }
}

/// With one problem, its grade is the total.
fn problem_of(
    adjustment: &Adjustment,
    problems: &[(&str, f64)],
) -> Result<Option<usize>, AdjustError> {
    let find = |text: &String| {
        let place = problems
            .iter()
            .position(|(title, _)| is_name_of(text, title));
        let titles = || {
            problems
                .iter()
                .map(|(title, _)| (*title).to_owned())
                .collect()
        };
        place.ok_or_else(|| AdjustError::UnknownProblem(excerpt(text), titles()))
    };
    let place = adjustment.problem.as_ref().map(find).transpose()?;
    let maximum = place.map_or_else(
        || super::sum(problems.iter().map(|it| it.1)),
        |it| problems[it].1,
    );
    match adjustment.grade {
        Some(grade) if grade > maximum => Err(AdjustError::AboveMaximum { grade, maximum }),
        _ => Ok(place.filter(|_| problems.len() > 1)),
    }
}

impl<'a> Decisions<'a> {
    fn add(&mut self, place: Option<usize>, new: &'a Adjustment) -> Result<(), AdjustError> {
        let clashes = |old: &&Adjustment| {
            old.grade.and(new.grade).is_some() || old.is_late.and(new.is_late).is_some()
        };
        if let Some(old) = self.about(place).find(clashes) {
            return Err(AdjustError::DecidedTwice(old.line));
        }
        self.0.push((place, new));
        Ok(())
    }

    fn about(&self, place: Option<usize>) -> impl Iterator<Item = &'a Adjustment> {
        let own = self.0.iter().filter(move |(other, _)| *other == place);
        own.map(|(_, adjustment)| *adjustment)
    }

    pub fn has_a_grade(&self) -> bool {
        self.0.iter().any(|(_, it)| it.grade.is_some())
    }

    /// What is said of one problem wins over what is said of all.
    pub fn set_lateness(&self, row: &mut StudentGrade) {
        for file in &mut row.files {
            let mut said = self.about(file.problem).chain(self.about(None));
            file.lateness_decided = said.find_map(|it| it.is_late);
        }
    }

    /// A grade settles every concern about what it is given for.
    pub fn apply(&self, place: Option<usize>, row: &mut StudentGrade) {
        if let Some(grade) = self.about(place).find_map(|it| it.grade) {
            row.remarks.retain(|it| !matches!(it, Remark::LeftOut));
            row.remarks.push(Remark::Adjusted { from: row.earned });
            row.earned = Some(grade);
            row.concerns.clear();
            row.problems
                .iter_mut()
                .for_each(|problem| problem.concerns.clear());
        }
        let notes = self.about(place).filter_map(|it| it.note.clone());
        row.remarks.extend(notes.map(Remark::Note));
    }
}
