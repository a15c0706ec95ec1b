//! Running a compiler in the sandbox, and telling its own failures from a source's.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::cache::Entry;
use super::failure::{Failure, Halt, SIGXFSZ, could_be_an_outside_kill};
use super::workshop::Workshop;
use crate::sandbox::{Event, Excess, Inherited, Limits, Running, Spec};
use crate::text::io_cause;

pub(super) const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory_bytes: 2 << 30 };
/// Linkers on Windows insist on an extension, and no other minds it.
pub(super) const OUT: &str = "out.exe";
const COMPILER_SCRATCH_BYTES: u64 = 512 << 20;

/// A harness, built once. It is built before any submission, and tried on a known solution, so that a
/// broken toolchain is never taken for a student's error.
#[derive(Default)]
pub(super) struct Prebuilt(OnceLock<Result<Entry, Halt>>);

impl Prebuilt {
    pub fn get(&self, language: &str, build: impl FnOnce() -> Result<Entry, Halt>) -> Result<Entry, Halt> {
        let blame = |halt: Halt| halt.blaming_the_judge(&format!("the {language} compiler does not work"));
        self.0.get_or_init(|| build().map_err(blame)).clone()
    }
}

impl Workshop {
    pub(super) fn start_compiler(&self, spec: Spec) -> Result<Box<dyn Running>, Halt> {
        let mut compiler = self.sandbox.start(Spec {
            memory_bytes: COMPILER_LIMITS.memory_bytes,
            scratch_bytes: COMPILER_SCRATCH_BYTES,
            ..spec
        })?;
        compiler.begin(COMPILER_LIMITS, 0);
        Ok(compiler)
    }

    /// The cached build, or else runs a compiler that writes [`OUT`].
    pub(super) fn compile(&self, key: &str, spec: impl FnOnce() -> Result<Spec, Halt>) -> Result<Entry, Halt> {
        if let Some(entry) = self.cache.get(key) {
            return Ok(entry);
        }
        let mut compiler = self.start_compiler(spec()?)?;
        compiler.send(Vec::new());
        match compiler.next()? {
            Event::Ended(exit) if exit.status == 0 => self.store(key, &compiler.scratch_file(OUT)),
            // Go's compiler speaks on standard output.
            event => Err(compiler_failure(event, &(compiler.take_output() + &compiler.take_replies()))),
        }
    }

    pub(super) fn store(&self, key: &str, built: &Path) -> Result<Entry, Halt> {
        let failed = |error| {
            Halt::judge_error(&format!("cannot store a build in {}: {}", self.cache.folder.display(), io_cause(&error)))
        };
        self.cache.put(key, built).map_err(failed)
    }
}

/// Whose fault it is that a compiler stopped with `event`, after printing `messages`.
pub(super) fn compiler_failure(event: Event, messages: &str) -> Halt {
    // The drivers' own words, at the start of a line that no source can put there.
    let is_the_machines = |line: &str| {
        let (speaker, words) = line.split_once(": ").unwrap_or_default();
        !speaker.contains([':', '|'])
            && [
                "Killed signal",
                "Terminated signal",
                "No space left",
                "no space left",
                "Resource temporarily unavailable",
                "cannot execute",
            ]
            .iter()
            .any(|sign| words.contains(sign))
    };
    let met_a_size_limit = matches!(event, Event::Ended(exit) if exit.status & 0x7f == SIGXFSZ)
        || ["file size limit", "file too large", "sigxfsz"].iter().any(|sign| messages.to_lowercase().contains(sign));
    match event {
        _ if met_a_size_limit && Inherited::limits().file_size.is_some_and(|limit| limit < COMPILER_SCRATCH_BYTES) => {
            Halt::judge_error("the compiler could not write its files; raise `ulimit -f`")
        }
        Event::Interrupted => Halt::Interrupted,
        Event::Exceeded(excess) => Halt::compile_error(&match excess {
            Excess::Cpu | Excess::Waiting => {
                format!("the compiler was stopped after {} seconds", COMPILER_LIMITS.cpu.as_secs())
            }
            Excess::Memory => {
                format!("the compiler was stopped at {} MB of memory", COMPILER_LIMITS.memory_bytes >> 20)
            }
            Excess::Disk | Excess::Processes => "the compiler was stopped for writing or starting too much".to_owned(),
        }),
        Event::Ended(exit) if could_be_an_outside_kill(&Failure::ended(exit.status).detail) => {
            Halt::judge_error("the compiler was killed")
        }
        _ if messages.trim().is_empty() || messages.lines().any(is_the_machines) => {
            Halt::judge_error(&format!("the compiler failed\n{messages}"))
        }
        _ => Halt::compile_error(messages),
    }
}
