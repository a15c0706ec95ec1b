//! The site's result screen: for one contestant exactly, and for several side by side.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::columns::GAP;
use super::look::{self, HEADING, Look, PLAIN};
use super::numbers;
use crate::results::{CaseResult, Run, Scorecard, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

/// Names a case as the site does. The efficiency part has numbers of its own.
pub(super) fn test_label(run: &Run, index: usize, locale: Locale) -> String {
    if run.cases.input(index).is_efficiency() {
        let number = index + 1 - run.cases.first_efficiency();
        return say!(locale, "Efficiency test {number}", "효율성 테스트 {number}");
    }
    numbered(index + 1, locale)
}

fn numbered(number: usize, locale: Locale) -> String {
    say!(locale, "Test {number}", "테스트 {number}")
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

/// Says which cases were skipped, and why, if any were.
pub(super) fn skipped(run: &Run, card: &Scorecard, locale: Locale) -> Option<String> {
    let (first, _) = card
        .results()
        .find(|(_, result)| result.verdict == Verdict::Skipped)?;
    let (first, count) = (test_label(run, first, locale), card.count(Verdict::Skipped));
    Some(if run.conditions.limits.skipping.fail_fast {
        say!(
            locale,
            "Skipped and counted as failed: {count}, from {first} on (--fail-fast).",
            "{first}부터 {count}개는 건너뛰어 실패로 셉니다 (--fail-fast)."
        )
    } else {
        say!(
            locale,
            "Skipped after timeouts, and counted as failed: {count} (--max-timeouts).",
            "시간 초과가 이어져 {count}개는 건너뛰고 실패로 셉니다 (--max-timeouts)."
        )
    })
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

/// Returns each part's heading, the label of its score, and its cases.
fn parts(run: &Run, locale: Locale) -> Vec<(&'static str, &'static str, Range<usize>)> {
    let (labels, split) = (labels(locale), run.cases.first_efficiency());
    let mut parts = vec![(labels.heading, labels.accuracy, 0..split)];
    if split < run.cases.len() {
        parts.push((
            locale.pick("Efficiency  Test", "효율성  테스트"),
            locale.pick("Efficiency:", "효율성:"),
            split..run.cases.len(),
        ));
    }
    parts
}

pub(super) fn write_one(
    run: &Run,
    card: &Scorecard,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (labels, locale) = (labels(look.locale), look.locale);
    let parts = parts(run, locale);
    for (heading, _, part) in &parts {
        let shown = card
            .results()
            .filter(|(index, _)| part.contains(index) && !look.quiet);
        for (position, (index, result)) in shown.enumerate() {
            if position == 0 {
                writeln!(out, "{}", look.paint(HEADING, heading))?;
            }
            let phrase = look.paint(look::for_verdict(result.verdict), &phrase(result, locale));
            writeln!(
                out,
                "{} 〉\t{phrase}",
                numbered(index + 1 - part.start, locale)
            )?;
        }
    }
    writeln!(out, "{}", look.paint(HEADING, labels.result))?;
    for (_, label, part) in parts {
        writeln!(
            out,
            "{label} {}",
            numbers::score(card.share_of_score(part, &*run.cases))
        )?;
    }
    writeln!(out, "{}", total_line(card, locale))?;
    skipped(run, card, locale).map_or(Ok(()), |line| look.write_line(PLAIN, &line, out))
}

/// Puts as many contestants beside each other as the terminal has room for, then the next few.
pub(super) fn write_side_by_side(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    // The rows are made twice over, so that a long table is never held whole.
    let mut widths = vec![0; run.scorecards.len() + 1];
    for row in rows(run, &run.scorecards, look) {
        for (width, (text, _)) in widths.iter_mut().zip(row) {
            *width = text.width().max(*width);
        }
    }
    let mut first = 0;
    while first < run.scorecards.len() {
        let mut used = widths[0];
        let fitting = widths[first + 1..].iter().take_while(|&width| {
            used += GAP + width;
            look.width.is_none_or(|room| used <= room)
        });
        let end = first + fitting.count().max(1);
        if first > 0 {
            writeln!(out)?;
        }
        for row in rows(run, &run.scorecards[first..end], look) {
            let cells = row
                .iter()
                .zip(widths[..1].iter().chain(&widths[first + 1..]));
            let padded = cells.map(|((text, style), width)| {
                look.paint(*style, text) + &" ".repeat(width + GAP - text.width())
            });
            writeln!(out, "{}", String::from_iter(padded).trim_end())?;
        }
        first = end;
    }
    Ok(())
}

type StyledText = (String, Style);

fn rows<'a>(
    run: &'a Run,
    cards: &'a [Scorecard],
    look: Look,
) -> impl Iterator<Item = Vec<StyledText>> + use<'a> {
    let (labels, locale) = (labels(look.locale), look.locale);
    let row = move |label: &str, style, cell: &dyn Fn(&Scorecard) -> StyledText| {
        [(label.to_owned(), style)]
            .into_iter()
            .chain(cards.iter().map(cell))
            .collect()
    };
    let has_row =
        move |&index: &usize| !look.quiet && cards.iter().any(|card| card.result(index).is_some());
    let test = move |index| {
        let cell = |card: &Scorecard| match card.result(index) {
            Some(result) => (phrase(result, locale), look::for_verdict(result.verdict)),
            None => ("-".to_owned(), PLAIN),
        };
        row(
            &format!("{} 〉", test_label(run, index, locale)),
            PLAIN,
            &cell,
        )
    };
    let score = |card: &Scorecard| numbers::score(card.score());
    let heading = row(labels.heading, HEADING, &|card| {
        (printable(&card.name).into_owned(), HEADING)
    });
    let mut ending = vec![vec![(labels.result.to_owned(), HEADING)]];
    for (_, label, part) in parts(run, locale) {
        let share = |card: &Scorecard| card.share_of_score(part.clone(), &*run.cases);
        ending.push(row(label, PLAIN, &|card| {
            (numbers::score(share(card)), PLAIN)
        }));
    }
    ending.push(row(labels.total, PLAIN, &|card| {
        (score(card) + " / 100.0", PLAIN)
    }));
    [heading]
        .into_iter()
        .chain(run.cases.indices().filter(has_row).map(test))
        .chain(ending)
}
