//! Reads a journal back, past whatever a crash has done to it.

use std::io::{self, BufRead, Read};

use super::error::JournalError;
use super::record::{self, JournalLine, MAGIC, VERSION};

/// No record comes near this, and a longer line need not fill the memory.
const LONGEST_LINE: u64 = 16 << 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Survey {
    /// Up to the end of the last whole line. What follows was torn.
    pub whole_bytes: u64,
    pub damaged_lines: Vec<usize>,
}

pub(super) fn header() -> String {
    format!("{MAGIC}{VERSION}\n")
}

pub(super) fn records(
    mut reader: impl BufRead,
    mut take: impl FnMut(JournalLine),
) -> Result<Survey, JournalError> {
    let mut line = Vec::new();
    reader.by_ref().take(64).read_until(b'\n', &mut line)?;
    if header().trim_end().as_bytes().starts_with(&line) {
        return Ok(Survey::default());
    }
    check_version(&line)?;
    let mut survey = Survey {
        whole_bytes: line.len() as u64,
        damaged_lines: Vec::new(),
    };
    for number in 2.. {
        let Some(length) = next_line(&mut reader, &mut line)? else {
            break;
        };
        survey.whole_bytes += length;
        match record::decode(&line) {
            Some(record) => take(record),
            None => survey.damaged_lines.push(number),
        }
    }
    Ok(survey)
}

fn check_version(line: &[u8]) -> Result<(), JournalError> {
    let version = str::from_utf8(line)
        .ok()
        .and_then(|line| line.strip_prefix(MAGIC)?.strip_suffix('\n'));
    match version.and_then(|version| version.trim_end().parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => Err(JournalError::Newer(version)),
        _ => Err(JournalError::Foreign),
    }
}

/// The length of the next whole line, whose end is left in `line`.
fn next_line(reader: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<Option<u64>> {
    let mut length = 0;
    loop {
        line.clear();
        length += reader.take(LONGEST_LINE).read_until(b'\n', line)? as u64;
        match line.last() {
            None => return Ok(None),
            Some(b'\n') => return Ok(Some(length)),
            Some(_) => {}
        }
    }
}
