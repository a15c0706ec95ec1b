//! A built submission.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Language;
use super::cache::Entry;
use super::context::BuildContext;
use super::failure::Failure;
use crate::results::Fault;
use crate::sandbox::{Input, Spec, Wiring};

pub(super) const SCRATCH_BYTES: u64 = 64 << 20;

/// How a warm process gives each case fresh state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freshness {
    /// It loads the submission once, and forks for each case.
    Fork,
    /// It loads the submission again for each case, in a new class loader or context, or by starting itself again.
    Reload,
    /// There is no harness, and so no warm process.
    Exec,
}

pub(crate) struct Program {
    pub(super) spec: Spec,
    pub(super) freshness: Freshness,
    /// The builds that it runs, held so that no other run trims them away.
    builds: Vec<Entry>,
    /// A command has no language.
    pub(super) language: Option<&'static Language>,
    has_loaded: AtomicBool,
    /// Set once a warm process has proved unable to give this submission fresh state.
    needs_cold: AtomicBool,
}

impl Program {
    pub(super) fn new(spec: Spec, freshness: Freshness, builds: Vec<Entry>) -> Self {
        Self {
            spec: Spec {
                scratch_bytes: SCRATCH_BYTES,
                ..spec
            },
            freshness,
            builds,
            language: None,
            has_loaded: AtomicBool::new(false),
            needs_cold: AtomicBool::new(false),
        }
    }

    /// One that runs `binary`, with the words of `spec`'s command as its arguments.
    pub(super) fn native(binary: Entry, mut spec: Spec, freshness: Freshness) -> Self {
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        spec.command.insert(0, format!("../in/{name}"));
        spec.inputs.push((name, Input::File(binary.path.clone())));
        Self::new(
            Spec {
                wiring: Wiring::Harness,
                ..spec
            },
            freshness,
            vec![binary],
        )
    }

    /// Adds a build that the program finds at `../in/NAME`.
    pub(super) fn with_file(mut self, name: &str, build: Entry) -> Self {
        self.spec
            .inputs
            .push((name.to_owned(), Input::File(build.path.clone())));
        self.builds.push(build);
        self
    }

    /// Whether its own initialisers run before its harness can be measured.
    pub(super) fn is_forking_binary(&self) -> bool {
        self.freshness == Freshness::Fork && !self.builds.is_empty()
    }

    pub(super) fn needs_cold(&self) -> bool {
        self.needs_cold.load(Ordering::Relaxed)
    }

    pub(super) fn set_needs_cold(&self) {
        self.needs_cold.store(true, Ordering::Relaxed);
    }

    /// Whether its top-level code has ever run to its end.
    pub(super) fn has_loaded(&self) -> bool {
        self.has_loaded.load(Ordering::Relaxed)
    }

    pub(super) fn set_has_loaded(&self) {
        self.has_loaded.store(true, Ordering::Relaxed);
    }

    /// The fault of a source in which the harness finds no `solution`.
    pub(super) fn no_solution(&self) -> Fault {
        self.language
            .map_or(Fault::StrayReply, |language| (language.no_solution)())
    }

    /// Some runtimes give the cause of their death only in what they print.
    pub(super) fn explain_death(&self, failure: Failure) -> Failure {
        let is_death = matches!(
            failure.cause.fault(),
            Some(Fault::Exited { .. } | Fault::Signalled { .. })
        );
        let last_words = failure.output.as_deref().filter(|_| is_death);
        match self
            .language
            .zip(last_words)
            .and_then(|(language, output)| (language.cause_of_death)(output))
        {
            Some(fault) => Failure {
                cause: fault.into(),
                ..failure
            },
            None => failure,
        }
    }

    /// The sandbox layers that it runs under.
    pub fn layers(&self, context: &BuildContext) -> Vec<String> {
        let mut layers = context.sandbox.layers_for(&self.spec.readable);
        layers.fork_gate &= self.freshness != Freshness::Exec;
        layers.names()
    }
}
