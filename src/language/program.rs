//! A `Program` is a submission that has been built and can be started.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::answer;
use super::cache::Entry;
use super::declaration::Binding;
use super::failure::Failure;
use super::host::Host;
use super::spec::file_input;
use crate::results::{Fault, Signature};
use crate::sandbox::{Spec, Wiring};
use crate::support::sync::locked;

pub(super) const SCRATCH_BYTES: u64 = 64 << 20;

/// `Freshness` is the way in which a warm process gives each case fresh state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Freshness {
    /// It loads the submission once, and forks for each case.
    Fork,
    /// It loads the submission for each case: in a new class loader or context, or by restarting.
    Reload,
    /// There is no harness, and so no warm process.
    Exec,
}

/// `Sharing` says what the calls of one batch have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sharing {
    /// There are no batches.
    Nothing,
    /// The submission is loaded again for each call, in a runtime that is not reset.
    Runtime,
    State,
}

pub(crate) struct Program {
    pub(super) spec: Spec,
    pub(super) freshness: Freshness,
    /// Holding these builds keeps other runs from trimming them out of the cache.
    builds: Vec<Entry>,
    is_native: bool,
    /// Both `no_solution` and `cause_of_death` come from the program's `Language`, if it has one.
    pub(super) no_solution: fn(&Signature) -> Fault,
    pub(super) cause_of_death: fn(&str) -> Option<Fault>,
    pub(super) binding: Binding,
    /// Its harness asks for the expected lengths after each call.
    pub(super) returns_bare_array: bool,
    /// For a checked build, this reads the fault and its place from what was printed.
    pub finding: fn(&str) -> Option<String>,
    has_loaded: AtomicBool,
    /// It is set once a warm process has failed to give this submission fresh state.
    needs_cold: AtomicBool,
    /// It starts at the most that the harness offers, and only ever falls.
    sharing: Mutex<Sharing>,
}

impl Program {
    pub(super) fn new(
        spec: Spec,
        freshness: Freshness,
        builds: Vec<Entry>,
        signature: &Signature,
    ) -> Self {
        Self {
            spec: Spec {
                scratch_bytes: SCRATCH_BYTES,
                answer_bytes: answer::kept_bytes(signature.returns),
                ..spec
            },
            freshness,
            builds,
            is_native: false,
            no_solution: |_| Fault::StrayReply,
            cause_of_death: |_| None,
            binding: Binding::unchanged(signature),
            returns_bare_array: false,
            finding: |_| None,
            has_loaded: AtomicBool::new(false),
            needs_cold: AtomicBool::new(false),
            sharing: Mutex::new(Sharing::Nothing),
        }
    }

    /// Makes a program that runs `binary`, with `spec`'s command as its arguments.
    pub(super) fn native(
        binary: Entry,
        mut spec: Spec,
        freshness: Freshness,
        signature: &Signature,
    ) -> Self {
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        spec.command.insert(0, format!("../in/{name}"));
        spec.wiring = Wiring::Harness;
        Self {
            is_native: true,
            ..Self::new(spec, freshness, Vec::new(), signature).with_file(&name, binary)
        }
    }

    pub(super) fn with_shared_calls(mut self) -> Self {
        self.sharing = Mutex::new(Sharing::State);
        self
    }

    /// Adds a build that the program finds at `../in/NAME`.
    pub(super) fn with_file(mut self, name: &str, build: Entry) -> Self {
        self.spec.inputs.push(file_input(name, &build));
        self.builds.push(build);
        self
    }

    /// Such a program runs its own initialisers before its harness can be measured.
    pub(super) fn is_forking_binary(&self) -> bool {
        self.is_native && self.freshness == Freshness::Fork
    }

    pub(super) fn sharing(&self) -> Sharing {
        *locked(&self.sharing)
    }

    pub(super) fn share_at_most(&self, most: Sharing) {
        let mut sharing = locked(&self.sharing);
        *sharing = most.min(*sharing);
    }

    pub(super) fn needs_cold(&self) -> bool {
        self.needs_cold.load(Ordering::Relaxed)
    }

    pub(super) fn set_needs_cold(&self) {
        self.needs_cold.store(true, Ordering::Relaxed);
    }

    /// Says whether its top-level code has ever run to its end.
    pub(super) fn has_loaded(&self) -> bool {
        self.has_loaded.load(Ordering::Relaxed)
    }

    pub(super) fn set_has_loaded(&self) {
        self.has_loaded.store(true, Ordering::Relaxed);
    }

    /// Some runtimes give the cause of their death only in what they print.
    pub(super) fn explain_death(&self, mut failure: Failure) -> Failure {
        let is_death = matches!(
            failure.cause.fault(),
            Some(Fault::Exited { .. } | Fault::Signalled { .. })
        );
        if is_death && let Some(fault) = failure.output.as_deref().and_then(self.cause_of_death) {
            failure.cause = fault.into();
        }
        failure
    }

    /// Names the sandbox layers that it runs under.
    pub fn layers(&self, host: &Host) -> Vec<String> {
        let mut layers = host.sandbox.layers_for(&self.spec.readable);
        layers.fork_gate &= self.freshness != Freshness::Exec;
        layers.names()
    }
}
