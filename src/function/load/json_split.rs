//! Finds the members of JSON objects without reading their values.
//!
//! A value may hold millions of numbers. A general parser would read each of them once to find the
//! value's end, and again to convert it.

use memchr::{memchr2, memchr3};

/// Returns the values in `text`, which may be separated by commas, colons or nothing. An error is the
/// rest of the text, from the value that does not end.
pub(super) fn values(mut text: &str) -> Result<Vec<&str>, &str> {
    let mut values = Vec::new();
    loop {
        text = text.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        if text.is_empty() {
            return Ok(values);
        }
        let value;
        (value, text) = text.split_at(end_of_value(text.as_bytes()).ok_or(text)?);
        values.push(value);
    }
}

/// Returns what stands between these two brackets.
pub(super) fn inside(value: &str, [open, close]: [char; 2]) -> Option<&str> {
    value.strip_prefix(open)?.strip_suffix(close)
}

fn end_of_value(text: &[u8]) -> Option<usize> {
    let (open, close) = match text[0] {
        b'"' => return end_of_string(text, 1),
        b'[' => (b'[', b']'),
        b'{' => (b'{', b'}'),
        _ => {
            return Some(
                text.iter()
                    .position(|byte| b" \t\r\n,:".contains(byte))
                    .unwrap_or(text.len()),
            );
        }
    };
    let (mut end, mut depth) = (1, 1);
    while depth > 0 {
        end += memchr3(open, close, b'"', &text[end..])? + 1;
        match text[end - 1] {
            b'"' => end = end_of_string(text, end)?,
            bracket if bracket == open => depth += 1,
            _ => depth -= 1,
        }
    }
    Some(end)
}

fn end_of_string(text: &[u8], mut end: usize) -> Option<usize> {
    loop {
        end += memchr2(b'"', b'\\', text.get(end..)?)? + 1;
        if text[end - 1] == b'"' {
            return Some(end);
        }
        end += 1;
    }
}
