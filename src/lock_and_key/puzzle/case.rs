//! A puzzle with its name and expected answer.

use std::borrow::Cow;
use std::sync::Arc;

use compact_str::CompactString;

use super::check::Puzzle;

/// A `CaseSource` names the file that cases came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct CaseSource {
    /// This holds the path as the user would type it.
    pub source: String,
    /// This is the path below the folder that was given, from which unnamed cases take their name.
    pub label: String,
}

/// What many cases have in common. A large suite would otherwise spend an eighth of its memory on it.
#[derive(Debug)]
pub(crate) struct CaseGroup {
    pub origin: CaseSource,
    family: String,
    weight: f64,
}

/// The groups of one file. Each thread has its own, since threads would contend for a shared count.
#[derive(Default)]
pub(crate) struct CaseGroups {
    origin: CaseSource,
    known: Vec<Arc<CaseGroup>>,
    /// Families come in runs or by turns, so the search starts at the last one.
    last: usize,
}

impl CaseGroups {
    pub fn new(origin: &CaseSource) -> Self {
        Self {
            origin: origin.clone(),
            ..Self::default()
        }
    }

    #[inline]
    pub fn get(&mut self, family: &str, weight: f64) -> Option<Arc<CaseGroup>> {
        const MOST_KNOWN: usize = 64;
        let is_it = |&place: &usize| {
            self.known[place].family == family && self.known[place].weight == weight
        };
        if let Some(place) = (self.last..self.known.len())
            .chain(0..self.last)
            .find(is_it)
        {
            self.last = place;
            return Some(Arc::clone(&self.known[place]));
        }
        self.known.truncate(MOST_KNOWN - 1);
        self.last = self.known.len();
        self.known.push(Arc::new(CaseGroup {
            origin: self.origin.clone(),
            family: family.to_owned(),
            weight,
        }));
        self.known.last().cloned()
    }
}

/// A case is one test: a puzzle, and the answer that it should get.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) puzzle: Puzzle,
    pub(crate) expected: Option<bool>,
    /// The name is empty for a case that is named after its file and line.
    pub(crate) name: CompactString,
    /// A case that was made in memory has none.
    pub(crate) group: Option<Arc<CaseGroup>>,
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
            group: None,
            line: 0,
        }
    }

    /// Returns the stated name, or else the file and line.
    pub fn name(&self) -> Cow<'_, str> {
        match &self.group {
            Some(group) if self.name.is_empty() => {
                format!("{}:{}", group.origin.label, self.line).into()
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
        Some(self.group.as_ref()?.family.as_str()).filter(|family| !family.is_empty())
    }

    /// This case's share of the score.
    pub fn weight(&self) -> f64 {
        self.group.as_ref().map_or(1.0, |group| group.weight)
    }
}
