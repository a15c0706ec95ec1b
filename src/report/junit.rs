//! JUnit XML: a suite for each contestant, and a test for each case. maud escapes the markup, and
//! `printable` the control characters that XML forbids even when escaped.

use std::io::{self, Write};

use maud::{Markup, html};

use super::summary::mismatch;
use super::{Locale, Look, wording};
use crate::results::{CaseResult, Expected, Run, Scorecard, Verdict};
use crate::support::text::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Passed,
    Failed,
    Error,
    Skipped,
}

struct Test {
    name: String,
    status: Status,
    kind: &'static str,
    seconds: f64,
    message: String,
    text: String,
    output: Option<String>,
}

impl Test {
    fn plain(name: &str, status: Status, kind: &'static str, message: &str) -> Self {
        Self {
            name: name.to_owned(),
            status,
            kind,
            seconds: 0.0,
            message: message.to_owned(),
            text: String::new(),
            output: None,
        }
    }

    fn of(name: &str, result: Option<&CaseResult>, locale: Locale) -> Self {
        let Some(result) = result else {
            return Self::plain(
                name,
                Status::Error,
                "interrupted",
                locale.pick("the run was interrupted", "실행이 중단되었습니다"),
            );
        };
        let status = match result.verdict() {
            Verdict::Pass => Status::Passed,
            Verdict::JudgeError => Status::Error,
            verdict if verdict.is_failure() => Status::Failed,
            _ => Status::Skipped,
        };
        let message = if status == Status::Failed {
            mismatch(result, locale)
        } else {
            wording::message(result, locale)
                .unwrap_or_else(|| wording::verdict(result.verdict(), locale).to_owned())
        };
        let detail = result.detail.as_deref().cloned().unwrap_or_default();
        let seconds = result.time().unwrap_or_default().as_secs_f64();
        Self {
            seconds,
            text: detail
                .trace
                .or_else(|| wording::message(result, locale))
                .unwrap_or_default(),
            output: detail.output,
            ..Self::plain(name, status, result.verdict().word(), &message)
        }
    }
}

/// Under `--expect`, a submission that is meant to fail is one test: whether it did so.
fn tests_of(run: &Run, card: &Scorecard, locale: Locale) -> Vec<Test> {
    match card.entrant.expected.filter(|expected| {
        *expected != Expected::Accepted
            && card.is_complete()
            && card.count(Verdict::JudgeError) == 0
    }) {
        Some(expected) => {
            let status = if expected.is_met_by(card) {
                Status::Passed
            } else {
                Status::Failed
            };
            vec![Test::plain(
                expected.folder(),
                status,
                "expectation",
                &super::gradebook::verdict_counts(card, locale),
            )]
        }
        None => run
            .cases
            .iter()
            .enumerate()
            // A shard leaves the other shards' cases out.
            .filter(|(index, _)| run.interrupted || card.result(*index).is_some())
            .map(|(index, case)| Test::of(&case.name(), card.result(index), locale))
            .collect(),
    }
}

fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

fn count(tests: &[Test], status: Status) -> usize {
    tests.iter().filter(|test| test.status == status).count()
}

fn suite(name: &str, tests: &[Test]) -> Markup {
    let seconds = |seconds: f64| format!("{seconds:.3}");
    html! {
        testsuite name=(printable(name)) tests=(tests.len()) failures=(count(tests, Status::Failed)) errors=(count(tests, Status::Error))
            skipped=(count(tests, Status::Skipped)) time=(seconds(tests.iter().fold(0.0, |sum, test| sum + test.seconds))) {
            @for test in tests {
                "\n"
                testcase classname=(printable(name)) name=(printable(&test.name)) time=(seconds(test.seconds)) {
                    @match test.status {
                        Status::Passed => {}
                        Status::Failed => failure type=(test.kind) message=(printable(&test.message)) { (lines(&test.text)) },
                        Status::Error => error type=(test.kind) message=(printable(&test.message)) { (lines(&test.text)) },
                        Status::Skipped => skipped message=(printable(&test.message)) {},
                    }
                    @if let Some(output) = &test.output { system-out { (lines(output)) } }
                }
            }
        }
    }
}

pub(super) fn write(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let invalid = run.cases.invalid.iter().map(|invalid| {
        Test::plain(
            invalid.source(),
            Status::Error,
            "invalid",
            &invalid.to_string(),
        )
    });
    let mut suites: Vec<(&str, Vec<Test>)> = run
        .scorecards
        .iter()
        .map(|card| (card.name(), tests_of(run, card, look.locale)))
        .collect();
    suites.extend((!run.cases.invalid.is_empty()).then(|| ("invalid input", invalid.collect())));
    let total = |each: &dyn Fn(&[Test]) -> usize| {
        suites.iter().map(|(_, tests)| each(tests)).sum::<usize>()
    };
    let document = html! {
        testsuites name="lockjudge" tests=(total(&<[Test]>::len)) failures=(total(&|tests| count(tests, Status::Failed)))
            errors=(total(&|tests| count(tests, Status::Error))) {
            @for (name, tests) in &suites { "\n" (suite(name, tests)) }
        }
    };
    writeln!(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}",
        document.into_string()
    )
}
