//! Many contestants over all cases.
//!
//! Each worker takes a submission of its own, since starting a runtime costs more than many cases.
//! When none is left to start, workers join the unfinished ones, so one submission alone uses every core.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::confirming::{Confirmed, ConfirmingCaller};
use super::cross_check::check_afresh;
use super::plan::Plan;
use super::solvers;
use super::tally::Tally;
use crate::contestant::Code;
use crate::language::{BuildContext, Caller, Halt, Program, Submission};
use crate::results::{FreshCheck, Scorecard, Verdict};
use crate::support::interrupt;
use crate::support::sync::locked;

/// One submission's share of the work.
struct WorkItem<'a> {
    submission: &'a Submission,
    context: &'a BuildContext,
    /// The cases to run, in order, and how many of them have been taken.
    due: Vec<usize>,
    taken: AtomicUsize,
    /// Locked while it is built, and dropped after its last case, with its hold on the cache.
    program: Mutex<Option<Arc<Program>>>,
    tally: Tally<'a>,
    fresh_check: OnceLock<Option<FreshCheck>>,
}

impl WorkItem<'_> {
    fn cases_left(&self) -> usize {
        match self.due.get(self.taken.load(Ordering::Relaxed)..) {
            Some(left) if left.iter().any(|&index| !self.tally.skips(index)) => left.len(),
            _ => 0,
        }
    }

    fn program(&self) -> Option<Arc<Program>> {
        let (context, mut slot) = (self.context, locked(&self.program));
        if slot.is_none() && self.cases_left() > 0 {
            match context.build(self.submission, self.tally.plan.problem.signature()) {
                Ok(program) => {
                    self.tally.record_layers(program.layers(&context.host));
                    *slot = Some(program);
                }
                Err(halt) => self.halt(halt),
            }
        }
        slot.clone()
    }

    fn halt(&self, halt: Halt) {
        self.taken.store(self.due.len(), Ordering::Relaxed);
        if let Halt::Failed(failure) = halt {
            self.tally
                .fail_the_rest(failure.verdict(), failure.into_detail());
        }
    }

    fn work(&self) {
        let context = self.context;
        let caller_of = |program| ConfirmingCaller::new(Caller::new(program, context));
        let mut caller = self.program().map(caller_of);
        if let Some(Err(halt)) = caller.as_mut().map(|caller| self.run_cases(caller)) {
            self.halt(halt);
        }
        // The worker that ran the last case has a warm process, which makes the check cheap.
        if self.tally.is_flawless() {
            let build = || {
                context
                    .build(self.submission, self.tally.plan.problem.signature())
                    .map(caller_of)
            };
            let warm_or_new = || caller.map_or_else(build, Ok);
            self.fresh_check
                .get_or_init(|| check_afresh(&self.tally, warm_or_new));
        }
        *locked(&self.program) = None;
        self.tally.count_the_skipped();
    }

    fn take_case(&self) -> Option<usize> {
        let take = || {
            self.due
                .get(self.taken.fetch_add(1, Ordering::Relaxed))
                .copied()
        };
        std::iter::from_fn(take).find(|&index| !self.tally.skips(index))
    }

    fn run_cases(&self, caller: &mut ConfirmingCaller) -> Result<(), Halt> {
        let cases = &*self.tally.plan.cases;
        let mut unconfirmed = Vec::new();
        while let Some(index) = self.take_case() {
            let expectation = self.tally.expectation(index);
            let Confirmed {
                attempt,
                is_unconfirmed,
            } = caller.call(cases.input(index), &expectation)?;
            let verdict = attempt.verdict(&expectation);
            // Each further timeout would cost the whole limit again.
            if is_unconfirmed && verdict != Verdict::Timeout {
                unconfirmed.push((index, verdict));
            }
            self.tally.record(&[index], vec![(attempt, expectation)]);
        }
        // State that has gone stale shows in the last failure. If that one does not stand, none is trusted.
        for (index, verdict) in unconfirmed.into_iter().rev() {
            let expectation = self.tally.expectation(index);
            if let Some(cold) = caller.confirm(cases.input(index), &expectation, verdict)? {
                self.tally.enter(index, cold, expectation);
            }
            if caller.is_warm() {
                break;
            }
        }
        Ok(())
    }
}

/// Runs the plan on the current pool, and counts results in `finished`. Only submissions need a `context`.
pub(crate) fn run(
    plan: &Plan,
    context: Option<&BuildContext>,
    finished: &AtomicU64,
) -> Vec<Scorecard> {
    run_all(&[(plan, context)], finished).remove(0)
}

/// Runs several plans from one queue, so that no worker waits at the end of a problem.
pub(crate) fn run_all(
    plans: &[(&Plan, Option<&BuildContext>)],
    finished: &AtomicU64,
) -> Vec<Vec<Scorecard>> {
    let mut tasks = Vec::new();
    for &(plan, context) in plans {
        for (place, contestant) in plan.contestants.iter().enumerate() {
            if let Some((submission, context)) = contestant.submission().zip(context) {
                let (tally, due) = Tally::new(plan, place, finished);
                tasks.push(WorkItem {
                    submission,
                    context,
                    due,
                    taken: 0.into(),
                    program: Mutex::default(),
                    tally,
                    fresh_check: OnceLock::new(),
                });
            }
        }
    }
    if !tasks.is_empty() {
        work_through(&tasks);
    }
    let mut tasks = tasks.into_iter();
    let mut card = |plan: &Plan, place: usize| match &plan.contestants[place].code {
        Code::Solver(solver) => solvers::score(&**solver, plan, place, finished),
        Code::Submission(_) => {
            let task = tasks.next().expect("each submission has a task");
            task.tally.finish(task.fresh_check.into_inner().flatten())
        }
    };
    let cards = |&(plan, _): &(&Plan, _)| {
        (0..plan.contestants.len())
            .map(|place| card(plan, place))
            .collect()
    };
    plans.iter().map(cards).collect()
}

fn work_through(tasks: &[WorkItem]) {
    let next = AtomicUsize::new(0);
    // A task that is still being built comes last, since joining it means waiting.
    let most_in_need = || {
        let unfinished = tasks.iter().filter(|task| task.cases_left() > 0);
        unfinished.max_by_key(|task| (task.program.try_lock().is_ok(), task.cases_left()))
    };
    rayon::broadcast(|_| {
        while !interrupt::requested()
            && let Some(task) = tasks
                .get(next.fetch_add(1, Ordering::Relaxed))
                .or_else(most_in_need)
        {
            task.work();
        }
    });
}
