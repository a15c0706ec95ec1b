//! Writes files whole or not at all, and never over an input.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

#[derive(Debug)]
pub(crate) enum FileError {
    IsInput(PathBuf),
    IsFolder(PathBuf),
    CannotWrite(PathBuf, io::Error),
    CannotRemovePage(PathBuf, io::Error),
}

/// Says whether two paths name one file, which need not exist yet.
pub(crate) fn is_same_place(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_real_folder)
    };
    is_same_file(one, other) || real(one).is_some_and(|one| Some(one) == real(other))
}

/// Only regular files are opened, since opening a pipe could hang.
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

pub(crate) fn check_writable<'a>(
    path: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), FileError> {
    if path.is_file() && inputs.any(|input| is_same_file(input, path)) {
        return Err(FileError::IsInput(path.to_owned()));
    }
    if path.is_dir() {
        return Err(FileError::IsFolder(path.to_owned()));
    }
    // On Windows, a file that is open in Excel cannot be replaced.
    if cfg!(windows) && path.is_file() {
        std::fs::File::options()
            .append(true)
            .open(path)
            .map_err(|error| cannot_write(path, error))?;
    }
    if is_stream(path) {
        Ok(())
    } else {
        draft_for(path)
            .map(drop)
            .map_err(|error| cannot_write(path, error))
    }
}

/// A pipe or a device, which must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

fn cannot_write(path: &Path, error: io::Error) -> FileError {
    FileError::CannotWrite(path.to_owned(), error)
}

/// A temporary file beside `path`, and the file that it is to replace: the target, where `path` is a link.
fn draft_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Not `tempfile_in`, whose files only their owner can read.
    let create = |draft: &Path| std::fs::File::create_new(draft);
    let draft = tempfile::Builder::new()
        .prefix(".lockjudge-")
        .make_in(target.parent().unwrap_or(Path::new(".")), create)?;
    if let Ok(metadata) = target.metadata() {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    Ok((draft, target))
}

/// A reader sees the old file or the new one, and never a part.
pub(crate) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), FileError> {
    let fill = |file: &std::fs::File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let outcome = if is_stream(path) {
        std::fs::File::create(path).and_then(|file| fill(&file))
    } else {
        draft_for(path).and_then(|(draft, target)| {
            fill(draft.as_file())?;
            draft.persist(target).map(drop).map_err(|error| error.error)
        })
    };
    outcome.map_err(|error| cannot_write(path, error))
}

pub(crate) fn create_folder(folder: &Path) -> Result<(), FileError> {
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))
}

/// Creates a folder for `write`, and removes it again if that fails.
pub(crate) fn creating(
    folder: &Path,
    write: impl FnOnce() -> Result<(), FileError>,
) -> Result<(), FileError> {
    let created: Vec<&Path> = folder
        .ancestors()
        .take_while(|above| !above.exists())
        .collect();
    create_folder(folder)
        .and_then(|()| write())
        .inspect_err(|_| {
            // A folder that something else has written to meanwhile stays.
            created
                .iter()
                .for_each(|folder| _ = std::fs::remove_dir(folder));
        })
}

/// Moves the files that `fill` puts into a draft folder to `folder`, unless it fails.
pub(crate) fn fill_folder(
    folder: &Path,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), FileError> {
    let fill_and_move = || {
        let draft = tempfile::Builder::new()
            .prefix(".lockjudge-")
            .tempdir_in(folder)?;
        fill(draft.path())?;
        for file in draft.path().read_dir()? {
            let file = file?;
            std::fs::rename(file.path(), folder.join(file.file_name()))?;
        }
        Ok(())
    };
    creating(folder, || {
        fill_and_move().map_err(|error| cannot_write(folder, error))
    })
}
