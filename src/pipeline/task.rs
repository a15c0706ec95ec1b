//! Loads one problem's cases, and tells of all that is wrong with them and with its submissions.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::choice::{ProblemChoice, RuleChoice, define};
use super::error::{PipelineError, PipelineNotice};
use super::hint::{Hint, hint};
use super::observer::Observer;
use super::workshop::Workshop;
use crate::contestant::{Code, Contestant};
use crate::course::problems::{Candidate, keep_own_files};
use crate::course::{Naming, Submissions, collect};
use crate::function::Definition;
use crate::function::catalogue::LOCK_AND_KEY;
use crate::judge::journal::is_journal;
use crate::judge::{CrossCheck, Rules};
use crate::language::Language;
use crate::lock_and_key::solve::{Builtin, Solver};
use crate::lock_and_key::{AnySolver, FanOut, LockAndKey};
use crate::problem::{Loaded, LocalSolver, Problem};
use crate::problems::pass_over_journals;
use crate::results::{Expected, Skipping};
use crate::support::locale::Message;

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_TOLD: usize = 100;

/// A task is one problem, with its rules, its cases and those who are to solve them.
pub(crate) struct Task {
    pub problem: Arc<dyn Problem>,
    pub rules: Rules,
    pub loaded: Loaded,
    pub submissions: Submissions,
    /// Feedback pages will be written.
    pub has_pages: bool,
    /// It is told last, where the eye falls.
    pub hint: Option<Hint>,
    pub(super) problem_path: Option<PathBuf>,
    pub(super) cross_check: CrossCheck,
    pub(super) has_expectations: bool,
}

/// Where the submissions are, and how they are to be read.
pub(crate) struct HandedIn<'a> {
    pub arguments: &'a [PathBuf],
    pub language: Option<&'static Language>,
    pub naming: Naming<'a>,
    /// A file of another problem is passed over, even if it names no student.
    pub wants_grades: bool,
}

impl Task {
    pub fn load(
        choice: &ProblemChoice,
        handed_in: &HandedIn,
        workshop: &Workshop,
        observer: &impl Observer,
    ) -> Result<Self, PipelineError> {
        let definition = define(choice.path.as_deref())?;
        let title = definition.as_ref().map_or(LOCK_AND_KEY.1, |it| &it.title);
        let candidate = Candidate::new(title, choice.path.as_deref(), definition.as_ref());
        let naming = Naming {
            titles: &[title.to_owned()],
            ..handed_in.naming
        };
        let mut submissions = find_submissions(
            handed_in.arguments,
            &choice.solvers(),
            handed_in.language,
            naming,
        );
        let mut task = Self::open(choice, definition, workshop, observer)?;
        if choice.path.is_none() {
            task.hint = hint(&*task.problem, &submissions.contestants);
        }
        keep_own_files(&mut submissions, candidate, handed_in.wants_grades);
        task.admit(submissions, observer);
        if task.submissions.contestants.is_empty() {
            observer.error(PipelineError::NoSubmission);
        }
        if task.loaded.cases.len() == 0 {
            task.submissions.contestants.clear();
        }
        Ok(task)
    }

    /// Loads a problem and its cases. `definition` is what [`define`] made of the choice's path.
    pub(super) fn open(
        choice: &ProblemChoice,
        definition: Option<Definition>,
        workshop: &Workshop,
        observer: &impl Observer,
    ) -> Result<Self, PipelineError> {
        let (problem, rules) = choice.open(definition, workshop, observer)?;
        observer.work_begins();
        let loaded = load_cases(&*problem, choice, observer)?;
        Ok(Self {
            problem_path: choice.path.clone(),
            cross_check: if choice.cases.is_empty() {
                CrossCheck::Always
            } else {
                CrossCheck::NotTheseCases
            },
            ..Self::of_suite(problem, rules, loaded)
        })
    }

    /// Takes the submissions, and tells of all that is wrong with them and with the cases.
    pub(super) fn admit(&mut self, submissions: Submissions, observer: &impl Observer) {
        self.loaded.invalid.extend(submissions.faults());
        (self.loaded.warnings).extend(submissions.notices.iter().map(Message::of));
        tell_faults(&mut self.loaded, observer);
        self.submissions = submissions;
    }

    /// Makes a task that nobody is to solve yet, and whose full marks are not checked again.
    pub(super) fn of_suite(problem: Arc<dyn Problem>, rules: Rules, loaded: Loaded) -> Self {
        Self {
            problem,
            rules,
            loaded,
            submissions: Submissions::default(),
            problem_path: None,
            cross_check: CrossCheck::Never,
            has_expectations: false,
            has_pages: false,
            hint: None,
        }
    }

    /// Sets the same valid cases to other contestants.
    pub(super) fn for_others(
        &self,
        contestants: Vec<Contestant<'static>>,
        skipping: Skipping,
    ) -> Self {
        let loaded = Loaded {
            cases: self.loaded.cases.clone(),
            invalid: Vec::new(),
            warnings: Vec::new(),
            files: self.loaded.files.clone(),
        };
        let rules = Rules {
            skipping,
            ..self.rules
        };
        let mut task = Self::of_suite(self.problem.clone(), rules, loaded);
        task.submissions.contestants = contestants;
        task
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
            submissions,
            ..Self::of_suite(Arc::new(problem), choice.rules(None), loaded)
        }
    }

    /// Applies `--expect`: each contestant's folder says what it must get.
    pub fn expect_by_folder(&mut self, observer: &impl Observer) {
        self.has_expectations = true;
        for contestant in &mut self.submissions.contestants {
            let expected = Expected::for_path(&contestant.whole_path());
            if expected.is_none() {
                observer.warning(PipelineNotice::MustPass(&contestant.name));
            }
            contestant.expected = Some(expected.unwrap_or(Expected::Accepted));
        }
    }

    /// Says whether failures are shrunk. Generated inputs may be outside the problem of a user's own cases.
    pub(super) fn shrinks(&self) -> bool {
        self.has_pages && self.cross_check == CrossCheck::Always && self.problem.basis().is_some()
    }

    /// Lists every file that was read, so that no output overwrites one.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        self.loaded.files.iter().chain(&self.submissions.files)
    }
}

pub(super) fn load_cases(
    problem: &dyn Problem,
    choice: &ProblemChoice,
    observer: &impl Observer,
) -> Result<Loaded, PipelineError> {
    let load = |generated: &AtomicU64| problem.load(&choice.cases, generated);
    let loaded = match problem.cases_to_generate() {
        count @ 1.. if choice.cases.is_empty() => observer.counting(count, load),
        _ => load(&AtomicU64::new(0)),
    };
    Ok(loaded?)
}

/// Finds what was handed in. A journal that lies among it is nobody's file.
pub(super) fn find_submissions(
    arguments: &[PathBuf],
    solvers: &[Arc<dyn LocalSolver>],
    language: Option<&'static Language>,
    naming: Naming,
) -> Submissions {
    let mut found = collect(arguments, solvers, language, naming);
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
