//! Where a plan's journal comes from: its own file, or one that several problems share.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::error::JournalError;
use super::file::JournalFile;
use super::key::Key;
use super::record::{Fact, JournalLine};

/// A shared journal is read once, however many problems then look into it.
pub(crate) struct SharedJournal {
    file: Arc<Mutex<JournalFile>>,
    facts: HashMap<Key, Vec<Fact>>,
    pub damaged_lines: Vec<usize>,
}

impl SharedJournal {
    pub fn open(path: &Path) -> Result<Self, JournalError> {
        let mut facts: HashMap<Key, Vec<Fact>> = HashMap::new();
        let (file, damaged_lines) =
            JournalFile::open(path, |(who, fact)| facts.entry(who).or_default().push(fact))?;
        Ok(Self {
            file: Arc::new(Mutex::new(file)),
            facts,
            damaged_lines,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum JournalSource<'a> {
    File(&'a Path),
    Shared(&'a SharedJournal),
}

impl JournalSource<'_> {
    /// Hands `take` at least the records of these owners. It also gives the damaged lines that it is the first to read.
    pub(super) fn read(
        self,
        owners: &[Key],
        mut take: impl FnMut(JournalLine),
    ) -> Result<(Arc<Mutex<JournalFile>>, Vec<usize>), JournalError> {
        match self {
            Self::File(path) => {
                let (file, damaged_lines) = JournalFile::open(path, take)?;
                Ok((Arc::new(Mutex::new(file)), damaged_lines))
            }
            Self::Shared(shared) => {
                for who in owners {
                    let facts = shared.facts.get(who).into_iter().flatten();
                    facts.for_each(|fact| take((who.clone(), fact.clone())));
                }
                Ok((Arc::clone(&shared.file), Vec::new()))
            }
        }
    }
}
