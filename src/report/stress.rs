//! The outcome of `stress`.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::counterexample::{Counterexample, MOST_SHOWN, write_diagnosis};
use super::json::{diagnosed, write_value};
use super::look::{BAD, GOOD, Look, PLAIN};
use super::{transcript, wording};
use crate::judge::stress::{ChangedLine, Coverage, Finding, Fix, FixSearch, Manner, Outcome};
use crate::problem::{Legality, Problem};
use crate::results::picture::Picture;
use crate::results::saved::Diagnosed;
use crate::results::{Input, Members, Value, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::text::{counted, csv_cell, printable};

pub(crate) struct StressReport<'a> {
    pub problem: &'a dyn Problem,
    pub outcome: &'a Outcome,
    pub picture: Option<Picture>,
    pub seed: u64,
    /// Messages call the source by this name.
    pub name: &'a str,
    pub time_limit: Duration,
    pub fix: Option<FixSearch>,
}

impl StressReport<'_> {
    pub fn write(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let (locale, cases, seed) = (look.locale, self.outcome.coverage.questions, self.seed);
        let tried = locale.pick(
            format!("{}, seed {seed}", counted(cases as usize, "case")),
            format!("테스트 {cases}개, 시드 {seed}"),
        );
        let Some(Finding {
            input,
            result,
            manner,
            diagnosis,
            ..
        }) = &self.outcome.finding
        else {
            let nothing = say!(
                locale,
                "No failure was found ({tried}).",
                "실패하는 입력을 찾지 못했습니다 ({tried})."
            );
            look.write_line(PLAIN, &nothing, out)?;
            self.write_coverage(locale, out)?;
            let basis = self.problem.basis();
            let dominant = self.outcome.coverage.dominant_answer();
            let lines = basis
                .iter()
                .flat_map(|basis| wording::basis_of_search(basis, locale))
                .chain(
                    dominant.map(|(answer, share)| wording::dominant_answer(answer, share, locale)),
                );
            return lines
                .into_iter()
                .try_for_each(|line| look.write_line(PLAIN, &printable(&line), out));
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
        look.write_line(PLAIN, &format!("{headline} ({tried})."), out)?;
        if *manner != Manner::Unloadable {
            let (problem, picture) = (self.problem, self.picture.as_ref());
            Counterexample {
                problem,
                input: &**input,
                result,
                picture,
            }
            .write(look, out)?;
            write_manifest_row(problem, &**input, result.right_answer(), look, out)?;
            if let Some(basis) = problem.basis() {
                look.write_heading(locale.pick("What this rests on", "이 결과의 근거"), out)?;
                let limit = if result.verdict == Verdict::Timeout {
                    input.time_limit()
                } else {
                    None
                };
                for line in wording::basis_of_finding(&basis, limit, locale) {
                    look.write_line(PLAIN, &printable(&line), out)?;
                }
            }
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
        if let Some(output) = result
            .detail
            .as_ref()
            .and_then(|detail| detail.output.as_ref())
        {
            look.write_heading(locale.pick("Output", "출력"), out)?;
            transcript::write_quoted(output, out)?;
        }
        write_diagnosis(self.problem, diagnosis, look, out)?;
        self.write_fix(look, out)
    }

    fn write_coverage(&self, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
        let Coverage {
            sizes,
            slowest_call,
            ..
        } = &self.outcome.coverage;
        let sizes = Vec::from_iter(sizes.iter().copied());
        let mut runs: Vec<&[usize]> = sizes.chunk_by(|size, next| size + 1 == *next).collect();
        if runs.len() > 4 {
            runs = vec![&sizes];
        }
        let span = |run: &&[usize]| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        };
        let (name, spans) = (
            self.problem.size_name(locale),
            Vec::from_iter(runs.iter().map(span)).join(", "),
        );
        if !sizes.is_empty() {
            writeln!(
                out,
                "{}",
                say!(
                    locale,
                    "Sizes covered: {name} = {spans}.",
                    "시험한 크기: {name} = {spans}."
                )
            )?;
        }
        let (slowest, limit) = (slowest_call.as_secs_f64(), self.time_limit.as_secs_f64());
        if slowest > limit / 2.0 {
            let warning = say!(
                locale,
                "Warning: the slowest call took {slowest:.2} s, near the limit of {limit} s.",
                "주의: 가장 느린 호출이 {slowest:.2}초로 제한 {limit}초에 가깝습니다."
            );
            writeln!(out, "{warning}")?;
        }
        Ok(())
    }

    fn write_fix(&self, look: Look, out: &mut dyn Write) -> io::Result<()> {
        let (Some(search), locale) = (&self.fix, look.locale) else {
            return Ok(());
        };
        look.write_heading(locale.pick("Fix", "수정 제안"), out)?;
        let conclusion = match search {
            FixSearch::Found(Fix { edits, cases }) => {
                write_diff(self.name, edits, look, out)?;
                say!(
                    locale,
                    "With this edit it passed the case above and {cases} others. That is evidence, not proof.\nYour file was not changed.",
                    "이렇게 고치면 위 입력과 다른 테스트 {cases}개를 통과합니다. 옳다는 근거일 뿐 증명은 아닙니다.\n파일은 바꾸지 않았습니다."
                )
            }
            FixSearch::Nothing {
                tried,
                is_cut_short: true,
            } => say!(
                locale,
                "No fix was found in the {tried} edits that the budget allowed; raise --budget.",
                "제한 시간 안에 시도한 수정 {tried}개로는 고치지 못했습니다. --budget을 늘려 보세요."
            ),
            FixSearch::Nothing { tried, .. } => say!(
                locale,
                "No fix was found among {tried} small edits.",
                "작은 수정 {tried}개를 시도했지만 고치지 못했습니다."
            ),
            FixSearch::NotTried => say!(
                locale,
                "No fix was sought: that needs a source of at most 30 KB that builds, and fails the same way each time.",
                "수정을 찾지 않았습니다. 빌드되고 매번 똑같이 틀리는 30KB 이하의 소스가 필요합니다."
            ),
        };
        look.write_line(PLAIN, &conclusion, out)
    }

    /// Reads the line of a failure from its message, which has the innermost place in the source.
    fn line(&self) -> Option<usize> {
        let result = &self.outcome.finding.as_ref()?.result;
        let texts = [
            wording::message(result, Locale::English),
            result.detail.as_ref()?.trace.clone(),
        ];
        let after_name = |rest: &str| {
            let number = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
            number
                .split(|letter: char| !letter.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        texts
            .iter()
            .flatten()
            .find_map(|text| text.rsplit(self.name).find_map(after_name))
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
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<usize>,
            output: Option<&'a str>,
            fix: Option<&'a Fix>,
            cases: u64,
            found_after: Option<u64>,
            seed: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            legal_by: Option<Legality>,
            #[serde(skip_serializing_if = "Option::is_none")]
            dominant_answer: Option<&'a Value>,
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
            expected: result.map(|result| result.right_answer()),
            answer: result.and_then(|result| result.given_answer()),
            verdict: result.map(|result| result.verdict),
            message: result.and_then(|result| wording::message(result, locale)),
            status: finding.map(|finding| finding.manner),
            diagnosed: finding
                .map(|finding| diagnosed(&finding.diagnosis, locale))
                .unwrap_or_default(),
            line: self.line(),
            output: result.and_then(|result| result.detail.as_ref()?.output.as_deref()),
            fix: match &self.fix {
                Some(FixSearch::Found(fix)) => Some(fix),
                _ => None,
            },
            cases: self.outcome.coverage.questions,
            found_after: finding.map(|finding| finding.found_after),
            seed: self.seed,
            legal_by: self.problem.basis().map(|basis| basis.legality),
            dominant_answer: if finding.is_none() {
                self.outcome
                    .coverage
                    .dominant_answer()
                    .map(|(answer, _)| answer)
            } else {
                None
            },
        };
        write_value(&document, out)
    }
}

fn write_diff(
    name: &str,
    changes: &[ChangedLine],
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "--- {0}\n+++ {0}", printable(name))?;
    let shown = |sign, line: &str| format!("{sign}{}", printable(&line.replace('\t', "    ")));
    let mut added = 0;
    for ChangedLine {
        line,
        before,
        after,
    } in changes
    {
        let (first, second) = match after.split_once('\n') {
            Some((new, _)) => {
                writeln!(out, "@@ -{line} +{},2 @@", line + added)?;
                added += 1;
                (look.paint(GOOD, &shown('+', new)), shown(' ', before))
            }
            None => {
                writeln!(out, "@@ -{line} +{} @@", line + added)?;
                (
                    look.paint(BAD, &shown('-', before)),
                    look.paint(GOOD, &shown('+', after)),
                )
            }
        };
        writeln!(out, "{first}\n{second}")?;
    }
    Ok(())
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
