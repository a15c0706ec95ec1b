//! Chooses the problem of a command, and says what was wrong with its cases.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::console;
use super::exit::CommandError;
use super::judging::Judging;
use super::options::RuleOptions;
use crate::contestant::{Contestant, submissions};
use crate::function::{Definition, FunctionProblem};
use crate::judge::Rules;
use crate::judge::journal::is_journal;
use crate::lock_and_key::LockAndKey;
use crate::problem::{Loaded, LocalSolver, Problem};
use crate::results::{Invalid, Run, Skipping, saved};
use crate::sandbox::Limits;
use crate::support::encoding::{read_all, unreadable};

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_SHOWN: usize = 100;

pub(crate) fn default_problem() -> Arc<dyn Problem> {
    Arc::new(LockAndKey::default())
}

#[derive(Args)]
#[command(next_help_heading = "Problem")]
pub(super) struct ProblemOption {
    /// A problem folder, or a saved statement [default: Lock and Key]
    #[arg(short, long, value_name = "PATH")]
    pub problem: Option<PathBuf>,
}

impl ProblemOption {
    /// Reads what `-p` names. A statement takes its types from the `contestants`.
    pub fn define(&self, contestants: &[Contestant]) -> Result<Option<Definition>, CommandError> {
        let Some(path) = &self.problem else {
            return Ok(None);
        };
        let definition = Definition::at(path, &submissions(contestants));
        definition
            .map(Some)
            .map_err(|invalid| CommandError::bad_input(invalid.to_string()))
    }

    /// Only Lock and Key has built-in solvers.
    pub fn solvers(&self, options: &RuleOptions) -> Vec<Arc<dyn LocalSolver>> {
        if self.problem.is_none() {
            options.lock_and_key().solvers()
        } else {
            Vec::new()
        }
    }
}

/// Returns the problem of a command, and its rules.
pub(super) fn choose(
    definition: Option<Definition>,
    options: &RuleOptions,
    skipping: Skipping,
    judging: &Judging,
) -> Result<(Arc<dyn Problem>, Rules), CommandError> {
    let rules = options.rules(definition.as_ref().and_then(|it| it.time_limit), skipping);
    Ok(match definition {
        Some(definition) => (Arc::new(with_programs(definition, rules, judging)?), rules),
        None => (Arc::new(options.lock_and_key()), rules),
    })
}

/// The author's programs get no tighter limits than the problem's own, and a short time limit is doubled.
pub(super) fn with_programs(
    definition: Definition,
    rules: Rules,
    judging: &Judging,
) -> Result<FunctionProblem, CommandError> {
    let time = 2 * rules
        .limits
        .cpu
        .max(definition.time_limit.unwrap_or_default());
    let memory = rules
        .limits
        .memory_bytes
        .max(Rules::default().limits.memory_bytes);
    let rules = Rules {
        limits: Limits::new(time.min(Duration::from_secs(10)).max(time / 2), memory),
        ..rules
    };
    FunctionProblem::new(definition, || judging.checked_context(true, &rules))
}

/// Reads saved results, with the problem that they name.
pub(super) fn read_results(path: &Path) -> Result<(Run, Arc<dyn Problem>), CommandError> {
    let file = std::fs::File::open(path).map_err(|error| unreadable(&error));
    let saved = file.and_then(|file| results_from(&read_all(file, 4095 << 20)?));
    saved.map_err(|cause| CommandError::bad_input(format!("{}: {cause}", path.display())))
}

pub(crate) fn results_from(text: &str) -> Result<(Run, Arc<dyn Problem>), String> {
    let document = saved::parse(text)?;
    let members = &document.problem;
    let problem: Option<Arc<dyn Problem>> = match FunctionProblem::from_saved(members) {
        Some(problem) => Some(Arc::new(problem)),
        None => LockAndKey::from_saved(members).map(|problem| Arc::new(problem) as _),
    };
    let problem = problem.ok_or("not a lockjudge results file: it names no problem")?;
    let run = document.into_run(problem.saved(), |members| problem.read_input(members))?;
    Ok((run, problem))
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
