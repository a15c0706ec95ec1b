//! A `BuildContext` turns any submission into a `Program`, with the toolchain that it needs.

use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::cache::Cache;
use super::declaration::Binding;
use super::exec;
use super::failure::Halt;
use super::host::{Host, Settings};
use super::pitfall::Pitfall;
use super::program::{Freshness, Program};
use super::registry::{LANGUAGES, Toolchains};
use super::spec::variable;
use super::submission::Submission;
use super::toolchain::Language;
use crate::results::{JudgeFault, Signature, ToolchainInfo};
use crate::sandbox::{Limits, Sandbox, Spec, is_portable};

pub(crate) struct BuildContext {
    /// It is dropped first, so that warm compilers and locks are gone when the cache is trimmed.
    toolchains: Arc<Toolchains>,
    pub host: Arc<Host>,
}

impl BuildContext {
    pub fn new(sandbox: Sandbox, settings: Settings) -> std::io::Result<Self> {
        Ok(Self {
            toolchains: Arc::default(),
            host: Arc::new(Host {
                sandbox,
                cache: Arc::new(Cache::open()?),
                settings,
            }),
        })
    }

    /// Makes a context for another problem, with the same sandbox, cache and warm compilers.
    pub fn with_limits(&self, limits: Limits) -> Self {
        let Host {
            sandbox,
            cache,
            settings,
        } = &*self.host;
        Self {
            toolchains: Arc::clone(&self.toolchains),
            host: Arc::new(Host {
                sandbox: sandbox.clone(),
                cache: Arc::clone(cache),
                settings: Settings {
                    limits,
                    ..settings.clone()
                },
            }),
        }
    }

    pub fn toolchain_info(&self, language: &Language) -> Result<&ToolchainInfo, JudgeFault> {
        let toolchain = self.toolchains.get(language, &self.host.settings)?;
        Ok(&toolchain.installation().info)
    }

    pub fn toolchains_used(&self) -> Vec<ToolchainInfo> {
        let in_use = self.toolchains.in_use();
        in_use.map(|it| it.installation().info.clone()).collect()
    }

    /// Shows each toolchain all its sources before any is built, so that it can prepare what they share.
    pub fn plan(&self, submissions: &[&Submission], signature: &Signature) {
        LANGUAGES.par_iter().with_max_len(1).for_each(|language| {
            let mut sources = Vec::new();
            for submission in submissions {
                if let Submission::Source(written_in, Ok(source)) = submission
                    && written_in.name == language.name
                {
                    sources.push(source.as_str());
                }
            }
            if !sources.is_empty()
                && let Ok(toolchain) = self.toolchains.get(language, &self.host.settings)
            {
                toolchain.plan(&sources, signature, &self.host);
            }
        });
    }

    /// Returns a text that changes with the tools that a submission runs on. Journals store its hash.
    pub fn tools_of(&self, submission: &Submission) -> String {
        let (toolchains, settings) = (&self.toolchains, &self.host.settings);
        match submission {
            Submission::Source(language, _) => toolchains.version(language, settings).to_owned(),
            Submission::Exec(words) => exec::tools_of(words, toolchains, settings),
        }
    }

    /// Lists the pitfalls that this submission can meet on the toolchain in use.
    pub fn pitfalls_of(&self, submission: &Submission) -> Vec<&'static Pitfall> {
        let Submission::Source(language, Ok(source)) = submission else {
            return Vec::new();
        };
        let Ok(toolchain) = self.toolchains.get(language, &self.host.settings) else {
            return Vec::new();
        };
        let code = language.code_of(source);
        let version = &toolchain.installation().info.version;
        let all = (language.pitfalls)().iter();
        all.filter(|pitfall| pitfall.applies(&code, version))
            .collect()
    }

    /// Lists what any of these submissions will be able to read, besides the system's own files.
    pub fn readable_by(&self, submissions: &[&Submission]) -> Vec<PathBuf> {
        let mut readable = Vec::new();
        for toolchain in self.toolchains.in_use() {
            readable.extend_from_slice(&toolchain.installation().readable);
        }
        for submission in submissions {
            if let Submission::Exec(words) = submission
                && let Ok(spec) = exec::spec(words, &self.toolchains, &self.host.settings)
            {
                readable.extend(spec.readable);
            }
        }
        readable
    }

    pub fn build(
        &self,
        submission: &Submission,
        signature: &Signature,
    ) -> Result<Arc<Program>, Halt> {
        let program = match submission {
            Submission::Source(_, Err(fault)) => return Err(fault.clone().into()),
            Submission::Source(language, Ok(source)) => {
                let toolchain = self.toolchains.get(language, &self.host.settings)?;
                let binding = submission.binding(signature);
                let build = |source: &str| toolchain.build(source, &binding.called, &self.host);
                let program = language.forgiving_odd_spaces(source, build)?;
                written_in(language, binding, program)
            }
            Submission::Exec(words) => {
                let spec = exec::spec(words, &self.toolchains, &self.host.settings)?;
                Program::new(spec, Freshness::Exec, Vec::new(), signature)
            }
        };
        Ok(self.limited(program))
    }

    /// Builds with checks for overruns. It returns `None` for a language that has no such build.
    pub fn build_checked(
        &self,
        submission: &Submission,
        signature: &Signature,
    ) -> Option<Result<Arc<Program>, Halt>> {
        let Submission::Source(language, Ok(source)) = submission else {
            return None;
        };
        let toolchain = self.toolchains.get(language, &self.host.settings).ok()?;
        let binding = submission.binding(signature);
        let build = |source: &str| {
            toolchain
                .build_checked(source, &binding.called, &self.host)
                .transpose()
        };
        let built = language.forgiving_odd_spaces(source, build).transpose()?;
        Some(built.map(|program| self.limited(written_in(language, binding, program))))
    }

    fn limited(&self, mut program: Program) -> Arc<Program> {
        let memory = self.host.settings.limits.memory_bytes;
        program.spec.memory_bytes = memory;
        // On Windows, or under a low `ulimit -s`, the harness makes a stack of the documented size itself.
        if cfg!(windows) || (Spec::short_stack(memory).is_some() && !is_portable()) {
            let stack = variable("LOCKJUDGE_STACK", Spec::wanted_stack_bytes(memory));
            program.spec.environment.push(stack);
        }
        Arc::new(program)
    }
}

fn written_in(language: &Language, binding: Binding, mut program: Program) -> Program {
    program.no_solution = language.no_solution;
    program.cause_of_death = language.cause_of_death;
    program.returns_bare_array = language.returns_bare_arrays && binding.called.returns.is_array();
    program.binding = binding;
    program
}
