//! One measured call of a solver inside this process.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::rules::Rules;
use crate::lock_and_key::puzzle::Puzzle;
use crate::lock_and_key::solve::{Builtin, Solver, Stopped, Watch};
use crate::results::{Attempt, Detail, Ending, Fault, Verdict};
use crate::support::heap;

#[derive(Clone, Copy)]
pub(super) enum InProcess<'a> {
    Builtin(Builtin),
    Own(&'a dyn Solver),
}

impl InProcess<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(solver) => solver.name(),
            Self::Own(solver) => solver.name(),
        }
    }

    pub fn is_reference(&self) -> bool {
        matches!(self, Self::Builtin(solver) if solver.is_reference())
    }

    /// `None` when the run was interrupted.
    #[inline]
    pub fn attempt(&self, puzzle: &Puzzle, rules: &Rules, all_threads: bool) -> Option<Attempt> {
        let reading = rules.holeless.reading();
        let ((outcome, time), own_heap) = heap::peak_of(|| {
            let start = Instant::now();
            let mut watch = Watch::new(start, rules.time_limit);
            let outcome = catch_unwind(AssertUnwindSafe(|| match self {
                Self::Builtin(solver) if all_threads => {
                    solver.search_fanned_out(puzzle, reading, &watch)
                }
                Self::Builtin(solver) => (solver.search(puzzle, reading, &mut watch), 0),
                Self::Own(solver) => (Ok(solver.solve(puzzle, reading)), 0),
            }));
            (outcome, start.elapsed())
        });
        let (found, heap) = match outcome {
            Ok((Err(Stopped::Interrupted), _)) => return None,
            Ok((Ok(found), others_heap)) if time <= rules.time_limit => {
                (found, own_heap + others_heap)
            }
            Ok(_) => return Some(Attempt::failed(Verdict::Timeout, None)),
            Err(panic) => {
                return Some(Attempt::failed(
                    Verdict::Crash,
                    Detail::of(Fault::Raised {
                        text: panic_message(&*panic),
                    })
                    .shared(),
                ));
            }
        };
        let ending = match found {
            _ if heap > rules.memory_limit => Ending::Failed(Verdict::Memory),
            Some(placement) => Ending::Placed {
                placement,
                opens: puzzle.is_opened_by(placement, reading),
            },
            None => Ending::Answered(false),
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
