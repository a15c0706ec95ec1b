//! Asks one contestant many questions on every thread, with an outcome that does not depend on the threads.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::judge::prepared::{ContestantCaller, Prepared};
use crate::language::Halt;
use crate::problem::{Drawn, Question};
use crate::results::CaseResult;
use crate::support::interrupt;
use crate::support::sync::locked;

/// This is a question, and how the contestant did on it.
pub(super) struct Asked {
    pub question: Question,
    pub result: CaseResult,
}

pub(super) struct CallerPool<'a> {
    /// Each thread of the pool has one.
    callers: Vec<Mutex<ContestantCaller<'a>>>,
    pub asked: AtomicU64,
    clock: Mutex<Clock>,
}

/// Coverage says how far the questions went.
#[derive(Clone, Default)]
pub(crate) struct Coverage {
    pub sizes: BTreeSet<usize>,
    pub slowest_call: Duration,
}

#[derive(Default)]
struct Clock {
    longest_finished: Duration,
    coverage: Coverage,
    longest_cut_off: Option<(Duration, Question)>,
}

impl<'a> CallerPool<'a> {
    pub fn new(prepared: &'a Prepared) -> Self {
        let callers = (0..rayon::current_num_threads())
            .map(|_| Mutex::new(prepared.caller()))
            .collect();
        Self {
            callers,
            asked: 0.into(),
            clock: Mutex::default(),
        }
    }

    pub fn ask(&self, question: &Question) -> Result<CaseResult, Halt> {
        if interrupt::requested() {
            return Err(Halt::Interrupted);
        }
        let start = Instant::now();
        let caller = &self.callers[rayon::current_thread_index().unwrap_or(0)];
        let outcome = locked(caller).ask(&*question.input, &question.expectation);
        let (time, mut clock) = (start.elapsed(), locked(&self.clock));
        let is_longest = clock
            .longest_cut_off
            .as_ref()
            .is_none_or(|(longest, _)| time > *longest);
        match &outcome {
            Ok(result) => {
                clock.coverage.sizes.insert(question.input.size()[0]);
                clock.coverage.slowest_call = clock
                    .coverage
                    .slowest_call
                    .max(result.time().unwrap_or_default());
                self.asked.fetch_add(1, Ordering::Relaxed);
                clock.longest_finished = clock.longest_finished.max(time);
            }
            Err(Halt::Interrupted) if is_longest => {
                clock.longest_cut_off = Some((time, question.clone()))
            }
            Err(_) => {}
        }
        outcome
    }

    pub fn coverage(&self) -> Coverage {
        locked(&self.clock).coverage.clone()
    }

    /// Returns the question on which the budget ran out, if that call had taken far longer than any that finished.
    pub fn hung_on(&self) -> Option<(Duration, Question)> {
        let clock = locked(&self.clock);
        let least = (5 * clock.longest_finished).max(Duration::from_millis(500));
        clock
            .longest_cut_off
            .clone()
            .filter(|(time, _)| *time > least)
    }

    /// Returns the first of `count` questions whose result is wanted, with its number.
    pub fn first(
        &self,
        count: usize,
        make: impl Fn(usize) -> Drawn + Sync,
        is_wanted: impl Fn(&Asked) -> bool + Sync,
    ) -> Result<Option<(usize, Asked)>, Halt> {
        let try_one = |number| -> Result<Option<Asked>, Halt> {
            let Some(question) = make(number)? else {
                return Ok(None);
            };
            let result = self.ask(&question)?;
            Ok(Some(Asked { question, result }).filter(&is_wanted))
        };
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let ends = rayon::broadcast(|_| {
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= end.load(Ordering::Relaxed) {
                    return None;
                }
                if let Some(outcome) = try_one(number).transpose() {
                    end.fetch_min(number, Ordering::Relaxed);
                    return Some((number, outcome));
                }
            }
        });
        // A failure in hand counts even if the budget cut an earlier call short.
        let first = ends
            .into_iter()
            .flatten()
            .min_by_key(|(number, outcome)| (outcome.is_err(), *number));
        first
            .map(|(number, outcome)| Ok((number, outcome?)))
            .transpose()
    }
}
