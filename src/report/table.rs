//! The report for a terminal.

use std::io::{self, Write};

use super::look::{Look, NOTICE};
use super::notes::notes;
use super::view::{Layout, View};
use super::{
    benchmark, columns, conclusion, counterexample, score_table, screen, summary, transcript,
};
use crate::support::text::printable;

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (run, locale) = (view.run, look.locale);
    match &view.layout {
        _ if run.cases.len() == 0 => return Ok(()),
        Layout::Empty => {}
        Layout::Benchmark(standings) => {
            if !look.quiet {
                columns::write(&benchmark::per_case(run, locale), look, out)?;
                writeln!(out)?;
            }
            columns::write(&benchmark::overall(run, standings, locale), look, out)?;
            writeln!(out)?;
            for line in benchmark::conclusion(run, standings, locale) {
                writeln!(out, "{}", printable(&line))?;
            }
            summary::write_failures(run, look, out)?;
        }
        Layout::One(card) => {
            screen::write_one(run, card, look, out)?;
            summary::write_failures(run, look, out)?;
            transcript::write(run, card, look, out)?;
            if !look.quiet || !card.has_failed() {
                summary::write_timing(run, look, out)?;
            }
        }
        Layout::Class => score_table::write_rows(run, look, out)?,
        Layout::Solvers => {
            screen::write_side_by_side(run, look, out)?;
            summary::write_failures(run, look, out)?;
            summary::write_timing(run, look, out)?;
        }
    }
    if run.grading().is_some() {
        for (title, entries) in score_table::sections(run, locale) {
            look.write_heading(title, out)?;
            columns::write_rows(entries, look, out)?;
        }
    }
    for (position, note) in notes(view, locale).iter().enumerate() {
        let gap = if position == 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", look.paint(NOTICE, &printable(note)))?;
    }
    match &run.scorecards[..] {
        [card] if run.grading().is_some() => {
            counterexample::write_smallest(view, card, look, out)?;
            conclusion::write(run, card, look, out)
        }
        _ => Ok(()),
    }
}
