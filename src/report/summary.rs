//! What the site leaves out: why each case failed, what was not scored, and how the times are spread.

use std::io::{self, Write};

use super::columns::{self, Cell};
use super::paint::{HEADING, NOTICE};
use super::screen::{cause, test_label};
use super::{Locale, Look, numbers, wording};
use crate::lock_and_key::solve::is_contested;
use crate::results::{CaseResult, Holeless, Run, Scorecard, Shard, Spread, Verdict};
use crate::support::text::{counted, printable};

pub(super) fn write_heading(text: &str, look: Look, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{}", look.paint(HEADING, text))
}

/// `expected true, got false`.
pub(super) fn mismatch(result: &CaseResult, locale: Locale) -> String {
    let expected = result.expected;
    match (result.answer, cause(result, locale)) {
        (Some(answer), _) => locale.pick(
            format!("expected {expected}, got {answer}"),
            format!("기댓값 {expected}, 결괏값 {answer}"),
        ),
        (None, cause) => {
            let cause =
                cause.unwrap_or_else(|| locale.pick("no answer", "답이 아닌 값").to_owned());
            locale.pick(
                format!("expected {expected}, {cause}"),
                format!("기댓값 {expected}, {cause}"),
            )
        }
    }
}

/// The gist of a result's message.
fn remark(result: &CaseResult, locale: Locale) -> Option<String> {
    let words = match (result.placement, result.expected) {
        (Some(_), true) => locale.pick(
            "but its placement does not open the lock",
            "그러나 그 배치로는 열리지 않습니다",
        ),
        (Some(_), false) if result.detail.is_none() => {
            locale.pick("and its placement is valid", "그 배치로 실제로 열립니다")
        }
        (Some(_), false) => return None,
        (None, _) => return wording::message(result, locale),
    };
    Some(words.to_owned())
}

pub(super) fn write_failures(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let rows = || {
        // A failure that every case shares is told once, elsewhere.
        run.scorecards
            .iter()
            .filter(|card| card.entrant.shared_failure.is_none())
            .flat_map(|card| {
                card.failures().map(|(index, result)| {
                    let mut why = mismatch(result, look.locale);
                    why.extend(remark(result, look.locale).map(|remark| format!(": {remark}")));
                    let contestant = (run.scorecards.len() > 1).then(|| Cell::left(&card.name));
                    let cells = [
                        test_label(index, look.locale),
                        run.cases[index].name().into_owned(),
                        why,
                    ];
                    contestant
                        .into_iter()
                        .chain(cells.iter().map(|text| Cell::left(text)))
                        .collect::<Vec<_>>()
                })
            })
    };
    let widths = columns::widths(rows());
    if !widths.is_empty() {
        write_heading(look.locale.pick("Failures", "실패한 테스트"), look, out)?;
    }
    rows().try_for_each(|row| columns::write_row(&row, &widths, look, out))
}

pub(super) fn write_timing(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let spreads: Vec<(&str, Spread)> = run
        .scorecards
        .iter()
        .filter_map(|card| Some((card.name(), Spread::of(card)?)))
        .collect();
    if spreads.is_empty() {
        return Ok(());
    }
    let [title, headings @ ..] = look.locale.pick(
        [
            "Timing", "cases", "minimum", "median", "p95", "maximum", "total",
        ],
        [
            "실행 시간",
            "테스트 수",
            "최소",
            "중앙값",
            "p95",
            "최대",
            "총합",
        ],
    );
    let mut rows = vec![
        [Cell::left(title)]
            .into_iter()
            .chain(headings.map(Cell::right))
            .map(Cell::heading)
            .collect(),
    ];
    let mut slowest = Vec::new();
    for (name, spread) in &spreads {
        let times = [
            spread.minimum,
            spread.median,
            spread.p95,
            spread.maximum,
            spread.total,
        ]
        .map(numbers::milliseconds);
        let start = [Cell::left(name), Cell::right(&spread.count.to_string())];
        rows.push(
            start
                .into_iter()
                .chain(times.iter().map(|time| Cell::right(time)))
                .collect(),
        );
        for &(index, time) in &spread.slowest {
            let contestant = (spreads.len() > 1).then(|| Cell::left(name));
            let cells = [
                Cell::left(&test_label(index, look.locale)),
                Cell::right(&numbers::milliseconds(time)),
                Cell::left(&run.cases[index].name()),
            ];
            slowest.push(contestant.into_iter().chain(cells).collect());
        }
    }
    writeln!(out)?;
    columns::write_all(&rows, look, out)?;
    write_heading(
        look.locale.pick("Slowest cases", "가장 느린 테스트"),
        look,
        out,
    )?;
    columns::write_all(&slowest, look, out)
}

/// What a reader must know before trusting the score.
pub(super) fn notes(run: &Run, locale: Locale) -> Vec<String> {
    let mut notes = Vec::new();
    let unscored = run
        .scorecards
        .iter()
        .max_by_key(|card| card.count(Verdict::Unscored))
        .filter(|card| card.count(Verdict::Unscored) > 0);
    if let Some(card) = unscored {
        let is_left_out = |&(index, result): &(usize, &CaseResult)| {
            result.verdict == Verdict::Unscored
                && run.holeless == Holeless::Unscored
                && is_contested(&run.cases[index].puzzle)
        };
        let contested = card.results().filter(is_left_out).count();
        let supplied = card.count(Verdict::Unscored) - contested;
        notes.extend((contested > 0).then(|| {
            locale.pick(
                format!(
                    "Not scored: {} where the lock has no hole and the rules can be read both ways (see --holeless).",
                    counted(contested, "case")
                ),
                format!("채점 제외: 자물쇠에 홈이 없어 해석이 갈리는 테스트 {contested}개 (--holeless 참고)."),
            )
        }));
        notes.extend((supplied > 0).then(|| {
            locale.pick(
                format!(
                    "Not scored for bitboard: {} with no expected answer but its own.",
                    counted(supplied, "case")
                ),
                format!(
                    "bitboard 채점 제외: 기댓값이 없어 bitboard가 답을 정한 테스트 {supplied}개."
                ),
            )
        }));
    }
    if run
        .scorecards
        .iter()
        .any(|card| card.entrant.expected.is_some())
    {
        let (met, all) = (
            run.scorecards
                .iter()
                .filter(|card| card.meets_expectation() == Some(true))
                .count(),
            run.scorecards.len(),
        );
        notes.push(locale.pick(
            format!("As their folders expect: {met} of {all}."),
            format!("폴더의 기대 결과와 일치: {all}개 중 {met}개."),
        ));
    }
    let ungraded = run
        .scorecards
        .iter()
        .filter(|card| card.count(Verdict::JudgeError) > 0)
        .count();
    notes.extend((ungraded > 0).then(|| {
        locale.pick(
            format!(
                "The judge failed on {}. That is not the student's fault, and there is no score.",
                counted(ungraded, "submission")
            ),
            format!("채점기 문제로 제출 {ungraded}개를 채점하지 못했습니다. 학생의 잘못이 아니며 점수는 없습니다."),
        )
    }));
    if let Some(grading) = run.grading.as_ref().filter(|_| {
        run.scorecards
            .iter()
            .any(|card| card.entrant.language != "builtin")
    }) {
        let layers = Scorecard::weakest_sandbox(&run.scorecards)
            .unwrap_or(&grading.sandbox)
            .join(", ");
        notes.push(format!(
            "{}: {}",
            locale.pick("Sandbox", "샌드박스"),
            if layers.is_empty() {
                locale.pick("off", "꺼짐")
            } else {
                &layers
            }
        ));
    }
    let invalid = run.cases.invalid.len();
    notes.extend((invalid > 0).then(|| {
        locale.pick(
            format!("Left out: {}.", counted(invalid, "invalid input")),
            format!("잘못된 입력 {invalid}개는 실행하지 않았습니다."),
        )
    }));
    let finished: usize = run.scorecards.iter().map(|card| card.finished()).sum();
    if let Some(Shard { number, .. }) = run.shard {
        notes.push(locale.pick(
            format!(
                "Shard {number}, with {}. `lockjudge report` merges the shards' JSON results.",
                counted(finished, "result")
            ),
            format!("샤드 {number}, 결과 {finished}개. 각 샤드의 JSON 결과는 `lockjudge report`로 합칩니다."),
        ));
    }
    if run.interrupted && run.shard.is_some() {
        notes.push(
            locale
                .pick("This shard was interrupted.", "이 샤드는 중단되었습니다.")
                .to_owned(),
        );
    } else if run.interrupted {
        let all = run.scorecards.len() * run.cases.len();
        notes.push(locale.pick(
            format!("Interrupted after {finished} of {all} results. An unfinished contestant has no score."),
            format!("결과 {all}개 중 {finished}개를 마치고 중단되었습니다. 끝나지 않은 풀이에는 점수가 없습니다."),
        ));
    }
    notes
}

pub(super) fn write_notes(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let notes = notes(run, look.locale);
    if !notes.is_empty() {
        writeln!(out)?;
    }
    notes
        .iter()
        .try_for_each(|note| writeln!(out, "{}", look.paint(NOTICE, &printable(note))))
}
