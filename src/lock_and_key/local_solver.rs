//! Measured calls of a solver inside this process.

use std::any::Any;
use std::hint::black_box;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::fan_out::FanOut;
use super::puzzle::{Holeless, Puzzle, Reading, Suite};
use super::solve::{self, Builtin, Solver, Stopped, Watch};
use crate::problem::{LocalSolver, Schedule};
use crate::results::{Attempt, Cases, Detail, Ending, Expectation, Fault, Input, Verdict};
use crate::sandbox::Limits;
use crate::support::stopwatch::Stopwatch;
use crate::support::{heap, interrupt};

/// Threads take about this much work at a time: enough to hide the hand-over, little enough to end together.
const BATCH_NANOSECONDS: f64 = 50_000.0;

#[derive(Clone, Copy)]
pub(crate) enum AnySolver<'a> {
    Builtin(Builtin),
    Own(&'a dyn Solver),
    /// This is a name, and a function that answers without a placement.
    Answering(&'a str, &'a (dyn Fn(&Puzzle, Reading) -> bool + Sync)),
}

/// This is a solver with the settings of a run.
pub(crate) struct Configured<'a> {
    pub solver: AnySolver<'a>,
    pub holeless: Holeless,
    pub fan_out: FanOut,
}

/// Takes `bitboard`'s answer where none is stated.
#[inline]
pub(super) fn expectation(
    puzzle: &Puzzle,
    stated: Option<bool>,
    holeless: Holeless,
) -> Expectation {
    let answer = stated.unwrap_or_else(|| solve::opens(puzzle, holeless.reading()));
    Expectation {
        scored: holeless != Holeless::Unscored || !solve::is_contested(puzzle),
        ..Expectation::scored(answer)
    }
}

fn suite(cases: &dyn Cases) -> &Suite {
    (cases as &dyn Any)
        .downcast_ref()
        .expect("a problem is only given its own cases")
}

impl LocalSolver for Configured<'_> {
    fn name(&self) -> &str {
        match &self.solver {
            AnySolver::Builtin(solver) => solver.name(),
            AnySolver::Own(solver) => solver.name(),
            AnySolver::Answering(name, _) => name,
        }
    }

    fn setting(&self) -> &str {
        if self.holeless == Holeless::Touch {
            "touch"
        } else {
            "open"
        }
    }

    fn schedule(&self, cases: &dyn Cases) -> Schedule {
        let (AnySolver::Builtin(solver), cases) = (self.solver, suite(cases)) else {
            return Schedule {
                batch_size: 1,
                heavy: Vec::new(),
            };
        };
        let cost = solver.cost(cases.largest_side, cases.largest_side);
        Schedule {
            batch_size: (BATCH_NANOSECONDS / cost).clamp(1.0, 1024.0) as usize,
            heavy: self
                .fan_out
                .over_placements(solver, cases, rayon::current_num_threads()),
        }
    }

    fn attempt_batch(
        &self,
        cases: &dyn Cases,
        batch: &[usize],
        limits: Limits,
        all_threads: bool,
    ) -> Vec<(Attempt, Expectation)> {
        let (cases, is_reference) = (suite(cases), self.is_reference());
        let mut attempts = Vec::with_capacity(batch.len());
        for &index in batch.iter().take_while(|_| !interrupt::requested()) {
            let case = &cases[index];
            let Some(attempt) = self.measure(&case.puzzle, limits, all_threads) else {
                break;
            };
            let mut expectation = expectation(&case.puzzle, case.expected, self.holeless);
            expectation.scored &= case.expected.is_some() || !is_reference;
            attempts.push((attempt, expectation));
        }
        attempts
    }

    fn attempt(&self, input: &dyn Input, limits: Limits) -> Option<Attempt> {
        self.measure(Puzzle::of(input), limits, false)
    }

    fn repeat(&self, input: &dyn Input, calls: u32) {
        let (puzzle, AnySolver::Builtin(solver)) = (Puzzle::of(input), self.solver) else {
            unreachable!("only built-in solvers are benchmarked")
        };
        for _ in 0..calls {
            black_box(solver.solve(black_box(puzzle), self.holeless.reading()));
        }
    }

    fn is_reference(&self) -> bool {
        matches!(self.solver, AnySolver::Builtin(solver) if solver.is_reference())
    }
}

impl Configured<'_> {
    /// Returns `None` when the run was interrupted.
    #[inline]
    fn measure(&self, puzzle: &Puzzle, limits: Limits, all_threads: bool) -> Option<Attempt> {
        let reading = self.holeless.reading();
        let mut answer = false;
        let ((outcome, time), own_heap) = heap::peak_of(|| {
            let start = Stopwatch::start();
            let mut watch = Watch::new(start, limits.cpu);
            let outcome = catch_unwind(AssertUnwindSafe(|| match self.solver {
                AnySolver::Builtin(solver) if all_threads => {
                    solver.search_fanned_out(puzzle, reading, &watch)
                }
                AnySolver::Builtin(solver) => (solver.search(puzzle, reading, &mut watch), 0),
                AnySolver::Own(solver) => (Ok(solver.solve(puzzle, reading)), 0),
                AnySolver::Answering(_, opens) => {
                    answer = opens(puzzle, reading);
                    (Ok(None), 0)
                }
            }));
            (outcome, start.elapsed())
        });
        let (found, heap) = match outcome {
            Ok((Err(Stopped::Interrupted), _)) => return None,
            Ok((Ok(found), others_heap)) if time <= limits.cpu => (found, own_heap + others_heap),
            Ok(_) => return Some(Attempt::failed(Verdict::Timeout, None)),
            Err(panic) => {
                let text = panic_message(&*panic);
                return Some(Attempt::failed(
                    Verdict::Crash,
                    Detail::of(Fault::Raised { text }).shared(),
                ));
            }
        };
        let ending = match found {
            _ if heap > limits.memory_bytes => Ending::Failed(Verdict::Memory),
            Some(placement) => Ending::Witnessed {
                witness: placement.into(),
                is_valid: puzzle.is_opened_by(placement, reading),
            },
            None => Ending::Answered(answer.into()),
        };
        Some(Attempt {
            ending,
            time: Some(time),
            memory: heap::is_counted().then_some(heap),
            detail: None,
        })
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or_else(|| panic.downcast_ref::<&str>().copied());
    format!("panicked: {}", text.unwrap_or("(no message)"))
}
