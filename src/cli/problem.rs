//! Chooses the problem of a command, and says what was wrong with its cases.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::console;
use super::exit::CommandError;
use crate::judge::journal::is_journal;
use crate::lock_and_key::LockAndKey;
use crate::problem::{Loaded, Problem};
use crate::results::{Invalid, Run, saved};
use crate::support::encoding::{read_all, unreadable};

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_SHOWN: usize = 100;

pub(crate) fn default_problem() -> Arc<dyn Problem> {
    Arc::new(LockAndKey::default())
}

/// Reads saved results, with the problem that they name.
pub(super) fn read_results(path: &Path) -> Result<(Run, Arc<dyn Problem>), CommandError> {
    let file = std::fs::File::open(path).map_err(|error| unreadable(&error));
    let saved = file.and_then(|file| results_from(&read_all(file, 4095 << 20)?));
    saved.map_err(|cause| CommandError::bad_input(format!("{}: {cause}", path.display())))
}

pub(crate) fn results_from(text: &str) -> Result<(Run, Arc<dyn Problem>), String> {
    let document = saved::parse(text)?;
    let problem = LockAndKey::from_saved(&document.problem)
        .ok_or("not a lockjudge results file: it names no problem")?;
    let run = document.into_run(problem.saved(), |members| problem.read_input(members))?;
    Ok((run, Arc::new(problem)))
}

/// Tells of the warnings and the invalid cases. A journal that lies among the cases is not a bad case.
pub(super) fn tell_faults(loaded: &mut Loaded) {
    if loaded.cases.len() > 0 {
        let sources: HashSet<&str> = loaded.invalid.iter().map(Invalid::source).collect();
        let journals = sources
            .into_iter()
            .filter(|source| is_journal(source.as_ref()));
        let journals: Vec<String> = journals.map(str::to_owned).collect();
        loaded
            .invalid
            .retain(|invalid| !journals.contains(&invalid.source));
    }
    for warning in &loaded.warnings {
        console::warning(warning);
    }
    for invalid in loaded.invalid.iter().take(MOST_ERRORS_SHOWN) {
        console::error(&invalid.to_string());
    }
    if let Some(more @ 1..) = loaded.invalid.len().checked_sub(MOST_ERRORS_SHOWN) {
        console::error(&format!("and {more} more, which --format json lists"));
    }
}
