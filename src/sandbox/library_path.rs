//! `LD_LIBRARY_PATH`, without which the toolchains in a cluster's modules cannot start.

use std::path::PathBuf;
use std::sync::LazyLock;

pub(super) struct LibraryPath {
    /// The variable as programs get it, if it names any folder.
    pub variable: Option<(String, String)>,
    pub readable: Vec<PathBuf>,
}

pub(super) static LIBRARY_PATH: LazyLock<LibraryPath> = LazyLock::new(|| {
    let inherited = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    // A relative entry would mean the submission's own scratch folder.
    let folders: Vec<PathBuf> = std::env::split_paths(&inherited)
        .filter(|path| path.is_absolute())
        .collect();
    let joined = std::env::join_paths(&folders)
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    LibraryPath {
        variable: (!joined.is_empty()).then(|| ("LD_LIBRARY_PATH".to_owned(), joined)),
        readable: folders.into_iter().flat_map(libraries_in).collect(),
    }
});

/// A folder such as `lib64` is shown whole. Any other may be a home folder, so only its libraries are.
fn libraries_in(folder: PathBuf) -> Vec<PathBuf> {
    if folder.file_name().is_some_and(|name| {
        ["lib", "lib32", "lib64"]
            .map(Into::into)
            .contains(&name.to_owned())
    }) {
        return vec![folder];
    }
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_library = |name: &str| name.ends_with(".so") || name.contains(".so.");
    files
        .filter(|file| is_library(&file.file_name().to_string_lossy()))
        .map(|file| file.path())
        .collect()
}
