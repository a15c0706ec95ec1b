//! What building and running share: the sandbox, the cache, and the toolchains.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, UNIX_EPOCH};

use rayon::prelude::*;

use super::cache::{Cache, Entry};
use super::failure::{Failure, Halt, could_be_an_outside_kill};
use super::languages::{LANGUAGES, Language, Toolchain};
use super::program::Program;
use super::{Contestant, Kind, exec};
use crate::listing;
use crate::outcome::{Isolation, ToolchainInfo};
use crate::sandbox::{Event, Excess, Limits, Running, Sandbox, Spec};
use crate::text::io_cause;

pub(super) const COMPILER_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory_bytes: 2 << 30 };
/// Linkers on Windows insist on an extension, and no other minds it.
pub(super) const OUT: &str = "out.exe";
const COMPILER_SCRATCH_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    /// For one case.
    pub limits: Limits,
    pub isolation: Isolation,
    /// A language's name, and the program to use for it.
    pub toolchains: Vec<(&'static str, PathBuf)>,
    /// What `exec:` contestants may read.
    pub allow_read: Vec<PathBuf>,
}

type Found = Result<Box<dyn Toolchain>, String>;

pub(crate) struct Workshop {
    pub sandbox: Sandbox,
    pub cache: Cache,
    pub settings: Settings,
    /// In the order of `LANGUAGES`. Each is looked for when it is first needed.
    toolchains: Vec<OnceLock<Found>>,
}

impl Workshop {
    pub fn new(sandbox: Sandbox, settings: Settings) -> std::io::Result<Self> {
        Ok(Self {
            sandbox,
            cache: Cache::open()?,
            settings,
            toolchains: LANGUAGES.iter().map(|_| OnceLock::new()).collect(),
        })
    }

    /// The toolchain, or why there is none and how to get one.
    pub(super) fn toolchain(&self, language: &Language) -> Result<&dyn Toolchain, &str> {
        let index = LANGUAGES.iter().position(|known| known.name == language.name).expect("every language is listed");
        let named =
            self.settings.toolchains.iter().rfind(|(name, _)| *name == language.name).map(|(_, path)| path.as_path());
        self.toolchains[index].get_or_init(|| language.find_toolchain(named)).as_deref().map_err(String::as_str)
    }

    pub fn toolchain_info(&self, language: &Language) -> Result<&ToolchainInfo, &str> {
        self.toolchain(language).map(Toolchain::info)
    }

    /// The toolchains that were needed and found.
    pub fn toolchains_used(&self) -> Vec<ToolchainInfo> {
        self.toolchains.iter().filter_map(|found| Some(found.get()?.as_ref().ok()?.info().clone())).collect()
    }

    /// Lets each toolchain see all that it will be asked to build, and prepare what they share.
    pub fn plan(&self, contestants: &[Contestant]) {
        LANGUAGES.par_iter().with_max_len(1).for_each(|language| {
            let sources = contestants.iter().filter_map(|contestant| match &contestant.kind {
                Kind::Source(its, Ok(source)) if its.name == language.name => Some(source.as_str()),
                _ => None,
            });
            let sources: Vec<&str> = sources.collect();
            if let Some(toolchain) = sources.first().and_then(|_| self.toolchain(language).ok()) {
                toolchain.plan(&sources, self);
            }
        });
    }

    /// What a contestant's results depend on here, besides its content and the limits. Journals store a hash of it.
    pub fn setting_of(&self, contestant: &Contestant) -> String {
        let tools = match &contestant.kind {
            Kind::Source(language, _) => {
                self.toolchain_info(language).map(|info| info.version.clone()).unwrap_or_default()
            }
            _ => listing::stamps(&self.settings.allow_read, &[]).into_iter().filter_map(described).collect(),
        };
        let isolation = if self.settings.isolation == Isolation::Fast { "fast" } else { "process" };
        format!("{isolation} {} {tools}", if self.sandbox.is_usable() { "sandboxed" } else { "trusted" })
    }

    /// All that any of these contestants will be able to read, besides the system's own files.
    pub fn readable_by(&self, contestants: &[Contestant]) -> Vec<PathBuf> {
        let toolchains = self.toolchains.iter().filter_map(|found| found.get()?.as_ref().ok());
        let commands = contestants.iter().filter(|contestant| matches!(contestant.kind, Kind::Exec(_)));
        let commands =
            commands.filter_map(|contestant| self.build(contestant).ok()).flat_map(|program| program.spec.readable);
        toolchains.flat_map(|toolchain| toolchain.readable().to_vec()).chain(commands).collect()
    }

    pub fn build(&self, contestant: &Contestant) -> Result<Program, Halt> {
        let mut program = match &contestant.kind {
            Kind::Source(_, Err(why)) => return Err(Halt::compile_error(why)),
            Kind::Source(language, Ok(source)) => {
                self.toolchain(language).map_err(Halt::judge_error)?.build(source, self)?
            }
            Kind::Exec(words) => exec::prepare(words, self)?,
            Kind::Builtin(_) => return Err(Halt::judge_error("a built-in solver is not built")),
        };
        program.spec.memory_bytes = self.settings.limits.memory_bytes;
        Ok(program)
    }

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

fn described((path, stamp): (PathBuf, Option<listing::Stamp>)) -> Option<String> {
    let (length, modified) = stamp?;
    Some(format!("{} {length} {}\n", path.display(), modified.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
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
    match event {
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

impl Drop for Workshop {
    fn drop(&mut self) {
        // Warm compilers and locks on the cache go first.
        self.toolchains.clear();
        crate::sandbox::wait_for_clean_up();
        self.cache.trim();
    }
}
