//! CSV and TSV manifests.
//!
//! The file is cut into blocks at arbitrary bytes, and the blocks are read in parallel. That is safe
//! because of one rule: **a line that is a valid case on its own is a case.** All other lines are
//! *loose*. They are joined in order and read as CSV, in which a record may span lines. The rule
//! also keeps an unclosed quote from swallowing the cases after it.
//!
//! The blocks are always UTF-8. A file in another encoding is decoded whole, and then read from memory.

mod assemble;
mod block;
mod cells;
mod dialect;
mod line_kinds;
mod quick;
mod quick_grid;
mod record;

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};

use rayon::prelude::*;

use super::json;
use super::source::Source;
use crate::case_file::CaseFileWarning;
use crate::lock_and_key::puzzle::{Grid, Suite};
use crate::support::encoding::{self, MOST_CASE_BYTES, ReadAs, TextError, unreadable};
use crate::support::lines::lines;
use crate::support::report_marks::starts_a_report;
use assemble::Assembler;
use block::{Block, BlockReader};
use dialect::Manifest;

/// A block is small enough to stay in a core's own cache between the read and the parse.
const BLOCK_BYTES: usize = 128 << 10;
/// This many blocks are read between two merges, which bounds the loose text that is held.
const WAVE_BLOCKS: usize = 1024;
/// The header must lie within this many bytes.
const HEAD_BYTES: u64 = 64 << 10;

pub(super) fn load(source: &Source) -> Suite {
    let loaded = if source.is_stdin() {
        read(source, &mut io::stdin().lock(), None)
    } else {
        open_and_read(source)
    };
    let mut suite = loaded.unwrap_or_else(|error| source.invalid(None, error).into());
    suite.files.push(source.path.clone());
    suite
}

pub(super) fn load_text(source: &Source, text: &str) -> Suite {
    read(source, &mut text.as_bytes(), None)
        .unwrap_or_else(|error| source.invalid(None, error).into())
}

fn open_and_read(source: &Source) -> Result<Suite, TextError> {
    let mut file = File::open(&source.path).map_err(|error| unreadable(&error))?;
    let metadata = file.metadata().ok().filter(Metadata::is_file);
    read(source, &mut file, metadata.map(|metadata| metadata.len()))
}

/// Appends about `count` bytes to `buffer`, without stopping inside a UTF-8 character.
fn read_more(reader: &mut dyn Read, count: u64, buffer: &mut Vec<u8>) -> Result<usize, TextError> {
    let mut append = |count, buffer: &mut Vec<u8>| {
        let outcome = reader.take(count).read_to_end(buffer);
        outcome.map_err(|error| unreadable(&error))
    };
    let mut total = append(count, buffer)?;
    while matches!(
        buffer[..],
        [.., 0xc0..=0xff] | [.., 0xe0..=0xff, _] | [.., 0xf0..=0xff, _, _]
    ) && (total as u64) < count + 3
        && append(1, buffer)? > 0
    {
        total += 1;
    }
    Ok(total)
}

/// Says whether this is a stray `.txt` in a folder, which is more likely notes than a manifest.
fn may_be_notes(source: &Source) -> bool {
    source.is_in_folder && source.extension() == "txt"
}

/// Reads a manifest. Only a regular file has a `length`, and it is read at many places at once.
fn read(source: &Source, reader: &mut dyn Read, length: Option<u64>) -> Result<Suite, TextError> {
    let mut head = Vec::new();
    read_more(reader, HEAD_BYTES, &mut head)?;
    if !may_be_notes(source) {
        encoding::check_is_text(&head)?;
    }
    // The delimiter shows only after the first grid, which may be long.
    let lacks_lines =
        |head: &[u8]| memchr::memchr2(b'\n', b'\r', &head[head.len() / 2..]).is_none();
    while head.len() < MOST_CASE_BYTES
        && lacks_lines(&head)
        && read_more(reader, head.len() as u64, &mut head)? > 0
    {}
    if let Ok(text) = str::from_utf8(&head)
        && !encoding::looks_binary(&head)
        && let Some(suite) = read_utf8(source, text, reader, length)
    {
        return Ok(suite);
    }
    read_more(reader, u64::MAX >> 1, &mut head)?;
    decode_and_read(source, &head)
}

/// Reads a manifest that is not UTF-8.
fn decode_and_read(source: &Source, bytes: &[u8]) -> Result<Suite, TextError> {
    let read_text = |text: &str| {
        let head_end = (HEAD_BYTES as usize..text.len())
            .find(|&index| b"\r\n".contains(&text.as_bytes()[index]));
        let (head, rest) = text.split_at(head_end.unwrap_or(text.len()));
        read_utf8(source, head, &mut rest.as_bytes(), None).unwrap_or_default()
    };
    let is_notes = |suite: &Suite| suite.is_empty() && suite.invalid.is_empty();
    match encoding::decode(bytes) {
        Ok(decoded) => {
            let mut suite = read_text(&decoded.text);
            if !is_notes(&suite) {
                suite.warnings.extend(source.warning(decoded.notice));
            }
            Ok(suite)
        }
        // The encoding of notes does not matter, and their ASCII shows that they hold no case.
        Err(_)
            if may_be_notes(source)
                && is_notes(&read_text(
                    &String::from_utf8_lossy(bytes).replace('\0', ""),
                )) =>
        {
            Ok(Suite::default())
        }
        Err(error) => Err(error),
    }
}

/// Reads a manifest that starts with `head` and goes on in `reader`. It returns `None`, and leaves
/// `reader` unread, if a later line of a regular file is not UTF-8.
fn read_utf8(
    source: &Source,
    head: &str,
    reader: &mut dyn Read,
    length: Option<u64>,
) -> Option<Suite> {
    if json::starts_like_json(head) {
        return Some(json::load_from(source, head.as_bytes().chain(reader)));
    }
    if source.is_in_folder && starts_a_report(head) {
        return Some(source.passed_over(CaseFileWarning::HoldsResults));
    }
    if source.is_in_folder && holds_one_grid(head, length) {
        return Some(Suite::default());
    }
    // Prose may quote a case, but does not end a line with one.
    let shows_a_case =
        |line: &str| line_kinds::is_whole_case(line) && !line.trim_end().ends_with(['.', '`']);
    let may_be_notes = may_be_notes(source) && !lines(head).any(shows_a_case);
    let start = match dialect::find(head) {
        Ok(start) => start,
        Err(_) if may_be_notes => return Some(Suite::default()),
        Err(error) => {
            return Some(source.invalid(Some(1 + error.lines_in), error.cause).into());
        }
    };
    let manifest = Manifest {
        source,
        dialect: start.dialect,
    };
    let mut assembler = Assembler::new(&manifest, start.line);
    let mut notice = None;
    match length {
        Some(length) if length > HEAD_BYTES => {
            read_file(&manifest, start.offset as u64, length, &mut assembler)
        }
        _ => {
            let mut body = head.as_bytes()[start.offset..].chain(reader);
            match read_stream(&manifest, &mut body, &mut assembler) {
                Ok(late_notice) => notice = late_notice,
                Err(error) => assembler.abandon(error),
            }
        }
    }
    let mut suite = assembler.finish()?;
    if may_be_notes && suite.is_empty() {
        return Some(Suite::default());
    }
    suite.warnings.extend(source.warning(notice));
    suite.warnings.extend(source.warning(start.warning));
    Some(suite)
}

/// Says whether this is a grid that some manifest names, and no manifest itself.
fn holds_one_grid(head: &str, length: Option<u64>) -> bool {
    let first_line = lines(head).next().unwrap_or_default();
    let is_long_row = length > Some(HEAD_BYTES)
        && first_line.len() > 40
        && first_line.bytes().all(|byte| b"01,; \t".contains(&byte));
    is_long_row || !head.contains('/') && head.parse::<Grid>().is_ok()
}

fn read_file(manifest: &Manifest, start: u64, length: u64, assembler: &mut Assembler) {
    let offsets: Vec<u64> = (start..length).step_by(BLOCK_BYTES).collect();
    for wave in offsets.chunks(WAVE_BLOCKS) {
        let open = || {
            (
                File::open(&manifest.source.path),
                vec![0; BLOCK_BYTES],
                BlockReader::new(manifest),
            )
        };
        let read_block = |(file, buffer, reader): &mut (io::Result<File>, Vec<u8>, BlockReader),
                          &offset: &u64| {
            let file = file.as_mut().map_err(|error| unreadable(error))?;
            let bytes = &mut buffer[..(length - offset).min(BLOCK_BYTES as u64) as usize];
            file.seek(SeekFrom::Start(offset))
                .and_then(|_| file.read_exact(bytes))
                .map_err(|error| unreadable(&error))?;
            Ok(reader.read(bytes))
        };
        let blocks: Vec<Result<Block, TextError>> = wave
            .par_iter()
            .with_max_len(8)
            .map_init(open, read_block)
            .collect();
        for block in blocks {
            match block {
                _ if !assembler.is_utf8 => return,
                Ok(block) => assembler.add(block),
                Err(error) => return assembler.abandon(error),
            }
        }
    }
}

/// Reads a stream wave by wave. A stream cannot be read again, so if a wave is not UTF-8, all
/// that is left is decoded, and the notice for that is returned.
fn read_stream(
    manifest: &Manifest,
    reader: &mut dyn Read,
    assembler: &mut Assembler,
) -> Result<Option<ReadAs>, TextError> {
    let mut add = |wave: &[u8]| {
        let blocks: Vec<Block> = wave
            .par_chunks(BLOCK_BYTES)
            .map_init(|| BlockReader::new(manifest), BlockReader::read)
            .collect();
        blocks.into_iter().for_each(|block| assembler.add(block));
    };
    let mut wave = Vec::new();
    while read_more(reader, (BLOCK_BYTES * WAVE_BLOCKS / 16) as u64, &mut wave)? > 0 {
        if encoding_rs::Encoding::utf8_valid_up_to(&wave) < wave.len() {
            read_more(reader, u64::MAX >> 1, &mut wave)?;
            let decoded = encoding::decode(&wave)?;
            add(decoded.text.as_bytes());
            return Ok(decoded.notice);
        }
        add(&wave);
        wave.clear();
    }
    Ok(None)
}
