//! A JVM's compiler stays loaded between sources, since a JVM takes longer to warm up than to compile.
//!
//! A request is a file's name, a space and its text. The reply is `built`, with the classes in
//! `out.jar`, or `refused` and the message. Both are one line, with NUL for a line end.

use std::sync::Mutex;
use std::time::Duration;

use crate::language::blame::with_retries;
use crate::language::cache::Entry;
use crate::language::compiling::{
    COMPILER_LIMITS, broken_compiler, compiler_failure, failure_from_messages,
};
use crate::language::failure::Halt;
use crate::language::host::Host;
use crate::results::JudgeFault;
use crate::sandbox::{Event, Limits, Running, Spec, Wiring};
use crate::support::digest::digest;
use crate::support::sync::locked;

/// Warming up is the judge's own work, so it has more time than a student's source.
const START_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(180),
    waiting: Duration::from_secs(10),
    ..COMPILER_LIMITS
};

pub(in crate::language) struct WarmCompiler {
    language: &'static str,
    spec: Spec,
    /// A hash of all that a build depends on, except for its source.
    identity: String,
    idle: Mutex<Vec<Box<dyn Running>>>,
}

impl WarmCompiler {
    pub fn new(language: &'static str, spec: Spec, identity: String) -> Self {
        Self {
            language,
            spec: Spec {
                wiring: Wiring::Server,
                ..spec
            },
            identity,
            idle: Mutex::default(),
        }
    }

    fn start(&self, host: &Host) -> Result<Box<dyn Running>, Halt> {
        let mut compiler = host.start_compiler(self.spec.clone())?;
        compiler.begin(START_LIMITS, 0);
        match compiler.next()? {
            Event::Line(line) if line == "started" => Ok(compiler),
            // A JVM that cannot start says why on standard output, where the replies are.
            Event::Line(line) => Err(compiler_failed(&line)),
            event => Err(compiler_failure(event, &compiler.take_output())),
        }
    }

    pub fn compile(&self, name: &str, source: &str, host: &Host) -> Result<Entry, Halt> {
        let key = digest([self.identity.as_str(), name, source]);
        if let Some(entry) = host.cache.get(&key) {
            return Ok(entry);
        }
        with_retries(|_| false, || self.compile_once(&key, name, source, host))
    }

    fn compile_once(
        &self,
        key: &str,
        name: &str,
        source: &str,
        host: &Host,
    ) -> Result<Entry, Halt> {
        let idle = locked(&self.idle).pop();
        let mut compiler = match idle {
            Some(compiler) => compiler,
            None => with_retries(|_| false, || self.start(host))
                .map_err(|halt| broken_compiler(self.language, halt))?,
        };
        compiler.begin(COMPILER_LIMITS, 0);
        let one_line = source.replace("\r\n", "\n").replace('\n', "\0");
        compiler.send(format!("{name} {one_line}\n").into_bytes());
        let built = match compiler.next()? {
            Event::Line(reply) if reply == "built" => {
                host.store(key, &[compiler.scratch_file("out.jar")])
            }
            Event::Line(reply) => match reply.strip_prefix("refused ") {
                Some(messages) => Err(failure_from_messages(&messages.replace('\0', "\n"))),
                None => return Err(compiler_failed(&reply)),
            },
            event => return Err(compiler_failure(event, &compiler.take_output())),
        };
        // A compiler that has grown large is dropped, since it would leave the next source less room.
        if compiler.resident_bytes() < COMPILER_LIMITS.memory_bytes * 3 / 8 {
            locked(&self.idle).push(compiler);
        }
        built
    }
}

fn compiler_failed(printed: &str) -> Halt {
    JudgeFault::CompilerFailed {
        text: printed.to_owned(),
    }
    .into()
}
