//! Finds the problem that a command or saved results name, and tidies the cases that it loads.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::function::FunctionProblem;
use crate::judge::journal::is_journal;
use crate::lock_and_key::LockAndKey;
use crate::problem::{Loaded, Problem};
use crate::results::saved::{self, Document, SavedError, SavedRun};
use crate::results::{Invalid, Members, Results, Run};
use crate::support::encoding::{read_all, unreadable};

const MOST_RESULTS_BYTES: usize = 4095 << 20;

pub(crate) fn default_problem() -> Arc<dyn Problem> {
    Arc::new(LockAndKey::default())
}

/// A journal that lies among the cases is not a bad case.
pub(crate) fn pass_over_journals(loaded: &mut Loaded) {
    if loaded.cases.len() == 0 {
        return;
    }
    let mut journals: HashSet<String> = loaded.invalid.iter().map(|it| it.source.clone()).collect();
    journals.retain(|source| is_journal(Path::new(source)));
    loaded.invalid.retain(|it| !journals.contains(&it.source));
}

/// Returns the problem that a run names. It can draw and describe its cases, but run no program.
pub(crate) fn problem_of(run: &Run) -> Arc<dyn Problem> {
    named_by(&run.problem).expect("a run is only made of a known problem")
}

fn named_by(members: &Members) -> Option<Arc<dyn Problem>> {
    match FunctionProblem::from_saved(members) {
        Some(problem) => Some(Arc::new(problem)),
        None => Some(Arc::new(LockAndKey::from_saved(members)?)),
    }
}

pub(crate) fn read_results(path: &Path) -> Result<Results, Invalid> {
    let source = path.display().to_string();
    let text = std::fs::File::open(path)
        .map_err(|error| unreadable(&error))
        .and_then(|file| read_all(file, MOST_RESULTS_BYTES))
        .map_err(|cause| Invalid::new(&source, None, cause))?;
    parse_results(&text, &source)
}

pub(crate) fn parse_results(text: &str, source: &str) -> Result<Results, Invalid> {
    let results = saved::parse(text).and_then(|document| match document {
        Document::One(run) => into_run(run).map(Results::One),
        Document::Set(set) => set.into_set(into_run).map(Results::Set),
    });
    results.map_err(|cause| Invalid::new(source, None, cause))
}

fn into_run(document: SavedRun) -> Result<Run, SavedError> {
    let problem = named_by(&document.problem).ok_or(SavedError::NoProblem)?;
    document.into_run(problem.saved(), |members| problem.read_input(members))
}
