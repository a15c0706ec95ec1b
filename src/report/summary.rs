//! What the site leaves out: why each case failed, and how the times are spread.

use std::io::{self, Write};

use super::columns::{self, Column};
use super::look::Look;
use super::screen::{cause, test_label};
use super::{numbers, wording};
use crate::results::{CaseResult, Fault, Run, Spread, Value};
use crate::support::locale::{Locale, say};
use crate::support::text::shortened;

/// `--quiet` lists this many of a contestant's failures.
const QUIET_FAILURES: usize = 5;
/// A longer value is cut after this many characters.
const SHOWN: usize = 40;

/// Says `expected true, got false`, or what came in place of an answer.
pub(super) fn mismatch(result: &CaseResult, locale: Locale) -> String {
    let expected = shortened(result.right_answer().json(), SHOWN);
    let fault = result
        .detail
        .as_ref()
        .and_then(|detail| detail.cause.as_ref()?.fault());
    if let (Some(Fault::Differs(_)), Some(message)) = (fault, wording::message(result, locale)) {
        let is_short = |value: &Value| value.json().len() <= SHOWN && *value != Value::omitted();
        return match result
            .given_answer()
            .filter(|answer| is_short(answer) && is_short(result.right_answer()))
        {
            Some(answer) => say!(
                locale,
                "expected {expected}, got {answer}; {message}",
                "기댓값 {expected}, 결괏값 {answer}; {message}"
            ),
            None => message,
        };
    }
    if let Some(answer) = result.given_answer() {
        let answer = shortened(answer.json(), SHOWN);
        return say!(
            locale,
            "expected {expected}, got {answer}",
            "기댓값 {expected}, 결괏값 {answer}"
        );
    }
    let cause = cause(result, locale).unwrap_or_else(|| say!(locale, "no answer", "답이 아닌 값"));
    say!(
        locale,
        "expected {expected}, {cause}",
        "기댓값 {expected}, {cause}"
    )
}

/// Returns the mismatch, and any message that says more. Neither repeats what is `stated` elsewhere.
pub(super) fn mismatch_and_message(
    result: &CaseResult,
    stated: Option<&str>,
    locale: Locale,
) -> (Option<String>, Option<String>) {
    let mismatch = mismatch(result, locale);
    let Some(message) = wording::message(result, locale) else {
        return (Some(mismatch), None);
    };
    let is_stated = stated == Some(&message);
    match (mismatch.strip_suffix(&message), is_stated) {
        (Some(rest), true) => (rest.strip_suffix("; ").map(str::to_owned), None),
        (None, false) => (Some(mismatch), Some(message)),
        _ => (Some(mismatch), None),
    }
}

/// Returns the gist of a result's message.
fn remark(result: &CaseResult, stated: Option<&str>, locale: Locale) -> Option<String> {
    let words = match (result.witness, *result.right_answer() == true.into()) {
        (Some(_), true) => locale.pick(
            "but its placement does not open the lock",
            "그러나 그 배치로는 열리지 않습니다",
        ),
        (Some(_), false) if result.detail.is_none() => {
            locale.pick("and its placement is valid", "그 배치로 실제로 열립니다")
        }
        (Some(_), false) => return None,
        (None, _) => return mismatch_and_message(result, stated, locale).1,
    };
    Some(words.to_owned())
}

/// A failure that every case shares is told once, elsewhere.
pub(super) fn write_failures(
    run: &Run,
    stated: Option<&str>,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut rows, mut more) = (Vec::new(), 0);
    let most = if look.quiet {
        QUIET_FAILURES
    } else {
        usize::MAX
    };
    for card in &run.scorecards {
        let mut failures = card.failed_calls();
        for (index, result) in failures.by_ref().take(most) {
            let mut why = mismatch(result, look.locale);
            why.extend(remark(result, stated, look.locale).map(|remark| format!(": {remark}")));
            rows.push([
                card.name.clone(),
                test_label(run, index, look.locale),
                run.cases.name(index).into_owned(),
                why,
            ]);
        }
        more += failures.count();
    }
    write_list(
        look.locale.pick("Failures", "실패한 테스트"),
        &rows,
        run.scorecards.len(),
        look,
        out,
    )?;
    if more > 0 {
        writeln!(
            out,
            "{}",
            say!(look.locale, "and {more} more", "외 {more}개")
        )?;
    }
    Ok(())
}

/// Each row starts with its contestant, which is left out where there is only one.
fn write_list(
    title: &str,
    rows: &[[String; 4]],
    contestants: usize,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    if !rows.is_empty() {
        look.write_heading(title, out)?;
    }
    columns::write_rows(
        rows.iter().map(|row| &row[usize::from(contestants == 1)..]),
        look,
        out,
    )
}

pub(super) fn write_timing(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let timed = run
        .scorecards
        .iter()
        .filter_map(|card| Some((card.name.clone(), Spread::of(card)?)));
    let (names, spreads): (Vec<String>, Vec<Spread>) = timed.unzip();
    if spreads.is_empty() {
        return Ok(());
    }
    let times = |english, korean, time: fn(&Spread) -> f64| {
        Column::of_numbers(
            locale.pick(english, korean),
            spreads.iter().map(time).map(numbers::milliseconds),
        )
    };
    let table = [
        Column::of_text(locale.pick("Timing", "실행 시간"), names.clone()),
        Column::of_numbers(
            locale.pick("cases", "테스트 수"),
            spreads.iter().map(|spread| spread.cases.to_string()),
        ),
        times("minimum", "최소", |spread| spread.min_ms),
        times("median", "중앙값", |spread| spread.median_ms),
        times("p95", "p95", |spread| spread.p95_ms),
        times("maximum", "최대", |spread| spread.max_ms),
        times("total", "총합", |spread| spread.total_ms),
    ];
    writeln!(out)?;
    columns::write(&table, look, out)?;
    let mut slowest = Vec::new();
    for (name, spread) in names.iter().zip(&spreads) {
        for &(index, time) in &spread.slowest {
            let time = format!("{:>9}", numbers::milliseconds(time));
            slowest.push([
                name.clone(),
                test_label(run, index, locale),
                time,
                run.cases.name(index).into_owned(),
            ]);
        }
    }
    write_list(
        locale.pick("Slowest cases", "가장 느린 테스트"),
        &slowest,
        spreads.len(),
        look,
        out,
    )
}
