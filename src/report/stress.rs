//! The outcome of `stress`.

use std::io::{self, Write};

use serde::Serialize;

use super::counterexample::{Counterexample, MOST_SHOWN, write_diagnosis};
use super::json::{diagnosed, write_value};
use super::look::Look;
use super::{transcript, wording};
use crate::judge::stress::{Finding, Manner, Outcome};
use crate::problem::Problem;
use crate::results::picture::Picture;
use crate::results::saved::Diagnosed;
use crate::results::{Input, Members, Value, Verdict};
use crate::support::locale::Locale;
use crate::support::text::{counted, csv_cell, printable};

pub(crate) struct StressReport<'a> {
    pub problem: &'a dyn Problem,
    pub outcome: &'a Outcome,
    pub picture: Option<Picture>,
    pub seed: u64,
}

impl StressReport<'_> {
    pub fn write(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let (locale, cases, seed) = (look.locale, self.outcome.cases, self.seed);
        let tried = locale.pick(
            format!("{}, seed {seed}", counted(cases as usize, "case")),
            format!("테스트 {cases}개, 시드 {seed}"),
        );
        let Some(Finding {
            input,
            result,
            manner,
            diagnosis,
        }) = &self.outcome.finding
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
            let (problem, picture) = (self.problem, self.picture.as_ref());
            Counterexample {
                problem,
                input: &**input,
                result,
                picture,
            }
            .write(look, out)?;
            write_manifest_row(problem, &**input, &result.expected, look, out)?;
        }
        let trace = result
            .detail
            .as_ref()
            .and_then(|detail| detail.trace.clone());
        let message = || wording::message(result, locale).filter(|_| *manner == Manner::Unloadable);
        if let Some(text) = trace.or_else(message) {
            look.write_heading(locale.pick("Error", "오류"), out)?;
            transcript::write_quoted(&text, out)?;
        }
        write_diagnosis(diagnosis, look, out)
    }

    pub fn write_json(&self, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<'a> {
            found: bool,
            #[serde(flatten)]
            arguments: Members,
            expected: Option<&'a Value>,
            answer: Option<&'a Value>,
            verdict: Option<Verdict>,
            message: Option<String>,
            status: Option<Manner>,
            #[serde(flatten)]
            diagnosed: Diagnosed,
            cases: u64,
            seed: u64,
        }
        let finding = self.outcome.finding.as_ref();
        let result = finding.map(|finding| &finding.result);
        let mut values = finding
            .into_iter()
            .flat_map(|finding| finding.input.arguments());
        let mut next_value = || serde_json::from_str(&values.next()?).ok();
        let arguments = self
            .problem
            .signature()
            .names()
            .map(|name| (name.to_owned(), next_value().unwrap_or_default()));
        let document = Document {
            found: finding.is_some(),
            arguments: self.problem.stress_members(arguments.collect()),
            expected: result.map(|result| &result.expected),
            answer: result.and_then(|result| result.answer.as_ref()),
            verdict: result.map(|result| result.verdict),
            message: result.and_then(|result| wording::message(result, locale)),
            status: finding.map(|finding| finding.manner),
            diagnosed: finding
                .map(|finding| diagnosed(&finding.diagnosis, locale))
                .unwrap_or_default(),
            cases: self.outcome.cases,
            seed: self.seed,
        };
        write_value(&document, out)
    }
}

fn write_manifest_row(
    problem: &dyn Problem,
    input: &dyn Input,
    expected: &Value,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let cells = [input.arguments(), vec![expected.to_string()]].concat();
    if cells.iter().any(|cell| cell.len() > MOST_SHOWN) {
        return writeln!(
            out,
            "{}",
            look.locale.pick(
                "--format json gives the whole input.",
                "입력 전체는 --format json으로 볼 수 있습니다."
            )
        );
    }
    look.write_heading(
        look.locale
            .pick("For a manifest", "매니페스트에 붙여 넣을 행"),
        out,
    )?;
    let cells: Vec<String> = cells
        .iter()
        .map(|cell| csv_cell(&printable(cell)))
        .collect();
    let names: Vec<&str> = problem.signature().names().collect();
    writeln!(out, "{},expected\n{}", names.join(","), cells.join(","))
}
