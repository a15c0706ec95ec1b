//! Turns JSON of a known type into the bytes that harnesses read, and back.
//!
//! Numbers are little-endian: `int` has 4 bytes, `long` and `double` have 8, and `bool` has 1. A string
//! is a 4-byte length and then UTF-8. An array is a 4-byte count and then its elements.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::sync::LazyLock;

use regex::Regex;
use serde::de::{DeserializeSeed, Deserializer, Error, SeqAccess, Visitor};

use super::signature::{Depth, Scalar, Type};
use crate::support::text::excerpt;

/// One case, and one answer, may take this much as JSON. That holds 12 million of the longest numbers.
pub(crate) const MOST_JSON_BYTES: usize = 256 << 20;

/// Why some JSON is not a value of its type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ValueError {
    /// These indices, such as `[2][0]`, lead to the fault.
    pub at: String,
    pub mismatch: Mismatch,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mismatch {
    Type {
        expected: Type,
        found: Found,
    },
    OutOfRange {
        number: i128,
        kind: Type,
    },
    MoreText,
    /// `text` is the JSON parser's own words.
    Syntax {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Found {
    Literal(String),
    String(String),
    Array,
}

/// Appends the value that `json` spells.
pub(crate) fn encode(json: &str, kind: Type, out: &mut Vec<u8>) -> Result<(), ValueError> {
    let start = out.len();
    if kind.depth == Depth::One && encode_plain_integers(json, kind.scalar, out).is_some() {
        return Ok(());
    }
    out.truncate(start);
    if kind.scalar == Scalar::Long && json.contains('.') {
        return encode_any(&without_zero_fractions(json), kind, out);
    }
    encode_any(json, kind, out)
}

/// The parser reads `12345678901234567.0` as a double, which cannot hold its last digit.
fn without_zero_fractions(json: &str) -> Cow<'_, str> {
    static FRACTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([0-9])\.0+(?-u:\b)").expect("the pattern is valid"));
    FRACTION.replace_all(json, "$1")
}

/// Takes an array of short integers, which is what nearly every large case is, several times as fast
/// as the general parser. It gives `None` for anything else, and the general parser then finds the cause.
fn encode_plain_integers(json: &str, scalar: Scalar, out: &mut Vec<u8>) -> Option<()> {
    let mut rest = json
        .trim_ascii()
        .strip_prefix('[')?
        .strip_suffix(']')?
        .as_bytes();
    let (start, mut count) = (out.len(), 0u32);
    out.extend(count.to_le_bytes());
    loop {
        rest = rest.trim_ascii_start();
        // The sign is taken without a branch, which random data would make unpredictable.
        let is_negative = *rest.first()? == b'-';
        rest = &rest[usize::from(is_negative)..];
        let (mut magnitude, mut digits) = (0i64, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(digits) {
            magnitude = magnitude
                .wrapping_mul(10)
                .wrapping_add(i64::from(digit - b'0'));
            digits += 1;
        }
        if !(1..=18).contains(&digits) || rest[0] == b'0' && digits > 1 {
            return None;
        }
        let number = magnitude * (1 - 2 * i64::from(is_negative));
        match scalar {
            Scalar::Int => out.extend(i32::try_from(number).ok()?.to_le_bytes()),
            Scalar::Long => out.extend(number.to_le_bytes()),
            _ => return None,
        }
        count += 1;
        match &rest[digits..] {
            [b',', more @ ..] => rest = more,
            [] => break,
            _ => return None,
        }
    }
    out[start..start + 4].copy_from_slice(&count.to_le_bytes());
    Some(())
}

fn encode_any(json: &str, kind: Type, out: &mut Vec<u8>) -> Result<(), ValueError> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let (mut at, mut mismatch) = (String::new(), None);
    let encoder = Encoder {
        kind,
        out,
        at: &mut at,
        mismatch: &mut mismatch,
    };
    let mismatch = match encoder.deserialize(&mut reader) {
        Ok(()) if reader.end().is_ok() => return Ok(()),
        Ok(()) => Mismatch::MoreText,
        Err(error) => mismatch.unwrap_or_else(|| {
            let words = error.to_string();
            let text = words
                .rsplit_once(" at line ")
                .map_or(&*words, |(text, _)| text);
            Mismatch::Syntax {
                text: text.to_owned(),
            }
        }),
    };
    Err(ValueError { at, mismatch })
}

/// The parser's errors hold only text, so an encoder leaves its own in `at` and `mismatch`.
struct Encoder<'a> {
    kind: Type,
    out: &'a mut Vec<u8>,
    at: &'a mut String,
    mismatch: &'a mut Option<Mismatch>,
}

impl Encoder<'_> {
    fn is(&self, scalar: Scalar) -> bool {
        self.kind == Type::of(scalar)
    }

    fn fail<E: Error>(self, mismatch: Mismatch) -> Result<(), E> {
        *self.mismatch = Some(mismatch);
        Err(E::custom("mismatch"))
    }

    fn refuse<E: Error>(self, found: Found) -> Result<(), E> {
        let expected = self.kind;
        self.fail(Mismatch::Type { expected, found })
    }

    #[inline]
    fn integer<E: Error>(self, number: i128) -> Result<(), E> {
        let kind = self.kind;
        let written = match (kind.scalar, kind.depth) {
            (Scalar::Int, Depth::Zero) => {
                i32::try_from(number).map(|it| self.out.extend(it.to_le_bytes()))
            }
            (Scalar::Long, Depth::Zero) => {
                i64::try_from(number).map(|it| self.out.extend(it.to_le_bytes()))
            }
            (Scalar::Double, Depth::Zero) => return self.visit_f64(number as f64),
            _ => return self.refuse(Found::Literal(number.to_string())),
        };
        written.or_else(|_| self.fail(Mismatch::OutOfRange { number, kind }))
    }
}

impl<'de> DeserializeSeed<'de> for Encoder<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Encoder<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.kind)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        if !self.is(Scalar::Bool) {
            return self.refuse(Found::Literal(value.to_string()));
        }
        self.out.push(value.into());
        Ok(())
    }

    #[inline]
    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.integer(number.into())
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.integer(number.into())
    }

    /// `5.0` stands for 5.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        if self.is(Scalar::Double) {
            self.out.extend(number.to_le_bytes());
            Ok(())
        } else if number.fract() == 0.0 && number.abs() < 1e30 {
            // An integer just below the least `long` is read as a float, and rounds to it.
            self.integer(number as i128 - i128::from(number == i64::MIN as f64))
        } else {
            self.refuse(Found::Literal(format!("{number:?}")))
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if !self.is(Scalar::String) {
            return self.refuse(Found::String(excerpt(text)));
        }
        self.out.extend((text.len() as u32).to_le_bytes());
        self.out.extend(text.as_bytes());
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.refuse(Found::Literal("null".to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        let Some(kind) = self.kind.element() else {
            return self.refuse(Found::Array);
        };
        let (
            Self {
                out, at, mismatch, ..
            },
            mut count,
        ) = (self, 0u32);
        let start = out.len();
        out.extend(count.to_le_bytes());
        loop {
            match elements.next_element_seed(Encoder {
                kind,
                out,
                at,
                mismatch,
            }) {
                Ok(Some(())) => count += 1,
                Ok(None) => break,
                Err(error) => {
                    at.insert_str(0, &format!("[{count}]"));
                    return Err(error);
                }
            }
        }
        out[start..start + 4].copy_from_slice(&count.to_le_bytes());
        Ok(())
    }
}

pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> [u8; N] {
    let (first, rest) = bytes
        .split_first_chunk()
        .expect("`encode` wrote these bytes");
    *bytes = rest;
    *first
}

/// Takes one value off the front of `bytes`, and returns it as JSON. Equal values give equal texts.
pub(crate) fn decode(bytes: &mut &[u8], kind: Type) -> String {
    let mut json = String::new();
    decode_into(bytes, kind, &mut json).expect("a string takes any text");
    json
}

fn decode_into(bytes: &mut &[u8], kind: Type, json: &mut String) -> fmt::Result {
    if let Some(element) = kind.element() {
        json.push('[');
        for index in 0..u32::from_le_bytes(take(bytes)) {
            json.push_str(if index > 0 { ", " } else { "" });
            decode_into(bytes, element, json)?;
        }
        return json.write_char(']');
    }
    match kind.scalar {
        Scalar::Int => write!(json, "{}", i32::from_le_bytes(take(bytes))),
        Scalar::Long => write!(json, "{}", i64::from_le_bytes(take(bytes))),
        Scalar::Double => write!(json, "{:?}", f64::from_le_bytes(take(bytes))),
        Scalar::Bool => write!(json, "{}", take(bytes) == [1]),
        Scalar::String => {
            let length = u32::from_le_bytes(take(bytes)) as usize;
            let text = bytes.split_off(..length).unwrap_or_default();
            write!(
                json,
                "{}",
                serde_json::Value::from(String::from_utf8_lossy(text))
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::dice::Dice;

    #[test]
    fn the_quick_path_for_integers_agrees_with_the_general_parser() {
        let pieces = [
            "0",
            "7",
            "12",
            "-",
            ",",
            ",",
            ", ",
            " ",
            "2147483647",
            "999999999",
            ".5",
            "]",
        ];
        let (mut dice, mut taken) = (Dice::new(0, 0), 0);
        for turn in 0..20_000 {
            let inner: String = (0..dice.below(7))
                .map(|_| pieces[dice.below(pieces.len())])
                .collect();
            let (json, scalar) = (format!("[{inner}]"), [Scalar::Int, Scalar::Long][turn % 2]);
            let (mut quick, mut general) = (Vec::new(), Vec::new());
            if encode_plain_integers(&json, scalar, &mut quick).is_some() {
                assert_eq!(
                    encode_any(&json, Type::new(scalar, Depth::One), &mut general),
                    Ok(()),
                    "{json}"
                );
                assert_eq!(quick, general, "{json}");
                taken += 1;
            }
        }
        assert!(taken > 1000);
    }
}
