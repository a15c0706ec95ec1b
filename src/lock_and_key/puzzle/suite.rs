//! Cases in order, with what could not be read.

use std::ops::Index;
use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::case::Case;
use crate::results::Invalid;
use crate::support::locale::Message;

/// A suite holds cases in input order. Load one with [`load`](crate::load()), or collect it from
/// [`Case`]s.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// The blocks stay as the loader's threads made them: joining them would be a serial copy of
    /// everything.
    blocks: Vec<Vec<Case>>,
    /// This is the number of cases up to the end of each block.
    ends: Vec<usize>,
    pub(crate) invalid: Vec<Invalid>,
    pub(crate) warnings: Vec<Message>,
    /// The public library lends its warnings as strings.
    english_warnings: OnceLock<Vec<String>>,
    /// This holds every file that was read, so that no report overwrites one.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) outside_contest: usize,
    pub(crate) largest_side: usize,
    /// This says whether any weight is other than 1.
    pub(crate) is_weighted: bool,
}

impl Suite {
    /// Returns the number of valid cases.
    pub fn len(&self) -> usize {
        self.ends.last().copied().unwrap_or(0)
    }

    /// Says whether there is no valid case.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the valid cases.
    pub fn iter(&self) -> impl Iterator<Item = &Case> {
        self.blocks.iter().flatten()
    }

    /// Returns the cases and files that could not be read.
    pub fn invalid(&self) -> &[Invalid] {
        &self.invalid
    }

    /// Says what the loader passed over or had to assume.
    pub fn warnings(&self) -> &[String] {
        self.english_warnings
            .get_or_init(|| self.warnings.iter().cloned().map(String::from).collect())
    }

    pub(crate) fn blocks(&self) -> &[Vec<Case>] {
        &self.blocks
    }

    /// Changes each case, given with its index.
    pub(crate) fn update_in_parallel(&mut self, update: impl Fn(usize, &mut Case) + Sync) {
        self.blocks
            .par_iter_mut()
            .zip(&self.ends)
            .for_each(|(block, end)| {
                (end - block.len()..)
                    .zip(block)
                    .for_each(|(index, case)| update(index, case));
            });
    }

    /// Removes the cases that have a `fault`, and records them as invalid.
    pub(crate) fn rejecting(self, fault: impl Fn(&Case) -> Option<Invalid>) -> Self {
        let mut suite = Self {
            invalid: self.invalid,
            warnings: self.warnings,
            files: self.files,
            ..Self::default()
        };
        for mut block in self.blocks {
            block.retain(|case| {
                fault(case)
                    .map(|invalid| suite.invalid.push(invalid))
                    .is_none()
            });
            suite.append(Self::of(block));
        }
        suite
    }

    pub(crate) fn push(&mut self, case: Case) {
        self.append(Self::of(vec![case]));
    }

    pub(crate) fn of(cases: Vec<Case>) -> Self {
        let mut suite = Self::default();
        for case in &cases {
            suite.outside_contest += usize::from(!case.puzzle.is_within_contest());
            suite.is_weighted |= case.weight() != 1.0;
            suite.largest_side = suite
                .largest_side
                .max(case.puzzle.key().side())
                .max(case.puzzle.lock().side());
        }
        if !cases.is_empty() {
            suite.ends.push(cases.len());
            suite.blocks.push(cases);
        }
        suite
    }

    pub(crate) fn append(&mut self, other: Self) {
        /// Blocks shorter than this are worth copying into one.
        const SHORT: usize = 32;
        for block in other.blocks {
            let end = self.len() + block.len();
            match self.blocks.last_mut() {
                Some(last)
                    if last.len().max(block.len()) < SHORT
                        || last.capacity() - last.len() >= block.len() =>
                {
                    last.extend(block);
                    self.ends.pop();
                }
                _ => self.blocks.push(block),
            }
            self.ends.push(end);
        }
        self.invalid.extend(other.invalid);
        self.warnings.extend(other.warnings);
        self.files.extend(other.files);
        self.outside_contest += other.outside_contest;
        self.is_weighted |= other.is_weighted;
        self.largest_side = self.largest_side.max(other.largest_side);
    }
}

impl Index<usize> for Suite {
    type Output = Case;

    fn index(&self, index: usize) -> &Case {
        let block = self.ends.partition_point(|&end| end <= index);
        let cases = &self.blocks[block];
        &cases[index + cases.len() - self.ends[block]]
    }
}

impl FromIterator<Case> for Suite {
    fn from_iter<Cases: IntoIterator<Item = Case>>(cases: Cases) -> Self {
        Self::of(cases.into_iter().collect())
    }
}

impl From<Invalid> for Suite {
    fn from(invalid: Invalid) -> Self {
        Self {
            invalid: vec![invalid],
            ..Self::default()
        }
    }
}
