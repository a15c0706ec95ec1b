//! Finds the problem that a command or saved results name, and tidies the cases that it loads.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::function::FunctionProblem;
use crate::judge::journal::is_journal;
use crate::lock_and_key::LockAndKey;
use crate::problem::{Loaded, Problem};
use crate::results::{Invalid, Run, saved};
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

/// Reads saved results, with the problem that they name.
pub(crate) fn read_results(path: &Path) -> Result<(Run, Arc<dyn Problem>), Invalid> {
    let source = path.display().to_string();
    let text = std::fs::File::open(path)
        .map_err(|error| unreadable(&error))
        .and_then(|file| read_all(file, MOST_RESULTS_BYTES))
        .map_err(|cause| Invalid::new(&source, None, cause))?;
    parse_results(&text, &source)
}

pub(crate) fn parse_results(text: &str, source: &str) -> Result<(Run, Arc<dyn Problem>), Invalid> {
    let invalid = |cause| Invalid::new(source, None, cause);
    let document = saved::parse(text).map_err(invalid)?;
    let problem: Arc<dyn Problem> =
        if let Some(problem) = FunctionProblem::from_saved(&document.problem) {
            Arc::new(problem)
        } else if let Some(problem) = LockAndKey::from_saved(&document.problem) {
            Arc::new(problem)
        } else {
            return Err(invalid(saved::SavedError::NoProblem));
        };
    let run = document
        .into_run(problem.saved(), |members| problem.read_input(members))
        .map_err(invalid)?;
    Ok((run, problem))
}
