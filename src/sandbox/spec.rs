//! What to run, and with which layers. The judge sends this to the keeper.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::support::ulimit::{Resource, Ulimit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layers {
    pub namespaces: bool,
    pub landlock: bool,
    pub seccomp: bool,
    /// Each fork waits for the judge's consent.
    pub fork_gate: bool,
    /// Root becomes `nobody`.
    pub other_user: bool,
    pub no_capabilities: bool,
}

type Switch = fn(&mut Layers) -> &mut bool;

impl Layers {
    pub(super) const SWITCHES: [(&str, Switch); 6] = [
        ("namespaces", |layers| &mut layers.namespaces),
        ("landlock", |layers| &mut layers.landlock),
        ("seccomp", |layers| &mut layers.seccomp),
        ("fork-gate", |layers| &mut layers.fork_gate),
        ("unprivileged-user", |layers| &mut layers.other_user),
        ("no-capabilities", |layers| &mut layers.no_capabilities),
    ];

    pub fn all_names() -> impl Iterator<Item = &'static str> {
        Self::SWITCHES.into_iter().map(|(name, _)| name)
    }

    /// Returns the layers that are on.
    pub fn names(mut self) -> Vec<String> {
        Self::SWITCHES
            .iter()
            .filter(|(_, switch)| *switch(&mut self))
            .map(|(name, _)| (*name).to_owned())
            .collect()
    }
}

/// A `StagedFile` is a read-only file that the program finds at `../in/NAME`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum StagedFile {
    Text(String),
    File(PathBuf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wiring {
    /// Requests arrive on descriptor 3 and replies leave on 4. Standard input is empty, and
    /// standard output and error are only printing. The program forks only by consent.
    Harness,
    /// Requests arrive on standard input and replies leave on standard output.
    #[default]
    Standard,
    /// It works the same way, but with request after request, each with a line in reply.
    Server,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Spec {
    /// The program's path, then its arguments. With none, the sandbox is only built.
    pub command: Vec<String>,
    /// These variables are added to a fixed, minimal environment.
    pub environment: Vec<(String, String)>,
    pub inputs: Vec<(String, StagedFile)>,
    /// The program may read and execute these files and folders.
    pub readable: Vec<PathBuf>,
    /// Where the program starts, if not in its scratch space.
    pub folder: Option<PathBuf>,
    pub wiring: Wiring,
    /// These requests are for a harness on a [portable](super::is_portable) system, which reads them
    /// from a file and does not wait for more.
    pub all_requests: Vec<u8>,
    /// How much is kept of the start of an answer, which is a harness's `answer` line or else the last
    /// line that is not blank. With 0, answers are bounded as any reply is.
    pub answer_bytes: usize,
    pub memory_bytes: u64,
    pub scratch_bytes: u64,
}

impl Spec {
    /// Returns the stack that a program is to have. It is generous, but small enough that endless
    /// recursion is a crash and not a lack of memory.
    pub fn wanted_stack_bytes(memory_bytes: u64) -> u64 {
        (memory_bytes / 2).clamp(8 << 20, 512 << 20)
    }

    /// Returns the inherited limit, where it keeps the system from giving that stack.
    pub fn short_stack(memory_bytes: u64) -> Option<Ulimit> {
        Resource::Stack
            .limit()
            .filter(|limit| limit.value < Self::wanted_stack_bytes(memory_bytes))
    }

    /// Returns the stack that the system gives a program's first thread.
    pub fn stack_bytes(memory_bytes: u64) -> u64 {
        // On Windows a program's stack is fixed when it is linked, and this is the default.
        let usual = if cfg!(windows) {
            1 << 20
        } else {
            Self::wanted_stack_bytes(memory_bytes)
        };
        Self::short_stack(memory_bytes).map_or(usual, |limit| limit.value)
    }
}
