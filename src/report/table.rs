//! The report for a terminal.

use std::io::{self, Write};

use super::{Look, benchmark, counterexample, gradebook, screen, summary, transcript};
use crate::judge::timing::standings;
use crate::results::Run;
use crate::support::text::printable;

pub(super) fn write(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    match &run.scorecards[..] {
        _ if run.cases.is_empty() => return Ok(()),
        [] => {}
        _ if run.rounds.is_some() => {
            if !look.quiet {
                gradebook::write_columns(&benchmark::per_case(run, look.locale), look, out)?;
                writeln!(out)?;
            }
            let standings = standings(run);
            gradebook::write_columns(&benchmark::overall(run, &standings, look.locale), look, out)?;
            writeln!(
                out,
                "\n{}",
                benchmark::conclusion(run, &standings, look.locale)
                    .iter()
                    .map(|line| printable(line))
                    .collect::<Vec<_>>()
                    .join("\n")
            )?;
            summary::write_failures(run, look, out)?;
        }
        [card] => {
            screen::write_one(card, look, out)?;
            summary::write_failures(run, look, out)?;
            transcript::write(card, look, out)?;
            summary::write_timing(run, look, out)?;
        }
        _ if run.grading.is_some() => gradebook::write_rows(run, look, out)?,
        _ => {
            screen::write_side_by_side(run, look, out)?;
            summary::write_failures(run, look, out)?;
            summary::write_timing(run, look, out)?;
        }
    }
    if run.grading.is_some() {
        gradebook::write_sections(run, look, out)?;
    }
    summary::write_notes(run, look, out)?;
    match &run.scorecards[..] {
        [card] if run.grading.is_some() => counterexample::write_smallest(run, card, look, out),
        _ => Ok(()),
    }
}
