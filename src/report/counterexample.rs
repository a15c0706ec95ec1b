//! One failing case: drawn, diagnosed, and ready to paste.

use std::io::{self, Write};

use serde::Serialize;

use super::drawing::Explanation;
use super::json::write_value;
use super::screen::test_label;
use super::summary::{mismatch, write_heading};
use super::{Locale, Look, transcript, wording};
use crate::lock_and_key::puzzle::Puzzle;
use crate::results::{CaseResult, Diagnosis, Finding, Input, Manner, Run, Scorecard, Verdict};
use crate::support::text::{counted, printable};

impl Diagnosis {
    pub(super) fn text(&self, locale: Locale) -> Option<&str> {
        self.sentence
            .as_ref()
            .map(|[english, korean]| locale.pick(english, korean).as_str())
    }
}

/// The smallest case that a contestant was called on and failed. A timeout shows the least, so it comes last.
pub(super) fn smallest_failure<'a>(
    run: &Run,
    card: &'a Scorecard,
) -> Option<(usize, &'a CaseResult)> {
    let failures = card
        .failures()
        .filter(|_| card.entrant.shared_failure.is_none());
    failures.min_by_key(|(index, result)| {
        (
            result.verdict == Verdict::Timeout,
            run.cases[*index].puzzle.size(),
        )
    })
}

pub(super) fn write_smallest(
    run: &Run,
    card: &Scorecard,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some((index, result)) = smallest_failure(run, card) else {
        return Ok(());
    };
    let title = look
        .locale
        .pick("Smallest failing case", "가장 작은 실패 사례");
    write_heading(
        &format!(
            "{title}: {}, {}",
            test_label(index, look.locale),
            printable(&run.cases[index].name())
        ),
        look,
        out,
    )?;
    write_case(&run.cases[index].puzzle, result, look, out)?;
    write_diagnosis(&card.entrant.diagnosis, look, out)
}

pub(super) fn write_case(
    puzzle: &Puzzle,
    result: &CaseResult,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}", mismatch(result, look.locale))?;
    Explanation::of(puzzle, result.expected).write(look, out)?;
    if puzzle.is_within_contest() {
        write_heading(
            look.locale.pick(
                "For the site's test form",
                "사이트의 테스트 케이스 추가 양식",
            ),
            look,
            out,
        )?;
        writeln!(
            out,
            "key     {:#}\nlock    {:#}\nReturn  {}",
            puzzle.key(),
            puzzle.lock(),
            result.expected
        )?;
    }
    Ok(())
}

fn write_diagnosis(diagnosis: &Diagnosis, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let Some(text) = diagnosis.text(look.locale) else {
        return Ok(());
    };
    write_heading(look.locale.pick("Diagnosis", "진단"), look, out)?;
    let lead = match diagnosis.mistake {
        Some(_) => look.locale.pick("It ", ""),
        None => look.locale.pick(
            "No known mistake matches. In ",
            "알려진 실수와는 일치하지 않습니다. ",
        ),
    };
    writeln!(out, "{lead}{}.", printable(text))
}

/// The outcome of `stress`.
pub(crate) struct StressReport<'a> {
    pub finding: Option<&'a Finding>,
    pub cases: u64,
    pub seed: u64,
}

impl StressReport<'_> {
    pub fn write(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let (locale, Self { cases, seed, .. }) = (look.locale, self);
        let tried = locale.pick(
            format!("{}, seed {seed}", counted(*cases as usize, "case")),
            format!("테스트 {cases}개, 시드 {seed}"),
        );
        let Some(Finding {
            puzzle,
            result,
            manner,
            diagnosis,
        }) = self.finding
        else {
            return writeln!(
                out,
                "{} ({tried}).",
                locale.pick("No failure was found", "실패하는 입력을 찾지 못했습니다")
            );
        };
        let headline = match manner {
            Manner::Shrunk => locale.pick(
                "Found a failing case, and shrank it",
                "실패하는 입력을 찾아 줄였습니다",
            ),
            Manner::Unshrunk => locale.pick(
                "Found a failing case; the budget ended before it was fully shrunk",
                "실패하는 입력을 찾았지만 다 줄이기 전에 시간이 끝났습니다",
            ),
            Manner::Flaky => locale.pick(
                "It is flaky: this case gets different results from call to call",
                "같은 입력에서도 실행할 때마다 결과가 다릅니다",
            ),
            Manner::Unloadable => locale.pick(
                "It fails before `solution` is called",
                "`solution`을 호출하기 전에 실패합니다",
            ),
            Manner::Hanging => locale.pick(
                "It hangs, or is too slow, on this case",
                "이 입력에서 끝나지 않거나 너무 느립니다",
            ),
        };
        writeln!(out, "{headline} ({tried}).")?;
        if *manner != Manner::Unloadable {
            write_case(puzzle, result, look, out)?;
            write_heading(
                locale.pick("For a manifest", "매니페스트에 붙여 넣을 행"),
                look,
                out,
            )?;
            writeln!(
                out,
                "key,lock,expected\n\"{:#}\",\"{:#}\",{}",
                puzzle.key(),
                puzzle.lock(),
                result.expected
            )?;
        }
        let trace = result
            .detail
            .as_ref()
            .and_then(|detail| detail.trace.clone());
        if let Some(text) = trace.or_else(|| wording::message(result, locale)) {
            write_heading(locale.pick("Error", "오류"), look, out)?;
            transcript::write_quoted(&text, out)?;
        }
        write_diagnosis(diagnosis, look, out)
    }

    pub fn write_json(&self, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<'a> {
            found: bool,
            key: Option<Vec<Vec<u8>>>,
            lock: Option<Vec<Vec<u8>>>,
            expected: Option<bool>,
            answer: Option<bool>,
            verdict: Option<Verdict>,
            message: Option<String>,
            status: Option<Manner>,
            #[serde(flatten)]
            diagnosis: Diagnosed<'a>,
            cases: u64,
            seed: u64,
        }
        let (puzzle, result) = self
            .finding
            .map(|finding| (&finding.puzzle, &finding.result))
            .unzip();
        let document = Document {
            found: self.finding.is_some(),
            key: puzzle.map(|puzzle| puzzle.key().to_rows()),
            lock: puzzle.map(|puzzle| puzzle.lock().to_rows()),
            expected: result.map(CaseResult::expected),
            answer: result.and_then(CaseResult::answer),
            verdict: result.map(CaseResult::verdict),
            message: result.and_then(|result| wording::message(result, locale)),
            status: self.finding.map(|finding| finding.manner),
            diagnosis: self
                .finding
                .map(|finding| Diagnosed::new(&finding.diagnosis, locale))
                .unwrap_or_default(),
            cases: self.cases,
            seed: self.seed,
        };
        write_value(&document, out)
    }
}

/// A diagnosis in JSON. `diagnosis` is only ever a known mistake.
#[derive(Default, Serialize)]
pub(super) struct Diagnosed<'a> {
    diagnosis: Option<&'a str>,
    mistake: Option<&'a str>,
    failures_share: Option<&'a str>,
}

impl<'a> Diagnosed<'a> {
    pub fn new(diagnosis: &'a Diagnosis, locale: Locale) -> Self {
        let (text, mistake) = (diagnosis.text(locale), diagnosis.mistake.as_deref());
        Self {
            diagnosis: text.filter(|_| mistake.is_some()),
            mistake,
            failures_share: text.filter(|_| mistake.is_none()),
        }
    }
}
