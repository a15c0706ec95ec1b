//! Many contestants over all cases.
//!
//! Each worker takes a submission of its own, since starting a runtime costs more than many cases.
//! When none is left to start, workers join the unfinished ones, so one submission alone uses every core.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::agenda::Agenda;
use super::confirming::{Confirmed, ConfirmingCaller};
use super::rules::Rules;
use super::solver_call::InProcess;
use super::solver_pass;
use super::tally::Tally;
use crate::contestant::{Contestant, Kind};
use crate::language::{BuildContext, Caller, Halt, Program};
use crate::lock_and_key::puzzle::Suite;
use crate::results::{Entrant, Grading, Run, Scorecard, Verdict};
use crate::support::interrupt;
use crate::support::sync::locked;

/// One submission's share of the work.
struct Task<'a> {
    contestant: &'a Contestant,
    /// The cases to run, in order, and how many of them have been taken.
    due: Vec<usize>,
    taken: AtomicUsize,
    /// Locked while it is built, and dropped after its last case, with its hold on the cache.
    program: Mutex<Option<Arc<Program>>>,
    tally: Tally<'a>,
}

impl Task<'_> {
    fn cases_left(&self) -> usize {
        match self.due.get(self.taken.load(Ordering::Relaxed)..) {
            Some(left @ [next, ..]) if !self.tally.skips(*next) => left.len(),
            _ => 0,
        }
    }

    fn program(&self, context: &BuildContext) -> Option<Arc<Program>> {
        let mut slot = locked(&self.program);
        if slot.is_none() && self.cases_left() > 0 {
            match context.build(self.contestant.submission()?) {
                Ok(program) => {
                    self.tally.record_layers(program.layers(context));
                    *slot = Some(Arc::new(program));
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

    fn work(&self, cases: &Suite, context: &BuildContext) {
        if let Some(program) = self.program(context) {
            let mut caller = ConfirmingCaller::new(Caller::new(&program, context));
            if let Err(halt) = self.run_cases(&mut caller, cases) {
                self.halt(halt);
            }
        }
        *locked(&self.program) = None;
        self.tally.count_the_skipped();
    }

    fn take_case(&self) -> Option<usize> {
        let index = *self.due.get(self.taken.fetch_add(1, Ordering::Relaxed))?;
        (!self.tally.skips(index)).then_some(index)
    }

    fn run_cases(&self, caller: &mut ConfirmingCaller, cases: &Suite) -> Result<(), Halt> {
        let mut unconfirmed = Vec::new();
        while let Some(index) = self.take_case() {
            let expectation = self.tally.expectation(index);
            let Confirmed {
                attempt,
                is_unconfirmed,
            } = caller.call(&cases[index].puzzle, expectation)?;
            let verdict = attempt.verdict(expectation);
            // Each further timeout would cost the whole limit again.
            if is_unconfirmed && verdict != Verdict::Timeout {
                unconfirmed.push((index, verdict));
            }
            self.tally.record(index, attempt);
        }
        // State that has gone stale shows in the last failure. If that one does not stand, none is trusted.
        for (index, verdict) in unconfirmed.into_iter().rev() {
            if let Some(cold) =
                caller.confirm(&cases[index].puzzle, self.tally.expectation(index), verdict)?
            {
                self.tally.correct(index, cold);
            }
            if caller.is_warm() {
                break;
            }
        }
        Ok(())
    }
}

/// Runs on the current pool.
pub(crate) fn grade(
    contestants: &[Contestant],
    cases: Suite,
    rules: &Rules,
    context: &BuildContext,
    agenda: Agenda,
) -> Run {
    let submissions = contestants
        .iter()
        .enumerate()
        .filter(|(_, contestant)| !matches!(contestant.kind, Kind::Builtin(_)));
    let task = |(place, contestant)| {
        let (tally, due) = Tally::new(contestant, &cases, rules, agenda.assignment(place));
        Task {
            contestant,
            due,
            taken: 0.into(),
            program: Mutex::default(),
            tally,
        }
    };
    let tasks: Vec<Task> = submissions.map(task).collect();
    let next_task = AtomicUsize::new(0);
    rayon::broadcast(|_| {
        // One that is still being built comes last: joining it means waiting.
        let most_in_need = || {
            let unfinished = tasks.iter().filter(|task| task.cases_left() > 0);
            unfinished.max_by_key(|task| (task.program.try_lock().is_ok(), task.cases_left()))
        };
        while !interrupt::requested()
            && let Some(task) = tasks
                .get(next_task.fetch_add(1, Ordering::Relaxed))
                .or_else(most_in_need)
        {
            task.work(&cases, context);
        }
    });

    let mut tallies = tasks.into_iter().map(|task| task.tally.finish());
    let score = |(place, contestant): (usize, &Contestant)| {
        let (results, entrant) = match contestant.kind {
            Kind::Builtin(solver) => (
                solver_pass::run(
                    InProcess::Builtin(solver),
                    &cases,
                    rules,
                    agenda.assignment(place),
                ),
                Entrant::default(),
            ),
            _ => tallies.next().expect("each submission has a task"),
        };
        let (language, student) = (contestant.language().to_owned(), contestant.student.clone());
        let mut card = Scorecard::new(contestant.name.clone(), results, &cases);
        card.entrant = Entrant {
            language,
            student,
            fingerprint: contestant.fingerprint(),
            ..entrant
        };
        card
    };
    let scorecards = contestants.iter().enumerate().map(score).collect();
    drop(tallies);
    let grading = Grading {
        isolation: context.settings.isolation,
        sandbox: context.sandbox.layers().names(),
        toolchains: context.toolchains_used(),
        passed_over: Vec::new(),
    };
    Run {
        cases,
        scorecards,
        holeless: rules.holeless,
        interrupted: interrupt::requested(),
        grading: Some(grading),
        conditions: rules.conditions(),
        rounds: None,
        shard: None,
    }
}
