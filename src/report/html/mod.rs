//! One self-contained page. maud escapes all text, and the page's policy forbids any request.

mod failing_cases;
mod heat_map;
mod plots;

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::columns::Column;
use super::look::Look;
use super::notes::notes;
use super::view::{Layout, View};
use super::{benchmark, numbers, score_table, screen, transcript};
use crate::results::{Run, Scorecard};
use crate::support::locale::Locale;
use crate::support::text::printable;

/// A longer table is slow to lay out and sort, and the plain screen is shown instead.
const MOST_SORTED_CELLS: usize = 20_000;

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let title = view.problem.title(locale) + locale.pick(": results", ": 채점 결과");
    let body = html! { (details(view, locale)) (script()) };
    writeln!(out, "{}", page(&title, locale, body).into_string())
}

pub(super) fn script() -> Markup {
    html! { script { (PreEscaped(include_str!("page.js"))) } }
}

pub(super) fn section(title: &str, entries: &[[String; 2]]) -> Markup {
    html! {
        h2 { (title) }
        .scroll { table.pairs { @for [what, more] in entries { tr { td { (printable(what)) } td { (printable(more)) } } } } }
    }
}

/// Returns all that a page says of one problem.
pub(super) fn details(view: &View, locale: Locale) -> Markup {
    let run = view.run;
    let is_small = run.cases.len() * (run.scorecards.len() + 3) <= MOST_SORTED_CELLS;
    html! {
        p.lead { (score_table::class_line(run, locale)) }
        @for note in notes(view, locale) { p.note { (printable(&note)) } }
        @for invalid in run.invalid.iter().take(100) { p.note { (printable(&invalid.to_string())) } }
        @if let Layout::Benchmark(standings) = &view.layout {
            (table(&benchmark::overall(run, standings, locale)))
            @for line in benchmark::conclusion(run, standings, locale) { p { (printable(&line)) } }
        } @else {
            (table(&with_score_second(score_table::columns(run, &Vec::from_iter(&run.scorecards), locale))))
        }
        h2 { (locale.pick("Every case", "테스트별 결과")) }
        (heat_map::draw(run, locale))
        .plots { (plots::scores(run, locale)) (plots::times(run, locale)) (plots::growth(run, view.problem.size_name(locale), locale)) }
        @for (title, entries) in score_table::sections(run, locale) { (section(title, &entries)) }
        h2 { (locale.pick("Result screens", "결과 화면")) }
        @if is_small && run.rounds().is_some() { (table(&benchmark::per_case(run, locale))) }
        @else if is_small && run.scorecards.len() <= 8 { (table(&results(run, locale))) }
        @for card in &run.scorecards { (own_screen(run, card, locale)) }
        (failing_cases::draw(view, locale))
        footer { (printable(&conditions(run))) }
    }
}

pub(super) fn page(title: &str, locale: Locale, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(locale.pick("en", "ko")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (printable(title)) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body { h1 { (printable(title)) } (body) }
        }
    }
}

/// On a narrow screen, only the first two columns show without scrolling. The score is the first number.
fn with_score_second(mut columns: Vec<Column>) -> Vec<Column> {
    if let Some(score) = columns.iter().position(|column| column.is_number) {
        columns[1..=score].rotate_right(1);
    }
    columns
}

pub(super) fn table(columns: &[Column]) -> Markup {
    html! {
        .scroll { table.sortable {
            thead { tr { @for Column { heading, is_number, .. } in columns { th.number[*is_number] scope="col" { button { (heading) } } } } }
            tbody { @for row in 0..columns.first().map_or(0, |column| column.texts.len()) {
                tr { @for Column { is_number, texts, .. } in columns { td.number[*is_number] { (texts[row]) } } }
            } }
        } }
    }
}

/// The site's table, with each case's name.
fn results(run: &Run, locale: Locale) -> Vec<Column> {
    let column = |heading: &str, text: &dyn Fn(usize) -> String| {
        Column::of_text(heading, run.cases.indices().map(text))
    };
    let mut columns = vec![
        column(locale.pick("Test", "테스트"), &|index| {
            screen::test_label(run, index, locale)
        }),
        column(locale.pick("Case", "이름"), &|index| {
            run.cases.name(index).into_owned()
        }),
    ];
    let phrase = |card: &Scorecard, index| {
        card.result(index)
            .map(|result| screen::phrase(result, locale))
            .unwrap_or_default()
    };
    columns.extend(
        run.scorecards
            .iter()
            .map(|card| column(&card.name, &|index| phrase(card, index))),
    );
    columns
}

/// Plain text in a closed `details` costs the browser nothing until it is opened.
pub(super) fn own_screen(run: &Run, card: &Scorecard, locale: Locale) -> Markup {
    let (look, mut text) = (Look::plain(locale), Vec::new());
    screen::write_one(run, card, look, &mut text)
        .and_then(|()| transcript::write(run, card, None, look, &mut text))
        .expect("writing to memory cannot fail");
    html! { details { summary { (printable(&card.name)) " · " (numbers::score(card.score())) } pre { (String::from_utf8_lossy(&text)) } } }
}

fn conditions(run: &Run) -> String {
    let (machine, limits) = (&run.conditions.machine, &run.conditions.limits);
    let mut facts = vec![
        format!("lockjudge {}", run.conditions.version),
        format!(
            "{} ({} cores, {} {})",
            machine.cpu.as_deref().unwrap_or("?"),
            machine.cores,
            machine.os,
            machine.arch
        ),
        format!(
            "-j {} -t {} -m {}",
            run.conditions.jobs, limits.time_seconds, limits.memory_mb
        ),
    ];
    facts.extend(
        run.grading()
            .into_iter()
            .flat_map(|grading| &grading.toolchains)
            .map(|toolchain| toolchain.version.clone()),
    );
    facts.join(" · ")
}
