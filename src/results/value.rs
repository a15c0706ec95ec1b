//! An answer, whatever the problem.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::signature::Type;
use super::wire;

/// Results and journals do not repeat a value that is longer than this.
pub(crate) const MOST_REPEATED_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Bool(bool),
    /// Any other value, as the JSON that [`wire::decode`] writes.
    Json(Arc<String>),
}

impl Value {
    /// Reads JSON as a value of this type.
    pub fn parse(json: &str, kind: Type) -> Result<Self, wire::ValueError> {
        let mut bytes = Vec::new();
        wire::encode(json, kind, &mut bytes)?;
        Ok(Self::of_json(wire::decode(&mut &bytes[..], kind)))
    }

    /// Takes JSON that [`wire::decode`] wrote.
    pub fn of_json(json: String) -> Self {
        json.parse()
            .map_or_else(|_| Self::Json(json.into()), Self::Bool)
    }

    /// Stands for a value that is too large to keep.
    pub fn omitted() -> Self {
        Self::of_json("null".to_owned())
    }

    pub fn is_omitted(&self) -> bool {
        self.json() == "null"
    }

    #[inline]
    pub fn is_large(&self) -> bool {
        self.json().len() > MOST_REPEATED_BYTES
    }

    pub fn unless_large(&self) -> Self {
        if self.is_large() {
            Self::omitted()
        } else {
            self.clone()
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(value) => Some(*value),
            Self::Json(_) => None,
        }
    }

    pub fn json(&self) -> &str {
        match self {
            Self::Bool(true) => "true",
            Self::Bool(false) => "false",
            Self::Json(json) => json,
        }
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
        out.write_str(self.json())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Json(json) => serde_json::from_str::<&RawValue>(json)
                .map_err(serde::ser::Error::custom)?
                .serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Ok(Self::of_json(
            Box::<RawValue>::deserialize(reader)?.get().to_owned(),
        ))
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
