//! Where an answer first differs from the right one.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::value::Value;
use crate::support::text::shortened;

const SHOWN: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Difference {
    /// The indices, such as `[3][0]`. There are none where the values differ as a whole.
    pub at: String,
    /// These are the right part and the answer's. One is missing where that value has ended.
    pub parts: [Option<String>; 2],
    /// These are the lengths of the two arrays or strings, where they differ.
    pub lengths: Option<[usize; 2]>,
}

/// Returns `None` for a right answer. Numbers may be off by `tolerance`, absolutely or relatively.
#[inline]
pub(super) fn first_difference(
    expected: &Value,
    answer: &Value,
    tolerance: f64,
) -> Option<Difference> {
    if expected == answer {
        None
    } else {
        compare(expected.json(), answer.json(), tolerance)
    }
}

fn compare(expected: &str, answer: &str, tolerance: f64) -> Option<Difference> {
    if expected == answer {
        return None;
    }
    let whole = |text| Some(shortened(text, SHOWN).into_owned());
    if let Some([expected, answer]) = both::<Vec<&RawValue>>(expected, answer) {
        let lengths = unequal(expected.len(), answer.len());
        let mut pairs = expected.iter().zip(&answer).enumerate();
        let inner = pairs.find_map(|(index, (expected, answer))| {
            Some((index, compare(expected.get(), answer.get(), tolerance)?))
        });
        if let Some((index, inner)) = inner {
            return Some(Difference {
                at: format!("[{index}]{}", inner.at),
                lengths: lengths.or(inner.lengths),
                ..inner
            });
        }
        let end = lengths?.into_iter().min()?;
        let parts = [expected, answer].map(|list| whole(list.get(end).copied()?.get()));
        return Some(Difference {
            at: format!("[{end}]"),
            parts,
            lengths,
        });
    }
    if expected.len().max(answer.len()) > SHOWN
        && let Some(texts) = both::<String>(expected, answer)
    {
        let [left, right] = texts.each_ref().map(|text| text.chars());
        let lengths = unequal(left.clone().count(), right.clone().count());
        let index = left
            .zip(right)
            .take_while(|(left, right)| left == right)
            .count();
        let parts = texts.map(|text| {
            let rest: String = text.chars().skip(index).take(SHOWN).collect();
            (!rest.is_empty()).then(|| serde_json::Value::from(rest).to_string())
        });
        return Some(Difference {
            at: format!("[{index}]"),
            parts,
            lengths,
        });
    }
    // Only a double is written with a point or an exponent, and integers must be equal.
    let is_close = both::<f64>(expected, answer).is_some_and(|[right, given]| {
        expected.contains(['.', 'e']) && (right - given).abs() <= tolerance * right.abs().max(1.0)
    });
    (!is_close).then(|| Difference {
        at: String::new(),
        parts: [whole(expected), whole(answer)],
        lengths: None,
    })
}

fn both<'a, T: Deserialize<'a>>(expected: &'a str, answer: &'a str) -> Option<[T; 2]> {
    Some([
        serde_json::from_str(expected).ok()?,
        serde_json::from_str(answer).ok()?,
    ])
}

fn unequal(expected: usize, answer: usize) -> Option<[usize; 2]> {
    (expected != answer).then_some([expected, answer])
}
