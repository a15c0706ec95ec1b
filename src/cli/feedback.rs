//! Where `--feedback` puts each student's page.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::exit::CommandError;
use super::output;
use crate::support::text::unused_name;

/// Makes the folder, and gives a page's path for each contestant. A name never leads out of the folder.
pub(super) fn plan<'a>(
    folder: Option<&Path>,
    names: impl Iterator<Item = &'a String>,
    inputs: impl Iterator<Item = &'a PathBuf> + Clone,
) -> Result<Vec<PathBuf>, CommandError> {
    let Some(folder) = folder else {
        return Ok(Vec::new());
    };
    output::create_folder(folder)?;
    let mut taken = HashSet::new();
    let page = |name: &String| {
        let safe = name.replace(
            |character: char| !character.is_alphanumeric() && !"-_. ".contains(character),
            "_",
        );
        let safe = safe.trim_start_matches(['.', '_', '-']);
        let stem = &safe[..(0..=200)
            .rfind(|&end| safe.is_char_boundary(end))
            .unwrap_or(0)];
        // In lower case, since some file systems do not tell the two apart.
        let name = unused_name(stem, "-", |name| taken.insert(name.to_lowercase()));
        let path = folder.join(format!("{name}.md"));
        output::check_writable(
            &path,
            inputs
                .clone()
                .filter(|input| input.extension().is_some_and(|extension| extension == "md")),
        )
        .map(|()| path)
    };
    names.map(page).collect()
}
