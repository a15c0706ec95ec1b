//! Which cases each contestant is to run, and who hears of the results.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::judge::journal::{Journal, Page};
use crate::lock_and_key::puzzle::Suite;

/// The cases that one contestant runs here.
#[derive(Clone, Debug)]
pub(crate) enum Portion {
    All,
    /// The heap of each case, and the heaps that are taken.
    Heaps(Arc<[usize]>, Range<usize>),
}

impl Portion {
    #[inline]
    pub fn includes(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Heaps(heaps, taken) => taken.contains(&heaps[index]),
        }
    }

    pub fn len(&self, cases: &Suite) -> usize {
        (0..cases.len())
            .filter(|&index| self.includes(index))
            .count()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Agenda<'a> {
    /// One for each contestant, or none where everyone runs every case.
    pub portions: &'a [Portion],
    pub journal: Option<&'a Journal>,
    /// Each finished case is added to this.
    pub finished: &'a AtomicU64,
}

/// One contestant's part of the agenda.
#[derive(Clone, Copy)]
pub(super) struct Assignment<'a> {
    pub portion: &'a Portion,
    pub page: Option<Page<'a>>,
    pub finished: &'a AtomicU64,
}

impl<'a> Agenda<'a> {
    pub fn everything(finished: &'a AtomicU64) -> Self {
        Self {
            portions: &[],
            journal: None,
            finished,
        }
    }

    pub(super) fn assignment(self, place: usize) -> Assignment<'a> {
        Assignment {
            portion: self.portions.get(place).unwrap_or(&Portion::All),
            page: self.journal.map(|journal| journal.page(place)),
            finished: self.finished,
        }
    }
}
