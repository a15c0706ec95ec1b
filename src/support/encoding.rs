//! Turns users' bytes into text, and refuses files that are not text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::support::text::io_cause;

/// One case may take this much. Two 1024 × 1024 grids with every cell on its own line fit.
pub(crate) const MOST_CASE_BYTES: usize = 32 << 20;
pub(crate) const WORKBOOKS: [&str; 6] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"];

/// Why a file cannot be read as text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TextError {
    /// `text` is the system's own words.
    Unreadable {
        kind: io::ErrorKind,
        text: String,
    },
    Workbook,
    Zip,
    Compressed,
    Utf32,
    Binary,
    Malformed {
        encoding: &'static str,
    },
    Doubtful {
        encoding: &'static str,
    },
    TooLong {
        megabytes: usize,
    },
}

/// The encoding of a file that was not UTF-8, which its owner should hear of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadAs {
    Known(&'static str),
    Guessed(&'static str),
}

/// The value of `--encoding`.
static CHOSEN: OnceLock<&'static Encoding> = OnceLock::new();

/// Makes [`decode`] use this encoding in place of a guess, for the rest of the process.
pub(crate) fn choose(encoding: &'static Encoding) {
    CHOSEN.get_or_init(|| encoding);
}

/// Finds the encoding for a label of the WHATWG Encoding Standard, or for another common spelling.
pub(crate) fn from_label(label: &str) -> Result<&'static Encoding, String> {
    let label = label.to_lowercase().replace('_', "-");
    let standard = match label.as_str() {
        "cp949" | "ms949" | "uhc" | "euckr" => "euc-kr",
        "utf16" | "utf16le" | "utf-16-le" => "utf-16le",
        "utf16be" | "utf-16-be" => "utf-16be",
        "utf-8-sig" => "utf-8",
        "latin-1" => "latin1",
        "cp932" => "shift-jis",
        "cp936" => "gbk",
        other => other,
    };
    Encoding::for_label_no_replacement(standard.as_bytes())
        .ok_or_else(|| "expected an encoding such as utf-8, cp949, utf-16 or latin1".to_owned())
}

/// Gives an encoding's usual name. What encoding_rs calls EUC-KR is its superset CP949.
pub(crate) fn name_of(encoding: &'static Encoding) -> &'static str {
    if encoding == EUC_KR {
        "CP949"
    } else {
        encoding.name()
    }
}

/// Asks chardetng for the encoding of bytes that are not UTF-8.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from lines of ASCII.
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let telling: Vec<&[u8]> = lines.filter(|line| !line.is_ascii()).take(1000).collect();
    let sample = telling.concat();
    // With the hint, Windows-1252's quotes and spaces would be taken for rare Korean characters.
    let is_syllable = |pair: &[u8]| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]);
    let hint = sample.windows(2).any(is_syllable).then_some(&b"kr"[..]);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    detector.guess(hint, Utf8Detection::Allow)
}

/// Decodes by the byte order mark, as UTF-8, or else by a guess, and says which encoding it used.
/// It never fails, so it suits sources and file names: a byte that does not fit becomes U+FFFD.
pub(crate) fn decode_lossy(bytes: &[u8]) -> (String, &'static Encoding) {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let (text, encoding, _) = if is_utf8 { UTF_8 } else { guess(bytes) }.decode(bytes);
    (text.into_owned(), encoding)
}

/// A `Decoded` is a file's text, with a notice if the file was not UTF-8.
pub(crate) struct Decoded {
    pub text: String,
    pub notice: Option<ReadAs>,
    pub encoding: &'static Encoding,
}

/// Decodes a data file by its byte order mark, as UTF-8, or else by `--encoding` or a guess.
/// It fails with advice if the file is not text or its encoding is in doubt.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, TextError> {
    check_is_text(bytes)?;
    let is_utf8 = !looks_binary(bytes) && str::from_utf8(bytes).is_ok();
    let known = Encoding::for_bom(bytes)
        .map(|(marked, _)| marked)
        .or(is_utf8.then_some(UTF_8))
        .or(CHOSEN.get().copied());
    let (text, encoding, is_malformed) = known.unwrap_or_else(|| guess(bytes)).decode(bytes);
    let name = name_of(encoding);
    if is_malformed {
        return Err(TextError::Malformed { encoding: name });
    }
    let notice = match known {
        Some(_) if encoding == UTF_8 => None,
        Some(_) => Some(ReadAs::Known(name)),
        None if encoding == EUC_KR || encoding == WINDOWS_1252 => Some(ReadAs::Guessed(name)),
        None => return Err(TextError::Doubtful { encoding: name }),
    };
    let text = text.into_owned();
    Ok(Decoded {
        text,
        notice,
        encoding,
    })
}

/// Refuses a file that starts with `head` if it is a workbook, an archive or some other binary file.
pub(crate) fn check_is_text(head: &[u8]) -> Result<(), TextError> {
    let is_utf16 = Encoding::for_bom(head)
        .map(|(marked, _)| marked)
        .or(CHOSEN.get().copied())
        .is_some_and(|encoding| encoding == UTF_16LE || encoding == UTF_16BE);
    match head {
        [b'P', b'K', 3, 4, ..] => Err(TextError::Zip),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(TextError::Workbook),
        [0x1f, 0x8b, ..] => Err(TextError::Compressed),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(TextError::Utf32),
        other if looks_binary(other) && !is_utf16 => Err(TextError::Binary),
        _ => Ok(()),
    }
}

/// Says whether zero bytes begin in the first line. One stray zero spoils only its own line.
pub(crate) fn looks_binary(head: &[u8]) -> bool {
    let start = &head[..head.len().min(1024)];
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or(start);
    first_line.contains(&0) && memchr::memchr_iter(0, start).count() > 1
}

pub(crate) fn unreadable(error: &io::Error) -> TextError {
    TextError::Unreadable {
        kind: error.kind(),
        text: io_cause(error),
    }
}

/// Reads and decodes a file that holds one case, or a part of one.
pub(crate) fn decode_file(path: &Path) -> Result<Decoded, TextError> {
    let file = File::open(path).map_err(|error| unreadable(&error))?;
    decode_reader(file, MOST_CASE_BYTES)
}

/// Reads and decodes everything, unless there are more than `most_bytes`.
pub(crate) fn decode_reader(reader: impl Read, most_bytes: usize) -> Result<Decoded, TextError> {
    let mut bytes = Vec::new();
    reader
        .take(most_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&error))?;
    if bytes.len() > most_bytes {
        check_is_text(&bytes)?;
        return Err(TextError::TooLong {
            megabytes: most_bytes >> 20,
        });
    }
    decode(&bytes)
}

/// Does what [`decode_file`] does, and drops the notice.
pub(crate) fn read_text(path: &Path) -> Result<String, TextError> {
    Ok(decode_file(path)?.text)
}

/// Does what [`decode_reader`] does, and drops the notice.
pub(crate) fn read_all(reader: impl Read, most_bytes: usize) -> Result<String, TextError> {
    Ok(decode_reader(reader, most_bytes)?.text)
}
