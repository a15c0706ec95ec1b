//! What building and running share: the sandbox, the cache, and the toolchains.

use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::cache::Cache;
use super::exec;
use super::failure::Halt;
use super::program::Program;
use super::submission::Submission;
use super::{LANGUAGES, Language, Toolchain};
use crate::results::{Isolation, JudgeFault, ToolchainInfo};
use crate::sandbox::{Limits, Sandbox, Spec, is_portable};

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// For one case.
    pub limits: Limits,
    pub isolation: Isolation,
    /// A language's name, and the program to use for it.
    pub toolchains: Vec<(&'static str, PathBuf)>,
    /// What `exec:` contestants may read.
    pub allow_read: Vec<PathBuf>,
}

type Found = Result<Box<dyn Toolchain>, JudgeFault>;

pub(crate) struct BuildContext {
    pub sandbox: Sandbox,
    pub cache: Cache,
    pub settings: Settings,
    /// In the order of `LANGUAGES`. Each is looked for when it is first needed.
    toolchains: Vec<OnceLock<Found>>,
}

impl BuildContext {
    pub fn new(sandbox: Sandbox, settings: Settings) -> std::io::Result<Self> {
        Ok(Self {
            sandbox,
            cache: Cache::open()?,
            settings,
            toolchains: LANGUAGES.iter().map(|_| OnceLock::new()).collect(),
        })
    }

    /// The toolchain, or why there is none and how to get one.
    pub(super) fn toolchain(&self, language: &Language) -> Result<&dyn Toolchain, JudgeFault> {
        let index = LANGUAGES
            .iter()
            .position(|known| known.name == language.name)
            .expect("every language is listed");
        let named = self
            .settings
            .toolchains
            .iter()
            .rfind(|(name, _)| *name == language.name)
            .map(|(_, path)| path.as_path());
        self.toolchains[index]
            .get_or_init(|| language.find_toolchain(named))
            .as_deref()
            .map_err(JudgeFault::clone)
    }

    pub fn toolchain_info(&self, language: &Language) -> Result<&ToolchainInfo, JudgeFault> {
        self.toolchain(language).map(Toolchain::info)
    }

    /// The toolchains that were needed and found.
    pub fn toolchains_used(&self) -> Vec<ToolchainInfo> {
        self.toolchains
            .iter()
            .filter_map(|found| Some(found.get()?.as_ref().ok()?.info().clone()))
            .collect()
    }

    /// Lets each toolchain see all that it will be asked to build, and prepare what they share.
    pub fn plan(&self, submissions: &[&Submission]) {
        LANGUAGES.par_iter().with_max_len(1).for_each(|language| {
            let sources = submissions
                .iter()
                .filter_map(|submission| match submission {
                    Submission::Source(its, Ok(source)) if its.name == language.name => {
                        Some(source.as_str())
                    }
                    _ => None,
                });
            let sources: Vec<&str> = sources.collect();
            if let Some(toolchain) = sources.first().and_then(|_| self.toolchain(language).ok()) {
                toolchain.plan(&sources, self);
            }
        });
    }

    /// Returns a text that changes with the tools that a submission runs on. Journals store its hash.
    pub fn tools_of(&self, submission: &Submission) -> String {
        match submission {
            Submission::Source(language, _) => self.version_of(language).to_owned(),
            Submission::Exec(words) => exec::surroundings(words, self),
        }
    }

    pub(super) fn version_of(&self, language: &Language) -> &str {
        self.toolchain_info(language)
            .map_or("", |info| &info.version)
    }

    /// All that any of these contestants will be able to read, besides the system's own files.
    pub fn readable_by(&self, submissions: &[&Submission]) -> Vec<PathBuf> {
        let toolchains = self
            .toolchains
            .iter()
            .filter_map(|found| found.get()?.as_ref().ok());
        let commands = submissions
            .iter()
            .filter(|submission| matches!(submission, Submission::Exec(_)))
            .filter_map(|submission| self.build(submission).ok())
            .flat_map(|program| program.spec.readable);
        toolchains
            .flat_map(|toolchain| toolchain.readable().to_vec())
            .chain(commands)
            .collect()
    }

    pub fn build(&self, submission: &Submission) -> Result<Program, Halt> {
        let mut program = match submission {
            Submission::Source(_, Err(fault)) => return Err(fault.clone().into()),
            Submission::Source(language, Ok(source)) => {
                let mut program = self.toolchain(language)?.build(source, self)?;
                program.language = Some(language);
                program
            }
            Submission::Exec(words) => exec::prepare(words, self)?,
        };
        let memory = self.settings.limits.memory_bytes;
        program.spec.memory_bytes = memory;
        // The harness then makes the stack itself.
        if Spec::short_stack(memory).is_some() && !is_portable() {
            program.spec.environment.push((
                "LOCKJUDGE_STACK".to_owned(),
                Spec::wanted_stack_bytes(memory).to_string(),
            ));
        }
        Ok(program)
    }
}

impl Drop for BuildContext {
    fn drop(&mut self) {
        // Warm compilers and locks on the cache go first.
        self.toolchains.clear();
        crate::sandbox::wait_for_clean_up();
        self.cache.trim();
    }
}
