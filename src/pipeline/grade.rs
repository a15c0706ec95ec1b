//! Runs a task: to grade it, to time it, or to test the built-in solvers.

use std::io;
use std::mem::take;

use super::error::PipelineError;
use super::long_run::LongRun;
use super::observer::Observer;
use super::task::Task;
use super::workshop::{Workshop, check_hidden};
use crate::judge::journal::key::UnrecordedOptions;
use crate::judge::stress::add_shrunk_cases;
use crate::judge::timing::{Rounds, repeat};
use crate::judge::{self, CrossCheck, Plan, explain};
use crate::language::BuildContext;
use crate::results::{Grading, Mode, Run, Scorecard};

pub(crate) struct Finished {
    pub run: Run,
    /// A journal that cannot be written stops the run, whose results so far still stand.
    pub journal_error: Option<io::Error>,
}

/// Grades one problem.
pub(crate) fn grade(
    task: Task,
    workshop: &Workshop,
    long_run: &LongRun,
    observer: &impl Observer,
) -> Result<Finished, PipelineError> {
    Ok(grade_all(vec![task], workshop, long_run, observer)?.remove(0))
}

/// Grades several problems from one queue of work.
pub(super) fn grade_all(
    mut tasks: Vec<Task>,
    workshop: &Workshop,
    long_run: &LongRun,
    observer: &impl Observer,
) -> Result<Vec<Finished>, PipelineError> {
    let prepared = tasks
        .iter_mut()
        .map(|task| prepare(task, workshop, long_run, observer));
    let prepared = prepared.collect::<Result<Vec<_>, _>>()?;
    let plans = Vec::from_iter(prepared.iter().map(|(plan, context)| (plan, Some(context))));
    let results = plans.iter().map(|(plan, _)| plan.results()).sum();
    let cards = observer.counting(results, |done| judge::run_all(&plans, done));
    let explain = |((mut task, (plan, context)), cards): ((Task, &(Plan, BuildContext)), _)| {
        let mut cards = explain::diagnosed(plan, context, cards);
        if task.shrinks() {
            observer.counting(cards.len(), |done| {
                add_shrunk_cases(plan, context, &mut cards, done)
            });
        }
        let mode = Mode::Grading(grading(&mut task, context));
        finish(task, plan, cards, mode)
    };
    Ok(tasks
        .into_iter()
        .zip(&prepared)
        .zip(cards)
        .map(explain)
        .collect())
}

/// Grades one problem, and then times each call again and again.
pub(crate) fn bench(
    mut task: Task,
    workshop: &Workshop,
    rounds: Rounds,
    observer: &impl Observer,
) -> Result<Run, PipelineError> {
    for warning in task.problem.extend_for_timing(&mut task.loaded.cases) {
        observer.warning(warning);
    }
    let (plan, context) = prepare(&mut task, workshop, &LongRun::default(), observer)?;
    let plan = plan.cross_checking(CrossCheck::Never);
    let calls = plan.results() * (1 + rounds.warmup + rounds.runs);
    let (cards, rounds) = observer.counting(calls, |done| {
        let graded = judge::run(&plan, Some(&context), done);
        repeat(&plan, &context, &graded, rounds, done)
    });
    let grading = grading(&mut task, &context);
    Ok(finish(task, &plan, cards, Mode::Benchmark { grading, rounds }).run)
}

/// Runs a task whose contestants are all built in.
pub(crate) fn run_solvers(
    mut task: Task,
    long_run: &LongRun,
    observer: &impl Observer,
) -> Result<Finished, PipelineError> {
    let plan = long_run.resume(long_run.shard(plan(&mut task), None), None, observer)?;
    observer.work_begins();
    let cards = observer.counting(plan.results(), |done| judge::run(&plan, None, done));
    Ok(finish(task, &plan, cards, Mode::Solvers))
}

fn plan(task: &mut Task) -> Plan<'static> {
    let (problem, cases) = (task.problem.clone(), task.loaded.cases.clone());
    let contestants = take(&mut task.submissions.contestants);
    Plan::new(problem, cases, contestants, task.rules).cross_checking(task.cross_check)
}

/// Plans this process's share of the work, and makes sure that no submission can see an answer.
fn prepare(
    task: &mut Task,
    workshop: &Workshop,
    long_run: &LongRun,
    observer: &impl Observer,
) -> Result<(Plan<'static>, BuildContext), PipelineError> {
    let options = UnrecordedOptions {
        expect: task.has_expectations,
        no_sandbox: workshop.no_sandbox,
        allow_read: &workshop.allow_read,
    };
    let plan = long_run.shard(plan(task), Some(options));
    let (signature, limits) = (task.problem.signature(), task.rules.limits);
    let context = workshop.context_for(&plan.contestants, signature, limits, observer)?;
    check_hidden(&context, &plan.contestants, &task.loaded.files)?;
    // A lone submission may read its own file, as an exec: command that names it does.
    if task.submissions.files.len() > 1 {
        check_hidden(&context, &plan.contestants, &task.submissions.files)?;
    }
    let plan = long_run.resume(plan, Some(&context), observer)?;
    // A journal holds everyone's answers.
    check_hidden(&context, &plan.contestants, long_run.journal.as_slice())?;
    Ok((plan, context))
}

fn grading(task: &mut Task, context: &BuildContext) -> Grading {
    Grading {
        isolation: context.host.settings.isolation,
        sandbox: context.host.sandbox.layers().names(),
        toolchains: context.toolchains_used(),
        passed_over: take(&mut task.submissions.passed_over),
        refused: take(&mut task.submissions.refused),
        name_pattern: take(&mut task.submissions.name_pattern),
        problem_path: (task.problem_path.as_ref()).map(|path| path.display().to_string()),
    }
}

fn finish(task: Task, plan: &Plan, cards: Vec<Scorecard>, mode: Mode) -> Finished {
    Finished {
        run: plan.finish(cards, mode, task.loaded.invalid),
        journal_error: (plan.journal.as_ref()).and_then(|journal| journal.close().err()),
    }
}
