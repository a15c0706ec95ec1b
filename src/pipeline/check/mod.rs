//! Says whether a problem's suite can be trusted, and adds the cases that it lacks.

mod outcome;
mod steps;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::choice::{ProblemChoice, define};
use super::error::PipelineError;
use super::observer::Observer;
use super::task::{Task, find_submissions, load_cases};
use super::workshop::Workshop;
use crate::contestant::Contestant;
use crate::course::{Naming, Submissions};
use crate::function::load::append;
use crate::function::{Definition, Lack};
use crate::language::{Halt, Language};
use crate::results::{Cause, Expected, JudgeFault};
use crate::support::files::is_same_place;
pub(crate) use outcome::{Checked, Gap, Remark, Severity};

pub(crate) struct CheckOptions<'a> {
    pub submissions: &'a [PathBuf],
    pub language: Option<&'static Language>,
    pub add: Option<&'a Path>,
    pub mutants: bool,
}

/// What a problem's folder holds besides its cases. Lock and Key has none of it.
#[derive(Default)]
struct Materials {
    reference: Option<Contestant<'static>>,
    submissions: Submissions,
    /// The name of each mistake, and that of its wrong solution.
    mistakes: Vec<(String, String)>,
    lack: Option<Lack>,
    case_paths: Vec<PathBuf>,
}

impl Materials {
    fn of(definition: &Definition) -> Self {
        let find = |path: &Path| find_submissions(&[path.to_owned()], &[], None, Naming::default());
        let shown = |mut contestant: Contestant<'static>| {
            contestant.expected = Expected::for_path(&contestant.path);
            contestant.name = definition.shown(Path::new(&contestant.path));
            contestant
        };
        let folder = definition.submissions_folder();
        let mut submissions = match folder.is_dir() && !definition.is_statement {
            true => find(&folder),
            false => Submissions::default(),
        };
        submissions.contestants = submissions.contestants.into_iter().map(shown).collect();
        let reference = definition
            .reference()
            .and_then(|it| find(it).contestants.pop());
        let mistakes = definition.mistakes.iter();
        Self {
            reference: reference.map(shown),
            submissions,
            mistakes: Vec::from_iter(
                mistakes.map(|it| (it.name.clone(), definition.shown(&it.path))),
            ),
            lack: definition.lack_for_answers(),
            case_paths: definition.case_paths().to_vec(),
        }
    }

    fn reads(&self, file: &Path) -> bool {
        let mut places = self.case_paths.iter();
        places.any(|place| file.ancestors().any(|above| is_same_place(above, place)))
    }
}

pub(crate) fn check(
    options: &CheckOptions,
    choice: &ProblemChoice,
    workshop: &Workshop,
    observer: &impl Observer,
) -> Result<Checked, PipelineError> {
    let definition = define(choice.path.as_deref())?;
    let mut materials = (definition.as_ref()).map_or_else(Materials::default, Materials::of);
    let given = find_submissions(
        options.submissions,
        &choice.solvers(),
        options.language,
        Naming::default(),
    );
    if let Some(invalid) = given.faults().chain(materials.submissions.faults()).next() {
        return Err(invalid.into());
    }
    if !options.submissions.is_empty() && given.contestants.is_empty() {
        return Err(PipelineError::NoSubmission);
    }
    // Passing would say that the submissions were searched.
    if let (Some(definition), false) = (&definition, given.contestants.is_empty())
        && let Some(lack) = materials.lack.take()
    {
        return Err(PipelineError::Lacks(definition.file.clone(), lack));
    }
    if let Some(file) = options.add {
        append::check_path(file)?;
    }
    let is_read = options.add.is_some_and(|file| materials.reads(file));
    let (problem, rules) = choice.open(definition, workshop, observer)?;
    observer.work_begins();
    let mut checked = Checked {
        problem: problem.clone(),
        remarks: Vec::new(),
        gaps: Vec::new(),
    };
    let outcome = load_cases(&*problem, choice, observer).and_then(|loaded| {
        let suite = Task::of_suite(problem.clone(), rules, loaded);
        let steps = steps::Steps {
            suite: &suite,
            workshop,
            observer,
        };
        steps.run(materials, given.contestants, options.mutants, &mut checked)
    });
    match outcome {
        Err(PipelineError::Halted(Halt::Failed(failure))) if is_the_problems(&failure.cause) => {
            checked.remarks.push(Remark::ProgramFailed(failure.cause));
        }
        outcome => outcome?,
    }
    if let Some(file) = options.add.filter(|_| !checked.gaps.is_empty()) {
        let cases = add(&checked, file)?;
        let file = file.to_owned();
        checked
            .remarks
            .extend((!is_read).then(|| Remark::OutsideSuite(file.clone())));
        checked.remarks.push(Remark::Added { cases, file });
    }
    Ok(checked)
}

/// A fault of the problem's own programs is a finding of the check. One of this machine is not.
fn is_the_problems(cause: &Cause) -> bool {
    let Cause::Judge { fault, .. } = cause else {
        return false;
    };
    match fault {
        JudgeFault::AuthorProgram { why, .. } => why.fault().is_some(),
        JudgeFault::UnsteadyReference { .. } | JudgeFault::NothingLegal { .. } => true,
        _ => false,
    }
}

/// Appends each different input once, and returns their number.
fn add(checked: &Checked, file: &Path) -> Result<usize, PipelineError> {
    let mut seen = HashSet::new();
    let findings = checked.gaps.iter().map(|gap| &gap.finding);
    let new = findings.filter(|finding| seen.insert(finding.input.identity()));
    let cases = Vec::from_iter(new.map(|finding| (&*finding.input, finding.result.right_answer())));
    append::append(file, checked.problem.signature(), &cases)?;
    Ok(cases.len())
}
