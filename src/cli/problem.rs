//! Chooses the problem of a command, and says what was wrong with its cases.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::console;
use super::exit::CommandError;
use super::judging::Judging;
use super::options::RuleOptions;
use crate::function::{Definition, FunctionProblem, Lack};
use crate::judge::Rules;
use crate::problem::{Loaded, LocalSolver, Problem};
use crate::problems;
use crate::results::{Run, Skipping};
use crate::support::locale::{Locale, Worded, say};

/// A file of garbage would otherwise scroll everything else away.
const MOST_ERRORS_SHOWN: usize = 100;

#[derive(Args)]
#[command(next_help_heading = "Problem")]
pub(super) struct ProblemOption {
    /// A problem folder, or a saved statement [default: Lock and Key]
    #[arg(short, long, value_name = "PATH")]
    pub problem: Option<PathBuf>,
}

impl ProblemOption {
    /// Reads what `-p` names.
    pub fn define(&self, locale: Locale) -> Result<Option<Definition>, CommandError> {
        let definition = self.problem.as_deref().map(Definition::at).transpose();
        definition.map_err(|invalid| CommandError::bad_input(invalid.words(locale)))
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

/// Makes the error for a problem that cannot generate what a command needs.
pub(super) fn lacking(definition: &Definition, lack: Lack, locale: Locale) -> CommandError {
    let file = definition.file.display();
    CommandError::bad_input(format!("{file}: {}", lack.words(locale)))
}

pub(super) fn with_programs(
    definition: Definition,
    rules: Rules,
    judging: &Judging,
) -> Result<FunctionProblem, CommandError> {
    let limits = definition.limits_of_programs(rules.limits, Rules::default().limits.memory_bytes);
    let rules = Rules { limits, ..rules };
    FunctionProblem::new(definition, || judging.checked_context(true, &rules))
}

pub(super) fn read_results(path: &Path) -> Result<(Run, Arc<dyn Problem>), CommandError> {
    problems::read_results(path).map_err(|invalid| CommandError::bad_input(invalid.to_string()))
}

/// Tells of the warnings and the invalid cases. A journal that lies among the cases is not a bad case.
pub(super) fn tell_faults(loaded: &mut Loaded, locale: Locale) {
    problems::pass_over_journals(loaded);
    for warning in &loaded.warnings {
        console::warning(warning.text(locale));
    }
    for invalid in loaded.invalid.iter().take(MOST_ERRORS_SHOWN) {
        console::error(&invalid.words(locale));
    }
    if let Some(more @ 1..) = loaded.invalid.len().checked_sub(MOST_ERRORS_SHOWN) {
        console::error(&say!(
            locale,
            "and {more} more, which --format json lists",
            "그 밖에 {more}개가 더 있으며, --format json으로 볼 수 있습니다"
        ));
    }
}
