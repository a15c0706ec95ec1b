//! A puzzle with its name and expected answer.

use std::borrow::Cow;
use std::sync::Arc;

use compact_str::CompactString;

use super::check::Puzzle;

/// A `CaseFile` names the file that cases came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct CaseFile {
    /// This holds the path as the user would type it.
    pub source: String,
    /// This is the path below the folder that was given, from which unnamed cases take their name.
    pub label: String,
}

/// A case is one test: a puzzle, and the answer that it should get.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) puzzle: Puzzle,
    pub(crate) expected: Option<bool>,
    /// The name is empty for a case that is named after its file and line.
    pub(crate) name: CompactString,
    pub(crate) family: CompactString,
    pub(crate) weight: f64,
    pub(crate) origin: Option<Arc<CaseFile>>,
    /// Lines count from 1. This is 0 for a case that is a whole file or folder.
    pub(crate) line: u32,
}

impl Case {
    /// Makes a case of weight 1. Where `expected` is `None`, the `bitboard` solver supplies it.
    #[inline]
    pub fn new(name: &str, puzzle: Puzzle, expected: Option<bool>) -> Self {
        Self {
            puzzle,
            expected,
            name: name.into(),
            family: CompactString::default(),
            weight: 1.0,
            origin: None,
            line: 0,
        }
    }

    /// Returns the stated name, or else the file and line.
    pub fn name(&self) -> Cow<'_, str> {
        match &self.origin {
            Some(origin) if self.name.is_empty() => {
                format!("{}:{}", origin.label, self.line).into()
            }
            _ => self.name.as_str().into(),
        }
    }

    /// Returns the key and the lock.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Returns the stated answer.
    pub fn expected(&self) -> Option<bool> {
        self.expected
    }

    /// Returns the stated family.
    pub fn family(&self) -> Option<&str> {
        Some(self.family.as_str()).filter(|family| !family.is_empty())
    }

    /// This case's share of the score.
    pub fn weight(&self) -> f64 {
        self.weight
    }
}
