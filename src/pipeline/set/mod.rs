//! Grades several problems in one run, with one sandbox, one set of compilers and one queue of work.

mod task;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use super::choice::{ProblemChoice, RuleChoice};
use super::error::{PipelineError, PipelineNotice};
use super::grade::grade_all;
use super::long_run::LongRun;
use super::observer::{Observer, Uncounted};
use super::task::Task;
use super::workshop::{Workshop, check_hidden};
use crate::course::Submissions;
use crate::judge::journal::key;
use crate::language::Halt;
use crate::results::{Invalid, NotLoaded, Omission, SetKind, SetProblem, SetRun, SetShard};
use crate::support::files::check_writable;
use crate::support::interrupt;
use crate::support::locale::Message;
use task::Entry;
pub(crate) use task::{SetChoice, SetTask};

/// So many problems are loaded and run together. Each keeps its own programs warm until then.
const PROBLEMS_AT_ONCE: usize = 16;

pub(crate) struct SetOptions<'a> {
    pub rules: RuleChoice,
    pub has_expectations: bool,
    pub has_pages: bool,
    /// None of these may be one of a problem's files.
    pub outputs: &'a [PathBuf],
    pub workshop: &'a Workshop,
    pub long_run: &'a LongRun,
}

pub(crate) struct FinishedSet {
    pub set: SetRun,
    /// A journal that cannot be written stops the run, whose results so far still stand.
    pub journal_error: Option<io::Error>,
}

pub(crate) fn grade_set(
    task: SetTask,
    options: &SetOptions,
    observer: &impl Observer,
) -> Result<FinishedSet, PipelineError> {
    let SetTask {
        kind,
        title,
        entries,
        rest,
    } = task;
    let invalid = Vec::from_iter(rest.faults());
    invalid.iter().for_each(|it| observer.error(it));
    rest.notices.iter().for_each(|it| observer.warning(it));
    let everyone = Vec::from_iter(
        entries
            .iter()
            .flat_map(|it| it.submissions.contestants.clone()),
    );
    if everyone.is_empty() {
        observer.error(PipelineError::NoSubmission);
    } else if rest.files.len() > 1 {
        let context = (options.workshop).context_of_all(
            &everyone,
            options.rules.rules(None).limits,
            observer,
        )?;
        check_hidden(&context, &everyone, &rest.files)?;
    }
    let shard = options.long_run.shard.map(|number| SetShard {
        number,
        run: key::of_set(entries.iter().map(|it| (&*it.title, it.points)), &everyone),
    });
    // A repository has about one solution for each problem, so its problems are dealt whole.
    let is_dealt_whole = kind == SetKind::Repository;
    let long_run = options.long_run.for_a_set(!is_dealt_whole, observer)?;
    let is_own = |place: usize| {
        let number = options.long_run.shard.filter(|_| is_dealt_whole);
        number.is_none_or(|it| place % it.count == it.index - 1)
    };
    let problem = |entry: &Entry| SetProblem {
        title: entry.title.clone(),
        points: entry.points,
        run: None,
        not_loaded: None,
    };
    let mut finished = FinishedSet {
        set: SetRun {
            kind,
            title,
            problems: entries.iter().map(problem).collect(),
            passed_over: [rest.passed_over, rest.refused].concat(),
            invalid,
            name_pattern: rest.name_pattern,
            interrupted: false,
            shard,
        },
        journal_error: None,
    };
    let own = Vec::from_iter(
        entries
            .into_iter()
            .enumerate()
            .filter(|(place, _)| is_own(*place)),
    );
    let options = SetOptions {
        long_run: &long_run,
        ..*options
    };
    observer.work_begins();
    if own.len() <= PROBLEMS_AT_ONCE {
        finished.grade(own, &options, observer)?;
    } else {
        observer.counting(own.len(), |done| {
            finished.grade_in_turns(own, &options, done, observer)
        })?;
    }
    finished.set.interrupted = interrupt::requested();
    Ok(finished)
}

impl FinishedSet {
    fn grade_in_turns(
        &mut self,
        mut entries: Vec<(usize, Entry)>,
        options: &SetOptions,
        done: &AtomicU64,
        observer: &impl Observer,
    ) -> Result<(), PipelineError> {
        while !entries.is_empty() && !interrupt::requested() {
            let count = entries.len().min(PROBLEMS_AT_ONCE);
            self.grade(
                entries.drain(..count).collect(),
                options,
                &Uncounted(observer),
            )?;
            done.fetch_add(count as u64, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Each entry comes with its place in the set.
    fn grade(
        &mut self,
        entries: Vec<(usize, Entry)>,
        options: &SetOptions,
        observer: &impl Observer,
    ) -> Result<(), PipelineError> {
        let (mut places, mut tasks) = (Vec::new(), Vec::new());
        for (place, entry) in entries {
            let choice = ProblemChoice {
                path: entry.path,
                cases: Vec::new(),
                rules: options.rules,
            };
            let definition = entry.definition.map_err(PipelineError::from);
            let opened =
                definition.and_then(|it| Task::open(&choice, it, options.workshop, observer));
            let mut task = match opened.and_then(|task| with_cases(task, &entry.title)) {
                Ok(task) => task,
                Err(PipelineError::Halted(Halt::Interrupted)) => break,
                Err(error) => {
                    self.give_up(place, entry.submissions, error, observer)?;
                    continue;
                }
            };
            for output in options.outputs {
                check_writable(output, task.loaded.files.iter()).map_err(PipelineError::File)?;
            }
            task.admit(entry.submissions, observer);
            task.has_pages = options.has_pages;
            if options.has_expectations {
                task.expect_by_folder(observer);
            }
            places.push(place);
            tasks.push(task);
        }
        let graded = grade_all(tasks, options.workshop, options.long_run, observer)?;
        for (place, finished) in places.into_iter().zip(graded) {
            self.set.problems[place].run = Some(finished.run);
            self.journal_error = self.journal_error.take().or(finished.journal_error);
        }
        Ok(())
    }

    /// A fault of one problem costs only that problem. Any other ends the run.
    fn give_up(
        &mut self,
        place: usize,
        mut submissions: Submissions,
        error: PipelineError,
        observer: &impl Observer,
    ) -> Result<(), PipelineError> {
        let is_judge_error = match error {
            PipelineError::Invalid(_) => false,
            PipelineError::Halted(_) | PipelineError::CatalogueNeedsPython(_) => true,
            _ => return Err(error),
        };
        observer.error(&error);
        let message = Message::of(error);
        self.set.problems[place].not_loaded = Some(NotLoaded {
            message,
            is_judge_error,
        });
        for contestant in std::mem::take(&mut submissions.contestants) {
            submissions.pass_over(contestant, Omission::ProblemNotLoaded);
        }
        self.set.passed_over.extend(submissions.passed_over);
        Ok(())
    }
}

fn with_cases(task: Task, title: &str) -> Result<Task, PipelineError> {
    if task.loaded.cases.len() > 0 {
        return Ok(task);
    }
    let cause = task.loaded.invalid.first().cloned();
    Err(cause
        .unwrap_or_else(|| Invalid::new(title, None, PipelineNotice::NoCases))
        .into())
}
