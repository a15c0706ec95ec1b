//! A built submission, and calling it with fresh state each time.

use std::sync::atomic::{AtomicBool, Ordering};

use super::cache::Entry;
use super::exec;
use super::failure::Halt;
use super::session::{Called, Session};
use super::workshop::Workshop;
use crate::outcome::{Attempt, Ending, Isolation, Verdict};
use crate::puzzle::Puzzle;
use crate::sandbox::{Input, Spec, Wiring};

const SCRATCH_BYTES: u64 = 64 << 20;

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
    /// Set once a warm process has proved unable to give this submission fresh state.
    needs_cold: AtomicBool,
}

impl Program {
    pub(super) fn new(spec: Spec, freshness: Freshness, builds: Vec<Entry>) -> Self {
        Self {
            spec: Spec { scratch_bytes: SCRATCH_BYTES, ..spec },
            freshness,
            builds,
            needs_cold: AtomicBool::new(false),
        }
    }

    /// One that runs `binary`, with the words of `spec`'s command as its arguments.
    pub(super) fn native(binary: Entry, mut spec: Spec, freshness: Freshness) -> Self {
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        spec.command.insert(0, format!("../in/{name}"));
        spec.inputs.push((name, Input::File(binary.path.clone())));
        Self::new(Spec { wiring: Wiring::Harness, ..spec }, freshness, vec![binary])
    }

    /// Whether its own initialisers run before its harness can be measured.
    pub(super) fn is_forking_binary(&self) -> bool {
        self.freshness == Freshness::Fork && !self.builds.is_empty()
    }

    /// The sandbox layers that it runs under.
    pub fn layers(&self, workshop: &Workshop) -> Vec<String> {
        let mut layers = workshop.sandbox.layers_for(&self.spec.readable);
        layers.fork_gate &= self.freshness != Freshness::Exec;
        layers.names()
    }
}

/// One worker's way to call a program. It keeps a warm process between calls where that is safe.
pub(crate) struct Caller<'a> {
    program: &'a Program,
    workshop: &'a Workshop,
    warm: Option<Session<'a>>,
}

impl<'a> Caller<'a> {
    pub fn new(program: &'a Program, workshop: &'a Workshop) -> Self {
        Self { program, workshop, warm: None }
    }

    pub fn call(&mut self, puzzle: &Puzzle) -> Result<Attempt, Halt> {
        let (program, workshop) = (self.program, self.workshop);
        if program.freshness == Freshness::Exec {
            return exec::call(program, workshop, puzzle);
        }
        if workshop.settings.isolation == Isolation::Fast && !program.needs_cold.load(Ordering::Relaxed) {
            let mut session = self.warm.take().map_or_else(|| Session::start(program, workshop, puzzle), Ok)?;
            let is_used = session.calls > 0 && program.freshness == Freshness::Reload;
            let called = session.call(puzzle, false);
            let verdict = match &called {
                Ok(Called::Finished(Attempt { ending: Ending::Failed(verdict), .. })) => Some(*verdict),
                Err(Halt::Failed(failure)) => Some(failure.verdict),
                _ => None,
            };
            // Earlier cases' garbage counts in a shared runtime, so only a cold one may give this verdict.
            if !(is_used && verdict == Some(Verdict::Memory)) {
                match called? {
                    Called::Finished(attempt) => {
                        self.warm = session.is_reusable.then_some(session);
                        return Ok(attempt);
                    }
                    Called::NeedsCold => program.needs_cold.store(true, Ordering::Relaxed),
                }
            }
        }
        match Session::start(program, workshop, puzzle)?.call(puzzle, true)? {
            Called::Finished(attempt) => Ok(attempt),
            Called::NeedsCold => Ok(Attempt::failed(Verdict::Crash, None)),
        }
    }
}
