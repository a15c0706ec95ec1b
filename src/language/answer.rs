//! Reads what a submission returned as a value of the wanted type, or says why it is none.

use crate::results::wire::MOST_JSON_BYTES;
use crate::results::{Fault, Scalar, Type, Value};
use crate::support::locale::{Locale, Worded};
use crate::support::text::excerpt;

pub(super) const BOOL: Type = Type::of(Scalar::Bool);
const MOST_SHOWN_CHARS: usize = 200;

/// Says how much of an answer's line to keep. The margin holds the start of a reply, and lets an
/// answer that was cut short be told from the longest one allowed.
pub(super) fn kept_bytes(returns: Type) -> usize {
    if returns == BOOL {
        0
    } else {
        MOST_JSON_BYTES + 64
    }
}

/// Returns the start of a reply's text, on one line.
pub(super) fn shown(text: &str) -> String {
    let start: String = text.chars().take(MOST_SHOWN_CHARS).collect();
    start.replace(['\0', '\n'], " ")
}

/// A fault names no type where the answer is true or false.
fn wanted(returns: Type) -> Option<String> {
    (returns != BOOL).then(|| returns.to_string())
}

pub(super) fn not_an_answer(text: &str, returns: Type, why: Option<String>) -> Fault {
    Fault::NotAnAnswer {
        text: shown(text),
        wanted: wanted(returns),
        why: if returns == BOOL { None } else { why },
    }
}

fn check_length(text: &str) -> Result<(), Fault> {
    if text.len() > MOST_JSON_BYTES {
        return Err(Fault::AnswerTooLarge {
            megabytes: MOST_JSON_BYTES as u64 >> 20,
        });
    }
    Ok(())
}

pub(super) fn from_json(json: &str, returns: Type) -> Result<Value, Fault> {
    check_length(json)?;
    let parsed = if returns.scalar == Scalar::Bool && returns.is_array() {
        Value::parse(&with_bits_as_bools(json), returns)
    } else {
        Value::parse(json, returns)
    };
    parsed.map_err(|why| not_an_answer(json, returns, Some(why.words(Locale::English))))
}

/// In an array of bools, as for a single one, 0 and 1 stand for false and true.
fn with_bits_as_bools(json: &str) -> String {
    const PUNCTUATION: [char; 3] = ['[', ',', ']'];
    let mut spelled = String::with_capacity(json.len());
    for piece in json.split_inclusive(PUNCTUATION) {
        let element = piece.trim_end_matches(PUNCTUATION);
        spelled += match element.trim().parse::<f64>() {
            Ok(0.0) => "false",
            Ok(1.0) => "true",
            _ => element,
        };
        spelled += &piece[element.len()..];
    }
    spelled
}

/// `printed` is the end of a command's output for a bool, and otherwise its last line.
pub(super) fn from_command(printed: &str, returns: Type) -> Result<Value, Fault> {
    if printed.trim_ascii().is_empty() {
        return Err(Fault::NoOutput {
            wanted: wanted(returns),
        });
    }
    if returns == BOOL {
        let word = printed.split_whitespace().next_back().unwrap_or_default();
        return match word.to_lowercase().parse::<bool>() {
            Ok(answer) => Ok(answer.into()),
            Err(_) => Err(not_an_answer(&excerpt(word), returns, None)),
        };
    }
    let line = printed.strip_suffix('\r').unwrap_or(printed);
    match from_json(line, returns) {
        Err(Fault::NotAnAnswer { .. }) if returns == Type::of(Scalar::String) => {
            from_json(&serde_json::Value::from(line).to_string(), returns)
        }
        read => read,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_zero_and_one_stand_for_bools_in_an_array() {
        let read = |json| from_json(json, "bool[][]".parse().unwrap()).ok();
        assert_eq!(
            read("[[0, 1.0], [], [true,1]]").unwrap().json(),
            "[[false, true], [], [true, true]]"
        );
        for json in ["[[10]]", "[[0.1]]", "[[-1]]", r#"[["1"]]"#, "[1]"] {
            assert_eq!(read(json), None, "{json}");
        }
    }

    #[test]
    fn a_command_may_leave_a_string_unquoted() {
        for (printed, kind, json) in [
            ("\"a\\nb\"\r", "string", r#""a\nb""#),
            (" 열쇠 \"\r", "string", r#"" 열쇠 \"""#),
            ("124", "string", r#""124""#),
            ("[1,2.0] ", "int[]", "[1, 2]"),
            ("it is\nTRUE\n", "bool", "true"),
        ] {
            let answer = from_command(printed, kind.parse().unwrap()).unwrap();
            assert_eq!(answer.json(), json);
        }
    }
}
