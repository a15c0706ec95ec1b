//! `--feedback`: where each student's page goes, and which old pages go away.
//!
//! A page's first line holds a mark, a hash of its owner and a hash of the rest. A file without that
//! line, or one that somebody has edited since, is not ours to replace or remove.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console;
use super::exit::CommandError;
use super::files::{check_writable, create_folder, write_atomically};
use super::options::one_of;
use crate::course::is_finished;
use crate::report::View;
use crate::report::feedback::PageFormat;
use crate::results::Scorecard;
use crate::support::locale::{Locale, say};
use crate::support::report_marks::FEEDBACK_MARK;
use crate::support::text::{counted, io_cause, unused_name};

#[derive(Args)]
#[command(next_help_heading = "Reports")]
pub(super) struct Feedback {
    /// Write a page for each submission into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// The format of those pages; html shows the student's source
    #[arg(long, default_value = "markdown", value_name = "FORMAT", requires = "feedback",
          value_parser = one_of([("markdown", PageFormat::Markdown), ("html", PageFormat::Html)]))]
    feedback_format: PageFormat,
}

pub(super) struct Pages {
    folder: PathBuf,
    format: PageFormat,
    /// Each contestant of the whole run has one.
    paths: Vec<PathBuf>,
    /// The run is of a folder or an archive, and not of files that were named one by one.
    is_collection: bool,
}

impl Feedback {
    /// Makes the folder, and chooses a path for each name. A name never leads out of the folder.
    pub fn plan<'a>(
        &self,
        names: impl Iterator<Item = &'a String>,
        is_collection: bool,
    ) -> Result<Option<Pages>, CommandError> {
        let Some(folder) = &self.feedback else {
            return Ok(None);
        };
        create_folder(folder)?;
        let path_of =
            |stem: &str| folder.join(format!("{stem}.{}", self.feedback_format.extension()));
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
        Ok(Some(Pages {
            folder: folder.clone(),
            format: self.feedback_format,
            paths,
            is_collection,
        }))
    }
}

impl Pages {
    /// Writes the pages, and removes those that they outdate. A shard writes the ones that it has every result for.
    pub fn write(&self, view: &View, locale: Locale) -> Vec<Result<(), CommandError>> {
        let (shard, mut outcomes) = (view.run.shard.as_ref(), Vec::new());
        let mut kept = 0;
        for (index, card) in view.run.scorecards.iter().enumerate() {
            let (name, path) = (
                &card.name,
                &self.paths[shard.map_or(index, |shard| shard.places[index])],
            );
            if shard.is_some() && !card.is_complete() {
                console::warning(&say!(
                    locale,
                    "{name} is not whole in this shard; `report --feedback` writes its page",
                    "{name}의 결과는 이 샤드에 일부만 있습니다. `report --feedback`이 그 페이지를 씁니다"
                ));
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
            let (folder, pages) = (self.folder.display(), counted(kept, "earlier page"));
            console::warning(&say!(
                locale,
                "{folder} keeps {pages}, since this run is unfinished",
                "채점이 끝나지 않아 {folder}의 이전 페이지 {kept}개를 그대로 두었습니다"
            ));
        }
        outcomes
    }

    /// Regrading one student leaves the others' pages alone.
    fn outdated(&self, view: &View) -> Vec<PathBuf> {
        let cards = &view.run.scorecards;
        let owners: HashSet<String> = cards.iter().map(owner).collect();
        let is_anonymous = cards.iter().any(|card| card.entrant.student.is_none());
        let is_class = self.is_collection && (owners.len() > 1 || is_anonymous);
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

fn remove(path: &Path) -> Result<(), CommandError> {
    match std::fs::remove_file(path) {
        // Another shard may have been first.
        Err(error) if path.exists() => Err(CommandError::judge_failed(format!(
            "cannot remove the outdated page {}: {}",
            path.display(),
            io_cause(&error)
        ))),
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
    path.symlink_metadata()
        .ok()
        .filter(|metadata| is_page && metadata.is_file())?;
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
