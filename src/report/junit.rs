//! JUnit XML: a suite for each contestant, and a test for each case.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::counterexample::test_form;
use super::look::Look;
use super::score_table::verdict_counts;
use super::screen::test_label;
use super::set::SetView;
use super::summary::mismatch;
use super::view::View;
use super::wording;
use crate::results::{Expected, Invalid, Scorecard, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut report = Report::new("lockjudge");
    add_suites(&mut report, view, "", look.locale);
    write_report(report, view.run.invalid.iter(), out)
}

pub(super) fn write_set(set: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut report = Report::new("lockjudge");
    for (problem, view) in &set.problems {
        add_suites(
            &mut report,
            view,
            &format!("{}: ", problem.title),
            look.locale,
        );
    }
    let not_loaded = set
        .set
        .not_loaded()
        .map(|(title, why)| Invalid::new(title, None, &why.message));
    let not_loaded = Vec::from_iter(not_loaded);
    let cases = set.problems.iter().flat_map(|(_, view)| &view.run.invalid);
    write_report(
        report,
        cases.chain(&set.set.invalid).chain(&not_loaded),
        out,
    )
}

fn add_suites(report: &mut Report, view: &View, prefix: &str, locale: Locale) {
    for card in &view.run.scorecards {
        report.add_test_suite(suite(
            &format!("{prefix}{}", card.name),
            tests_of(view, card, locale),
        ));
    }
}

fn write_report<'a>(
    mut report: Report,
    invalid: impl Iterator<Item = &'a Invalid>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let invalid = invalid.zip(1..).map(|(invalid, number)| {
        let (name, text) = (
            format!("{number}: {}", invalid.source()),
            invalid.to_string(),
        );
        test(
            &name,
            TestCaseStatus::non_success(NonSuccessKind::Error),
            "invalid",
            &text,
            &text,
        )
    });
    let invalid = Vec::from_iter(invalid);
    if !invalid.is_empty() {
        report.add_test_suite(suite("invalid input", invalid));
    }
    out.write_all(report.to_string().map_err(io::Error::other)?.as_bytes())
}

fn suite(name: &str, tests: Vec<TestCase>) -> TestSuite {
    let mut suite = TestSuite::new(printable(name).as_ref());
    // Jenkins would take all before the last dot for a package, and file `a.py` under the class `py`.
    let class = printable(name).replace('.', "\u{2024}");
    suite.set_time(tests.iter().filter_map(|test| test.time).sum());
    for mut test in tests {
        test.set_classname(&class);
        suite.add_test_case(test);
    }
    suite
}

/// GitLab shows only the `content` of a failure, so that must tell everything.
fn test(
    name: &str,
    mut status: TestCaseStatus,
    kind: &str,
    message: &str,
    content: &str,
) -> TestCase {
    status
        .set_type(kind)
        .set_message(printable(message).as_ref())
        .set_description(lines(content));
    TestCase::new(printable(name).as_ref(), status)
}

fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// Under `--expect`, a submission that is meant to fail is one test: whether it did so.
fn tests_of(view: &View, card: &Scorecard, locale: Locale) -> Vec<TestCase> {
    let meant_to_fail = card
        .entrant
        .expected
        .filter(|&expected| expected != Expected::Accepted && !card.has_judge_error());
    if let Some((expected, is_met)) = meant_to_fail.zip(card.meets_expectation()) {
        let status = if is_met {
            TestCaseStatus::success()
        } else {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        };
        let counts = verdict_counts(card, locale);
        return vec![test(
            expected.folder(),
            status,
            "expectation",
            &counts,
            &counts,
        )];
    }
    // A shard leaves the other shards' cases out.
    let own = view
        .run
        .cases
        .indices()
        .filter(|&index| view.run.interrupted || card.result(index).is_some());
    own.map(|index| test_of(view, card, index, locale))
        .collect()
}

fn test_of(view: &View, card: &Scorecard, index: usize, locale: Locale) -> TestCase {
    // Case names can repeat, and GitLab drops a test whose name does.
    let name = format!(
        "{}: {}",
        test_label(view.run, index, locale),
        view.run.cases.name(index)
    );
    let error = TestCaseStatus::non_success(NonSuccessKind::Error);
    let Some(result) = card.result(index) else {
        let text = say!(locale, "the run was interrupted", "실행이 중단되었습니다");
        return test(&name, error, "interrupted", &text, &text);
    };
    let (verdict, detail) = (result.verdict, result.detail.as_deref());
    let message = wording::message(result, locale);
    let account = detail
        .and_then(|detail| detail.trace.clone())
        .or(message.clone())
        .unwrap_or_default();
    let message = message.unwrap_or_else(|| wording::verdict(verdict, locale).to_owned());
    let mut test = match verdict {
        Verdict::Pass => test(&name, TestCaseStatus::success(), "", "", ""),
        Verdict::JudgeError => test(&name, error, verdict.word(), &message, &account),
        failure if failure.is_failure() => {
            let (message, input) = (mismatch(result, locale), view.run.cases.input(index));
            let content = format!(
                "{message}\n{}\n{account}",
                test_form(view.problem, input, result.right_answer())
            );
            test(
                &name,
                TestCaseStatus::non_success(NonSuccessKind::Failure),
                verdict.word(),
                &message,
                &content,
            )
        }
        _ => test(
            &name,
            TestCaseStatus::skipped(),
            verdict.word(),
            &message,
            &message,
        ),
    };
    test.set_time(result.time().unwrap_or_default());
    if let Some(output) = detail.and_then(|detail| detail.output.as_ref()) {
        test.set_system_out(lines(output));
    }
    test
}
