//! `--feedback`: where each student's page goes, and which old pages go away.
//!
//! A page's first line holds a mark, a hash of its owner and a hash of the rest. A file without that
//! line, or one that somebody has edited since, is not ours to replace or remove.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::feedback::PageFormat;
use super::view::View;
use super::wording::CommandMessage;
use crate::course::is_finished;
use crate::pipeline::Observer;
use crate::results::Scorecard;
use crate::support::files::{FileError, check_writable, create_folder, write_atomically};
use crate::support::locale::Locale;
use crate::support::report_marks::FEEDBACK_MARK;
use crate::support::text::unused_name;

/// A selection says how a run's contestants were chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Selection {
    OneByOne,
    /// A folder or an archive was given.
    Collection,
}

pub(crate) struct Pages {
    folder: PathBuf,
    format: PageFormat,
    /// Each contestant of the whole run has one.
    paths: Vec<PathBuf>,
    selection: Selection,
}

impl Pages {
    /// Makes the folder, and chooses a path for each name. A name never leads out of the folder.
    pub fn plan<'a>(
        folder: &Path,
        format: PageFormat,
        names: impl Iterator<Item = &'a String>,
        selection: Selection,
    ) -> Result<Self, FileError> {
        create_folder(folder)?;
        let path_of = |stem: &str| folder.join(format!("{stem}.{}", format.extension()));
        let (mut taken, mut paths) = (HashSet::new(), Vec::new());
        for name in names {
            let is_free = |stem: &str| {
                path_of(stem).symlink_metadata().is_err() || owner_of_page(&path_of(stem)).is_some()
            };
            // Some file systems do not tell upper from lower case.
            let path = path_of(&unused_name(&safe_stem(name), "-", |stem| {
                is_free(stem) && taken.insert(stem.to_lowercase())
            }));
            check_writable(&path, [].iter())?;
            paths.push(path);
        }
        Ok(Self {
            folder: folder.to_owned(),
            format,
            paths,
            selection,
        })
    }

    /// Writes the pages, and removes those that they outdate. A shard writes the ones that it has every result for.
    pub fn write(
        &self,
        view: &View,
        locale: Locale,
        observer: &impl Observer,
    ) -> Vec<Result<(), FileError>> {
        let (shard, mut outcomes) = (view.run.shard.as_ref(), Vec::new());
        let mut kept = 0;
        for (index, card) in view.run.scorecards.iter().enumerate() {
            let (name, path) = (
                &card.name,
                &self.paths[shard.map_or(index, |shard| shard.places[index])],
            );
            if shard.is_some() && !card.is_complete() {
                observer.warning(CommandMessage::PageNotWhole(name));
                continue;
            }
            let is_unfinished =
                view.run.interrupted || card.has_judge_error() || !card.is_complete();
            if is_unfinished && path.exists() {
                kept += 1;
                continue;
            }
            let page = self.format.render(view, card, locale);
            let first_line = format!(
                "{FEEDBACK_MARK} <!-- {} {} -->\n",
                owner(card),
                short_hash(&page)
            );
            outcomes.push(write_atomically(path, |out| {
                out.write_all(&[first_line.as_bytes(), &page].concat())
            }));
        }
        let outdated = self.outdated(view);
        if is_finished(view.run) {
            outcomes.extend(outdated.iter().map(|path| remove(path)));
        } else {
            kept += outdated.len();
        }
        if kept > 0 {
            observer.warning(CommandMessage::PagesKept(&self.folder, kept));
        }
        outcomes
    }

    /// Regrading one student leaves the others' pages alone.
    fn outdated(&self, view: &View) -> Vec<PathBuf> {
        let cards = &view.run.scorecards;
        let owners: HashSet<String> = cards.iter().map(owner).collect();
        let is_anonymous = cards.iter().any(|card| card.entrant.student.is_none());
        let is_class =
            self.selection == Selection::Collection && (owners.len() > 1 || is_anonymous);
        let current: HashSet<String> = self.paths.iter().map(|path| comparable(path)).collect();
        let files = self
            .folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let is_outdated = |path: &PathBuf| {
            !current.contains(&comparable(path))
                && owner_of_page(path).is_some_and(|owner| is_class || owners.contains(&owner))
        };
        files.filter(is_outdated).collect()
    }
}

/// Some file systems give a name back in another case, or with its Korean syllables taken apart.
fn comparable(path: &Path) -> String {
    crate::support::text::composed(&path.to_string_lossy()).to_lowercase()
}

fn remove(path: &Path) -> Result<(), FileError> {
    match std::fs::remove_file(path) {
        // Another shard may have been first.
        Err(error) if path.exists() => Err(FileError::CannotRemovePage(path.to_owned(), error)),
        _ => Ok(()),
    }
}

fn safe_stem(name: &str) -> String {
    let safe = name.replace(
        |letter: char| !letter.is_alphanumeric() && !"-_. ".contains(letter),
        "_",
    );
    let safe = safe.trim_start_matches(['.', '_', '-']);
    safe[..(0..=200)
        .rfind(|&end| safe.is_char_boundary(end))
        .unwrap_or(0)]
        .to_owned()
}

fn short_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..12].to_owned()
}

fn owner(card: &Scorecard) -> String {
    let student = card.entrant.student.as_ref();
    short_hash(
        student
            .map_or(&card.name, |student| {
                student.id.as_ref().unwrap_or(&student.name)
            })
            .as_bytes(),
    )
}

/// Returns the owner's hash if this is a page of ours, as we left it.
fn owner_of_page(path: &Path) -> Option<String> {
    let is_page = path
        .extension()
        .is_some_and(|extension| extension == "md" || extension == "html");
    if !is_page || !path.symlink_metadata().ok()?.is_file() {
        return None;
    }
    let text = std::fs::read_to_string(path).ok()?;
    let (first_line, page) = text.split_once('\n')?;
    let Some(hashes) = first_line.strip_prefix(FEEDBACK_MARK) else {
        // The first release wrote no mark.
        let shapes = [
            ("\nTotal: ", "\n## All results\n\n| Test number |"),
            ("\n합계: ", "\n## 전체 결과\n\n| 테스트 번호 |"),
        ];
        let has_shape = shapes
            .iter()
            .any(|(total, table)| page.starts_with(total) && page.contains(table));
        return (first_line.starts_with("# ") && has_shape).then(String::new);
    };
    let [_, owner, hash, _] = Vec::from_iter(hashes.split_whitespace())[..] else {
        return None;
    };
    (hash == short_hash(page.as_bytes())).then(|| owner.to_owned())
}
