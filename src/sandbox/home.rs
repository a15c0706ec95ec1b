//! A program's own folders: `in`, which it may read, and `work`, which it may write.

use std::path::Path;
use std::{fs, io};

use super::StagedFile;
use super::step::step;

/// Makes both folders in `home`, and fills `in`.
pub(super) fn furnish(
    home: &Path,
    inputs: &[(String, StagedFile)],
    mut place_file: impl FnMut(&Path, &Path) -> io::Result<()>,
) -> io::Result<()> {
    for folder in ["in", "work"] {
        fs::create_dir(home.join(folder))?;
    }
    for (name, input) in inputs {
        let target = home.join("in").join(name);
        fs::create_dir_all(target.parent().unwrap_or(home))?;
        match input {
            StagedFile::Text(text) => step(name, fs::write(&target, text))?,
            StagedFile::File(source) => step(source.display(), place_file(source, &target))?,
        }
    }
    Ok(())
}
