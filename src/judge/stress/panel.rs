//! Asks one contestant many puzzles on every thread, with an outcome that does not depend on them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use crate::judge::{Examiner, Rules, Subject};
use crate::language::Halt;
use crate::lock_and_key::puzzle::Puzzle;
use crate::results::CaseResult;
use crate::support::interrupt;
use crate::support::sync::locked;

/// A puzzle, and how the contestant did on it.
pub(super) type Asked = (Puzzle, CaseResult);

pub(super) struct Panel<'a> {
    /// One for each thread of the pool.
    examiners: Vec<Mutex<Examiner<'a>>>,
    pub asked: AtomicU64,
    clock: Mutex<Clock>,
}

#[derive(Default)]
struct Clock {
    longest_finished: Duration,
    longest_cut_off: Option<(Duration, Puzzle)>,
}

impl<'a> Panel<'a> {
    pub fn new(subject: &'a Subject, rules: &'a Rules) -> Self {
        let examiners = (0..rayon::current_num_threads())
            .map(|_| Mutex::new(subject.examiner(rules)))
            .collect();
        Self {
            examiners,
            asked: 0.into(),
            clock: Mutex::default(),
        }
    }

    pub fn ask(&self, puzzle: &Puzzle) -> Result<CaseResult, Halt> {
        if interrupt::requested() {
            return Err(Halt::Interrupted);
        }
        let start = Instant::now();
        let examiner = &self.examiners[rayon::current_thread_index().unwrap_or(0)];
        let outcome = locked(examiner).ask(puzzle);
        let (time, mut clock) = (start.elapsed(), locked(&self.clock));
        match &outcome {
            Ok(_) => {
                self.asked.fetch_add(1, Ordering::Relaxed);
                clock.longest_finished = clock.longest_finished.max(time);
            }
            Err(Halt::Interrupted)
                if clock
                    .longest_cut_off
                    .as_ref()
                    .is_none_or(|(longest, _)| time > *longest) =>
            {
                clock.longest_cut_off = Some((time, puzzle.clone()));
            }
            Err(_) => {}
        }
        outcome
    }

    /// The puzzle on which the budget ran out, if that call had taken far longer than any that finished.
    pub fn hung_on(&self) -> Option<(Duration, Puzzle)> {
        let clock = locked(&self.clock);
        clock.longest_cut_off.clone().filter(|(time, _)| {
            *time > (5 * clock.longest_finished).max(Duration::from_millis(500))
        })
    }

    /// The first of `count` puzzles whose result is `wanted`, with its number. `None` from `puzzle` is a gap.
    pub fn first(
        &self,
        count: usize,
        puzzle: impl Fn(usize) -> Option<Puzzle> + Sync,
        wanted: impl Fn(&CaseResult) -> bool + Sync,
    ) -> Result<Option<(usize, Asked)>, Halt> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let ends = rayon::broadcast(|_| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&number| number < end.load(Ordering::Relaxed));
            let mut outcomes = numbers.filter_map(|number| {
                let puzzle = puzzle(number)?;
                Some((number, self.ask(&puzzle).map(|result| (puzzle, result))))
            });
            let found = outcomes
                .find(|(_, outcome)| outcome.as_ref().map_or(true, |(_, result)| wanted(result)));
            found.inspect(|(number, _)| _ = end.fetch_min(*number, Ordering::Relaxed))
        });
        // A failure in hand counts even if the budget cut an earlier call short.
        let first = ends
            .into_iter()
            .flatten()
            .min_by_key(|(number, outcome)| (outcome.is_err(), *number));
        first
            .map(|(number, outcome)| outcome.map(|asked| (number, asked)))
            .transpose()
    }
}
