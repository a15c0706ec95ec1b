//! An error with its place in a problem's file.

use std::path::Path;

use crate::results::Invalid;
use crate::support::locale::Worded;

#[derive(Debug, PartialEq)]
pub(crate) struct AtLine<E> {
    /// Lines are counted from 1. There is none where the whole file is at fault.
    pub line: Option<u64>,
    pub error: E,
}

impl<E> AtLine<E> {
    pub fn new(line: Option<u64>, error: E) -> Self {
        Self { line, error }
    }
}

impl<E: Worded> AtLine<E> {
    pub fn in_file(&self, path: &Path) -> Invalid {
        Invalid::new(&path.display().to_string(), self.line, &self.error)
    }
}

impl<E> From<E> for AtLine<E> {
    fn from(error: E) -> Self {
        Self::new(None, error)
    }
}
