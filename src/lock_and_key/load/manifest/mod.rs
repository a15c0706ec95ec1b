//! CSV and TSV manifests.
//!
//! The file is cut into blocks at arbitrary bytes, and the blocks are read in parallel. That is safe
//! because of one rule: **a line that is a valid case on its own is a case.** All other lines are
//! *loose*. They are joined in order and read as CSV, in which a record may span lines. The rule
//! also keeps an unclosed quote from swallowing the cases after it.

mod assemble;
mod block;
mod cells;
mod layout;
mod line_kinds;
mod quick;
mod quick_grid;
mod record;

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;

use super::json;
use super::source::Source;
use crate::lock_and_key::puzzle::{Grid, Suite};
use crate::support::encoding::{self, MOST_CASE_BYTES, unreadable};
use assemble::Assembler;
use block::{Block, BlockReader};
use layout::Layout;

/// Small enough to stay in a core's own cache between the read and the parse.
const BLOCK_BYTES: usize = 128 << 10;
/// Blocks between two merges. This bounds the loose text that is held.
const WAVE_BLOCKS: usize = 1024;
/// The header must lie within this.
const HEAD_BYTES: u64 = 64 << 10;

/// What every line of one manifest is read with.
struct Manifest<'a> {
    source: &'a Source,
    layout: Layout,
    encoding: &'static Encoding,
}

pub(super) fn load(source: &Source) -> Suite {
    let loaded = if source.is_stdin() {
        read(source, &mut io::stdin().lock(), None)
    } else {
        File::open(&source.path)
            .map_err(|error| unreadable(&error))
            .and_then(|mut file| {
                let length = file
                    .metadata()
                    .ok()
                    .filter(|metadata| metadata.is_file())
                    .map(|metadata| metadata.len());
                read(source, &mut file, length)
            })
    };
    let mut suite = loaded.unwrap_or_else(|message| source.invalid(None, message).into());
    suite.files.push(source.path.clone());
    suite
}

pub(super) fn load_text(source: &Source, text: &str) -> Suite {
    read(source, &mut text.as_bytes(), None)
        .unwrap_or_else(|message| source.invalid(None, message).into())
}

fn read_more(reader: &mut dyn Read, bytes: u64, buffer: &mut Vec<u8>) -> Result<usize, String> {
    reader
        .take(bytes)
        .read_to_end(buffer)
        .map_err(|error| unreadable(&error))
}

/// `length` is known for a regular file, which can be read at many places at once.
fn read(source: &Source, reader: &mut dyn Read, length: Option<u64>) -> Result<Suite, String> {
    // A stray `.txt` in a folder is more likely notes or a grid than a manifest.
    let may_be_notes = source.found && source.extension() == "txt";
    let mut head = Vec::new();
    read_more(reader, HEAD_BYTES, &mut head)?;
    let encoding = match encoding::detect(&head) {
        Err(_) if may_be_notes => return Ok(Suite::default()),
        detected => detected?,
    };
    if encoding::is_utf16(encoding) {
        let mut decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .strip_bom(true)
            .build(Cursor::new(head).chain(reader));
        return read(source, &mut decoder, None);
    }
    // The delimiter shows only after the first grid, which may be long.
    let lacks_lines =
        |head: &[u8]| memchr::memchr2(b'\n', b'\r', &head[head.len() / 2..]).is_none();
    while head.len() < MOST_CASE_BYTES
        && lacks_lines(&head)
        && read_more(reader, head.len() as u64, &mut head)? > 0
    {}
    let head_text = encoding::decode(&head, encoding);
    if json::starts_like_json(&head_text) {
        return Ok(json::load_from(source, Cursor::new(&head).chain(reader)));
    }
    if source.found
        && [
            "\u{feff}contestant,test,",
            "\u{feff}name,student,student_id,",
        ]
        .iter()
        .any(|own| head_text.starts_with(own))
    {
        return Ok(source.passed_over("it holds results, not cases"));
    }
    // Prose may quote a case, but does not end a line with one.
    let shows_a_case =
        |line: &str| line_kinds::is_whole_case(line) && !line.trim_end().ends_with(['.', '`']);
    let may_be_notes = may_be_notes && !super::lines::lines(&head_text).any(shows_a_case);
    if source.found && holds_one_grid(&head_text, length) {
        return Ok(Suite::default());
    }
    let start = match layout::find(&head, encoding) {
        Ok(start) => start,
        Err(_) if may_be_notes => return Ok(Suite::default()),
        Err(fault) => {
            return Ok(source
                .invalid(Some(1 + fault.lines_in), fault.message)
                .into());
        }
    };
    let manifest = Manifest {
        source,
        layout: start.layout,
        encoding,
    };
    let mut assembler = Assembler::new(&manifest, start.line);
    match length {
        Some(length) if length > HEAD_BYTES => {
            read_file(&manifest, start.offset as u64, length, &mut assembler)
        }
        _ => read_stream(
            &manifest,
            &mut Cursor::new(&head[start.offset..]).chain(reader),
            &mut assembler,
        ),
    }
    let mut suite = assembler.finish();
    if may_be_notes && suite.is_empty() {
        return Ok(Suite::default());
    }
    suite.warnings.extend(
        start
            .warning
            .map(|warning| format!("{}: {warning}", source.origin.source)),
    );
    Ok(suite)
}

/// Whether this is a grid that some manifest names, and no manifest itself.
fn holds_one_grid(head: &str, length: Option<u64>) -> bool {
    let first_line = super::lines::lines(head).next().unwrap_or_default();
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
        let blocks: Vec<Result<Block, String>> = wave
            .par_iter()
            .with_max_len(8)
            .map_init(open, read_block)
            .collect();
        for block in blocks {
            match block {
                Ok(block) => assembler.add(block),
                Err(message) => return assembler.abandon(message),
            }
        }
    }
}

fn read_stream(manifest: &Manifest, reader: &mut dyn Read, assembler: &mut Assembler) {
    let mut wave = Vec::new();
    loop {
        wave.clear();
        let outcome = read_more(reader, (BLOCK_BYTES * WAVE_BLOCKS / 16) as u64, &mut wave);
        let blocks: Vec<Block> = wave
            .par_chunks(BLOCK_BYTES)
            .map_init(|| BlockReader::new(manifest), BlockReader::read)
            .collect();
        blocks.into_iter().for_each(|block| assembler.add(block));
        match outcome {
            Err(message) => return assembler.abandon(message),
            Ok(0) => return,
            Ok(_) => {}
        }
    }
}
