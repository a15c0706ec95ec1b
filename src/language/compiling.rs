//! Runs a compiler in the sandbox, and tells its own failures from errors in the source.

use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use regex::Regex;

use super::blame::with_retries;
use super::cache::Entry;
use super::failure::{Failure, Halt};
use super::host::Host;
use super::lexical::pattern;
use crate::results::{Cause, Fault, JudgeFault};
use crate::sandbox::{Event, Excess, Limits, Running, Spec};
use crate::support::text::io_cause;

pub(super) const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(30),
    waiting: Duration::from_secs(30),
    memory_bytes: 2 << 30,
};
/// Linkers on Windows insist on an extension, and no other minds it.
pub(super) const OUT: &str = "out.exe";
const COMPILER_SCRATCH_BYTES: u64 = 512 << 20;

/// A `Prebuilt` holds a harness that is built once. It is built and tried on a known source before any
/// submission, so that a broken toolchain is never taken for a student's error.
#[derive(Default)]
pub(super) struct Prebuilt(OnceLock<Result<Entry, Halt>>);

impl Prebuilt {
    pub fn get(
        &self,
        language: &str,
        build: impl FnOnce() -> Result<Entry, Halt>,
    ) -> Result<Entry, Halt> {
        self.0
            .get_or_init(|| build().map_err(|halt| broken_compiler(language, halt)))
            .clone()
    }
}

/// Blames the compiler for failing on the judge's own source.
pub(super) fn broken_compiler(language: &str, halt: Halt) -> Halt {
    halt.map(|failure| {
        let failure = match failure.cause {
            Cause::Judge {
                fault: JudgeFault::CompilerFailed { text },
                ..
            } => Failure {
                cause: Fault::Refused { text }.into(),
                ..failure
            },
            _ => failure,
        };
        failure.blaming_the_judge(|why| JudgeFault::CompilerBroken {
            language: language.to_owned(),
            why,
        })
    })
}

impl Host {
    pub(super) fn start_compiler(&self, spec: Spec) -> Result<Box<dyn Running>, Halt> {
        let mut compiler = self.sandbox.start(Spec {
            memory_bytes: COMPILER_LIMITS.memory_bytes,
            scratch_bytes: COMPILER_SCRATCH_BYTES,
            ..spec
        })?;
        compiler.begin(COMPILER_LIMITS, 0);
        Ok(compiler)
    }

    /// Gives the cached build, or else runs a compiler that writes [`OUT`].
    pub(super) fn compile(
        &self,
        key: &str,
        spec: impl FnOnce() -> Result<Spec, Halt>,
    ) -> Result<Entry, Halt> {
        self.compile_bundle(key, &[OUT], spec)
    }

    /// Several `outputs` become one file, in which each follows its length as four bytes.
    pub(super) fn compile_bundle(
        &self,
        key: &str,
        outputs: &[&str],
        spec: impl FnOnce() -> Result<Spec, Halt>,
    ) -> Result<Entry, Halt> {
        if let Some(entry) = self.cache.get(key) {
            return Ok(entry);
        }
        let spec = spec()?;
        with_retries(|_| false, || self.run_compiler(key, outputs, spec.clone()))
    }

    fn run_compiler(&self, key: &str, outputs: &[&str], spec: Spec) -> Result<Entry, Halt> {
        let mut compiler = self.start_compiler(spec)?;
        compiler.send(Vec::new());
        match compiler.next()? {
            Event::Ended(exit) if exit.status == 0 => {
                let built = outputs.iter().map(|name| compiler.scratch_file(name));
                self.store(key, &Vec::from_iter(built))
            }
            // Go's compiler prints its messages on standard output.
            event => Err(compiler_failure(
                event,
                &(compiler.take_output() + &compiler.take_replies()),
            )),
        }
    }

    pub(super) fn store(&self, key: &str, built: &[PathBuf]) -> Result<Entry, Halt> {
        let folder = || self.cache.folder.display().to_string();
        self.cache.put(key, built).map_err(|error| {
            JudgeFault::Cache {
                folder: folder(),
                text: io_cause(&error),
            }
            .into()
        })
    }
}

/// Decides whose fault it is that a compiler stopped with `event`, after printing `messages`.
pub(super) fn compiler_failure(event: Event, messages: &str) -> Halt {
    match event {
        Event::Interrupted => Halt::Interrupted,
        Event::Exceeded(Excess::Cpu) => Fault::CompilerTime {
            seconds: COMPILER_LIMITS.cpu.as_secs(),
        }
        .into(),
        Event::Exceeded(Excess::Memory) => Fault::CompilerMemory {
            megabytes: COMPILER_LIMITS.memory_bytes >> 20,
        }
        .into(),
        Event::Exceeded(Excess::Disk | Excess::Processes) => Fault::CompilerOverran.into(),
        Event::Exceeded(Excess::Waiting) => Failure::new(Fault::Asleep)
            .with_output(messages.to_owned())
            .blaming_the_judge(|why| JudgeFault::RuntimeDidNotStart { why })
            .into(),
        Event::Ended(exit) if messages.trim().is_empty() => match Failure::ended(exit.status)
            .cause
            .fault()
        {
            Some(&Fault::Signalled { signal }) => JudgeFault::KilledFromOutside { signal }.into(),
            _ => JudgeFault::CompilerFailed {
                text: format!("status {}", exit.status >> 8),
            }
            .into(),
        },
        Event::Ended(_) | Event::Line(_) => failure_from_messages(messages),
    }
}

/// A compiler's failure counts against a source only where its messages find fault with that source.
pub(super) fn failure_from_messages(messages: &str) -> Halt {
    if blames_the_source(messages) {
        Halt::refused(messages)
    } else {
        Failure::quoting(messages, |text| JudgeFault::CompilerFailed { text }).into()
    }
}

fn blames_the_source(messages: &str) -> bool {
    // These match a place in a source, or a linker's or an assembler's complaint about a source.
    static SOURCE_ERROR: LazyLock<Regex> = LazyLock::new(|| {
        let signs = r"(?m)^[^\s:][^:\n]*:\d+:(\d+:)? ((fatal )?[eE]rror|sorry, unimplemented)|^\S+\(\d+,\d+\+?\): error|^\s*--> \S+:\d+|^\S+\.go:\d+|^error\[E\d+\]|Assembler messages|undefined (reference|symbol)|Undefined symbols|multiple definition|duplicate symbol|relocation (truncated|target|R_)|too much data|main redeclared|^error: (requires|unwinding|`#\[panic_handler|cannot find|values of|symbol)";
        pattern(signs)
    });
    // A compiler that runs out of disk or memory also names a place, though the source is fine.
    static SHORTAGE: LazyLock<Regex> = LazyLock::new(|| {
        let signs = r"(?mi)^[^|\n]*: .*(no space left|file too large|too many open files|cannot allocate memory|input/output error|size limit exceeded|error writing to|error closing)";
        pattern(signs)
    });
    SOURCE_ERROR.is_match(messages) && !SHORTAGE.is_match(messages)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_message_about_the_source_is_a_compile_error() {
        for messages in [
            "../in/a.cpp: In function 'f':\n../in/a.cpp:5:9: error: expected ';'",
            "/usr/include/c++/12/bits/stl_algo.h:88:2: error: no match",
            "a.cpp:(.text+0x5): undefined reference to `g()'\ncollect2: error: ld returned 1 exit status",
            "A.java:3: error: ';' expected",
            "error: expected item\n --> a.rs:1:1",
            "a.go:3:1: undefined: missing",
        ] {
            assert!(blames_the_source(messages), "{messages}");
        }
        for messages in [
            "g++: fatal error: Killed signal terminated program cc1plus",
            "collect2: fatal error: ld terminated with signal 9 [Killed]",
            "virtual memory exhausted: Cannot allocate memory",
            "../in/a.cpp:9:1: fatal error: error writing to /tmp/x.s: No space left on device",
            "../in/a.cpp:9:1: internal compiler error: Segmentation fault",
            "error: linking with `cc` failed: signal: 9 (SIGKILL)",
            "The system is out of resources.",
        ] {
            assert!(!blames_the_source(messages), "{messages}");
        }
    }
}
