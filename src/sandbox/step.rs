//! Errors that say where they arose.

use std::io;
use std::path::Path;

/// Names the step that failed.
pub(super) fn step<T, E: Into<io::Error>>(
    what: impl std::fmt::Display,
    outcome: Result<T, E>,
) -> io::Result<T> {
    outcome.map_err(|error| {
        io::Error::other(format!(
            "{what}: {}",
            crate::support::text::io_cause(&error.into())
        ))
    })
}

/// Says whether no program on this file's mount can be run.
pub(super) fn is_noexec(path: &Path) -> bool {
    #[cfg(target_os = "linux")]
    return rustix::fs::statvfs(path)
        .is_ok_and(|mount| mount.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC));
    #[cfg(not(target_os = "linux"))]
    {
        _ = path;
        false
    }
}

/// The system gives the same two errors for several causes, so this names the true one.
pub(super) fn why_it_did_not_start(program: &Path, error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::PermissionDenied if is_noexec(program) => io::Error::other(
            "its file system is mounted noexec; for a compiled submission, set TMPDIR to another",
        ),
        io::ErrorKind::NotFound if program.is_file() => io::Error::other(
            "its loader, or the interpreter on its #! line, is not among the files that it may read",
        ),
        _ => error,
    }
}
