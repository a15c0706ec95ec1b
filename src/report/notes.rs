//! What a reader must know before trusting a score.

use super::screen::test_label;
use super::view::View;
use super::wording;
use crate::results::{FreshCheck, Run, Scorecard, Shard};
use crate::support::locale::{Locale, say};
use crate::support::text::counted;

pub(super) fn notes(view: &View, locale: Locale) -> Vec<String> {
    let own = [
        fresh_cases,
        close_verdicts,
        expectations,
        judge_errors,
        sandbox,
        invalid,
        shard,
        interruption,
    ];
    let own = own.into_iter().filter_map(|note| note(view.run, locale));
    view.illustrations
        .notes
        .iter()
        .cloned()
        .chain(wording::unchecked(view.run, locale))
        .chain(own)
        .collect()
}

fn fresh_cases(run: &Run, locale: Locale) -> Option<String> {
    let flagged = run
        .scorecards
        .iter()
        .filter(|card| card.entrant.fresh_check == Some(FreshCheck::Failed));
    let names = Vec::from_iter(flagged.map(Scorecard::name)).join(", ");
    (!names.is_empty()).then(|| say!(locale,
        "Passed these cases, but failed a fresh one, which `lockjudge stress` can find: {names}",
        "이 테스트들은 통과했지만 새로 만든 입력에서 틀렸습니다 (`lockjudge stress`로 찾을 수 있습니다): {names}"))
}

fn close_verdicts(run: &Run, locale: Locale) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let with_cases = |card: &Scorecard| {
        let cases = run.close_cases(card);
        let named = cases.iter().take(MOST_NAMED);
        let mut labels = Vec::from_iter(named.map(|&index| test_label(run, index, locale)));
        if cases.len() > MOST_NAMED {
            labels.push("…".to_owned());
        }
        (!labels.is_empty()).then(|| format!("{} ({})", card.name, labels.join(", ")))
    };
    let names = Vec::from_iter(run.scorecards.iter().filter_map(with_cases)).join(", ");
    (!names.is_empty()).then(|| {
        say!(
            locale,
            "Verdicts close to the time limit, which another run may change: {names}",
            "제한 시간에 가까워 다시 실행하면 달라질 수 있는 결과: {names}"
        )
    })
}

fn expectations(run: &Run, locale: Locale) -> Option<String> {
    let cards = || run.scorecards.iter();
    cards().find(|card| card.entrant.expected.is_some())?;
    let (met, all) = (
        cards()
            .filter(|card| card.meets_expectation() == Some(true))
            .count(),
        cards().count(),
    );
    Some(say!(
        locale,
        "As their folders expect (problem package format 2025-09): {met} of {all}.",
        "폴더의 기대 결과와 일치 (문제 패키지 형식 2025-09): {all}개 중 {met}개."
    ))
}

fn judge_errors(run: &Run, locale: Locale) -> Option<String> {
    let count = run
        .scorecards
        .iter()
        .filter(|card| card.has_judge_error())
        .count();
    let submissions = counted(count, "submission");
    (count > 0).then(|| say!(locale,
        "The judge failed on {submissions}. That is not the student's fault, and there is no score.",
        "채점기 문제로 제출 {count}개를 채점하지 못했습니다. 학생의 잘못이 아니며 점수는 없습니다."))
}

fn sandbox(run: &Run, locale: Locale) -> Option<String> {
    run.scorecards
        .iter()
        .find(|card| card.entrant.language != "builtin")?;
    let layers = Scorecard::weakest_sandbox(&run.scorecards)
        .unwrap_or(&run.grading()?.sandbox)
        .join(", ");
    let layers = if layers.is_empty() {
        locale.pick("off", "꺼짐")
    } else {
        &layers
    };
    Some(say!(locale, "Sandbox: {layers}", "샌드박스: {layers}"))
}

fn invalid(run: &Run, locale: Locale) -> Option<String> {
    let count = run.invalid.len();
    let inputs = counted(count, "invalid input");
    (count > 0).then(|| {
        say!(
            locale,
            "Left out: {inputs}.",
            "잘못된 입력 {count}개는 실행하지 않았습니다."
        )
    })
}

fn finished(run: &Run) -> usize {
    run.scorecards.iter().map(Scorecard::finished).sum()
}

fn shard(run: &Run, locale: Locale) -> Option<String> {
    let (Shard { number, .. }, count) = (run.shard.as_ref()?, finished(run));
    let results = counted(count, "result");
    Some(say!(
        locale,
        "Shard {number}, with {results}. `lockjudge report` merges the shards' JSON results.",
        "샤드 {number}, 결과 {count}개. 각 샤드의 JSON 결과는 `lockjudge report`로 합칩니다."
    ))
}

fn interruption(run: &Run, locale: Locale) -> Option<String> {
    let (finished, all) = (finished(run), run.scorecards.len() * run.cases.len());
    run.interrupted.then(|| match run.shard {
        Some(_) => say!(locale, "This shard was interrupted.", "이 샤드는 중단되었습니다."),
        None => say!(locale,
            "Interrupted after {finished} of {all} results. An unfinished contestant has no score.",
            "결과 {all}개 중 {finished}개를 마치고 중단되었습니다. 끝나지 않은 풀이에는 점수가 없습니다."),
    })
}
