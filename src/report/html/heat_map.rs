//! Contestants × cases. Each verdict has its own shape as well as its own colour.

use std::fmt::Write;

use maud::{Markup, html};

use crate::report::wording;
use crate::results::{Run, Scorecard, Verdict};
use crate::support::locale::Locale;
use crate::support::text::{printable, shortened};

const ROW: usize = 14;
const LABELS: usize = 220;
const RULER: usize = 16;

/// The bars that stand for a verdict, as their top and height within a row.
fn bars(verdict: Verdict) -> &'static [(usize, usize)] {
    match verdict {
        Verdict::Pass => &[(6, 2)],
        Verdict::Wrong => &[(1, 12)],
        Verdict::Timeout => &[(1, 6)],
        Verdict::Memory => &[(7, 6)],
        Verdict::Crash => &[(1, 4), (9, 4)],
        Verdict::CompileError => &[(1, 2), (6, 2), (11, 2)],
        Verdict::Skipped => &[(11, 2)],
        Verdict::Unscored => &[(1, 2)],
        Verdict::JudgeError => &[(4, 6)],
    }
}

fn add_bars(path: &mut String, verdict: Verdict, (x, y): (f64, usize), width: f64) {
    for (top, height) in bars(verdict) {
        let _ = write!(path, "M{x:.1} {}h{width:.1}v{height}h-{width:.1}z", y + top);
    }
}

pub(super) fn draw(run: &Run, locale: Locale) -> Markup {
    let cases = run.cases.len().max(1);
    let step = (1000.0 / cases as f64).clamp(0.1, 24.0);
    let (width, height) = (
        LABELS as f64 + step * cases as f64 + 20.0,
        RULER + ROW * run.scorecards.len(),
    );
    // One path for each verdict, with neighbours joined, keeps a class of 300 light.
    let mut paths = vec![String::new(); Verdict::ALL.len()];
    for (row, card) in run.scorecards.iter().enumerate() {
        let verdicts: Vec<Option<Verdict>> = (0..run.cases.len())
            .map(|index| card.result(index).map(|result| result.verdict()))
            .collect();
        let mut first = 0;
        for stretch in verdicts.chunk_by(|left, right| left == right) {
            if let Some(verdict) = stretch[0] {
                add_bars(
                    &mut paths[verdict as usize],
                    verdict,
                    (LABELS as f64 + step * first as f64, RULER + ROW * row),
                    step * stretch.len() as f64,
                );
            }
            first += stretch.len();
        }
    }
    let swatch = |verdict| {
        let mut path = String::new();
        add_bars(&mut path, verdict, (0.0, 0), ROW as f64);
        html! { svg.swatch width=(ROW) height=(ROW) { path class=(verdict.word()) d=(path) {} } }
    };
    let label = |card: &Scorecard| match (
        &card.entrant.student,
        card.name.chars().count().checked_sub(26),
    ) {
        (Some(student), _) => shortened(&student.name, 18).into_owned(),
        (None, Some(extra @ 1..)) => {
            format!("…{}", String::from_iter(card.name.chars().skip(extra)))
        }
        (None, _) => card.name.clone(),
    };
    let names: Vec<String> = run
        .cases
        .indices()
        .take(3000)
        .map(|index| printable(&run.cases.name(index)).into_owned())
        .collect();
    let ruler_step = (60.0 / step / 10.0).ceil() as usize * 10;
    html! {
        p.legend { @for &verdict in Verdict::ALL { @if !paths[verdict as usize].is_empty() { span { (swatch(verdict)) (wording::verdict(verdict, locale)) } } } }
        .scroll {
            svg.heat role="img" aria-label=(locale.pick("Verdicts by contestant and case", "풀이별, 테스트별 결과")) width=(width) height=(height)
                data-left=(LABELS) data-top=(RULER) data-step=(step) data-row=(ROW) data-cases=(names.join("\n")) {
                @for number in [1].into_iter().chain((ruler_step..=cases).step_by(ruler_step)) {
                    text.faint x=(format!("{:.1}", LABELS as f64 + step * (number - 1) as f64)) y="11" { (number) }
                }
                @for (row, card) in run.scorecards.iter().enumerate() {
                    text.name x=(LABELS - 8) y=(RULER + ROW * row + 11) text-anchor="end" { (printable(&label(card))) }
                }
                @for (verdict, path) in Verdict::ALL.iter().zip(&paths) { @if !path.is_empty() { path class=(verdict.word()) d=(path) {} } }
            }
        }
        p.pointed.faint { "\u{a0}" }
    }
}
