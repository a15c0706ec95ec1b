//! How submissions are built and confined, and the checks that this can be done safely and fairly.

use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::error::{PipelineError, PipelineNotice};
use super::observer::Observer;
use crate::contestant::{Contestant, submissions};
use crate::language::{BuildContext, Settings};
use crate::results::{Isolation, Signature};
use crate::sandbox::{Limits, Sandbox, is_portable};
use crate::support::ulimit::low_limits;

/// A workshop holds the settings for running programs that are the same for every problem.
#[derive(Default)]
pub(crate) struct Workshop {
    pub isolation: Isolation,
    pub no_sandbox: bool,
    pub toolchains: Vec<(&'static str, PathBuf)>,
    pub allow_read: Vec<PathBuf>,
    pub shared: SharedContexts,
}

/// Every problem's context is made from one of these, so the sandbox is probed and each compiler started once.
#[derive(Default)]
pub(crate) struct SharedContexts {
    submissions: OnceLock<BuildContext>,
    /// It is apart, since results list the toolchains that submissions used.
    authors: OnceLock<BuildContext>,
}

impl Workshop {
    /// Returns `None` where submissions are trusted.
    pub fn sandbox(&self) -> Option<Sandbox> {
        (!self.no_sandbox).then(Sandbox::probe)
    }

    pub fn context_in(
        &self,
        sandbox: Sandbox,
        limits: Limits,
        observer: &impl Observer,
    ) -> Result<BuildContext, PipelineError> {
        let settings = Settings {
            limits,
            isolation: if is_portable() {
                Isolation::Process
            } else {
                self.isolation
            },
            toolchains: self.toolchains.clone(),
            allow_read: self.allow_read.clone(),
        };
        let context = BuildContext::new(sandbox, settings).map_err(PipelineError::NoBuildFolder)?;
        if let Some((why, _)) = &context.host.cache.stand_in {
            observer.warning(PipelineNotice::BuildsNotKept(why));
        }
        Ok(context)
    }

    /// Returns a context for a problem's own programs.
    pub(super) fn context_of_author(
        &self,
        limits: Limits,
        observer: &impl Observer,
    ) -> Result<BuildContext, PipelineError> {
        self.checked_context(&self.shared.authors, limits, observer)
    }

    /// Refuses to go on where programs cannot run safely or fairly.
    fn checked_context(
        &self,
        shared: &OnceLock<BuildContext>,
        limits: Limits,
        observer: &impl Observer,
    ) -> Result<BuildContext, PipelineError> {
        let too_low = low_limits()
            .into_iter()
            .find(|limit| limit.resource.is_memory() && limit.value < limits.memory_bytes);
        if let Some(limit) = too_low {
            return Err(PipelineError::MemoryUlimit(limit));
        }
        if let Some(context) = shared.get() {
            return Ok(context.with_limits(limits));
        }
        let sandbox = match self.sandbox() {
            Some(sandbox) if sandbox.is_usable() => sandbox,
            Some(sandbox) => return Err(PipelineError::NoSandbox(sandbox.missing.clone())),
            None => Sandbox::trusting(),
        };
        let context = self.context_in(sandbox, limits, observer)?;
        Ok(shared.get_or_init(|| context).with_limits(limits))
    }

    /// Returns a context that has found the toolchains of all these contestants, whatever their problems.
    pub(super) fn context_of_all(
        &self,
        contestants: &[Contestant],
        limits: Limits,
        observer: &impl Observer,
    ) -> Result<BuildContext, PipelineError> {
        let context = self.checked_context(&self.shared.submissions, limits, observer)?;
        submissions(contestants)
            .par_iter()
            .for_each(|it| _ = context.tools_of(it));
        Ok(context)
    }

    /// Returns a context that is ready for these contestants.
    pub(super) fn context_for(
        &self,
        contestants: &[Contestant],
        signature: &Signature,
        limits: Limits,
        observer: &impl Observer,
    ) -> Result<BuildContext, PipelineError> {
        let submissions = submissions(contestants);
        if submissions.is_empty() {
            return self.context_in(Sandbox::trusting(), limits, observer);
        }
        let context = self.checked_context(&self.shared.submissions, limits, observer)?;
        context.plan(&submissions, signature);
        Ok(context)
    }
}

/// Refuses to go on where the sandbox would show these contestants one of the `secrets`.
pub(super) fn check_hidden(
    context: &BuildContext,
    contestants: &[Contestant],
    secrets: &[PathBuf],
) -> Result<(), PipelineError> {
    if !context.host.sandbox.is_usable() || secrets.is_empty() {
        return Ok(());
    }
    let readable = context.readable_by(&submissions(contestants));
    match Sandbox::first_exposed(&readable, secrets.iter()) {
        Some(file) => Err(PipelineError::Exposed(file.into())),
        None => Ok(()),
    }
}
