//! `--feedback`: where each student's page goes, and which old pages go away.
//!
//! A page's first line holds a mark, and hashes of its owner, of the rest of the page, and of its problem.
//! A file without that line, one that somebody has edited since, or another problem's page is not ours
//! to replace or remove.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::feedback::PageFormat;
use super::recipients::{Recipient, recipients};
use super::subject::Subject;
use super::wording::CommandMessage;
use crate::pipeline::Observer;
use crate::results::{Results, SetKind};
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
    /// It is the hash of the title of the problem, or of the set.
    topic: String,
    /// Each contestant of the whole run has one. The pages of a set get theirs when they are written.
    paths: Vec<PathBuf>,
    selection: Selection,
}

impl Pages {
    /// Makes the folder, and chooses a path for each name.
    pub fn plan<'a>(
        folder: &Path,
        format: PageFormat,
        topic: &str,
        names: impl Iterator<Item = &'a String>,
        selection: Selection,
    ) -> Result<Self, FileError> {
        create_folder(folder)?;
        let mut pages = Self {
            folder: folder.to_owned(),
            format,
            topic: short_hash(topic.as_bytes()),
            paths: Vec::new(),
            selection,
        };
        pages.paths = pages.paths_for(names);
        (pages.paths.iter()).try_for_each(|path| check_writable(path, [].iter()))?;
        Ok(pages)
    }

    /// A name never leads out of the folder.
    fn paths_for<'a>(&self, names: impl Iterator<Item = &'a String>) -> Vec<PathBuf> {
        let path_of = |stem: &str| {
            self.folder
                .join(format!("{stem}.{}", self.format.extension()))
        };
        let is_free = |stem: &str| {
            path_of(stem).symlink_metadata().is_err() || self.owner_of(&path_of(stem)).is_some()
        };
        let mut taken = HashSet::new();
        // Some file systems do not tell upper from lower case.
        let mut claim = |stem: &str| is_free(stem) && taken.insert(stem.to_lowercase());
        names
            .map(|name| path_of(&unused_name(&safe_stem(name), "-", &mut claim)))
            .collect()
    }

    /// Writes the pages, and removes those that they outdate. A shard writes the ones that it has every result for.
    pub fn write(
        &self,
        results: &Results,
        subject: &Subject,
        locale: Locale,
        observer: &impl Observer,
    ) -> Vec<Result<(), FileError>> {
        let recipients = recipients(subject, locale);
        let paths = match results {
            Results::One(_) => self.paths.clone(),
            Results::Set(set) if set.shard.is_some() && set.kind == SetKind::Assignment => {
                observer.warning(CommandMessage::PagesNeedEveryShard);
                return Vec::new();
            }
            Results::Set(_) => self.paths_for(recipients.iter().map(|it| &it.name)),
        };
        let is_in_part = matches!(results, Results::Set(set) if set.shard.is_some());
        let lacks_a_problem =
            matches!(results, Results::Set(set) if set.not_loaded().next().is_some());
        let (mut outcomes, mut kept) = (Vec::new(), 0);
        for recipient in &recipients {
            let (path, cards) = (&paths[recipient.place], || {
                recipient.feedback.files.iter().map(|it| it.1)
            });
            let is_complete = cards().all(|card| card.is_complete());
            if results.shard().is_some() && !is_complete {
                observer.warning(CommandMessage::PageNotWhole(&recipient.name));
                continue;
            }
            let has_failed = lacks_a_problem || cards().any(|card| card.has_judge_error());
            if (results.is_interrupted() || has_failed || !is_complete) && path.exists() {
                kept += 1;
                continue;
            }
            let page = self.format.render(&recipient.feedback, locale);
            let hashes = [owner(recipient), short_hash(&page), self.topic.clone()].join(" ");
            let first_line = format!("{FEEDBACK_MARK} <!-- {hashes} -->\n");
            outcomes.push(write_atomically(path, |out| {
                out.write_all(&[first_line.as_bytes(), &page].concat())
            }));
        }
        let outdated = if is_in_part {
            Vec::new()
        } else {
            self.outdated(&recipients, &paths)
        };
        if results.is_finished() {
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
    fn outdated(&self, recipients: &[Recipient], paths: &[PathBuf]) -> Vec<PathBuf> {
        let owners: HashSet<String> = recipients.iter().map(owner).collect();
        let is_anonymous = recipients.iter().any(|it| it.student.is_none());
        let is_class =
            self.selection == Selection::Collection && (owners.len() > 1 || is_anonymous);
        let current: HashSet<String> = paths.iter().map(|path| comparable(path)).collect();
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let is_outdated = |path: &PathBuf| {
            !current.contains(&comparable(path))
                && self
                    .owner_of(path)
                    .is_some_and(|owner| is_class || owners.contains(&owner))
        };
        entries
            .map(|entry| entry.path())
            .filter(is_outdated)
            .collect()
    }

    fn owner_of(&self, path: &Path) -> Option<String> {
        owner_of_page(path, &self.topic)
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

fn owner(recipient: &Recipient) -> String {
    short_hash(
        recipient
            .student
            .as_ref()
            .unwrap_or(&recipient.name)
            .as_bytes(),
    )
}

/// Returns the owner's hash if this is a page of ours, as we left it.
fn owner_of_page(path: &Path, topic: &str) -> Option<String> {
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
    let (owner, hash) = match Vec::from_iter(hashes.split_whitespace())[..] {
        // The second release did not say which problem a page is of.
        [_, owner, hash, _] => (owner, hash),
        [_, owner, hash, its_topic, _] if its_topic == topic => (owner, hash),
        _ => return None,
    };
    (hash == short_hash(page.as_bytes())).then(|| owner.to_owned())
}
