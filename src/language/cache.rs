//! The cache keeps built files and generated cases between runs, in a folder that only this user can enter.
//!
//! An entry is a folder named after the hash of a build's inputs. It holds one file, named after the hash
//! of its content. One rename creates it, so concurrent runs see all of it or nothing. A run holds a
//! shared lock on each entry that it uses, and trimming skips locked entries.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use crate::support::digest::digest_of_file;

const DEFAULT_MEGABYTES: u64 = 1024;
const DRAFT: &str = "draft-";

pub(crate) struct Cache {
    pub folder: PathBuf,
    /// Why the usual folder cannot be used, and the temporary folder that replaces it.
    pub stand_in: Option<(NoCache, TempDir)>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    pub path: PathBuf,
    _lock: Arc<File>,
}

/// Why the usual folder cannot hold builds.
pub(crate) enum NoCache {
    NoHome,
    Unusable(PathBuf, io::Error),
}

fn private_folder() -> Result<PathBuf, NoCache> {
    let setting = |name| {
        std::env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let usual = if cfg!(windows) {
        "LOCALAPPDATA"
    } else {
        "XDG_CACHE_HOME"
    };
    let caches = || setting(usual).or_else(|| Some(setting("HOME")?.join(".cache")));
    let base = setting("LOCKJUDGE_CACHE_DIR")
        .or_else(|| Some(caches()?.join("lockjudge")))
        .ok_or(NoCache::NoHome)?;
    let folder = base.join("builds");
    let prepared = make_private(&folder).and_then(|()| dunce::canonicalize(&folder));
    prepared.map_err(|error| NoCache::Unusable(folder, error))
}

#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};

    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)?;
    let metadata = folder.symlink_metadata()?;
    if !metadata.is_dir() || metadata.uid() != rustix::process::geteuid().as_raw() {
        return Err(io::Error::other("it is not this user's own folder"));
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
}

/// A folder in a user's profile is private already.
#[cfg(not(unix))]
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Windows lets a file's time be set only through a handle that asks for that right.
fn open_to_touch(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(windows)]
    {
        const GENERIC_READ: u32 = 0x8000_0000;
        const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
        std::os::windows::fs::OpenOptionsExt::access_mode(
            &mut options,
            GENERIC_READ | FILE_WRITE_ATTRIBUTES,
        );
    }
    options.read(true).open(path)
}

fn intact_entry(folder: &Path) -> Option<Entry> {
    let found = fs::read_dir(folder).ok()?.next()?.ok()?;
    // Opening a pipe would hang.
    let path = found.file_type().ok()?.is_file().then(|| found.path())?;
    let file = open_to_touch(&path).ok()?;
    // Where locks do not work, nothing is ever trimmed either.
    let _ = file.lock_shared();
    let _ = file.set_modified(SystemTime::now());
    // A copied or restored cache may have lost the right to run its files.
    #[cfg(unix)]
    let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o555));
    let is_intact = path.ends_with(digest_of_file(&file).ok()?) && path.exists();
    let _lock = Arc::new(file);
    is_intact.then_some(Entry { path, _lock })
}

fn write_bundle(built: &[PathBuf], bundle: &mut File) -> io::Result<()> {
    for path in built {
        let metadata = path.symlink_metadata()?;
        if !metadata.is_file() {
            return Err(io::Error::other("the compiler left no regular file"));
        }
        if built.len() > 1 {
            bundle.write_all(&(metadata.len() as u32).to_le_bytes())?;
        }
        io::copy(&mut File::open(path)?, bundle)?;
    }
    Ok(())
}

impl Drop for Cache {
    fn drop(&mut self) {
        crate::sandbox::wait_for_clean_up();
        self.trim();
    }
}

impl Cache {
    pub fn open() -> io::Result<Self> {
        let (folder, stand_in) = match private_folder() {
            Ok(folder) => (folder, None),
            Err(why) => {
                let made = tempfile::Builder::new().prefix("lockjudge-").tempdir()?;
                make_private(made.path())?;
                (made.path().to_owned(), Some((why, made)))
            }
        };
        Ok(Self { folder, stand_in })
    }

    pub fn has(&self, key: &str) -> bool {
        self.folder.join(key).exists()
    }

    /// Returns the entry if it is intact. A damaged one is removed, so that it is built again.
    pub fn get(&self, key: &str) -> Option<Entry> {
        let folder = self.folder.join(key);
        let is_folder = folder.symlink_metadata().ok()?.is_dir();
        let entry = is_folder.then(|| intact_entry(&folder)).flatten();
        if entry.is_none() {
            let _ = make_private(&folder);
            let _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
        }
        entry
    }

    /// Stores a copy of what a compiler wrote. Where that is several files, each follows its length.
    pub fn put(&self, key: &str, built: &[PathBuf]) -> io::Result<Entry> {
        // Another run may trim the entry in the moment before it is locked.
        for _ in 0..5 {
            let draft = tempfile::Builder::new()
                .prefix(DRAFT)
                .tempdir_in(&self.folder)?;
            let unnamed = draft.path().join("unnamed");
            write_bundle(built, &mut File::create(&unnamed)?)?;
            let name = digest_of_file(&File::open(&unnamed)?)?;
            fs::rename(&unnamed, draft.path().join(name))?;
            // This fails where another run got there first, and its entry is as good.
            let _ = fs::rename(draft.path(), self.folder.join(key));
            if let Some(entry) = self.get(key) {
                return Ok(entry);
            }
        }
        Err(io::Error::other("the entry keeps disappearing"))
    }

    /// Removes the least recently used entries beyond the bound, and drafts that a killed run left.
    fn trim(&self) {
        let setting = std::env::var("LOCKJUDGE_CACHE_MB")
            .ok()
            .and_then(|value| value.parse().ok());
        let mut room = setting.unwrap_or(DEFAULT_MEGABYTES).saturating_mul(1 << 20);
        let mut entries = Vec::new();
        for folder in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if folder.file_name().to_string_lossy().starts_with(DRAFT) {
                let modified = folder.metadata().and_then(|metadata| metadata.modified());
                let age = modified.ok().and_then(|time| time.elapsed().ok());
                if age > Some(Duration::from_secs(3600)) {
                    let _ = fs::remove_dir_all(folder.path());
                }
                continue;
            }
            for file in fs::read_dir(folder.path()).into_iter().flatten().flatten() {
                if let Ok(metadata) = file.metadata() {
                    entries.push((metadata, file.path(), folder.path()));
                }
            }
        }
        entries.sort_by_key(|(metadata, ..)| std::cmp::Reverse(metadata.modified().ok()));
        for (metadata, file, folder) in entries {
            if let Some(left) = room.checked_sub(metadata.len()) {
                room = left;
            } else if let Some(_lock) = File::open(file).ok().filter(|file| file.try_lock().is_ok())
            {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}
