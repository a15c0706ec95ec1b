//! Each failing case, drawn once, with who failed it and their diagnoses.

use std::collections::BTreeMap;
use std::fmt::Write;

use maud::{Markup, html};

use crate::report::Locale;
use crate::report::drawing::{Explanation, LARGEST_DRAWN, Mark, Panel};
use crate::report::screen::test_label;
use crate::report::summary::mismatch;
use crate::results::{CaseResult, Run, Scorecard};
use crate::support::text::printable;

const MOST_DRAWN: usize = 500;
const MOST_NAMES: usize = 5;
const OPEN_AT_FIRST: usize = 3;
const CELL: usize = 16;

pub(super) fn draw(run: &Run, locale: Locale) -> Markup {
    let mut failed: BTreeMap<usize, Vec<(&Scorecard, &CaseResult)>> = BTreeMap::new();
    for card in run
        .scorecards
        .iter()
        .filter(|card| card.entrant.shared_failure.is_none())
    {
        card.failures()
            .for_each(|(index, result)| failed.entry(index).or_default().push((card, result)));
    }
    html! {
        @if !failed.is_empty() {
            h2 { (locale.pick("Failing cases", "실패한 테스트")) " (" (failed.len()) ")" }
            p.legend { @for mark in Mark::ALL { span { (panel_image(&[vec![mark]])) (mark.meaning(locale).unwrap_or_default()) } } }
            @for (position, (&index, failures)) in failed.iter().take(MOST_DRAWN).enumerate() {
                details open[position < OPEN_AT_FIRST] {
                    summary { (test_label(index, locale)) " · " (printable(&run.cases[index].name())) " · " (failures.len()) " / " (run.scorecards.len()) }
                    (case(run, index, failures, locale))
                }
            }
            @if failed.len() > MOST_DRAWN { p.note { (locale.pick(format!("The first {MOST_DRAWN} are shown."), format!("처음 {MOST_DRAWN}개만 표시합니다."))) } }
        }
    }
}

fn case(run: &Run, index: usize, failures: &[(&Scorecard, &CaseResult)], locale: Locale) -> Markup {
    let mut alike: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (card, result) in failures {
        let diagnosis = card
            .entrant
            .diagnosis
            .text(locale)
            .map(|text| format!("; {text}"))
            .unwrap_or_default();
        alike
            .entry(mismatch(result, locale) + &diagnosis)
            .or_default()
            .push(&card.name);
    }
    let puzzle = &run.cases[index].puzzle;
    let explanation = (puzzle.key().side().max(puzzle.lock().side()) <= LARGEST_DRAWN)
        .then(|| Explanation::of(puzzle, failures[0].1.expected()));
    html! {
        @if let Some(explanation) = explanation {
            p { (explanation.headline(locale)) }
            .panels { @for Panel { title, rows } in explanation.panels(locale) { figure { figcaption { (title) } (panel_image(&rows)) } } }
        }
        ul { @for (why, names) in alike {
            li { b { (printable(&names[..names.len().min(MOST_NAMES)].join(", "))) @if names.len() > MOST_NAMES { " +" (names.len() - MOST_NAMES) } } ": " (printable(&why)) }
        } }
    }
}

/// The marks that matter also carry their symbol.
fn panel_image(rows: &[Vec<Mark>]) -> Markup {
    let squares = |mark: Mark| {
        let mut path = String::new();
        for (y, row) in rows.iter().enumerate() {
            row.iter()
                .enumerate()
                .filter(|(_, cell)| **cell == mark)
                .for_each(|(x, _)| _ = write!(path, "M{x} {y}h1v1h-1z"));
        }
        path
    };
    let (width, height) = (rows[0].len(), rows.len());
    html! {
        svg.grid width=(CELL * width) height=(CELL * height) viewBox={ "0 0 " (width) " " (height) } {
            @for (kind, path) in Mark::ALL.map(squares).iter().enumerate() { @if !path.is_empty() { path class={ "m" (kind) } d=(path) {} } }
            @for (y, row) in rows.iter().enumerate() { @for (x, mark) in row.iter().enumerate() {
                @if !matches!(mark, Mark::Bump | Mark::Flat | Mark::Nothing) { text x={ (x) ".5" } y={ (y) ".76" } { (mark.glyph()) } }
            } }
        }
    }
}
