//! The types of `solution`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::support::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
}

/// A type is a scalar inside `depth` levels of arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Type {
    pub scalar: Scalar,
    pub depth: usize,
}

impl Type {
    pub const MOST_DEPTH: usize = 2;

    pub const fn new(scalar: Scalar, depth: usize) -> Self {
        Self { scalar, depth }
    }

    /// Returns the type of an array's elements, or `None` for a scalar.
    pub fn element(self) -> Option<Self> {
        Some(Self::new(self.scalar, self.depth.checked_sub(1)?))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.scalar, "[]".repeat(self.depth))
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let compact: String = text.split_whitespace().collect();
        let name = compact.trim_end_matches("[]");
        match (name.parse(), (compact.len() - name.len()) / 2) {
            (Ok(scalar), depth @ ..=Self::MOST_DEPTH) => Ok(Self { scalar, depth }),
            _ => Err(format!(
                "{} is not a type; the types are int, long, double, bool and string, with up to two []",
                excerpt(text.trim())
            )),
        }
    }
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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = || "expected the form `solution(name: type, ...) -> type`".to_owned();
        let inside = text
            .trim()
            .strip_prefix("solution")
            .and_then(|rest| rest.trim_start().strip_prefix('('));
        let (list, rest) = inside
            .and_then(|inside| inside.split_once(')'))
            .ok_or_else(form)?;
        let returns = rest.trim().strip_prefix("->").ok_or_else(form)?.parse()?;
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in list.trim().trim_end_matches(',').split(',') {
            let (name, kind) = parameter.split_once(':').ok_or_else(form)?;
            let name = name.trim().to_owned();
            let is_word = name
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
            if !is_word || !name.starts_with(|first: char| !first.is_numeric()) {
                return Err(format!("{} cannot be a parameter's name", excerpt(&name)));
            }
            if parameters.iter().any(|earlier| earlier.name == name) {
                return Err(format!("two parameters are called `{name}`"));
            }
            parameters.push(Parameter {
                name,
                kind: kind.parse()?,
            });
        }
        if parameters.len() > Self::MOST_PARAMETERS {
            return Err(format!(
                "there can be at most {} parameters",
                Self::MOST_PARAMETERS
            ));
        }
        Ok(Self {
            parameters,
            returns,
        })
    }
}

impl TryFrom<String> for Signature {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Signature> for String {
    fn from(signature: Signature) -> Self {
        signature.to_string()
    }
}
