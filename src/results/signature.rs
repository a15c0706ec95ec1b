//! The types of `solution`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
}

impl Scalar {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Long | Self::Double)
    }

    /// Returns the narrowest scalar that holds the values of both, if there is one.
    pub fn wider(self, other: Self) -> Option<Self> {
        if self == other {
            Some(self)
        } else if !self.is_number() || !other.is_number() {
            None
        } else if self == Self::Double || other == Self::Double {
            Some(Self::Double)
        } else {
            Some(Self::Long)
        }
    }
}

/// A depth is the number of arrays around a scalar. No harness takes more than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Depth {
    Zero,
    One,
    Two,
}

impl Depth {
    pub fn of(levels: usize) -> Option<Self> {
        [Self::Zero, Self::One, Self::Two].get(levels).copied()
    }

    pub fn levels(self) -> usize {
        self as usize
    }

    pub fn deeper(self) -> Option<Self> {
        Self::of(self.levels() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Type {
    pub scalar: Scalar,
    pub depth: Depth,
}

impl Type {
    pub const fn new(scalar: Scalar, depth: Depth) -> Self {
        Self { scalar, depth }
    }

    pub const fn of(scalar: Scalar) -> Self {
        Self::new(scalar, Depth::Zero)
    }

    pub fn is_array(self) -> bool {
        self.depth != Depth::Zero
    }

    /// Returns the type of an array's elements, or `None` for a scalar.
    #[inline]
    pub fn element(self) -> Option<Self> {
        match self.depth {
            Depth::Zero => None,
            Depth::One => Some(Self::of(self.scalar)),
            Depth::Two => Some(Self::new(self.scalar, Depth::One)),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.scalar, "[]".repeat(self.depth.levels()))
    }
}

impl FromStr for Type {
    type Err = SignatureError;

    fn from_str(text: &str) -> Result<Self, SignatureError> {
        let compact: String = text.split_whitespace().collect();
        let name = compact.trim_end_matches("[]");
        match (name.parse(), Depth::of((compact.len() - name.len()) / 2)) {
            (Ok(scalar), Some(depth)) => Ok(Self { scalar, depth }),
            _ => Err(SignatureError::UnknownType {
                text: text.trim().to_owned(),
            }),
        }
    }
}

/// Serde needs the `Display`. Users get the words of `report/wording/definition.rs`.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not a signature")]
pub(crate) enum SignatureError {
    Form,
    UnknownType { text: String },
    BadName { name: String },
    RepeatedName { name: String },
    TooManyParameters,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub name: String,
    pub kind: Type,
}

/// A signature is written as `solution(nums: int[], limit: long) -> long`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Signature {
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// Only a signature that was inferred from examples has any. It is not saved.
    pub leeway: Option<Leeway>,
}

/// The leeway is what a statement's examples leave open, for each submission to settle for itself.
/// The order of the parameters is always open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Leeway {
    /// A solution need not take the parameters at these places.
    pub optional: Vec<usize>,
    /// Each parameter has an entry.
    pub parameters: Vec<Option<Ambiguity>>,
    pub returns: Option<Ambiguity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ambiguity {
    /// Whole numbers without quotes may be meant as strings.
    Digits,
    /// Arrays that are all empty show no type.
    EmptyArrays,
}

impl Signature {
    pub const MOST_PARAMETERS: usize = 16;

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parameters
            .iter()
            .map(|parameter| parameter.name.as_str())
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self
            .parameters
            .iter()
            .map(|Parameter { name, kind }| format!("{name}: {kind}"));
        write!(
            out,
            "solution({}) -> {}",
            Vec::from_iter(parameters).join(", "),
            self.returns
        )
    }
}

impl FromStr for Signature {
    type Err = SignatureError;

    fn from_str(text: &str) -> Result<Self, SignatureError> {
        let inside = text
            .trim()
            .strip_prefix("solution")
            .and_then(|rest| rest.trim_start().strip_prefix('('));
        let (list, rest) = inside
            .and_then(|inside| inside.split_once(')'))
            .ok_or(SignatureError::Form)?;
        let returns = rest
            .trim()
            .strip_prefix("->")
            .ok_or(SignatureError::Form)?
            .parse()?;
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in list.trim().trim_end_matches(',').split(',') {
            let (name, kind) = parameter.split_once(':').ok_or(SignatureError::Form)?;
            let name = name.trim().to_owned();
            let is_word = name
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
            if !is_word || !name.starts_with(|first: char| !first.is_numeric()) {
                return Err(SignatureError::BadName { name });
            }
            if parameters.iter().any(|earlier| earlier.name == name) {
                return Err(SignatureError::RepeatedName { name });
            }
            parameters.push(Parameter {
                name,
                kind: kind.parse()?,
            });
        }
        if parameters.len() > Self::MOST_PARAMETERS {
            return Err(SignatureError::TooManyParameters);
        }
        Ok(Self {
            parameters,
            returns,
            leeway: None,
        })
    }
}

impl TryFrom<String> for Signature {
    type Error = SignatureError;

    fn try_from(text: String) -> Result<Self, SignatureError> {
        text.parse()
    }
}

impl From<Signature> for String {
    fn from(signature: Signature) -> Self {
        signature.to_string()
    }
}
