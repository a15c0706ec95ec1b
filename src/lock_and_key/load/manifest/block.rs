//! Sorts one block's lines into cases and loose text, knowing nothing of the blocks around it.

use super::cells::{Openness, closes_a_quote};
use super::dialect::Manifest;
use super::quick;
use super::record::RecordReader;
use crate::lock_and_key::puzzle::{Case, Suite};

use crate::support::lines::first_line;

pub(super) enum Piece {
    /// These are cases on consecutive lines, still without their line numbers.
    Cases(Suite),
    /// These are whole lines that are not cases on their own.
    Loose(Vec<u8>),
    /// This is the rest of the line that the block's start cut.
    LineEnd(Vec<u8>),
    /// This is what the block holds of the line that its end cuts.
    LineStart(Vec<u8>),
}

pub(super) struct Block {
    pub pieces: Vec<Piece>,
    pub grid_files: Suite,
}

pub(super) struct BlockReader<'a> {
    manifest: &'a Manifest<'a>,
    pub records: RecordReader<'a>,

    /// So many cases were in the last run of them, and about as many will be in the next.
    last_run: usize,
}

impl<'a> BlockReader<'a> {
    pub fn new(manifest: &'a Manifest) -> Self {
        Self {
            manifest,
            records: RecordReader::new(manifest),
            last_run: 0,
        }
    }

    pub fn read(&mut self, bytes: &[u8]) -> Block {
        // A final CR may be half of a CRLF, so it stays with the cut line.
        let settled = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        let end = memchr::memrchr2(b'\n', b'\r', settled).map_or(0, |last| last + 1);
        let start = first_line(&bytes[..end]).1;
        let mut pieces =
            Vec::from_iter((start > 0).then(|| Piece::LineEnd(bytes[..start].to_vec())));
        let (mut at, mut cases) = (start, Vec::with_capacity(self.last_run + self.last_run / 8));
        while at < end {
            let before = cases.len();
            let length = self.line(&bytes[at..], &mut cases);
            if cases.len() == before {
                self.flush(&mut cases, &mut pieces);
                match pieces.last_mut() {
                    Some(Piece::Loose(text)) => text.extend(&bytes[at..at + length]),
                    _ => pieces.push(Piece::Loose(bytes[at..at + length].to_vec())),
                }
            }
            at += length;
        }
        self.flush(&mut cases, &mut pieces);
        pieces.push(Piece::LineStart(bytes[end..].to_vec()));
        Block {
            pieces,
            grid_files: std::mem::take(&mut self.records.grid_files),
        }
    }

    /// Adds the first line to `cases`, if it is a case on its own, and returns its length with its end.
    #[inline]
    pub fn line(&mut self, bytes: &[u8], cases: &mut Vec<Case>) -> usize {
        if let Some(length) = quick::read(self.manifest, bytes, &mut self.records.groups, cases) {
            return length;
        }
        let (length, with_end) = first_line(bytes);
        cases.extend(self.unusual_line(&bytes[..length]));
        with_end
    }

    #[cold]
    fn unusual_line(&mut self, bytes: &[u8]) -> Option<Case> {
        let line = str::from_utf8(bytes).ok()?;
        let mut openness = Openness::default();
        let leaves_quote_open =
            openness.after(line, self.manifest.dialect.delimiter) && openness.in_quotes();
        if leaves_quote_open || closes_a_quote(line, self.manifest.dialect.delimiter) {
            return None;
        }
        // `0,1,1` reads as a case with 1 × 1 grids, but may be one row of a grid in a quoted cell.
        self.records
            .read(line)
            .ok()
            .filter(|case| case.puzzle.key().side() > 1 || case.puzzle.lock().side() > 1)
    }

    fn flush(&mut self, cases: &mut Vec<Case>, pieces: &mut Vec<Piece>) {
        if !cases.is_empty() {
            self.last_run = cases.len();
            // Room is left for the case on the line that the block's end cuts.
            cases.shrink_to(cases.len() + 1);
            pieces.push(Piece::Cases(Suite::of(std::mem::take(cases))));
        }
    }
}
