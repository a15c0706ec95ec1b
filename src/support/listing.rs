//! Lists a folder as a person sees it: in natural order, without what editors and systems leave behind.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

/// What an entry is, after following links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Also a broken link, which fails with its cause when it is read.
    File,
    Folder,
    /// A pipe, socket or device, on which a read could hang.
    Special,
}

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

/// 2 comes before 10.
pub(crate) fn natural_order(left: &str, right: &str) -> Ordering {
    alphanumeric_sort::compare_str(left, right).then_with(|| left.cmp(right))
}

pub(crate) fn entries(folder: &Path) -> io::Result<Vec<(OsString, Kind)>> {
    Ok(all_entries(folder)?
        .into_iter()
        .filter(|(name, _)| !is_litter(&name.to_string_lossy()))
        .collect())
}

/// With the litter, for a caller that must account for every file.
pub(crate) fn all_entries(folder: &Path) -> io::Result<Vec<(OsString, Kind)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file_type = entry.file_type()?;
        let target = if file_type.is_symlink() {
            fs::metadata(entry.path()).map(|target| target.file_type())
        } else {
            Ok(file_type)
        };
        let kind = match target {
            Ok(target) if target.is_dir() => Kind::Folder,
            Ok(target) if !target.is_file() => Kind::Special,
            _ => Kind::File,
        };
        entries.push((entry.file_name(), kind));
    }
    entries.sort_by(|(left, _), (right, _)| {
        natural_order(&left.to_string_lossy(), &right.to_string_lossy())
    });
    Ok(entries)
}

/// A file's length, and when it last changed.
pub(crate) type Stamp = (u64, SystemTime);

/// Everything at or below `roots` but the `ignored`, by real path. Only files have a stamp.
pub(crate) fn stamps<'a>(
    roots: impl IntoIterator<Item = &'a PathBuf>,
    ignored: &[PathBuf],
) -> BTreeMap<PathBuf, Option<Stamp>> {
    let ignored: Vec<PathBuf> = ignored
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let (mut stamps, mut pending) = (
        BTreeMap::new(),
        roots.into_iter().cloned().collect::<Vec<_>>(),
    );
    while let Some(path) = pending.pop() {
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        if !stamps.contains_key(&real) && !ignored.contains(&real) {
            let file = path.metadata().ok().filter(|metadata| !metadata.is_dir());
            stamps.insert(
                real,
                file.and_then(|metadata| Some((metadata.len(), metadata.modified().ok()?))),
            );
            let entries = entries(&path)
                .into_iter()
                .flatten()
                .filter(|(_, kind)| *kind != Kind::Special);
            pending.extend(entries.map(|(name, _)| path.join(name)));
        }
    }
    stamps
}
