//! Errors that say where they arose.

use std::io;

/// Names the step that failed.
pub(super) fn step<T, E: Into<io::Error>>(what: impl std::fmt::Display, outcome: Result<T, E>) -> io::Result<T> {
    outcome.map_err(|error| io::Error::other(format!("{what}: {}", crate::text::io_cause(&error.into()))))
}
