//! Puts the blocks back in order: joins cut lines, reads loose text, and numbers the lines.

use super::block::{Block, BlockReader, Piece};
use super::cells::{Openness, closes_a_quote};
use super::dialect::Manifest;
use super::line_kinds::{is_comment, is_empty_row, is_whole_case};
use crate::case_file::CaseFileError;
use crate::lock_and_key::load::error::LoadError;
use crate::lock_and_key::load::fields::CasePart;
use crate::lock_and_key::puzzle::Suite;
use crate::support::encoding::{MOST_CASE_BYTES, TextError};
use crate::support::lines::first_line;

pub(super) struct Assembler<'a> {
    manifest: &'a Manifest<'a>,
    reader: BlockReader<'a>,
    suite: Suite,
    /// This is the number of the next whole line.
    line: u64,
    /// Each pair gives a case's index, and how far line numbers are ahead of indices from that case
    /// on.
    line_leads: Vec<(usize, u64)>,
    /// This is a line that is not complete yet.
    cut: Vec<u8>,
    cut_is_too_long: bool,
    /// This holds the loose lines of a record that is still open.
    record: Vec<String>,
    record_bytes: usize,
    openness: Openness,
    has_stopped: bool,
    /// This turns false at the first line that is not UTF-8. Such a line is always loose.
    pub is_utf8: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(manifest: &'a Manifest, line: u64) -> Self {
        Self {
            manifest,
            reader: BlockReader::new(manifest),
            suite: Suite::default(),
            line,
            line_leads: Vec::new(),
            cut: Vec::new(),
            cut_is_too_long: false,
            record: Vec::new(),
            record_bytes: 0,
            openness: Openness::default(),
            has_stopped: false,
            is_utf8: true,
        }
    }

    pub fn add(&mut self, block: Block) {
        self.suite.append(block.grid_files);
        for piece in block.pieces {
            match piece {
                Piece::LineEnd(bytes) => {
                    self.fragment(&bytes);
                    self.whole_line();
                }
                Piece::LineStart(bytes) => self.fragment(&bytes),
                Piece::Loose(bytes) => {
                    let mut rest = &bytes[..];
                    while !rest.is_empty() {
                        let (length, with_end) = first_line(rest);
                        self.loose_line(&rest[..length]);
                        rest = &rest[with_end..];
                    }
                }
                Piece::Cases(cases) => self.cases(cases),
            }
        }
    }

    /// Records that the rest of the file could not be read.
    pub fn abandon(&mut self, error: TextError) {
        self.cut.clear();
        self.reject(self.line, error.into());
    }

    /// Returns the cases with their line numbers, or `None` if a line was not UTF-8.
    pub fn finish(mut self) -> Option<Suite> {
        if !self.cut.is_empty() {
            self.cut.push(b'\n');
            self.whole_line();
        }
        self.end_record();
        self.suite.append(self.reader.records.grid_files);
        // Many rows may name the same grid file.
        self.suite
            .warnings
            .sort_by_cached_key(|warning| String::from(warning.clone()));
        self.suite.warnings.dedup();
        let leads = &self.line_leads;
        self.suite.update_in_parallel(|index, case| {
            let run = leads.partition_point(|&(first, _)| first <= index) - 1;
            case.line = (index as u64 + leads[run].1) as u32;
        });
        self.is_utf8.then_some(self.suite)
    }

    fn fragment(&mut self, bytes: &[u8]) {
        if self.cut.ends_with(b"\r") && !bytes.starts_with(b"\n") {
            self.whole_line();
        }
        if self.cut.len() > MOST_CASE_BYTES {
            self.cut.drain(..self.cut.len() - 1);
            self.cut_is_too_long = true;
        }
        self.cut.extend(bytes);
    }

    fn whole_line(&mut self) {
        let mut line = std::mem::take(&mut self.cut);
        if std::mem::take(&mut self.cut_is_too_long) {
            self.end_record();
            self.reject(
                self.line,
                LoadError::LineTooLong {
                    megabytes: MOST_CASE_BYTES >> 20,
                },
            );
            self.line += 1;
            return;
        }
        let length = first_line(&line).0;
        // The quick reader looks a little past the end of a grid.
        line.extend([0; 64]);
        let mut cases = Vec::new();
        self.reader.line(&line, &mut cases);
        if cases.is_empty() {
            self.loose_line(&line[..length]);
        } else {
            self.cases(Suite::of(cases));
        }
        line.clear();
        self.cut = line;
    }

    fn cases(&mut self, cases: Suite) {
        self.end_record();
        let count = cases.len() as u64;
        self.append(self.line, cases);
        self.line += count;
    }

    fn append(&mut self, first_line: u64, cases: Suite) {
        if self.has_stopped {
            return;
        }
        let index = self.suite.len();
        let lead = first_line - index as u64;
        if self.line_leads.last().is_none_or(|&(_, last)| last != lead) {
            self.line_leads.push((index, lead));
        }
        self.suite.append(cases);
    }

    fn loose_line(&mut self, bytes: &[u8]) {
        let Ok(line) = String::from_utf8(bytes.to_vec()) else {
            self.is_utf8 = false;
            return;
        };
        let dialect = &self.manifest.dialect;
        if !self.record.is_empty()
            && is_whole_case(&line)
            && !closes_a_quote(&line, dialect.delimiter)
        {
            self.end_record();
        }
        self.line += 1;
        if self.record.is_empty()
            && is_comment(
                &line,
                matches!(
                    dialect.columns[0],
                    None | Some(CasePart::Name | CasePart::Family)
                ),
            )
        {
            return;
        }
        let is_open = self.openness.after(&line, self.manifest.dialect.delimiter);
        self.record_bytes += line.len() + 32;
        self.record.push(line);
        if !is_open || self.record_bytes > 4 * MOST_CASE_BYTES {
            self.end_record();
        }
    }

    /// Reads the lines gathered so far as one record.
    fn end_record(&mut self) {
        if self.record.is_empty() {
            return;
        }
        let lines = std::mem::take(&mut self.record);
        let first = self.line - lines.len() as u64;
        let unclosed = std::mem::take(&mut self.openness).in_quotes();
        self.record_bytes = 0;
        let text = lines.join("\n");
        if is_empty_row(&text) {
            return;
        }
        let error = match self.reader.records.read(&text) {
            _ if unclosed => CaseFileError::OpenQuote.into(),
            Ok(case) => {
                return self.append(first, Suite::of(vec![case]));
            }
            Err(error) => error,
        };
        match self.reader.records.header_agrees(&text) {
            Some(true) => {}
            Some(false) => {
                self.reject(first, LoadError::HeaderDiffers);
                self.has_stopped = true;
            }
            None => self.reject(first + error.lines_in, error.cause),
        }
    }

    fn reject(&mut self, line: u64, error: LoadError) {
        if !self.has_stopped {
            self.suite
                .invalid
                .push(self.manifest.source.invalid(Some(line), error));
        }
    }
}
