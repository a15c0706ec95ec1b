//! Writes files whole or not at all, and never over an input.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::console;
use super::exit::CommandError;
use crate::course::is_finished;
use crate::results::Run;
use crate::support::locale::{Locale, say};
use crate::support::text::io_cause;

pub(super) fn check_writable<'a>(
    path: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), CommandError> {
    if path.is_file()
        && inputs
            .any(|input| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false))
    {
        return Err(CommandError::bad_input(format!(
            "{} is one of this run's inputs, and will not be overwritten",
            path.display()
        )));
    }
    if path.is_dir() {
        return Err(cannot_write(path, &io::Error::other("it is a folder")));
    }
    // On Windows, a file that is open in Excel cannot be replaced.
    if cfg!(windows) && path.is_file() {
        std::fs::File::options()
            .append(true)
            .open(path)
            .map_err(|error| cannot_write(path, &error))?;
    }
    if is_stream(path) {
        Ok(())
    } else {
        draft_for(path)
            .map(drop)
            .map_err(|error| cannot_write(path, &error))
    }
}

/// Says whether grades that are at `path` must stay because the run is unfinished, and tells the user so.
pub(super) fn keeps_earlier(path: &Path, run: &Run, locale: Locale) -> bool {
    let has_content = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    if !has_content || is_finished(run) {
        return false;
    }
    let path = path.display();
    console::warning(&say!(
        locale,
        "{path} was not replaced, since this run is unfinished; name a new file to get the grades so far",
        "채점이 끝나지 않아 {path}을(를) 바꾸지 않았습니다. 지금까지의 성적을 얻으려면 새 파일을 지정하세요"
    ));
    true
}

/// A pipe or a device, which must be written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

fn cannot_write(path: &Path, error: &io::Error) -> CommandError {
    CommandError::judge_failed(format!(
        "cannot write {}: {}",
        path.display(),
        io_cause(error)
    ))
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
pub(super) fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), CommandError> {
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
    outcome.map_err(|error| cannot_write(path, &error))
}

pub(super) fn create_folder(folder: &Path) -> Result<(), CommandError> {
    std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
}

/// Creates a folder for `write`, and removes it again if that fails.
pub(super) fn creating(
    folder: &Path,
    write: impl FnOnce() -> Result<(), CommandError>,
) -> Result<(), CommandError> {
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
pub(super) fn fill_folder(
    folder: &Path,
    fill: impl FnOnce(&Path) -> io::Result<()>,
) -> Result<(), CommandError> {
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
        fill_and_move().map_err(|error| cannot_write(folder, &error))
    })
}
