//! CSV that a spreadsheet opens as it is: one row for each contestant and case.

use std::io::{self, Write};

use super::Look;
use crate::outcome::Run;
use crate::text::printable;

pub(super) fn write(run: &Run, _: Look, out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = Sheet::new(
        out,
        &["contestant", "test", "case", "verdict", "expected", "answer", "time_ms", "memory_mb", "message"],
    )?;
    for card in &run.scorecards {
        for (index, result) in card.results() {
            sheet.row(&[
                text(&card.name),
                (index + 1).to_string(),
                text(&run.cases[index].name()),
                result.verdict.to_string(),
                result.expected.to_string(),
                optional(result.answer),
                optional(result.time_ms()),
                optional(result.memory_mb()),
                text(result.message().unwrap_or_default()),
            ])?;
        }
    }
    sheet.finish()
}

pub(super) struct Sheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Sheet<'a> {
    pub fn new(out: &'a mut dyn Write, headings: &[&str]) -> io::Result<Self> {
        // Without the mark, Excel reads the file in the system's code page and garbles Korean.
        out.write_all("\u{feff}".as_bytes())?;
        let mut sheet = Self(csv::Writer::from_writer(out));
        sheet.row(headings)?;
        Ok(sheet)
    }

    pub fn row(&mut self, cells: &[impl AsRef<[u8]>]) -> io::Result<()> {
        // The crate's own conversion would hide a closed pipe behind `ErrorKind::Other`.
        self.0.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Users' text, with an apostrophe before anything that a spreadsheet would run as a formula.
pub(super) fn text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, printable(text))
}
