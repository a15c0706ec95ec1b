//! Decides which problem each file was written for, before it runs.

mod assignment;
mod candidate;
mod evidence;
mod repository;

use std::collections::HashSet;

use super::signature::source_of;
use super::{Submissions, classify};
use crate::contestant::{Code, Contestant};
use crate::results::{Location, Mode, Notice, Omission, PassedOver, Run, Student};
pub(crate) use assignment::{Assignment, AssignmentError, Listed};
pub(crate) use candidate::Candidate;
use evidence::{Decision, by_path, decide};
pub(crate) use repository::{Found, sort_repository};

/// What was handed in, by problem.
pub(crate) struct Sorted {
    pub by_problem: Vec<Submissions>,
    /// It has no contestants, and everything that belongs to no one problem.
    pub rest: Submissions,
}

pub(crate) fn sort_assignment(mut rest: Submissions, candidates: &[Candidate]) -> Sorted {
    let mut by_problem = Vec::from_iter(candidates.iter().map(|_| Submissions::default()));
    for file in std::mem::take(&mut rest.passed_over) {
        match by_path(&file.name, candidates)[..] {
            [only] => by_problem[only].passed_over.push(file),
            _ => rest.passed_over.push(file),
        }
    }
    for contestant in std::mem::take(&mut rest.contestants) {
        match decide(&contestant, candidates) {
            Decision::Problem(place) => by_problem[place].contestants.push(contestant),
            Decision::Omitted(why) => rest.pass_over(contestant, why),
        }
    }
    rest.notices.retain(|notice| !is_about_rows(notice));
    for submissions in &mut by_problem {
        prefer_sources(submissions);
        classify::warn_of_repeats(submissions);
    }
    Sorted { by_problem, rest }
}

/// Passes over each write-up whose student has a source file for the same problem.
fn prefer_sources(submissions: &mut Submissions) {
    let is_a_text =
        |it: &Contestant| (it.origin.as_ref()).is_some_and(|origin| origin.cells.is_empty());
    let owner = |it: &Contestant| it.student.clone().map(|student| (student.name, student.id));
    let sources = submissions.contestants.iter().filter(|it| !is_a_text(it));
    let with_a_source = HashSet::<_>::from_iter(sources.filter_map(owner));
    for contestant in std::mem::take(&mut submissions.contestants) {
        if is_a_text(&contestant)
            && owner(&contestant).is_some_and(|it| with_a_source.contains(&it))
        {
            submissions.pass_over(contestant, Omission::BesideSource);
        } else {
            submissions.contestants.push(contestant);
        }
    }
}

/// Takes other problems' files out of a class. A file that was named itself is graded, whatever it holds.
pub(crate) fn keep_own_files(found: &mut Submissions, problem: Candidate, wants_grades: bool) {
    let (candidates, count) = ([problem], found.contestants.len());
    for contestant in std::mem::take(&mut found.contestants) {
        let is_of_a_class = (contestant.location.as_ref()).is_some_and(|it| !it.root.is_empty());
        let is_at_stake = wants_grades || is_of_a_class && contestant.student.is_some();
        match is_at_stake.then(|| decide(&contestant, &candidates)) {
            Some(Decision::Omitted(why)) => found.pass_over(contestant, why),
            _ => found.contestants.push(contestant),
        }
    }
    if found.contestants.len() < count {
        found.notices.retain(|notice| !is_about_rows(notice));
        classify::warn_of_repeats(found);
    }
}

/// Does to saved results what [`keep_own_files`] does where grades are wanted.
pub(super) fn keep_own_scorecards(run: &mut Run) {
    let candidates = [Candidate::of_saved(run)];
    let Mode::Grading(grading) = &mut run.mode else {
        return;
    };
    run.scorecards.retain(|card| {
        let file = |source| Contestant::unowned(card.name.clone(), Code::Submission(source));
        let decision = source_of(card).map(|source| decide(&file(source), &candidates));
        let Some(Decision::Omitted(why)) = decision else {
            return true;
        };
        let (student, location) = (card.entrant.student.clone(), card.entrant.location.clone());
        (grading.passed_over).push(passed_over(card.name.clone(), student, location, why));
        false
    });
}

/// These notices count each student's graded files, and so must be made again.
fn is_about_rows(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::SeveralFiles { .. } | Notice::NothingToGrade { .. }
    )
}

impl Submissions {
    pub fn pass_over(&mut self, contestant: Contestant, reason: Omission) {
        let file = passed_over(
            contestant.name,
            contestant.student,
            contestant.location,
            reason,
        );
        self.passed_over.push(file);
    }
}

fn passed_over(
    name: String,
    student: Option<Student>,
    location: Option<Location>,
    reason: Omission,
) -> PassedOver {
    let (student, student_id) = student.map(|it| (it.name, it.id)).unzip();
    PassedOver {
        name,
        student,
        student_id: student_id.flatten(),
        reason,
        location,
    }
}
