//! Loads one problem's cases, and tells of all that is wrong with them and with its submissions.

use std::path::PathBuf;
use std::sync::Arc;

use super::choice::{ProblemChoice, RuleChoice, define};
use super::error::{PipelineError, PipelineNotice};
use super::observer::Observer;
use super::workshop::Workshop;
use crate::contestant::{Code, Contestant};
use crate::course::{Naming, Submissions, collect};
use crate::judge::journal::is_journal;
use crate::judge::{CrossCheck, Rules};
use crate::language::Language;
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::lock_and_key::{AnySolver, FanOut, LockAndKey};
use crate::problem::{Loaded, Problem};
use crate::problems::pass_over_journals;
use crate::results::{Expected, Invalid};
use crate::support::locale::Message;

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_TOLD: usize = 100;

/// A task is one problem, with its rules, its cases and those who are to solve them.
pub(crate) struct Task {
    pub problem: Arc<dyn Problem>,
    pub rules: Rules,
    pub loaded: Loaded,
    pub submissions: Submissions,
    pub(super) problem_path: Option<PathBuf>,
    pub(super) cross_check: CrossCheck,
    pub(super) has_expectations: bool,
}

impl Task {
    pub fn load(
        choice: &ProblemChoice,
        mut submissions: Submissions,
        workshop: &Workshop,
        observer: &impl Observer,
    ) -> Result<Self, PipelineError> {
        let definition = define(choice.path.as_deref())?;
        let (problem, rules) = choice.open(definition, workshop, observer)?;
        observer.work_begins();
        let mut loaded = problem.load(&choice.cases)?;
        loaded.invalid.append(&mut submissions.invalid);
        for (path, why) in &submissions.unread {
            loaded.invalid.push(Invalid::new(path, None, why));
        }
        loaded
            .warnings
            .extend(submissions.notices.iter().map(Message::of));
        tell_faults(&mut loaded, observer);
        if submissions.contestants.is_empty() {
            observer.error(PipelineNotice::NoSubmission);
        }
        if loaded.cases.len() == 0 {
            submissions.contestants.clear();
        }
        Ok(Self {
            problem,
            rules,
            loaded,
            submissions,
            problem_path: choice.path.clone(),
            cross_check: if choice.cases.is_empty() {
                CrossCheck::Always
            } else {
                CrossCheck::NotTheseCases
            },
            has_expectations: false,
        })
    }

    /// Makes the task of `run`, whose solvers are tested against the answers as they are stated.
    pub fn of_solvers(
        cases: &[PathBuf],
        solvers: &[Builtin],
        fan_out: FanOut,
        choice: RuleChoice,
        observer: &impl Observer,
    ) -> Self {
        let mut loaded = LockAndKey::load_unchecked(cases);
        tell_faults(&mut loaded, observer);
        let problem = LockAndKey {
            fan_out,
            ..choice.lock_and_key()
        };
        let mut submissions = Submissions::default();
        let contestants = &mut submissions.contestants;
        for &solver in solvers {
            if contestants.iter().all(|it| it.name != solver.name()) {
                let code = Code::Solver(Arc::new(problem.configure(AnySolver::Builtin(solver))));
                contestants.push(Contestant::unowned(solver.name().to_owned(), code));
            }
        }
        Self {
            problem: Arc::new(problem),
            rules: choice.rules(None),
            loaded,
            submissions,
            problem_path: None,
            cross_check: CrossCheck::Never,
            has_expectations: false,
        }
    }

    /// Applies `--expect`: each contestant's folder says what it must get.
    pub fn expect_by_folder(&mut self, observer: &impl Observer) {
        self.has_expectations = true;
        for contestant in &mut self.submissions.contestants {
            let path = std::path::absolute(&contestant.path).unwrap_or_default();
            let expected = Expected::for_path(&path.to_string_lossy());
            if expected.is_none() {
                observer.warning(PipelineNotice::MustPass(&contestant.name));
            }
            contestant.expected = Some(expected.unwrap_or(Expected::Accepted));
        }
    }

    /// Lists every file that was read, so that no output overwrites one.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.loaded.files.iter().chain(&self.submissions.files)
    }
}

/// Finds what was handed in. A journal that lies among it is nobody's file.
pub(crate) fn find_submissions(
    arguments: &[PathBuf],
    choice: &ProblemChoice,
    language: Option<&'static Language>,
    naming: Naming,
) -> Submissions {
    let mut found = collect(arguments, &choice.solvers(), language, naming);
    found.passed_over.retain(|file| {
        let is_journal_in = |folder: &PathBuf| is_journal(&folder.join(&file.name));
        !arguments.iter().any(is_journal_in)
    });
    found
}

fn tell_faults(loaded: &mut Loaded, observer: &impl Observer) {
    pass_over_journals(loaded);
    loaded.warnings.iter().for_each(|it| observer.warning(it));
    let invalid = &loaded.invalid;
    let (told, untold) = invalid.split_at(invalid.len().min(MOST_ERRORS_TOLD));
    told.iter().for_each(|invalid| observer.error(invalid));
    if !untold.is_empty() {
        observer.error(PipelineNotice::MoreInvalid(untold.len()));
    }
}
