//! The report for a terminal.

use std::io::{self, Write};

use super::{Look, screen, summary};
use crate::outcome::Run;

pub(super) fn write(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    if run.cases.is_empty() {
        return Ok(());
    }
    match &run.scorecards[..] {
        [card] => screen::write_one(card, look, out)?,
        _ => screen::write_side_by_side(run, look, out)?,
    }
    summary::write_failures(run, look, out)?;
    summary::write_timing(run, look, out)?;
    summary::write_notes(run, look, out)
}
