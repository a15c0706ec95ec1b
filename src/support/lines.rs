//! Lines that end in LF, CRLF or CR.

use memchr::memchr2;

/// Returns the length of the first line without its end, and with it.
#[inline]
pub(crate) fn first_line(bytes: &[u8]) -> (usize, usize) {
    match memchr2(b'\n', b'\r', bytes) {
        Some(end) => (end, end + line_end(&bytes[end..]).unwrap_or(1)),
        None => (bytes.len(), bytes.len()),
    }
}

/// Returns the length of the line end at the start of `bytes`.
#[inline]
pub(crate) fn line_end(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b'\r', b'\n', ..] => Some(2),
        [b'\r' | b'\n', ..] => Some(1),
        _ => None,
    }
}

/// Returns each line, without its end.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (length, with_end) = first_line(text.as_bytes());
        let line = (with_end > 0).then(|| &text[..length]);
        text = &text[with_end..];
        line
    })
}

pub(crate) fn count_line_ends(bytes: &[u8]) -> u64 {
    let ends_here = |&index: &usize| bytes[index] == b'\n' || bytes.get(index + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(ends_here)
        .count() as u64
}

/// Says where `part`, a slice of `text`, starts.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Returns the line, from 1, on which `part`, a slice of `text`, starts.
pub(crate) fn line_of(text: &str, part: &str) -> u64 {
    1 + count_line_ends(&text.as_bytes()[..offset_in(text, part)])
}
