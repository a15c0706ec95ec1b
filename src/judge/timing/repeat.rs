//! Times every contestant on every case, round after round.
//!
//! Contestants take turns case by case, in an order that rotates, so drift favours nobody. Each round
//! starts new processes, so that one lucky memory layout does not decide a whole benchmark.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::statistics::median;
use crate::contestant::Contestant;
use crate::judge::{self, Agenda, Examiner, Rules, Subject};
use crate::language::{BuildContext, Halt};
use crate::lock_and_key::puzzle::{Puzzle, Suite};
use crate::lock_and_key::solve::Solver;
use crate::results::{CaseResult, Run, Verdict};
use crate::support::interrupt;
use crate::support::sync::locked;

/// A batch of a built-in solver's calls lasts about this long: a thousand readings of the clock.
const BATCH: Duration = Duration::from_micros(30);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rounds {
    pub warmup: usize,
    pub runs: usize,
}

/// One contestant on one case.
#[derive(Clone, Default)]
struct Record {
    times: Vec<f64>,
    /// A repeat that did not give the first answer again.
    relapse: Option<CaseResult>,
}

/// Grades everyone first, as `grade` would. Only the calls that answered there are then repeated.
pub(crate) fn bench(
    contestants: &[Contestant],
    cases: Suite,
    rules: &Rules,
    context: &BuildContext,
    rounds: Rounds,
    finished: &AtomicU64,
) -> Run {
    let mut run = judge::grade(
        contestants,
        cases,
        rules,
        context,
        Agenda::everything(finished),
    );
    let subjects: Vec<Option<Subject>> = contestants
        .iter()
        .map(|contestant| Subject::prepare(contestant, context).ok())
        .collect();
    let records: Vec<Mutex<Vec<Record>>> = run
        .cases
        .iter()
        .map(|_| Mutex::new(vec![Record::default(); contestants.len()]))
        .collect();
    let mut complete_rounds = 0;
    for round in 0..rounds.warmup + rounds.runs {
        let next = AtomicUsize::new(0);
        rayon::broadcast(|_| {
            let mut examiners: Vec<Option<Examiner>> = subjects.iter().map(|_| None).collect();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in
                indices.take_while(|&index| index < records.len() && !interrupt::requested())
            {
                let mut records = locked(&records[index]);
                for who in (0..subjects.len()).map(|turn| (turn + round + index) % subjects.len()) {
                    let first = run.scorecards[who]
                        .result(index)
                        .filter(|first| first.answer().is_some() && records[who].relapse.is_none());
                    let (Some(subject), Some(first)) = (&subjects[who], first) else {
                        continue;
                    };
                    let puzzle = &run.cases[index].puzzle;
                    let examiner = examiners[who].get_or_insert_with(|| {
                        // A new runtime's first call pays for loading its own code.
                        let mut examiner = subject.examiner(rules);
                        let _ = examiner.ask(puzzle);
                        examiner
                    });
                    match measure(subject, examiner, puzzle, first, rules) {
                        Ok(time) => records[who]
                            .times
                            .extend((round >= rounds.warmup).then_some(time)),
                        Err(relapse) => records[who].relapse = relapse,
                    }
                }
                finished.fetch_add(subjects.len() as u64, Ordering::Relaxed);
            }
        });
        if interrupt::requested() {
            break;
        }
        complete_rounds += usize::from(round >= rounds.warmup);
    }

    let records: Vec<Vec<Record>> = records
        .into_iter()
        .map(|records| records.into_inner().unwrap_or_else(PoisonError::into_inner))
        .collect();
    for (who, card) in run.scorecards.iter_mut().enumerate() {
        let times = |record: &Record| {
            record
                .times
                .get(..complete_rounds)
                .filter(|_| record.relapse.is_none())
                .unwrap_or_default()
                .to_vec()
        };
        let samples: Vec<Vec<f64>> = records.iter().map(|records| times(&records[who])).collect();
        card.revise(&run.cases, |index, result| {
            match &records[index][who].relapse {
                Some(relapse)
                    if result.verdict() == Verdict::Pass
                        || relapse.verdict() == Verdict::JudgeError =>
                {
                    *result = relapse.clone()
                }
                _ if samples[index].is_empty() => {}
                _ => result.set_time_ms(median(&mut samples[index].clone())),
            }
        });
        card.samples = samples;
    }
    (run.rounds, run.interrupted) = (Some(complete_rounds), interrupt::requested());
    run
}

/// Milliseconds for one call. Every repeat's answer is checked too; `Err(None)` is an interruption.
fn measure(
    subject: &Subject,
    examiner: &mut Examiner,
    puzzle: &Puzzle,
    first: &CaseResult,
    rules: &Rules,
) -> Result<f64, Option<CaseResult>> {
    let result = examiner.ask(puzzle).map_err(|halt| match halt {
        Halt::Interrupted => None,
        Halt::Failed(failure) => Some(failure.into_result(first.expected())),
    })?;
    let Some(time) = result.time().filter(|_| result.answer() == first.answer()) else {
        return Err(Some(result));
    };
    let Subject::Builtin(solver) = subject else {
        return Ok(time.as_secs_f64() * 1e3);
    };
    if time >= BATCH {
        return Ok(time.as_secs_f64() * 1e3);
    }
    let calls = (BATCH.as_nanos() / time.as_nanos().max(30)) as u32 + 1;
    let start = Instant::now();
    (0..calls)
        .for_each(|_| _ = black_box(solver.solve(black_box(puzzle), rules.holeless.reading())));
    Ok(start.elapsed().as_secs_f64() * 1e3 / f64::from(calls))
}
