//! Why a journal cannot be used.

use std::io;

#[derive(Debug)]
pub(crate) enum JournalError {
    Foreign,
    /// It has this version of the format.
    Newer(u32),
    InUse,
    Io(io::Error),
}

impl From<io::Error> for JournalError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
