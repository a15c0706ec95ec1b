//! The options of the commands that run submissions, and the context that they set up.

use std::path::PathBuf;

use clap::Args;

use super::console;
use super::exit::CommandError;
use super::options::one_of;
use crate::contestant::{Contestant, submissions};
use crate::judge::Rules;
use crate::language::{BuildContext, LANGUAGES, Language, Settings};
use crate::results::{Isolation, Signature};
use crate::sandbox::{Sandbox, is_portable};
use crate::support::text::io_cause;
use crate::support::ulimit::low_limits;

#[derive(Args)]
#[command(next_help_heading = "Submissions")]
pub(super) struct Judging {
    /// Fresh state inside a loaded runtime, or a cold process for each case
    #[arg(long, default_value = "fast", value_name = "MODE", value_parser = one_of([("fast", Isolation::Fast), ("process", Isolation::Process)]))]
    isolation: Isolation,
    /// Trust the submissions: run them with your own rights
    #[arg(long)]
    no_sandbox: bool,
    /// Use this program for a language, as in python=/opt/venv/bin/python; may be repeated
    #[arg(long, value_name = "LANGUAGE=PATH", value_parser = toolchain)]
    toolchain: Vec<(&'static str, PathBuf)>,
    /// The language of a file whose name and text do not tell it
    #[arg(long, value_name = "NAME", value_parser = language)]
    pub language: Option<&'static Language>,
    /// Let exec: commands read this file or folder; may be repeated
    #[arg(long, value_name = "PATH", value_parser = existing)]
    allow_read: Vec<PathBuf>,
}

fn toolchain(text: &str) -> Result<(&'static str, PathBuf), String> {
    let names = Vec::from_iter(LANGUAGES.iter().map(|language| language.name));
    let named = text.split_once('=').and_then(|(name, path)| {
        Some((
            names.iter().copied().find(|known| *known == name)?,
            path.into(),
        ))
    });
    named.ok_or_else(|| {
        format!(
            "expected LANGUAGE=PATH, the language being one of {}",
            names.join(", ")
        )
    })
}

fn language(text: &str) -> Result<&'static Language, String> {
    let names = Vec::from_iter(LANGUAGES.iter().map(|language| language.name));
    Language::labelled(text).ok_or_else(|| format!("expected one of {}", names.join(", ")))
}

fn existing(text: &str) -> Result<PathBuf, String> {
    std::fs::metadata(text)
        .map(|_| text.into())
        .map_err(|error| io_cause(&error))
}

pub(super) const NO_SANDBOX_ADVICE: &str =
    "pass --no-sandbox to run submissions that you trust without one";

impl Judging {
    /// The options that can change a verdict, and that results do not record.
    pub fn unrecorded(&self) -> String {
        let readable = self
            .allow_read
            .iter()
            .map(|path| format!(" {}", path.display()));
        [self.no_sandbox.to_string()]
            .into_iter()
            .chain(readable)
            .collect()
    }

    pub fn sandbox(&self) -> Option<Sandbox> {
        (!self.no_sandbox).then(Sandbox::probe)
    }

    pub fn context_in(
        &self,
        sandbox: Sandbox,
        rules: &Rules,
    ) -> Result<BuildContext, CommandError> {
        let settings = Settings {
            limits: rules.limits,
            isolation: if is_portable() {
                Isolation::Process
            } else {
                self.isolation
            },
            toolchains: self.toolchain.clone(),
            allow_read: self.allow_read.clone(),
        };
        let context = BuildContext::new(sandbox, settings).map_err(|error| {
            CommandError::judge_failed(format!("no folder for builds: {}", io_cause(&error)))
        })?;
        if let Some((why, _)) = &context.cache.stand_in {
            console::warning(&format!("builds will not be kept: {why}"));
        }
        Ok(context)
    }

    /// Returns a context that is ready for these contestants.
    pub fn context(
        &self,
        contestants: &[Contestant],
        signature: &Signature,
        rules: &Rules,
    ) -> Result<BuildContext, CommandError> {
        let submissions = submissions(contestants);
        let context = self.checked_context(!submissions.is_empty(), rules)?;
        context.plan(&submissions, signature);
        Ok(context)
    }

    /// Refuses to go on where programs are to run, and cannot do so safely or fairly.
    pub fn checked_context(
        &self,
        runs_programs: bool,
        rules: &Rules,
    ) -> Result<BuildContext, CommandError> {
        let too_low = low_limits()
            .into_iter()
            .find(|limit| limit.resource.is_memory() && limit.value < rules.limits.memory_bytes);
        if let Some(limit) = too_low.filter(|_| runs_programs) {
            let (option, megabytes) = (limit.resource.option(), limit.value >> 20);
            return Err(CommandError::judge_failed(format!(
                "`ulimit {option}` allows only {megabytes} MB; raise it, or lower --memory-limit"
            )));
        }
        let sandbox = runs_programs.then(|| self.sandbox()).flatten();
        if let Some(sandbox) = sandbox.as_ref().filter(|sandbox| !sandbox.is_usable()) {
            let causes: Vec<String> = sandbox
                .missing
                .iter()
                .map(|(layer, why)| format!("{layer}: {why}"))
                .collect();
            let causes = if is_portable() {
                "only Linux has one".to_owned()
            } else {
                causes.join("; ")
            };
            return Err(CommandError::lacking(format!(
                "no usable sandbox here ({causes}); {NO_SANDBOX_ADVICE}"
            )));
        }
        self.context_in(sandbox.unwrap_or_else(Sandbox::trusting), rules)
    }
}

/// Refuses to go on where the sandbox would show these contestants one of the `secrets`.
pub(super) fn check_hidden<'a>(
    context: &BuildContext,
    contestants: &[Contestant],
    secrets: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), CommandError> {
    let mut secrets = secrets.peekable();
    if context.sandbox.is_usable()
        && secrets.peek().is_some()
        && let Some(file) =
            Sandbox::first_exposed(&context.readable_by(&submissions(contestants)), secrets)
    {
        return Err(CommandError::bad_input(format!(
            "submissions could read {}, which lies in a toolchain's folder, under --allow-read, or in an exec: command; move it elsewhere",
            file.display()
        )));
    }
    Ok(())
}
