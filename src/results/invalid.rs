//! Input that could not be read.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A case or a file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invalid {
    pub(crate) source: String,
    pub(crate) line: Option<u64>,
    pub(crate) message: String,
}

impl Invalid {
    pub(crate) fn new(source: &str, line: Option<u64>, message: impl Into<String>) -> Self {
        Self {
            source: source.to_owned(),
            line,
            message: message.into(),
        }
    }

    /// The file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The line, from 1, unless the whole file is at fault.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.source, self.message),
            None => write!(out, "{}: {}", self.source, self.message),
        }
    }
}
