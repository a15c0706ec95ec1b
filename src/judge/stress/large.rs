//! Gives the largest inputs their share of a search's time, from its start.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::pool::{Asked, CallerPool};
use crate::language::Halt;
use crate::problem::Candidates;
use crate::support::sync::locked;

/// Large inputs get one part in this many of all threads' time.
const PARTS: u32 = 6;
/// Most faults show within this time, and their search need not wait for a large call to end.
const HEAD_START: Duration = Duration::from_millis(150);
/// A small failing input is the better one, so the small ones go on for this long after a large one has failed.
const GRACE: Duration = Duration::from_secs(2);

pub(super) struct LargeInputs<'a> {
    candidates: Candidates<'a>,
    start: Instant,
    /// One thread at a time holds this for a large call.
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    next: usize,
    spent: Duration,
    ending: Option<(Instant, Result<Asked, Halt>)>,
}

impl<'a> LargeInputs<'a> {
    pub fn new(candidates: Candidates<'a>) -> Self {
        Self {
            candidates,
            start: Instant::now(),
            progress: Mutex::default(),
        }
    }

    /// Tries large inputs until they have had their share, and says whether the small ones should go on.
    pub fn take_turn(&self, pool: &CallerPool) -> bool {
        let Ok(mut progress) = self.progress.try_lock() else {
            return true;
        };
        let elapsed = self.start.elapsed();
        let share = elapsed * rayon::current_num_threads().min(PARTS as usize) as u32 / PARTS;
        while elapsed > HEAD_START && progress.spent < share && progress.ending.is_none() {
            let start = Instant::now();
            let outcome = self.try_one(progress.next, pool).transpose();
            progress.ending = outcome.map(|outcome| (Instant::now(), outcome));
            progress.next += 1;
            progress.spent += start.elapsed();
        }
        (progress.ending.as_ref()).is_none_or(|(when, _)| when.elapsed() < GRACE)
    }

    fn try_one(&self, number: usize, pool: &CallerPool) -> Result<Option<Asked>, Halt> {
        let Some(question) = self.candidates.question(number)? else {
            return Ok(None);
        };
        let result = pool.ask_patiently(&question)?;
        Ok(result
            .verdict
            .is_failure()
            .then_some(Asked { question, result }))
    }

    pub fn failure(self) -> Result<Option<Asked>, Halt> {
        locked(&self.progress)
            .ending
            .take()
            .map(|(_, outcome)| outcome)
            .transpose()
    }
}
