//! Who gets a feedback page: each file of one problem, or each student of an assignment.

use std::collections::HashMap;

use super::feedback::Feedback;
use super::set::SetView;
use super::view::View;
use super::{Subject, wording};
use crate::course::grades::StudentGrade;
use crate::results::{Scorecard, SetKind};
use crate::support::locale::Locale;

pub(super) struct Recipient<'a> {
    /// The page is named after this.
    pub name: String,
    /// It is the student's id or name, where the page is a student's.
    pub student: Option<String>,
    /// Among the pages of the whole run, this is the page's place.
    pub place: usize,
    pub feedback: Feedback<'a>,
}

pub(super) fn recipients<'a>(subject: &'a Subject<'a>, locale: Locale) -> Vec<Recipient<'a>> {
    match subject {
        Subject::One(view) => {
            let names = |row: &'a StudentGrade| row.files.iter().map(move |file| (file.name, row));
            let rows = HashMap::<&str, _>::from_iter(view.rows.iter().flat_map(names));
            let of_card = |(index, card): (usize, &'a Scorecard)| {
                let place = view.run.shard.as_ref().map_or(index, |it| it.places[index]);
                of_file(view, card, place, rows.get(&*card.name).copied(), locale)
            };
            view.run
                .scorecards
                .iter()
                .enumerate()
                .map(of_card)
                .collect()
        }
        Subject::Set(set) if set.set.kind == SetKind::Repository => {
            let cards =
                |(_, view): &'a (_, View)| view.run.scorecards.iter().map(move |card| (view, card));
            let of_card = |(place, (view, card))| of_file(view, card, place, None, locale);
            set.problems
                .iter()
                .flat_map(cards)
                .enumerate()
                .map(of_card)
                .collect()
        }
        Subject::Set(set) => {
            let rows = set.rows.iter().filter(|row| !row.problems.is_empty());
            rows.enumerate()
                .map(|(place, row)| of_student(set, row, place, locale))
                .collect()
        }
    }
}

fn of_file<'a>(
    view: &'a View<'a>,
    card: &'a Scorecard,
    place: usize,
    row: Option<&StudentGrade>,
    locale: Locale,
) -> Recipient<'a> {
    let student = card.entrant.student.as_ref();
    let full_marks = view.policy.map_or(100.0, |policy| policy.points);
    let mut reasons = row.map_or_else(Vec::new, |row| wording::for_student(row, locale));
    let other_file = row
        .and_then(|row| row.submission)
        .filter(|name| *name != card.name);
    reasons.extend(other_file.map(|name| wording::counted_file(name, locale)));
    Recipient {
        name: card.name.clone(),
        student: student.map(|it| it.id.as_ref().unwrap_or(&it.name).clone()),
        place,
        feedback: Feedback {
            title: student.map_or(card.name.clone(), |it| {
                format!("{}: {}", it.name, card.name)
            }),
            grade: row.map(|row| wording::recorded_grade(row, full_marks, locale)),
            reasons,
            files: vec![(view, card)],
            is_of_a_set: false,
        },
    }
}

fn of_student<'a>(
    set: &'a SetView<'a>,
    row: &'a StudentGrade<'a>,
    place: usize,
    locale: Locale,
) -> Recipient<'a> {
    let shares = row.problems.iter().zip(set.set.shares_of(set.full_marks));
    let lines = shares.map(|(problem, points)| wording::problem_grade(problem, points, locale));
    let file = |problem: &'a StudentGrade| {
        let (_, view) = set
            .problems
            .iter()
            .find(|(it, _)| it.title == problem.name)?;
        Some((view, problem.card()?))
    };
    Recipient {
        name: row.label(),
        student: Some(row.id.as_ref().unwrap_or(&row.name).clone()),
        place,
        feedback: Feedback {
            title: format!("{}: {}", row.name, set.title(locale)),
            grade: Some(wording::recorded_grade(row, set.full_marks, locale)),
            reasons: lines.chain(wording::for_student(row, locale)).collect(),
            files: row.problems.iter().filter_map(file).collect(),
            is_of_a_set: true,
        },
    }
}
