//! Lists a folder as a person sees it: in natural order, without what editors and systems leave behind.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// An `EntryType` says what a folder's entry is, after following links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryType {
    /// A broken link counts as a file, and fails with its cause when it is read.
    File,
    Folder,
    /// A pipe, socket or device, on which a read could hang.
    Special,
}

impl EntryType {
    pub fn of(entry: &DirEntry) -> Self {
        let target = if entry.file_type().is_symlink() {
            entry.path().metadata().map(|target| target.file_type())
        } else {
            Ok(entry.file_type())
        };
        match target {
            Ok(target) if target.is_dir() => Self::Folder,
            Ok(target) if !target.is_file() => Self::Special,
            _ => Self::File,
        }
    }
}

/// Says whether an editor or a system left this file behind.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.starts_with('#') && name.ends_with('#')
        || [
            "__MACOSX",
            "__pycache__",
            "Thumbs.db",
            "desktop.ini",
            "$RECYCLE.BIN",
        ]
        .iter()
        .any(|litter| litter.eq_ignore_ascii_case(name))
}

/// Compares names so that 2 comes before 10.
pub(crate) fn natural_order(left: &str, right: &str) -> Ordering {
    alphanumeric_sort::compare_str(left, right).then_with(|| left.cmp(right))
}

/// Starts a walk of `root` that goes through each folder in natural order.
pub(crate) fn walk(root: &Path) -> WalkDir {
    WalkDir::new(root).sort_by(|left, right| {
        natural_order(
            &left.file_name().to_string_lossy(),
            &right.file_name().to_string_lossy(),
        )
    })
}

/// A stamp is a file's length, and the time when it last changed.
pub(crate) type Stamp = (u64, SystemTime);

/// Lists everything at or below `roots` but the `ignored`, by real path. Only files have a stamp.
pub(crate) fn stamps<'a>(
    roots: impl IntoIterator<Item = &'a PathBuf>,
    ignored: &[PathBuf],
) -> BTreeMap<PathBuf, Option<Stamp>> {
    let real_path = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let ignored: Vec<PathBuf> = ignored.iter().map(|path| real_path(path)).collect();
    let mut stamps = BTreeMap::new();
    let mut record_if_new = |entry: &DirEntry| {
        let real = real_path(entry.path());
        let is_unwanted = is_litter(&entry.file_name().to_string_lossy())
            || EntryType::of(entry) == EntryType::Special;
        if entry.depth() > 0 && is_unwanted || ignored.contains(&real) {
            return false;
        }
        let file = entry.metadata().ok().filter(|metadata| !metadata.is_dir());
        let stamp = file.and_then(|file| Some((file.len(), file.modified().ok()?)));
        stamps.insert(real, stamp).is_none()
    };
    for root in roots {
        let entries = WalkDir::new(root).follow_links(true).into_iter();
        entries.filter_entry(&mut record_if_new).for_each(drop);
    }
    stamps
}
