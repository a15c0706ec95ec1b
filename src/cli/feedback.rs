//! Where `--feedback` puts each student's page.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::exit::{CommandError, ExitStatus};
use super::{console, output};
use crate::report::{Locale, feedback};
use crate::results::Run;
use crate::support::text::unused_name;

/// Makes the folder, and gives a page's path for each contestant. A name never leads out of the folder.
pub(super) fn plan<'a>(
    folder: &Path,
    names: &[String],
    inputs: impl Iterator<Item = &'a PathBuf> + Clone,
) -> Result<Vec<PathBuf>, CommandError> {
    output::create_folder(folder)?;
    let mut taken = HashSet::new();
    let page = |name: &String| {
        let safe = name.replace(
            |character: char| !character.is_alphanumeric() && !"-_. ".contains(character),
            "_",
        );
        let safe = safe.trim_start_matches(['.', '_', '-']);
        let stem = &safe[..(0..=safe.len().min(200))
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
    names.iter().map(page).collect()
}

/// `pages` are those of the whole run. A shard writes the ones that it has every result for.
pub(super) fn write(run: &Run, pages: &[PathBuf], locale: Locale) -> ExitStatus {
    let mut outcomes = Vec::new();
    for (index, card) in run.scorecards.iter().enumerate() {
        let Some(path) = pages.get(
            run.shard
                .as_ref()
                .map_or(index, |shard| shard.places[index]),
        ) else {
            continue;
        };
        if run.shard.is_some() && !card.is_complete() {
            console::warning(&format!(
                "{} is not whole in this shard; `report --feedback` writes its page",
                card.name
            ));
        } else {
            outcomes.push(output::write_atomically(path, |out| {
                feedback::write(run, card, locale, out)
            }));
        }
    }
    console::report_errors(outcomes)
}
