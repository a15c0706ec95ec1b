//! Scratch space: keeping it on disk, measuring it, and removing it.

use std::fs::{self, Permissions};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use super::confine::NOBODY;
use crate::sandbox::home::furnish;
use crate::sandbox::step::step;
use crate::sandbox::{Layers, StagedFile};

pub(super) const MOST_FILES: u64 = 1000;

/// Scratch space in the system's temporary folder, for when there is no mount namespace.
pub(super) struct OnDisk(pub PathBuf);

impl OnDisk {
    pub fn new(inputs: &[(String, StagedFile)], layers: Layers) -> io::Result<Self> {
        let made = tempfile::Builder::new()
            .prefix("lockjudge-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir();
        let home = Self(
            step(
                format!("a scratch folder in {}", std::env::temp_dir().display()),
                made,
            )?
            .keep(),
        );
        // A copy and not a link, so that nothing done to it reaches the cache. Only the keeper, with its one
        // thread, ever has it open for writing, so starting it never meets "Text file busy".
        furnish(&home.0, inputs, |source, target| {
            fs::copy(source, target).map(drop)
        })?;
        if layers.other_user {
            for folder in [home.0.join("work"), home.0.clone()] {
                step("chown", chown(folder, Some(NOBODY), Some(NOBODY)))?;
            }
        }
        Ok(home)
    }
}

impl Drop for OnDisk {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            flatten_and_remove(&self.0);
        }
    }
}

/// Removes folders that forbid listing, or that nest deeper than a path can name.
fn flatten_and_remove(home: &Path) {
    let mut pending = vec![home.join("work")];
    let mut moved = 0;
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                moved += 1;
                let _ = fs::set_permissions(entry.path(), Permissions::from_mode(0o700));
                let flat = home.join(moved.to_string());
                pending.extend(fs::rename(entry.path(), &flat).ok().map(|()| flat));
            }
        }
    }
    let _ = fs::remove_dir_all(home);
}

/// The judge's view of `work`, which stays valid after the program has ended.
pub(super) struct Work(pub OwnedFd);

impl Work {
    pub fn path(&self) -> PathBuf {
        format!("/proc/self/fd/{}", self.0.as_raw_fd()).into()
    }

    pub fn is_empty(&self) -> bool {
        rustix::fs::Dir::read_from(&self.0).is_ok_and(|entries| entries.take(3).count() == 2)
    }

    /// A folder that cannot be listed could hide anything, and so counts as too much.
    pub fn exceeds(&self, most_bytes: u64) -> bool {
        let (mut bytes, mut files, mut pending) = (0, 0, vec![self.path()]);
        while let Some(folder) = pending.pop() {
            let entries = match fs::read_dir(folder) {
                Ok(entries) => entries,
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Err(_) => return true,
            };
            for (path, metadata) in entries
                .flatten()
                .filter_map(|entry| Some((entry.path(), entry.metadata().ok()?)))
            {
                (bytes, files) = (bytes + 512 * metadata.blocks(), files + 1);
                if bytes > most_bytes || files > MOST_FILES {
                    return true;
                }
                pending.extend(metadata.is_dir().then_some(path));
            }
        }
        false
    }
}
