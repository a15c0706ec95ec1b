//! Turns JSON as people type it into JSON, keeping every line where it is.

use crate::support::lines::count_line_ends;
use crate::support::text::is_blank;

/// Takes trailing commas, comments, Markdown fences, single or typographic quotes, bare member names, odd spaces,
/// and `True`, `FALSE` or `None`. Every line then ends in LF.
pub(crate) fn relax(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let mut last_comma = None;
    let last_comment_end = text.rfind("*/").unwrap_or(0);
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let numbers = leading_numbers(rest);
        if !numbers.is_empty() {
            json.push_str(numbers);
            (last_comma, rest) = (None, &rest[numbers.len()..]);
            continue;
        }
        let mut length = character.len_utf8();
        match character {
            '\r' if rest.starts_with("\r\n") => {}
            '\r' | '\n' => json.push('\n'),
            '/' | '`' if rest.starts_with("//") || rest.starts_with("```") => {
                length = rest.find(['\n', '\r']).unwrap_or(rest.len())
            }
            '/' if rest.starts_with("/*") && last_comment_end >= text.len() - rest.len() + 2 => {
                length = rest[2..].find("*/").map_or(rest.len(), |end| end + 4);
                let line_ends = count_line_ends(&rest.as_bytes()[..length]);
                json.extend((0..line_ends).map(|_| '\n'));
            }
            blank if is_blank(blank) => json.push(' '),
            _ => {
                if let Some(comma) = last_comma.take()
                    && matches!(character, ']' | '}')
                {
                    json.replace_range(comma..=comma, " ");
                }
                match character {
                    '"' | '\'' => length = copy_string(rest, character, &mut json),
                    '“' => length = copy_string(rest, '”', &mut json),
                    letter if letter.is_alphabetic() => length = copy_word(rest, &mut json),
                    _ => {
                        last_comma = (character == ',').then_some(json.len());
                        json.push(character);
                    }
                }
            }
        }
        rest = &rest[length..];
    }
    json
}

/// Returns the numbers that open `text`, if they are many. Large cases are little else, and need no change.
fn leading_numbers(text: &str) -> &str {
    const CHUNK: usize = 32;
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return "";
    }
    let is_plain = |(&byte, &next): (&u8, &u8)| {
        let is_numeric = matches!(byte, b'0'..=b'9' | b','..=b'.' | b' ' | b'[' | b']');
        is_numeric & !(matches!(byte, b',' | b' ') & (next == b']'))
    };
    // Without an early exit, the compiler checks a whole chunk at once.
    let all_are_plain = |(chunk, next): &(&[u8], &[u8])| {
        chunk
            .iter()
            .zip(*next)
            .fold(true, |all, pair| all & is_plain(pair))
    };
    let [chunks, next] = [0, 1].map(|start| text.as_bytes()[start..].chunks_exact(CHUNK));
    let count = chunks.zip(next).take_while(all_are_plain).count();
    text[..count * CHUNK].trim_end_matches([' ', ','])
}

/// Copies the string that opens `text`, and gives its length. One that is never closed ends with its line.
fn copy_string(text: &str, closing: char, json: &mut String) -> usize {
    json.push('"');
    let mut escaped = false;
    for (index, character) in text.char_indices().skip(1) {
        if matches!(character, '\n' | '\r') {
            return index;
        }
        if escaped {
            // JSON has no escape for this quote.
            if character == '\'' {
                json.pop();
            }
        } else if character == closing {
            json.push('"');
            return index + character.len_utf8();
        } else if character == '"' {
            json.push('\\');
        }
        json.push(character);
        escaped = !escaped && character == '\\';
    }
    text.len()
}

fn copy_word(text: &str, json: &mut String) -> usize {
    let (word, after) = text.split_at(
        text.find(|character: char| !character.is_alphanumeric() && character != '_')
            .unwrap_or(text.len()),
    );
    if after.trim_start().starts_with(':') {
        json.extend(["\"", word, "\""]);
        return word.len();
    }
    match word.to_lowercase().as_str() {
        literal @ ("true" | "false" | "null") => json.push_str(literal),
        "none" => json.push_str("null"),
        _ => json.push_str(word),
    }
    word.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trailing_comma_goes_wherever_it_falls_among_many_numbers() {
        for count in 1..40 {
            for comma in [",", ", "] {
                let numbers = "12,".repeat(count) + "3";
                let typed = format!("[[{numbers}{comma}], [{numbers}]{comma}]");
                assert_eq!(
                    relax(&typed).replace(' ', ""),
                    format!("[[{numbers}],[{numbers}]]")
                );
            }
        }
    }
}
