//! Turns what the user chose into a problem and its rules.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::error::PipelineError;
use super::observer::Observer;
use super::workshop::Workshop;
use crate::function::{Definition, FunctionProblem};
use crate::judge::Rules;
use crate::language::Language;
use crate::lock_and_key::LockAndKey;
use crate::lock_and_key::puzzle::Holeless;
use crate::problem::{LocalSolver, Problem};
use crate::results::Skipping;
use crate::sandbox::Limits;

/// The rules as they were asked for, before the problem has had its say.
#[derive(Clone, Copy)]
pub(crate) struct RuleChoice {
    pub holeless: Holeless,
    pub time_limit: Option<Duration>,
    pub memory_bytes: u64,
    pub skipping: Skipping,
}

impl RuleChoice {
    /// `own_limit` is the problem's time limit, if it has one.
    pub fn rules(&self, own_limit: Option<Duration>) -> Rules {
        let time = self.time_limit.or(own_limit);
        let time = time.unwrap_or(Rules::default().limits.cpu);
        Rules {
            limits: Limits::new(time, self.memory_bytes),
            skipping: self.skipping,
        }
    }

    pub fn lock_and_key(&self) -> LockAndKey {
        LockAndKey {
            holeless: self.holeless,
            ..LockAndKey::default()
        }
    }
}

pub(crate) struct ProblemChoice {
    /// Without a path, the problem is Lock and Key.
    pub path: Option<PathBuf>,
    /// With none, the problem's own cases are used.
    pub cases: Vec<PathBuf>,
    pub rules: RuleChoice,
}

impl ProblemChoice {
    /// Only Lock and Key has built-in solvers.
    pub fn solvers(&self) -> Vec<Arc<dyn LocalSolver>> {
        match self.path {
            Some(_) => Vec::new(),
            None => self.rules.lock_and_key().solvers(),
        }
    }

    /// Returns the problem and its rules. `definition` is what [`define`] made of the path.
    pub(super) fn open(
        &self,
        definition: Option<Definition>,
        workshop: &Workshop,
        observer: &impl Observer,
    ) -> Result<(Arc<dyn Problem>, Rules), PipelineError> {
        let Some(mut definition) = definition else {
            return Ok((Arc::new(self.rules.lock_and_key()), self.rules.rules(None)));
        };
        if !self.cases.is_empty() {
            definition.replace_cases();
        }
        let rules = self.rules.rules(definition.time_limit);
        let problem = with_programs(definition, rules, workshop, observer)?;
        Ok((Arc::new(problem), rules))
    }
}

/// Reads what `-p` names, if it names anything.
pub(crate) fn define(path: Option<&Path>) -> Result<Option<Definition>, PipelineError> {
    Ok(path.map(Definition::named_by).transpose()?)
}

/// Makes a problem that can call its own reference, generator and validator.
pub(crate) fn with_programs(
    definition: Definition,
    rules: Rules,
    workshop: &Workshop,
    observer: &impl Observer,
) -> Result<FunctionProblem, PipelineError> {
    let limits = definition.limits_of_programs(rules.limits, Rules::default().limits.memory_bytes);
    let reference = (definition.reference()).filter(|_| definition.built_in.is_some());
    let needed = reference.and_then(|path| Language::of(&path.to_string_lossy()));
    FunctionProblem::new(definition, || {
        let context = workshop.context_of_author(limits, observer)?;
        match needed.map(|language| context.toolchain_info(language)) {
            Some(Err(fault)) => Err(PipelineError::CatalogueNeedsPython(fault)),
            _ => Ok(context),
        }
    })
}
