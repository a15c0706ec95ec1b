//! Runs untrusted programs and measures them. It knows nothing of the puzzle, and never judges.
//!
//! Only `linux` confines them. Other systems get `portable`, which starts plain processes.

mod home;
mod library_path;
#[cfg(target_os = "linux")]
mod linux;
mod portable;
mod running;
mod spec;
mod step;
mod streams;

use std::path::{Path, PathBuf};

use library_path::LIBRARY_PATH;
#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub(crate) use running::{Event, Excess, Limits, Running, SandboxError};
pub(crate) use spec::{Layers, Spec, StagedFile, Wiring};

/// Every program may read the system's libraries and tools, but not all of `/usr`,
/// where containers often keep the user's own files.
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

/// `LOCKJUDGE_PORTABLE=1` runs the other systems' code on Linux, which is how it is tested.
pub(crate) fn is_portable() -> bool {
    !cfg!(target_os = "linux")
        || std::env::var_os("LOCKJUDGE_PORTABLE").is_some_and(|value| value == "1")
}

/// Where the judge has started this process as a helper, does that job and says so.
pub(crate) fn serve_as_helper() -> bool {
    #[cfg(target_os = "linux")]
    return linux::keep_if_asked();
    #[cfg(not(target_os = "linux"))]
    false
}

/// Returns once no sandboxed process or scratch folder is left.
pub(crate) fn wait_for_clean_up() {
    #[cfg(target_os = "linux")]
    linux::wait_for_keepers();
}

#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    layers: Layers,
    /// Each layer that does not work here, and why.
    pub missing: Vec<(&'static str, String)>,
}

impl Sandbox {
    /// Makes a sandbox that confines nothing. Limits are still enforced, and processes still
    /// cleaned up.
    pub fn trusting() -> Self {
        Self {
            layers: Layers::default(),
            missing: Vec::new(),
        }
    }

    /// Finds the layers that work here, by trying them.
    pub fn probe() -> Self {
        if is_portable() {
            portable::probe()
        } else {
            system::probe()
        }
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

    /// Returns the layers for a program that must read these paths. Root stays root, without its
    /// capabilities, where another user could not.
    pub fn layers_for(&self, readable: &[PathBuf]) -> Layers {
        #[cfg(target_os = "linux")]
        let is_reachable = |path: &PathBuf| linux::is_open_to_others(path, self.layers);
        #[cfg(not(target_os = "linux"))]
        let is_reachable = |_| false;
        Layers {
            other_user: self.layers.other_user
                && readable
                    .iter()
                    .chain(&LIBRARY_PATH.readable)
                    .all(is_reachable),
            ..self.layers
        }
    }

    /// Returns the first of `files` that a program which may read `readable` could read too.
    pub fn first_exposed<'a>(
        readable: &[PathBuf],
        mut files: impl Iterator<Item = &'a PathBuf>,
    ) -> Option<&'a PathBuf> {
        let granted = SYSTEM.iter().map(Path::new).chain(
            readable
                .iter()
                .chain(&LIBRARY_PATH.readable)
                .map(PathBuf::as_path),
        );
        let granted: Vec<PathBuf> = granted
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        files.find(|file| {
            file.canonicalize()
                .is_ok_and(|file| granted.iter().any(|folder| file.starts_with(folder)))
        })
    }

    pub fn start(&self, mut spec: Spec) -> Result<Box<dyn Running>, SandboxError> {
        let layers = self.layers_for(&spec.readable);
        spec.readable.extend(SYSTEM.map(PathBuf::from));
        spec.readable.extend_from_slice(&LIBRARY_PATH.readable);
        spec.environment.extend(LIBRARY_PATH.variable.clone());
        if is_portable() {
            portable::start(spec, layers)
        } else {
            system::start(spec, layers)
        }
    }
}
