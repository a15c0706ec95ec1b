//! Each failing case, drawn once, with who failed it and their diagnoses.

use std::collections::BTreeMap;
use std::fmt::Write;

use maud::{Markup, html};

use crate::report::screen::test_label;
use crate::report::summary::mismatch;
use crate::report::view::{MOST_DRAWN, View, failures_by_case};
use crate::results::picture::{Mark, Panel};
use crate::results::{CaseResult, Scorecard};
use crate::support::locale::Locale;
use crate::support::text::printable;

const MOST_NAMES: usize = 5;
const OPEN_AT_FIRST: usize = 3;
const CELL: usize = 16;

pub(super) fn draw(view: &View, locale: Locale) -> Markup {
    let (run, failed) = (view.run, failures_by_case(view.run));
    let legend = view
        .illustrations
        .pictures
        .values()
        .next()
        .map_or(&[][..], |picture| &picture.legend);
    html! {
        @if !failed.is_empty() {
            h2 { (locale.pick("Failing cases", "실패한 테스트")) " (" (failed.len()) ")" }
            p.legend { @for (kind, mark) in legend.iter().enumerate() { span { (panel_image(&[vec![Some(kind)]], legend)) (mark.meaning) } } }
            @for (position, (&index, failures)) in failed.iter().take(MOST_DRAWN).enumerate() {
                details open[position < OPEN_AT_FIRST] {
                    summary { (test_label(run, index, locale)) " · " (printable(&run.cases.name(index))) " · " (failures.len()) " / " (run.scorecards.len()) }
                    (case(view, index, failures, locale))
                }
            }
            @if failed.len() > MOST_DRAWN { p.note { (locale.pick(format!("The first {MOST_DRAWN} are shown."), format!("처음 {MOST_DRAWN}개만 표시합니다."))) } }
        }
    }
}

fn case(
    view: &View,
    index: usize,
    failures: &[(&Scorecard, &CaseResult)],
    locale: Locale,
) -> Markup {
    let mut alike: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (card, result) in failures {
        let diagnosis = card
            .diagnosis
            .text(locale)
            .map(|text| format!("; {text}"))
            .unwrap_or_default();
        alike
            .entry(mismatch(result, locale) + &diagnosis)
            .or_default()
            .push(&card.name);
    }
    html! {
        @if let Some(picture) = view.illustrations.pictures.get(&index) {
            p { (picture.headline) }
            .panels { @for Panel { title, rows } in &picture.panels { figure { figcaption { (title) } (panel_image(rows, &picture.legend)) } } }
        }
        ul { @for (why, names) in alike {
            li { b { (printable(&names[..names.len().min(MOST_NAMES)].join(", "))) @if names.len() > MOST_NAMES { " +" (names.len() - MOST_NAMES) } } ": " (printable(&why)) }
        } }
    }
}

/// The legend's first two marks are the background, and the others also carry their glyph.
fn panel_image(rows: &[Vec<Option<usize>>], legend: &[Mark]) -> Markup {
    let squares = |kind: usize| {
        let mut path = String::new();
        for (y, row) in rows.iter().enumerate() {
            row.iter()
                .enumerate()
                .filter(|(_, cell)| **cell == Some(kind))
                .for_each(|(x, _)| _ = write!(path, "M{x} {y}h1v1h-1z"));
        }
        path
    };
    let (width, height) = (rows[0].len(), rows.len());
    html! {
        svg.grid width=(CELL * width) height=(CELL * height) viewBox={ "0 0 " (width) " " (height) } {
            @for (kind, path) in (0..legend.len()).map(squares).enumerate() { @if !path.is_empty() { path class={ "m" (kind) } d=(path) {} } }
            @for (y, row) in rows.iter().enumerate() { @for (x, mark) in row.iter().enumerate() {
                @if let Some(kind @ 2..) = *mark { text x={ (x) ".5" } y={ (y) ".76" } { (legend[kind].glyph) } }
            } }
        }
    }
}
