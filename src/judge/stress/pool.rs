//! Asks one contestant many questions on every thread, with an outcome that does not depend on the threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use crate::judge::prepared::{ContestantCaller, Prepared};
use crate::language::Halt;
use crate::problem::{Calls, Candidates, Question};
use crate::results::CaseResult;
use crate::sandbox::{Limits, is_portable};
use crate::support::interrupt;
use crate::support::sync::locked;

const LARGEST_BATCH: usize = 512;

struct Pace {
    /// A batch should take about this long: enough to hide its processes' starts, little enough to stop soon.
    batch_time: Duration,
    least_batch: usize,
    /// What is wanted often comes early, and then a long first batch would be wasted.
    largest_first_batch: usize,
}

impl Pace {
    /// Without forks, a batch starts most languages' programs anew, which takes about a hundred times as long.
    fn of_this_system() -> Self {
        let (milliseconds, least_batch, largest_first_batch) = if is_portable() {
            (2000, 32, 256)
        } else {
            (60, 1, 16)
        };
        Self {
            batch_time: Duration::from_millis(milliseconds),
            least_batch,
            largest_first_batch,
        }
    }
}

/// A question, and how the contestant did on it.
pub(super) struct Asked {
    pub question: Question,
    pub result: CaseResult,
}

pub(super) struct CallerPool<'a> {
    /// Each thread of the pool has one.
    callers: Vec<Mutex<ContestantCaller<'a>>>,
    pub coverage: Mutex<Coverage>,
    clock: Mutex<Clock>,
    /// So many questions took about a batch's time when that was last measured.
    batch_size: AtomicUsize,
    deadline: Option<Instant>,
}

#[derive(Default)]
struct Clock {
    longest_finished: Duration,
    longest_cut_off: Option<(Duration, Question)>,
}

/// The first candidate that ends a search, by its number.
type Ending = Option<(usize, Result<Asked, Halt>)>;

impl<'a> CallerPool<'a> {
    pub fn new(prepared: &'a Prepared) -> Self {
        Self::within(prepared, None)
    }

    /// `limits` replace those of every question.
    pub fn within(prepared: &'a Prepared, limits: Option<Limits>) -> Self {
        let callers = (0..rayon::current_num_threads())
            .map(|_| Mutex::new(prepared.caller_within(limits)))
            .collect();
        Self {
            callers,
            coverage: Mutex::default(),
            clock: Mutex::default(),
            batch_size: 1.into(),
            deadline: None,
        }
    }

    /// After this time, the pool acts as if the budget had ended.
    pub fn ending_after(self, time: Duration) -> Self {
        let deadline = Some(Instant::now() + time);
        Self { deadline, ..self }
    }

    fn must_stop(&self) -> bool {
        interrupt::requested() || self.deadline.is_some_and(|it| Instant::now() > it)
    }

    fn caller(&self) -> &Mutex<ContestantCaller<'a>> {
        &self.callers[rayon::current_thread_index().unwrap_or(0)]
    }

    /// Makes one call with fresh state, which may take long without being taken for a hang.
    pub fn ask_patiently(&self, question: &Question) -> Result<CaseResult, Halt> {
        if self.must_stop() {
            return Err(Halt::Interrupted);
        }
        let result = locked(self.caller()).ask(&*question.input, &question.expectation)?;
        locked(&self.coverage).add(question, result.time());
        Ok(result)
    }

    /// Makes one call with fresh state.
    pub fn ask(&self, question: &Question) -> Result<CaseResult, Halt> {
        let start = Instant::now();
        let outcome = self.ask_patiently(question);
        let (time, mut clock) = (start.elapsed(), locked(&self.clock));
        let is_longest =
            (clock.longest_cut_off.as_ref()).is_none_or(|(longest, _)| time > *longest);
        match &outcome {
            Ok(_) => clock.longest_finished = clock.longest_finished.max(time),
            Err(Halt::Interrupted) if is_longest => {
                clock.longest_cut_off = Some((time, question.clone()))
            }
            Err(_) => {}
        }
        outcome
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

    /// Returns the first candidate whose failure is wanted, with its number. Each thread asks `goes_on`
    /// before a batch.
    pub fn first_failure(
        &self,
        candidates: &Candidates,
        is_wanted: impl Fn(&Asked) -> bool + Sync,
        goes_on: impl Fn() -> bool + Sync,
    ) -> Result<Option<(usize, Asked)>, Halt> {
        let search = Batches {
            pool: self,
            candidates,
            is_wanted: &is_wanted,
            end: candidates.count.into(),
        };
        let (next, pace) = (AtomicUsize::new(0), Pace::of_this_system());
        let endings = rayon::broadcast(|_| {
            let mut size = self
                .batch_size
                .load(Ordering::Relaxed)
                .clamp(pace.least_batch, pace.largest_first_batch);
            while goes_on() {
                let first = next.fetch_add(size, Ordering::Relaxed);
                let numbers =
                    Vec::from_iter(first..(first + size).min(search.end.load(Ordering::Relaxed)));
                if numbers.is_empty() {
                    break;
                }
                let start = Instant::now();
                if let Some((number, outcome)) = search.try_batch(&numbers) {
                    search.end.fetch_min(number, Ordering::Relaxed);
                    return Some((number, outcome));
                }
                let growth = pace.batch_time.div_duration_f64(start.elapsed()).min(4.0);
                size = ((size as f64 * growth) as usize).clamp(pace.least_batch, LARGEST_BATCH);
                self.batch_size.store(size, Ordering::Relaxed);
            }
            None
        });
        // A failure in hand counts even if the budget cut an earlier call short.
        let is_cut_short = |outcome: &Result<_, _>| matches!(outcome, Err(Halt::Interrupted));
        let first = (endings.into_iter().flatten())
            .min_by_key(|(number, outcome)| (is_cut_short(outcome), *number));
        first
            .map(|(number, outcome)| Ok((number, outcome?)))
            .transpose()
    }
}

/// One search through some candidates. Calls that share a process only ever pass a candidate over. Whatever
/// else they show is asked again with fresh state, of the problem's programs too.
struct Batches<'a, 'b> {
    pool: &'a CallerPool<'b>,
    candidates: &'a Candidates<'a>,
    is_wanted: &'a (dyn Fn(&Asked) -> bool + Sync),
    /// No candidate from this number on can be the first any more.
    end: AtomicUsize,
}

impl Batches<'_, '_> {
    fn try_batch(&self, numbers: &[usize]) -> Ending {
        if self.pool.must_stop() {
            return Some((numbers[0], Err(Halt::Interrupted)));
        }
        let questions = match (self.candidates.make)(numbers, Calls::Shared) {
            Ok(questions) => questions,
            // A failure before the one that could not be made still comes first.
            Err(halt) if numbers.len() > 1 => {
                let one_by_one = numbers.chunks(1).find_map(|one| self.try_batch(one));
                return one_by_one.or(Some((numbers[0], Err(halt))));
            }
            Err(halt) => return Some((numbers[0], Err(halt))),
        };
        let numbered = numbers
            .iter()
            .zip(&questions)
            .filter_map(|(&number, question)| Some((number, question.as_ref()?)));
        let (numbers, questions): (Vec<usize>, Vec<&Question>) = numbered.unzip();
        let calls = Vec::from_iter(questions.iter().map(|it| (&*it.input, &it.expectation)));
        let mut done = 0;
        while done < numbers.len() {
            let passes = match locked(self.pool.caller()).passes_shared(&calls[done..]) {
                Ok(passes) => passes,
                Err(halt) => return Some((numbers[done], Err(halt))),
            };
            // The call at which the shared ones stopped is made alone.
            for passed in passes
                .into_iter()
                .map(Some)
                .chain([None])
                .take(numbers.len() - done)
            {
                let (number, question) = (numbers[done], questions[done]);
                done += 1;
                if number >= self.end.load(Ordering::Relaxed) {
                    return None;
                }
                if passed == Some(true) {
                    locked(&self.pool.coverage).add(question, Some(Duration::ZERO));
                } else if let Some(outcome) = self.try_alone(number, question).transpose() {
                    return Some((number, outcome));
                }
            }
        }
        None
    }

    fn try_alone(&self, number: usize, question: &Question) -> Result<Option<Asked>, Halt> {
        let result = self.pool.ask(question)?;
        let asked = Asked {
            question: question.clone(),
            result,
        };
        if !asked.result.verdict.is_failure() || !(self.is_wanted)(&asked) {
            return Ok(None);
        }
        let Some(fresh) = self.candidates.question(number)? else {
            return Ok(None);
        };
        if fresh.input.identity() == question.input.identity()
            && fresh.expectation.answer == question.expectation.answer
        {
            return Ok(Some(asked));
        }
        let asked = Asked {
            result: self.pool.ask(&fresh)?,
            question: fresh,
        };
        Ok((asked.result.verdict.is_failure() && (self.is_wanted)(&asked)).then_some(asked))
    }
}
