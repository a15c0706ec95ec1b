//! Works out how a file's text is encoded, and refuses files that are not text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::support::text::io_cause;

/// The most that one case may take. Two 1024 × 1024 grids with every cell on its own line fit.
pub(crate) const MOST_CASE_BYTES: usize = 32 << 20;
pub(crate) const WORKBOOKS: [&str; 6] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"];
pub(crate) const WORKBOOK_ADVICE: &str = "this is a spreadsheet workbook; save it as CSV";

/// The encoding of a file that starts with `head`, or why it is not text.
pub(crate) fn detect(head: &[u8]) -> Result<&'static Encoding, String> {
    let refusal = match head {
        [b'P', b'K', 3, 4, ..] => {
            "this is a workbook or a zip archive; save it as CSV, or unpack it"
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => WORKBOOK_ADVICE,
        [0x1f, 0x8b, ..] => "this file is compressed; unpack it first",
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => "this file is UTF-32; save it as UTF-8",
        _ => "",
    };
    if !refusal.is_empty() {
        return Err(refusal.to_owned());
    }
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Ok(encoding);
    }
    let start = &head[..head.len().min(1024)];
    let zeros = |parity| {
        start
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    if odd > start.len() / 4 && even <= odd / 8 {
        return Ok(UTF_16LE);
    }
    if even > start.len() / 4 && odd <= even / 8 {
        return Ok(UTF_16BE);
    }
    // One stray zero, as after a crash, spoils only its own line.
    if even + odd > 1
        && memchr::memchr(0, start) < memchr::memchr(b'\n', start).or(Some(start.len()))
    {
        return Err("this is a binary file, not text".to_owned());
    }
    // The head may stop inside a character.
    let whole = &head[..memchr::memrchr2(b'\n', b'\r', head).map_or(head.len(), |end| end + 1)];
    Ok(guess(whole))
}

/// Windows-1252 can be valid CP949, so what the bytes spell counts too.
fn guess(bytes: &[u8]) -> &'static Encoding {
    // A file's head may stop inside a character.
    if std::str::from_utf8(bytes)
        .err()
        .is_none_or(|error| error.error_len().is_none())
    {
        return UTF_8;
    }
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let everyday_syllables = |run: &[u8]| {
        run.chunks(2)
            .filter(|pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe]))
            .count()
    };
    let is_korean =
        strictly(EUC_KR, bytes).is_some() && runs().any(|run| everyday_syllables(run) > 0);
    if is_korean { EUC_KR } else { WINDOWS_1252 }
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

pub(crate) fn is_utf16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// Decodes as `likely`, or else as the first of UTF-8, CP949 and Windows-1252 that fits.
/// A file's head can be plain ASCII, and say nothing about its later lines.
pub(crate) fn decode<'a>(bytes: &'a [u8], likely: &'static Encoding) -> Cow<'a, str> {
    if is_utf16(likely) {
        return likely.decode_without_bom_handling(bytes).0;
    }
    // Windows-1252 takes any bytes, so it never comes before UTF-8. encoding_rs calls CP949 EUC-KR.
    let order = if likely == WINDOWS_1252 {
        [UTF_8, likely, EUC_KR]
    } else {
        [likely, UTF_8, EUC_KR]
    };
    let text = order
        .into_iter()
        .find_map(|encoding| strictly(encoding, bytes));
    text.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// A file's name, which older Korean systems store as CP949.
pub(crate) fn decode_name(bytes: &[u8]) -> String {
    decode(bytes, UTF_8).into_owned()
}

pub(crate) fn unreadable(error: &io::Error) -> String {
    format!("cannot be read: {}", io_cause(error))
}

/// Reads a file that holds one case, or a part of one.
pub(crate) fn read_text(path: &Path) -> Result<String, String> {
    read_all(
        File::open(path).map_err(|error| unreadable(&error))?,
        MOST_CASE_BYTES,
    )
}

pub(crate) fn read_all(reader: impl Read, most_bytes: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    reader
        .take(most_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(&error))?;
    let encoding = detect(&bytes[..bytes.len().min(1 << 16)])?;
    if bytes.len() > most_bytes {
        return Err(format!(
            "the file is longer than {} MB, the most that is taken",
            most_bytes >> 20
        ));
    }
    Ok(decode(&bytes, encoding)
        .trim_start_matches('\u{feff}')
        .to_owned())
}
