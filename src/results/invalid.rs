//! Input that could not be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::support::locale::{Locale, Message, Worded};

/// A case or a file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invalid {
    pub(crate) source: String,
    pub(crate) line: Option<u64>,
    pub(crate) message: Message,
}

impl Invalid {
    pub(crate) fn new(source: &str, line: Option<u64>, cause: impl Worded) -> Self {
        Self {
            source: source.to_owned(),
            line,
            message: Message::of(cause),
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
        self.message.text(Locale::English)
    }
}

impl Worded for Invalid {
    fn words(&self, locale: Locale) -> String {
        let (source, message) = (&self.source, self.message.text(locale));
        match self.line {
            Some(line) => format!("{source}:{line}: {message}"),
            None => format!("{source}: {message}"),
        }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words(Locale::English))
    }
}
