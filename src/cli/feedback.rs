//! Where `--feedback` puts each student's page.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::exit::{Exit, Stop};
use super::{console, output};
use crate::outcome::Run;
use crate::report::{Locale, feedback};
use crate::submission::Contestant;
use crate::text::unused_name;

/// Makes the folder, and gives a page's path for each contestant. A name never leads out of the folder.
pub(super) fn plan<'a>(
    folder: &Path,
    contestants: &[Contestant],
    inputs: impl Iterator<Item = &'a PathBuf> + Clone,
) -> Result<Vec<PathBuf>, Stop> {
    output::create_folder(folder)?;
    let mut taken = HashSet::new();
    let page = |contestant: &Contestant| {
        let safe =
            contestant.name.replace(|character: char| !character.is_alphanumeric() && !"-_. ".contains(character), "_");
        let safe = safe.trim_start_matches(['.', '_', '-']);
        let stem = &safe[..(0..=safe.len().min(200)).rfind(|&end| safe.is_char_boundary(end)).unwrap_or(0)];
        // In lower case, since some file systems do not tell the two apart.
        let name = unused_name(stem, "-", |name| taken.insert(name.to_lowercase()));
        let path = folder.join(format!("{name}.md"));
        output::check_writable(
            &path,
            inputs.clone().filter(|input| input.extension().is_some_and(|extension| extension == "md")),
        )
        .map(|()| path)
    };
    contestants.iter().map(page).collect()
}

pub(super) fn write(run: &Run, pages: &[PathBuf], locale: Locale) -> Exit {
    let outcomes = run
        .scorecards
        .iter()
        .zip(pages)
        .map(|(card, path)| output::write_atomically(path, |out| feedback::write(run, card, locale, out)));
    console::report_stops(outcomes)
}
