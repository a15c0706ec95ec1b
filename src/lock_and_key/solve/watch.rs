//! A thread cannot be killed, so a search asks as it goes whether to stop.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::support::interrupt;
use crate::support::stopwatch::Stopwatch;

/// A `Stopped` says why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    TimedOut,
    Interrupted,
    /// Another thread has settled an earlier part.
    Overtaken,
}

#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    limit: Option<(Stopwatch, Duration)>,
    /// This part's number, and the first part that is settled.
    race: Option<(usize, &'a AtomicUsize)>,
    unchecked_steps: usize,
}

impl Watch<'_> {
    /// Reading the clock costs about as much as 30 steps.
    const STEPS_BETWEEN_CHECKS: usize = 1 << 15;

    #[inline]
    pub fn unlimited() -> Self {
        Self {
            limit: None,
            race: None,
            unchecked_steps: 0,
        }
    }

    /// Stops `limit` after `start`, or on Ctrl-C.
    #[inline]
    pub fn new(start: Stopwatch, limit: Duration) -> Self {
        Self {
            limit: Some((start, limit)),
            ..Self::unlimited()
        }
    }

    /// Records some work, a step being about one cell.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.unchecked_steps += steps;
        if self.unchecked_steps < Self::STEPS_BETWEEN_CHECKS {
            Ok(())
        } else {
            self.check()
        }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.unchecked_steps = 0;
        if self
            .race
            .is_some_and(|(part, settled)| settled.load(Ordering::Relaxed) < part)
        {
            return Err(Stopped::Overtaken);
        }
        match self.limit {
            Some(_) if interrupt::requested() => Err(Stopped::Interrupted),
            Some((start, limit)) if start.exceeds(limit) => Err(Stopped::TimedOut),
            _ => Ok(()),
        }
    }
}

impl<'a> Watch<'a> {
    /// Makes the search also stop once `settled` falls below `part`.
    pub(super) fn race(&mut self, part: usize, settled: &'a AtomicUsize) {
        self.race = Some((part, settled));
    }
}
