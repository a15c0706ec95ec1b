//! Times every contestant on every case, round after round.
//!
//! Contestants take turns case by case, in an order that rotates, so drift favours nobody. Each round
//! starts new processes, so that one lucky memory layout does not decide a whole benchmark.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use super::statistics::median;
use crate::judge::plan::Plan;
use crate::judge::prepared::{Built, ContestantCaller, Prepared};
use crate::language::{BuildContext, Halt};
use crate::results::{CaseResult, Expectation, Input, Scorecard, Verdict};
use crate::support::interrupt;
use crate::support::stopwatch::Stopwatch;
use crate::support::sync::locked;

/// A batch of a built-in solver's calls lasts about this long: a thousand readings of the clock.
const BATCH: Duration = Duration::from_micros(30);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounds {
    pub warmup: usize,
    pub runs: usize,
}

/// A record is of one contestant on one case.
#[derive(Clone, Default)]
struct Timings {
    times: Vec<f64>,
    /// A repeat that did not give the first answer again.
    relapse: Option<CaseResult>,
}

struct Benchmark<'a> {
    plan: &'a Plan<'a>,
    graded: &'a [Scorecard],
    prepared: Vec<Option<Prepared<'a>>>,
    /// These go by case, and then by contestant.
    records: Vec<Mutex<Vec<Timings>>>,
}

/// Repeats the calls that answered in `graded`. Returns timed scorecards, and the number of whole rounds.
pub(crate) fn repeat(
    plan: &Plan,
    context: &BuildContext,
    graded: &[Scorecard],
    rounds: Rounds,
    finished: &AtomicU64,
) -> (Vec<Scorecard>, usize) {
    let prepared = plan
        .contestants
        .iter()
        .map(|contestant| Prepared::new(contestant, plan.problem.signature(), context).ok())
        .collect();
    let blank = |_| Mutex::new(vec![Timings::default(); graded.len()]);
    let benchmark = Benchmark {
        plan,
        graded,
        prepared,
        records: plan.cases.indices().map(blank).collect(),
    };
    let mut whole_rounds = 0;
    for round in 0..rounds.warmup + rounds.runs {
        let next = AtomicUsize::new(0);
        let phase = if round < rounds.warmup {
            Phase::Warmup
        } else {
            Phase::Timed
        };
        rayon::broadcast(|_| {
            let mut callers: Vec<_> = graded.iter().map(|_| None).collect();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in
                indices.take_while(|&index| index < plan.cases.len() && !interrupt::requested())
            {
                for who in (0..graded.len()).map(|turn| (turn + round + index) % graded.len()) {
                    benchmark.take_turn(who, index, &mut callers[who], phase);
                }
                finished.fetch_add(graded.len() as u64, Ordering::Relaxed);
            }
        });
        if interrupt::requested() {
            break;
        }
        whole_rounds += usize::from(phase == Phase::Timed);
    }
    let cards = (0..graded.len()).map(|who| benchmark.scorecard(who, whole_rounds));
    (cards.collect(), whole_rounds)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Warmup,
    Timed,
}

impl Benchmark<'_> {
    fn take_turn<'a>(
        &'a self,
        who: usize,
        index: usize,
        caller: &mut Option<ContestantCaller<'a>>,
        phase: Phase,
    ) {
        let record = &mut locked(&self.records[index])[who];
        let first = self.graded[who]
            .result(index)
            .filter(|first| first.given_answer().is_some() && record.relapse.is_none());
        let (Some(prepared), Some(first)) = (&self.prepared[who], first) else {
            return;
        };
        let input = self.plan.cases.input(index);
        let expectation = Expectation {
            scored: true,
            ..self.plan.expectation(index)
        };
        let caller = caller.get_or_insert_with(|| {
            // A new runtime's first call pays for loading its own code.
            let mut caller = prepared.caller();
            let _ = caller.ask(input, &expectation);
            caller
        });
        let again = match caller.ask(input, &expectation) {
            Ok(result) => result,
            Err(Halt::Failed(failure)) => failure.into_attempt().judge(expectation),
            Err(Halt::Interrupted) => return,
        };
        match again.time() {
            Some(time) if again.given_answer() == first.given_answer() => {
                if phase == Phase::Timed {
                    record.times.push(refined(time, prepared, input));
                }
            }
            _ => record.relapse = Some(again),
        }
    }

    fn scorecard(&self, who: usize, rounds: usize) -> Scorecard {
        let (card, mut results, mut samples) = (&self.graded[who], Vec::new(), Vec::new());
        for (index, records) in self.records.iter().enumerate() {
            let Timings { mut times, relapse } = std::mem::take(&mut locked(records)[who]);
            times.truncate(if relapse.is_none() && times.len() >= rounds {
                rounds
            } else {
                0
            });
            results.push(card.result(index).cloned().map(|first| match relapse {
                Some(relapse)
                    if first.verdict == Verdict::Pass || relapse.verdict == Verdict::JudgeError =>
                {
                    relapse
                }
                _ => match times[..] {
                    [] => first,
                    _ => first.with_time_ms(median(&mut times.clone())),
                },
            }));
            samples.push(times);
        }
        Scorecard::new(
            card.name.clone(),
            card.entrant.clone(),
            results,
            &*self.plan.cases,
        )
        .with_samples(samples)
    }
}

/// Returns one call's milliseconds. A solver's call that is too short for the clock is timed again in a batch.
fn refined(time: Duration, prepared: &Prepared, input: &dyn Input) -> f64 {
    let (Built::Solver(solver), true) = (&prepared.built, time < BATCH) else {
        return time.as_secs_f64() * 1e3;
    };
    let calls = (BATCH.as_nanos() / time.as_nanos().max(30)) as u32 + 1;
    let start = Stopwatch::start();
    solver.repeat(input, calls);
    start.elapsed().as_secs_f64() * 1e3 / f64::from(calls)
}
