//! What can be wrong with an entry of `[inputs]`, and how an input can be outside one.

use crate::results::Type;

/// A field called `text` quotes `problem.toml`, and `key` is `lengths` or `values`.
#[derive(Debug, PartialEq)]
pub(crate) enum BoundsError {
    NotATable,
    UnknownKey {
        text: String,
    },
    /// `lengths` needs a range for each of these levels.
    Levels {
        kind: Type,
        levels: usize,
    },
    NotARange {
        key: &'static str,
    },
    TooManyValues {
        most: usize,
    },
    DistinctNotBool,
    DistinctScalar {
        kind: Type,
    },
    TooFewDistinct {
        least: String,
    },
    BoundedBool {
        kind: Type,
    },
    NeedsLetters {
        kind: Type,
    },
    NeedsValues {
        kind: Type,
    },
    NotNumbers,
    NotWholeNumbers {
        key: &'static str,
    },
    NegativeLength,
    BeyondInt {
        end: i64,
    },

    NotAnEnd {
        text: String,
    },
    UnknownName {
        text: String,
        names: String,
    },
    /// The named parameter, of this type, has no such measure.
    NoSuchMeasure {
        text: String,
        kind: Type,
    },
    /// The text takes the least or greatest value of an array that may be empty.
    MayHaveNoValue {
        text: String,
    },
    /// These parameters' bounds name each other, in this order.
    Circle {
        names: Vec<String>,
    },
    MayBeEmpty {
        key: &'static str,
        least: String,
        most: String,
    },
}

/// The three texts are what was found, and the least and the most that are legal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Breach {
    Length([String; 3]),
    Value([String; 3]),
    Letter(char),
    Repeat,
}
