//! The options of the commands that run submissions.

use std::path::PathBuf;

use clap::Args;

use super::options::one_of;
use crate::language::{LANGUAGES, Language};
use crate::pipeline::Workshop;
use crate::results::Isolation;
use crate::support::text::io_cause;

#[derive(Args)]
#[command(next_help_heading = "Submissions")]
pub(super) struct Judging {
    /// Fresh state inside a loaded runtime, or a cold process for each case
    #[arg(long, default_value = "fast", value_name = "MODE", value_parser = one_of([("fast", Isolation::Fast), ("process", Isolation::Process)]))]
    isolation: Isolation,
    /// Trust the submissions: run them with your own rights; LOCKJUDGE_NO_SANDBOX=1 says the same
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

impl Judging {
    pub fn workshop(&self) -> Workshop {
        Workshop {
            isolation: self.isolation,
            no_sandbox: self.no_sandbox
                || std::env::var_os("LOCKJUDGE_NO_SANDBOX").is_some_and(|it| it == "1"),
            toolchains: self.toolchain.clone(),
            allow_read: self.allow_read.clone(),
            ..Workshop::default()
        }
    }
}
