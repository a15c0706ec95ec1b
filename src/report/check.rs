//! The outcome of `check`.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;

use super::counterexample::test_form;
use super::json::write_value;
use super::look::{BAD, GOOD, HEADING, Look, NOTICE, PLAIN};
use super::summary::mismatch;
use super::wording;
use crate::judge::stress::ChangedLine;
use crate::pipeline::check::{Checked, Gap, Severity};
use crate::results::{Members, Value, Verdict};
use crate::support::locale::{Locale, Worded, say};
use crate::support::text::printable;

const LABEL_WIDTH: usize = 6;

fn label(severity: Severity, locale: Locale) -> (Style, &'static str) {
    match severity {
        Severity::Ok => (GOOD, locale.pick("ok    ", "정상  ")),
        Severity::Warning => (NOTICE, locale.pick("warn  ", "주의  ")),
        Severity::Failure => (BAD, locale.pick("FAIL  ", "실패  ")),
    }
}

pub(crate) fn write(checked: &Checked, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    look.write_line(HEADING, &printable(&checked.problem.title(locale)), out)?;
    for remark in &checked.remarks {
        if look.quiet && remark.severity() == Severity::Ok {
            continue;
        }
        let (style, label) = label(remark.severity(), locale);
        let lines = look.wrapped(&printable(&remark.words(locale)), LABEL_WIDTH);
        let text = lines.join(&format!("\n{:LABEL_WIDTH$}", ""));
        writeln!(out, "{}{text}", look.paint(style, label))?;
    }
    for gap in &checked.gaps {
        write_gap(checked, gap, look, out)?;
    }
    writeln!(out)?;
    let style = if checked.is_ok() { GOOD } else { BAD };
    look.write_line(style, &wording::check_conclusion(checked, locale), out)
}

fn write_gap(checked: &Checked, gap: &Gap, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (locale, finding, source) = (look.locale, &gap.finding, printable(&gap.source));
    let heading = match &gap.change {
        None => say!(
            locale,
            "Gap: no case shows this fault of {source}",
            "빈틈: {source}의 이 오류를 잡는 테스트가 없습니다"
        ),
        Some(ChangedLine { line, .. }) => say!(
            locale,
            "Gap: {source} passes with line {line} changed",
            "빈틈: {source}의 {line}번째 줄을 바꿔도 통과합니다"
        ),
    };
    look.write_heading(&heading, out)?;
    if let Some(ChangedLine { before, after, .. }) = &gap.change {
        writeln!(
            out,
            "{}",
            look.paint(BAD, &format!("- {}", printable(before.trim())))
        )?;
        for line in after.lines() {
            writeln!(
                out,
                "{}",
                look.paint(GOOD, &format!("+ {}", printable(line.trim())))
            )?;
        }
    }
    look.write_line(PLAIN, &printable(&mismatch(&finding.result, locale)), out)?;
    let form = test_form(
        &*checked.problem,
        &*finding.input,
        finding.result.right_answer(),
    );
    writeln!(out, "{form}")
}

pub(crate) fn write_json(checked: &Checked, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Document<'a> {
        ok: bool,
        remarks: Vec<Said>,
        gaps: Vec<Found<'a>>,
    }
    #[derive(Serialize)]
    struct Said {
        severity: Severity,
        message: String,
    }
    #[derive(Serialize)]
    struct Found<'a> {
        source: &'a str,
        mutation: Option<&'a ChangedLine>,
        arguments: Members,
        expected: &'a Value,
        answer: Option<&'a Value>,
        verdict: Verdict,
    }
    let remarks = checked.remarks.iter().map(|remark| Said {
        severity: remark.severity(),
        message: remark.words(locale),
    });
    let gaps = checked.gaps.iter().map(|gap| {
        let (names, result) = (checked.problem.signature().names(), &gap.finding.result);
        let values = gap.finding.input.arguments().into_iter();
        let values = values.map(|json| serde_json::from_str(&json).unwrap_or_default());
        Found {
            source: &gap.source,
            mutation: gap.change.as_ref(),
            arguments: names.map(str::to_owned).zip(values).collect(),
            expected: result.right_answer(),
            answer: result.given_answer(),
            verdict: result.verdict,
        }
    });
    let document = Document {
        ok: checked.is_ok(),
        remarks: remarks.collect(),
        gaps: gaps.collect(),
    };
    write_value(&document, out)
}
