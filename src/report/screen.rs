//! The site's result screen: for one contestant exactly, and for several side by side.

use std::io::{self, Write};

use super::columns::{self, Cell, GAP};
use super::paint::{self, HEADING};
use super::{Locale, Look, numbers};
use crate::results::{CaseResult, Run, Scorecard, Verdict};

pub(super) fn test_label(index: usize, locale: Locale) -> String {
    format!("{} {}", locale.pick("Test", "테스트"), index + 1)
}

/// The word for a result, and the bracket after it: `통과` and `(0.40ms, 52.1MB)`.
pub(super) fn wording(result: &CaseResult, locale: Locale) -> (&'static str, String) {
    let word = match result.verdict {
        Verdict::Pass => locale.pick("Passed", "통과"),
        Verdict::Skipped => locale.pick("Skipped", "건너뜀"),
        Verdict::Unscored => locale.pick("Unscored", "채점 제외"),
        Verdict::JudgeError => locale.pick("Judge error", "채점 오류"),
        _ => locale.pick("Failed", "실패"),
    };
    let measures = [
        result.time_ms().map(numbers::milliseconds),
        result.memory_mb().map(numbers::megabytes),
    ];
    let reason = cause(result, locale).unwrap_or_else(|| {
        measures
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", ")
    });
    (
        word,
        if reason.is_empty() {
            reason
        } else {
            format!("({reason})")
        },
    )
}

/// What the site says in place of the time and memory.
pub(super) fn cause(result: &CaseResult, locale: Locale) -> Option<String> {
    let words = match result.verdict {
        Verdict::Timeout => locale.pick("time limit exceeded", "시간 초과"),
        Verdict::Memory => locale.pick("memory limit exceeded", "메모리 초과"),
        Verdict::Crash => match result.detail.as_deref().and_then(super::wording::signal) {
            Some(signal) => return Some(signal),
            None => locale.pick("runtime error", "런타임 에러"),
        },
        Verdict::CompileError => locale.pick("compile error", "컴파일 에러"),
        _ => return None,
    };
    Some(words.to_owned())
}

pub(super) fn phrase(result: &CaseResult, locale: Locale) -> String {
    let (word, bracket) = wording(result, locale);
    format!("{word} {bracket}").trim_end().to_owned()
}

fn is_shown(result: &CaseResult, look: Look) -> bool {
    !look.quiet || result.verdict.is_failure() || result.verdict == Verdict::JudgeError
}

struct Labels {
    heading: &'static str,
    result: &'static str,
    accuracy: &'static str,
    total: &'static str,
}

fn labels(locale: Locale) -> Labels {
    locale.pick(
        Labels {
            heading: "Accuracy  Test",
            result: "Result",
            accuracy: "Accuracy:",
            total: "Total:",
        },
        Labels {
            heading: "정확성  테스트",
            result: "채점 결과",
            accuracy: "정확성:",
            total: "합계:",
        },
    )
}

pub(super) fn total_line(card: &Scorecard, locale: Locale) -> String {
    format!(
        "{} {} / 100.0",
        labels(locale).total,
        numbers::score(card.score())
    )
}

pub(super) fn write_one(card: &Scorecard, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let labels = labels(look.locale);
    let mut shown = card
        .results()
        .filter(|(_, result)| is_shown(result, look))
        .peekable();
    if shown.peek().is_some() {
        writeln!(out, "{}", look.paint(HEADING, labels.heading))?;
    }
    for (index, result) in shown {
        let phrase = look.paint(
            paint::for_verdict(result.verdict),
            &phrase(result, look.locale),
        );
        writeln!(out, "{} 〉\t{phrase}", test_label(index, look.locale))?;
    }
    writeln!(out, "{}", look.paint(HEADING, labels.result))?;
    writeln!(out, "{} {}", labels.accuracy, numbers::score(card.score()))?;
    writeln!(out, "{}", total_line(card, look.locale))
}

/// As many contestants beside each other as the terminal has room for, then the next few.
pub(super) fn write_side_by_side(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let all_widths = columns::widths(rows(run, &run.scorecards, look));
    let mut first = 0;
    while first < run.scorecards.len() {
        let mut used = all_widths[0];
        let fitting = all_widths[first + 1..].iter().take_while(|&width| {
            used += GAP + width;
            look.width.is_none_or(|room| used <= room)
        });
        let end = first + fitting.count().max(1);
        let widths = [&all_widths[..1], &all_widths[first + 1..=end]].concat();
        if first > 0 {
            writeln!(out)?;
        }
        rows(run, &run.scorecards[first..end], look)
            .try_for_each(|row| columns::write_row(&row, &widths, look, out))?;
        first = end;
    }
    Ok(())
}

fn rows<'a>(
    run: &Run,
    cards: &'a [Scorecard],
    look: Look,
) -> impl Iterator<Item = Vec<Cell>> + use<'a> {
    let labels = labels(look.locale);
    let row = move |label: Cell, cell: &dyn Fn(&Scorecard) -> Cell| {
        [label].into_iter().chain(cards.iter().map(cell)).collect()
    };
    let has_row = move |&index: &usize| {
        cards.iter().any(|card| {
            card.result(index)
                .is_some_and(|result| is_shown(result, look))
        })
    };
    let tests = (0..run.cases.len()).filter(has_row).map(move |index| {
        row(
            Cell::left(&format!("{} 〉", test_label(index, look.locale))),
            &|card| match card.result(index) {
                Some(result) => Cell::left(&phrase(result, look.locale))
                    .styled(paint::for_verdict(result.verdict)),
                None => Cell::left("-"),
            },
        )
    });
    let heading = row(Cell::left(labels.heading).heading(), &|card| {
        Cell::left(&card.name).heading()
    });
    [heading].into_iter().chain(tests).chain([
        vec![Cell::left(labels.result).heading()],
        row(Cell::left(labels.accuracy), &|card| {
            Cell::left(&numbers::score(card.score()))
        }),
        row(Cell::left(labels.total), &|card| {
            Cell::left(&format!("{} / 100.0", numbers::score(card.score())))
        }),
    ])
}
