//! What a submission or its compiler said: messages, tracebacks and printed text.

use std::io::{self, Write};

use super::look::Look;
use super::screen::test_label;
use super::wording;
use crate::results::{CaseResult, Run, Scorecard, Verdict};
use crate::support::locale::Locale;
use crate::support::text::{printable, shortened};

const MOST_LINES: usize = 30;

/// Titled texts: a failure that all cases share, or else the first trace and the first printing. A trace
/// is left out if its message is `stated` elsewhere.
pub(super) fn excerpts(
    run: &Run,
    card: &Scorecard,
    stated: Option<&str>,
    look: Look,
) -> Vec<(String, String)> {
    let Look { locale, quiet, .. } = look;
    if let Some(text) = shared_failure(card, locale) {
        let title = if card.count(Verdict::CompileError) > 0 {
            locale.pick("Compile error", "컴파일 에러")
        } else if card.count(Verdict::JudgeError) > 0 {
            locale.pick("Judge error", "채점 오류")
        } else {
            locale.pick(
                "Every case failed before `solution` was called",
                "`solution`을 호출하기 전에 실패했습니다",
            )
        };
        return vec![(title.to_owned(), text)];
    }
    let trace = |result: &CaseResult| match result.verdict {
        Verdict::JudgeError => Some(wording::in_full(
            result.detail.as_ref()?,
            result.verdict,
            locale,
        )),
        _ => {
            let trace = result.detail.as_ref()?.trace.as_ref()?;
            let is_stated =
                stated.is_some() && wording::message(result, locale).as_deref() == stated;
            (!is_stated).then(|| trace.clone())
        }
    };
    let output = |result: &CaseResult| result.detail.as_ref()?.output.clone();
    let first = |title: &str, text: &dyn Fn(&CaseResult) -> Option<String>| {
        let others = card
            .results()
            .filter(|(_, result)| !quiet || result.verdict == Verdict::JudgeError);
        card.failures().chain(others).find_map(|(index, result)| {
            Some((
                format!("{title}, {}", test_label(run, index, locale)),
                text(result)?,
            ))
        })
    };
    [
        first(locale.pick("Error", "오류"), &trace),
        first(locale.pick("Output", "출력"), &output),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The whole text of the failure that every case shares, if there is one.
pub(super) fn shared_failure(card: &Scorecard, locale: Locale) -> Option<String> {
    let failure = card.entrant.shared_failure.as_ref()?;
    let verdict = card
        .results()
        .map(|(_, result)| result.verdict)
        .find(|&verdict| verdict != Verdict::Unscored);
    Some(wording::in_full(
        failure,
        verdict.unwrap_or(Verdict::Crash),
        locale,
    ))
}

/// The first lines of `text`, each safe to print.
pub(super) fn shown_lines(text: &str) -> impl Iterator<Item = String> {
    let lines = text
        .lines()
        .take(MOST_LINES)
        .map(move |line| printable(&shortened(line, 300).replace('\t', "    ")).into_owned());
    lines.chain(text.lines().nth(MOST_LINES).map(|_| "…".to_owned()))
}

/// Indented, so that no printed line can pass for one of the report's own.
pub(super) fn write_quoted(text: &str, out: &mut dyn Write) -> io::Result<()> {
    shown_lines(text).try_for_each(|line| writeln!(out, "  | {line}"))
}

pub(super) fn write(
    run: &Run,
    card: &Scorecard,
    stated: Option<&str>,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (title, text) in excerpts(run, card, stated, look) {
        look.write_heading(&title, out)?;
        write_quoted(&text, out)?;
    }
    Ok(())
}
