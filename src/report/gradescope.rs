//! One submission as Gradescope's `results.json`.

use std::io::{self, Write};

use serde_json::json;

use super::gradebook::sections;
use super::json::write_value;
use super::look::Look;
use super::notes::notes;
use super::screen::{phrase, test_label, total_line};
use super::summary::mismatch;
use super::view::View;
use super::{transcript, wording};
use crate::results::{Scorecard, Verdict};
use crate::support::locale::Locale;
use crate::support::text::printable;

/// Without a score, Gradescope shows that the autograder failed, and records no zero.
pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (card, locale) = (view.run.scorecards.first(), look.locale);
    // HTML is the default, under which a student's printing would be markup.
    let mut document = json!({"output": output(view, card, locale)?, "output_format": "text", "test_output_format": "text", "test_name_format": "text"});
    if let Some((card, score)) = card.and_then(|card| Some((card, card.score()?))) {
        let is_void = score < 100.0 && view.policy.is_some_and(|policy| policy.all_or_nothing);
        document["score"] = json!(if is_void {
            0.0
        } else {
            rounded(points(view) * score / 100.0)
        });
        document["tests"] = tests(view, card, locale).into();
    }
    write_value(&document, out)
}

fn output(view: &View, card: Option<&Scorecard>, locale: Locale) -> io::Result<String> {
    let mut text = Vec::new();
    if let Some(card) = card {
        writeln!(text, "{}", total_line(card, locale))?;
        transcript::write(
            view.run,
            card,
            Look {
                quiet: true,
                ..Look::plain(locale)
            },
            &mut text,
        )?;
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

fn tests(view: &View, card: &Scorecard, locale: Locale) -> Vec<serde_json::Value> {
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
