//! The report for a terminal.

use std::io::{self, Write};

use super::look::{Look, NOTICE, PLAIN};
use super::notes::notes;
use super::view::{Layout, View};
use super::{
    benchmark, columns, conclusion, counterexample, score_table, screen, summary, transcript,
};
use crate::support::text::printable;

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (run, locale) = (view.run, look.locale);
    if run.cases.len() == 0 {
        return Ok(());
    }
    let stated = match &view.layout {
        Layout::One(card) => conclusion::stated_message(run, card, locale),
        _ => None,
    };
    let stated = stated.as_deref();
    match &view.layout {
        Layout::Empty => {}
        Layout::Benchmark(standings) => {
            if !look.quiet {
                columns::write(&benchmark::per_case(run, locale), look, out)?;
                writeln!(out)?;
            }
            columns::write(&benchmark::overall(run, standings, locale), look, out)?;
            writeln!(out)?;
            for line in benchmark::conclusion(run, standings, locale) {
                look.write_line(PLAIN, &printable(&line), out)?;
            }
            summary::write_failures(run, stated, look, out)?;
        }
        Layout::One(card) => {
            screen::write_one(run, card, look, out)?;
            summary::write_failures(run, stated, look, out)?;
            transcript::write(run, card, stated, look, out)?;
            if !look.quiet || !card.has_failed() {
                summary::write_timing(run, look, out)?;
            }
        }
        Layout::Class => score_table::write_rows(run, look, out)?,
        Layout::Solvers => {
            screen::write_side_by_side(run, look, out)?;
            summary::write_failures(run, stated, look, out)?;
            summary::write_timing(run, look, out)?;
        }
    }
    if run.grading().is_some() {
        for (title, entries) in score_table::sections(run, locale) {
            look.write_heading(title, out)?;
            columns::write_rows(entries, look, out)?;
        }
    }
    let notes = notes(view, locale);
    if !notes.is_empty() {
        writeln!(out)?;
    }
    for note in notes {
        look.write_line(NOTICE, &printable(&note), out)?;
    }
    match &run.scorecards[..] {
        [card] if run.grading().is_some() => {
            counterexample::write_smallest(view, card, stated, look, out)?;
            conclusion::write(run, card, look, out)
        }
        _ => Ok(()),
    }
}
