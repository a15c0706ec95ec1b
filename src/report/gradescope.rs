//! One submission as Gradescope's `results.json`.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::json::write_value;
use super::look::Look;
use super::notes::notes;
use super::score_table::sections;
use super::screen::{phrase, test_label, total_line};
use super::set::SetView;
use super::summary::mismatch;
use super::view::View;
use super::{transcript, wording};
use crate::results::{Omission, Scorecard, Verdict};
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

/// Whether the student sees the cases: their names, their answers and what was printed on them.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Visibility {
    Visible,
    Hidden,
}

/// Hides the cases, unless they are a statement's examples.
pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_value(&results(view, Visibility::Hidden, look.locale)?, out)
}

pub(super) fn write_visible(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_value(&results(view, Visibility::Visible, look.locale)?, out)
}

pub(super) fn write_set(set: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_value(&joined(set, Visibility::Hidden, look.locale)?, out)
}

pub(super) fn write_set_visible(set: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_value(&joined(set, Visibility::Visible, look.locale)?, out)
}

/// Joins the results of one student's problems. There is a score only if nothing needs a review.
fn joined(set: &SetView, visibility: Visibility, locale: Locale) -> io::Result<Value> {
    let (mut text, mut tests, mut scores) = (String::new(), Vec::new(), Vec::new());
    for (problem, view) in &set.problems {
        let (title, mut own) = (
            printable(&problem.title),
            results(view, visibility, locale)?,
        );
        text += &format!("{title}\n{}\n", own["output"].as_str().unwrap_or_default());
        for mut test in own["tests"]
            .as_array_mut()
            .map(std::mem::take)
            .unwrap_or_default()
        {
            test["name"] = format!("{title}: {}", test["name"].as_str().unwrap_or_default()).into();
            tests.push(test);
        }
        scores.push(
            own["score"]
                .as_f64()
                .or(view.run.scorecards.is_empty().then_some(0.0)),
        );
    }
    let mut is_settled = set.problems.len() == set.set.problems.len() && !set.set.interrupted;
    for file in set
        .set
        .passed_over
        .iter()
        .filter(|it| it.reason != Omission::Litter)
    {
        is_settled &= !matches!(file.reason, Omission::UnclearProblem { .. });
        text += &printable(&format!(
            "{}: {}",
            file.name,
            wording::omission(&file.reason, locale)
        ));
        text.push('\n');
    }
    let mut document = with_output(text);
    let score: Option<f64> = scores.into_iter().sum();
    if let Some(score) = score.filter(|_| is_settled && !tests.is_empty()) {
        (document["score"], document["tests"]) = (json!(rounded(score)), tests.into());
    }
    Ok(document)
}

/// Stands in for the results of a command that stopped.
pub(crate) fn write_failure(
    reason: Option<&str>,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let output = match reason.map(printable) {
        Some(reason) => say!(
            locale,
            "The submission was not graded: {reason}",
            "제출물을 채점하지 못했습니다: {reason}"
        ),
        None => say!(
            locale,
            "The submission was not graded. Your instructor can see why in the autograder's output.",
            "제출물을 채점하지 못했습니다. 원인은 담당 교수가 자동 채점기 출력에서 볼 수 있습니다."
        ),
    };
    write_value(&json!({"output": output, "output_format": "text"}), out)
}

/// Without a score, Gradescope shows that the autograder failed, and records no zero.
fn results(view: &View, visibility: Visibility, locale: Locale) -> io::Result<Value> {
    let card = view.run.scorecards.first();
    let visibility = if view.run.is_of_statement() {
        Visibility::Visible
    } else {
        visibility
    };
    let mut document = with_output(output(view, visibility, locale)?);
    if let Some((card, score)) = card.and_then(|card| Some((card, card.score()?))) {
        let is_void = score < 100.0 && view.policy.is_some_and(|policy| policy.all_or_nothing);
        document["score"] = json!(if is_void {
            0.0
        } else {
            rounded(points(view) * score / 100.0)
        });
        document["tests"] = tests(view, card, visibility, locale).into();
    }
    Ok(document)
}

fn with_output(output: String) -> Value {
    // HTML is the default, under which a student's printing would be markup.
    json!({
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": Visibility::Hidden,
    })
}

/// The student always sees these words.
fn output(view: &View, visibility: Visibility, locale: Locale) -> io::Result<String> {
    let mut text = Vec::new();
    if let Some(card) = view.run.scorecards.first() {
        writeln!(text, "{}", total_line(card, locale))?;
        let saw_no_case = !card.was_called() && !card.has_judge_error();
        if visibility == Visibility::Visible || saw_no_case {
            transcript::write(view.run, card, None, Look::brief(locale), &mut text)?;
        }
    }
    for (title, entries) in sections(view.run, locale) {
        for [what, why] in entries {
            writeln!(text, "{title}: {}: {}", printable(&what), printable(&why))?;
        }
    }
    for note in notes(view, locale) {
        writeln!(text, "{}", printable(&note))?;
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn tests(view: &View, card: &Scorecard, visibility: Visibility, locale: Locale) -> Vec<Value> {
    let scored = || {
        card.results()
            .filter(|(_, result)| result.verdict.is_scored())
    };
    let weight = |index| view.run.cases.case(index).weight;
    let whole: f64 = scored().map(|(index, _)| weight(index)).sum();
    let mut tests = Vec::new();
    for (index, result) in scored() {
        let (most, has_passed) = (
            points(view) * weight(index) / whole,
            result.verdict == Verdict::Pass,
        );
        let mut lines = vec![phrase(result, locale)];
        if result.verdict.is_failure() {
            lines.push(mismatch(result, locale));
            lines.extend(
                wording::message(result, locale).filter(|message| !lines[1].ends_with(message)),
            );
        }
        tests.push(json!({
            "name": format!("{}: {}", test_label(view.run, index, locale), printable(&view.run.cases.name(index))),
            "score": if has_passed { most } else { 0.0 },
            "max_score": most,
            "visibility": visibility,
            "status": if has_passed { "passed" } else { "failed" },
            "output": Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n"),
        }));
    }
    tests
}

fn points(view: &View) -> f64 {
    view.policy.map_or(100.0, |policy| policy.points)
}

fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4
}
