//! The overviews: students against problems, or every solution of a repository.

use super::{Section, SetView};
use crate::course::grades::{Status, StudentGrade};
use crate::report::columns::Column;
use crate::report::summary::mismatch;
use crate::report::view::{View, smallest_failure};
use crate::report::{numbers, transcript, wording};
use crate::results::{FreshCheck, Omission, Scorecard};
use crate::support::locale::{Locale, say};
use crate::support::text::shortened;

pub(super) fn students(view: &SetView, locale: Locale) -> Vec<Column> {
    let grade = |row: &StudentGrade| match row.status() {
        _ if row.is_left_out() => "–".to_owned(),
        Status::Graded(grade) => grade.to_string(),
        Status::Missing => say!(locale, "missing", "미제출"),
        Status::Review => say!(locale, "review", "확인 필요"),
    };
    let heading = |title: &str, points: f64| format!("{title} ({points})");
    let mut columns = vec![
        Column::of_text(
            locale.pick("Student", "학생"),
            view.rows.iter().map(StudentGrade::label),
        ),
        Column::of_numbers(
            &heading(locale.pick("Grade", "성적"), view.full_marks),
            view.rows.iter().map(grade),
        ),
    ];
    let problems = view
        .set
        .problems
        .iter()
        .zip(view.set.shares_of(view.full_marks));
    for (place, (problem, points)) in problems.enumerate() {
        let cells = view
            .rows
            .iter()
            .map(|row| row.problems.get(place).map(grade).unwrap_or_default());
        columns.push(Column::of_numbers(&heading(&problem.title, points), cells));
    }
    columns
}

fn suite(view: &View, locale: Locale) -> &'static str {
    match view.run.example_evidence {
        Some(_) => locale.pick("examples only", "입출력 예만"),
        None => locale.pick("full suite", "전체 테스트"),
    }
}

pub(super) fn solutions(view: &SetView, locale: Locale) -> Vec<Column> {
    let all = || view.solutions();
    vec![
        Column::of_text(
            locale.pick("Solution", "풀이"),
            all().map(|(.., card)| card.name.clone()),
        ),
        Column::of_numbers(
            locale.pick("Score", "점수"),
            all().map(|(.., card)| numbers::score(card.score())),
        ),
        Column::of_text(
            locale.pick("Cases", "테스트"),
            all().map(|(_, view, _)| suite(view, locale).to_owned()),
        ),
    ]
}

pub(super) fn needs_a_look(card: &Scorecard) -> bool {
    card.disappoints()
        || card.has_judge_error()
        || card.entrant.fresh_check == Some(FreshCheck::Failed)
}

/// Returns a line for each solution that failed.
pub(super) fn failures(view: &SetView, locale: Locale) -> Section {
    let line = |(_, view, card): (&str, &View, &Scorecard)| {
        let fresh = || say!(locale, "it fails a fresh case", "새로 만든 입력에서 틀림");
        let why = (card
            .diagnosis
            .mistake
            .as_ref()
            .and(card.diagnosis.text(locale))
            .map(str::to_owned))
        .or_else(|| smallest_failure(view.run, card).map(|(_, result)| mismatch(result, locale)))
        .or_else(|| {
            card.results()
                .find_map(|(_, result)| wording::message(result, locale))
        })
        .or_else(|| transcript::shared_failure(card, locale))
        .unwrap_or_else(fresh);
        let why = shortened(why.lines().next().unwrap_or_default(), 100).into_owned();
        let (passed, scored) = (card.passed(), card.scored());
        [
            card.name.clone(),
            format!("{passed}/{scored}, {}: {why}", suite(view, locale)),
        ]
    };
    let failed = view.solutions().filter(|(.., card)| needs_a_look(card));
    (say!(locale, "Failed", "실패"), failed.map(line).collect())
}

pub(super) fn counts(view: &SetView, locale: Locale) -> String {
    let has_passed = |(.., card): &(_, _, &Scorecard)| card.is_complete() && !needs_a_look(card);
    let passed = || view.solutions().filter(has_passed);
    let examples = passed()
        .filter(|(_, view, _)| view.run.example_evidence.is_some())
        .count();
    let failed = view
        .solutions()
        .filter(|(.., card)| needs_a_look(card))
        .count();
    let files = |test: fn(&Omission) -> bool| {
        view.set
            .passed_over
            .iter()
            .filter(|it| test(&it.reason))
            .count()
    };
    let sql = files(|why| *why == Omission::Sql);
    let input = files(|why| *why == Omission::StandardInput);
    let unknown =
        files(|why| matches!(why, Omission::NoProblem { .. } | Omission::ProblemNotLoaded));
    let passed = passed().count();
    say!(
        locale,
        "{failed} failed and {passed} passed, {examples} of those on examples only. Passed over: {sql} SQL, {input} with standard input, {unknown} without a readable problem.",
        "실패 {failed}개, 통과 {passed}개(그중 입출력 예만으로 {examples}개). 채점하지 않음: SQL {sql}개, 표준 입력 {input}개, 문제를 읽지 못함 {unknown}개."
    )
}
