//! An answer, whatever the problem.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Bool(bool),
}

impl Value {
    pub fn as_bool(&self) -> Option<bool> {
        let Self::Bool(value) = self;
        Some(*value)
    }
}

impl From<bool> for Value {
    #[inline]
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Bool(value) = self;
        value.fmt(out)
    }
}

/// A witness is a solver's evidence for a true answer. Only its problem knows what the numbers
/// mean. Journals and saved results store them under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Witness {
    pub turns: u8,
    pub row: i16,
    pub column: i16,
}
