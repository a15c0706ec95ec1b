//! The six-column table that people paste into blogs.

use std::io::{self, Write};

use super::columns::Column;
use super::look::Look;
use super::notes::notes;
use super::screen::{test_label, total_line, wording};
use super::summary::mismatch;
use super::view::{Layout, View};
use super::{benchmark, comparison, score_table, transcript};
use crate::judge::compare::Comparison;
use crate::results::{CaseResult, Run, Scorecard};
use crate::support::locale::Locale;
use crate::support::text::printable;

/// More files than this are a class, which gets no table for each.
const MOST_VARIANTS: usize = 20;

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (run, locale) = (view.run, look.locale);
    if let Some(comparison) = view.comparison {
        write_comparison(comparison, locale, out)?;
    }
    match &view.layout {
        Layout::Empty => {}
        Layout::One(card) => write_card(run, card, locale, out)?,
        Layout::Solvers => write_each_card(run, locale, out)?,
        Layout::Class => {
            write_columns(
                &score_table::columns(run, &Vec::from_iter(&run.scorecards), locale),
                out,
            )?;
            writeln!(out, "\n{}", score_table::class_line(run, locale))?;
            // Files that belong to no student are one author's variants.
            if run
                .scorecards
                .iter()
                .all(|card| card.entrant.student.is_none())
                && run.scorecards.len() <= MOST_VARIANTS
            {
                writeln!(out)?;
                write_each_card(run, locale, out)?;
            }
        }
        Layout::Benchmark(standings) => {
            write_columns(&benchmark::overall(run, standings, locale), out)?;
            for line in benchmark::conclusion(run, standings, locale) {
                writeln!(out, "\n{}", escaped(&line))?;
            }
            if !look.quiet {
                writeln!(out)?;
                write_columns(&benchmark::per_case(run, locale), out)?;
            }
        }
    }
    for (title, entries) in run
        .grading()
        .map_or_else(Vec::new, |_| score_table::sections(run, locale))
    {
        write_section(title, &entries, out)?;
    }
    notes(view, locale)
        .iter()
        .try_for_each(|note| writeln!(out, "\n{}", escaped(note)))
}

pub(super) fn write_section(
    title: &str,
    entries: &[[String; 2]],
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "\n### {title}\n")?;
    let mut entries = entries.iter();
    entries.try_for_each(|[what, more]| writeln!(out, "- {}: {}", escaped(what), escaped(more)))
}

fn write_each_card(run: &Run, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    for (position, card) in run.scorecards.iter().enumerate() {
        let gap = if position > 0 { "\n" } else { "" };
        writeln!(out, "{gap}### {}\n", escaped(&card.name))?;
        write_card(run, card, locale, out)?;
    }
    Ok(())
}

pub(super) fn write_comparison(
    comparison: &Comparison,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{}\n", comparison::summary(comparison, locale))?;
    for (title, rows) in comparison::changes(comparison, locale) {
        writeln!(out, "### {title}\n")?;
        for row in rows {
            let [contestant, case, what] = row.map(|text| escaped(&text));
            writeln!(out, "- {contestant}, {case}: {what}")?;
        }
        writeln!(out)?;
    }
    comparison
        .warnings
        .iter()
        .try_for_each(|warning| writeln!(out, "{}\n", escaped(warning.text(locale))))
}

pub(super) fn write_columns(columns: &[Column], out: &mut dyn Write) -> io::Result<()> {
    let mut row = |cell: &dyn Fn(&Column) -> String| {
        let cells: Vec<String> = columns.iter().map(cell).collect();
        writeln!(out, "| {} |", cells.join(" | "))
    };
    row(&|column| escaped(&column.heading))?;
    row(&|column| if column.is_number { "---:" } else { "---" }.to_owned())?;
    (0..columns[0].texts.len()).try_for_each(|index| row(&|column| escaped(&column.texts[index])))
}

pub(super) fn write_card(
    run: &Run,
    card: &Scorecard,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let headings = locale.pick(
        "Test number | Result | Memory and time",
        "테스트 번호 | 통과여부 | 메모리 및 시간",
    );
    writeln!(out, "| {headings} | {headings} |\n|{}", " --- |".repeat(6))?;
    let results: Vec<(usize, &CaseResult)> = card.results().collect();
    let (left, right) = results.split_at(results.len().div_ceil(2));
    let cells = |&(index, result): &(usize, &CaseResult)| {
        let (word, bracket) = wording(result, locale);
        format!("{} | {word} | {bracket}", test_label(run, index, locale))
    };
    for (row, first) in left.iter().enumerate() {
        writeln!(
            out,
            "| {} | {} |",
            cells(first),
            right.get(row).map_or_else(|| " |  | ".to_owned(), cells)
        )?;
    }
    writeln!(out, "\n{}", total_line(card, locale))?;
    for (position, (index, result)) in card.failed_calls().enumerate() {
        let gap = if position == 0 { "\n" } else { "" };
        writeln!(
            out,
            "{gap}- {}, {}: {}",
            test_label(run, index, locale),
            escaped(&run.cases.name(index)),
            escaped(&mismatch(result, locale))
        )?;
    }
    for (title, text) in transcript::excerpts(run, card, None, Look::brief(locale)) {
        // Indentation makes a code block that no content can close.
        writeln!(out, "\n### {title}\n")?;
        transcript::shown_lines(&text).try_for_each(|line| writeln!(out, "    {line}"))?;
    }
    Ok(())
}

/// Users' text as text: no markup, link, HTML or new cell can come of it.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => {
                safe.extend(['\\', character])
            }
            _ => safe.push(character),
        }
    }
    safe
}
