//! Runs untrusted programs and measures them. It knows nothing of the puzzle, and never judges.
//!
//! ```text
//! judge ── keeper ─┬─ init      only with namespaces: when it dies, so does everything in them
//!                  └─ program   a session of its own, which seccomp does not let it leave
//! ```
//!
//! The **keeper** is this binary started afresh, so it has one thread and none of the judge's memory.
//! It builds the sandbox, starts the program, and hands the judge the program's pipes. When the
//! judge's end of their socket closes, for whatever reason, it kills everything and removes the
//! scratch space. The **judge** feeds the program and enforces the limits from outside.

mod confine;
mod control;
mod family;
mod gate;
mod keeper;
mod launch;
mod meter;
mod namespaces;
mod program;
mod running;
mod scratch;
mod spec;
mod syscalls;
mod usage;

use std::path::{Path, PathBuf};

pub(crate) use keeper::{KEEPER_ARGUMENT, keep};
pub(crate) use launch::wait_for_keepers;
pub(crate) use meter::{Excess, Limits};
pub(crate) use running::{Event, Running};
pub(crate) use spec::{Input, Layers, Spec, Wiring};

/// The sandbox could not do its job. This is never the program's fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SandboxError(String);

/// What every program may read: the system's libraries and tools, but not all of `/usr`, where
/// containers often keep the user's own files.
const SYSTEM: [&str; 17] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/include",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/etc/alternatives",
    "/nix/store",
    "/gnu/store",
];

#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    layers: Layers,
    /// Each layer that does not work here, and why.
    pub missing: Vec<(&'static str, String)>,
}

impl Sandbox {
    /// No confinement. Limits are still enforced, and processes still cleaned up.
    pub fn trusting() -> Self {
        Self { layers: Layers::default(), missing: Vec::new() }
    }

    /// Finds the layers that work here, by trying them.
    pub fn probe() -> Self {
        let try_layers = |layers: Layers| Running::start(Spec::default(), layers).map(drop);
        let is_root = rustix::process::geteuid().is_root();
        let all = Layers {
            namespaces: true,
            landlock: true,
            seccomp: true,
            fork_gate: true,
            other_user: is_root,
            no_capabilities: true,
        };
        if try_layers(all).is_ok() {
            return Self { layers: all, missing: Vec::new() };
        }
        let mut sandbox = Self::trusting();
        for (name, switch) in Layers::SWITCHES {
            let mut layers = sandbox.layers;
            *switch(&mut layers) = *switch(&mut all.clone());
            match try_layers(layers) {
                Ok(()) => sandbox.layers = layers,
                Err(error) => sandbox.missing.push((name, error.0)),
            }
        }
        sandbox
    }

    /// Namespaces hide files, sockets and processes alone. Without them, it takes Landlock for the
    /// files and seccomp for the rest.
    pub fn is_usable(&self) -> bool {
        let layers = self.layers;
        layers.no_capabilities && (layers.namespaces || layers.landlock && layers.seccomp)
    }

    pub fn layers(&self) -> Layers {
        self.layers
    }

    /// The layers for a program that must read these paths. Root stays root, without its
    /// capabilities, where another user could not.
    pub fn layers_for(&self, readable: &[PathBuf]) -> Layers {
        let reachable = |path: &PathBuf| confine::is_open_to_others(path, !self.layers.namespaces);
        Layers { other_user: self.layers.other_user && readable.iter().all(reachable), ..self.layers }
    }

    /// The first of `files` that a program which may read `readable` could read too.
    pub fn first_exposed<'a>(
        readable: &[PathBuf],
        mut files: impl Iterator<Item = &'a PathBuf>,
    ) -> Option<&'a PathBuf> {
        let granted = SYSTEM.iter().map(Path::new).chain(readable.iter().map(PathBuf::as_path));
        let granted: Vec<PathBuf> = granted.filter_map(|path| path.canonicalize().ok()).collect();
        files.find(|file| file.canonicalize().is_ok_and(|file| granted.iter().any(|folder| file.starts_with(folder))))
    }

    pub fn start(&self, mut spec: Spec) -> Result<Running, SandboxError> {
        let layers = self.layers_for(&spec.readable);
        spec.readable.extend(SYSTEM.map(PathBuf::from));
        Running::start(spec, layers)
    }
}
