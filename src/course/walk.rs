//! Goes through a folder. Links that lead out of it are not followed: they are a student's to set.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::clutter::{ENVIRONMENT_MARK, is_clutter, is_part_of_environment};
use super::found_file::{self, Content, FoundFile, Named, by_name};
use super::{archive, precedence};
use crate::language::Language;
use crate::results::Omission;
use crate::support::encoding::decode_lossy;
use crate::support::listing::{self, EntryType};
use crate::support::text::composed;

/// Finds everything at or below an argument. The files that are read are added to `files`.
/// `language` is the value of `--language`.
pub(super) fn walk(
    path: &Path,
    typed: &str,
    language: Option<&'static Language>,
    files: &mut Vec<PathBuf>,
) -> Vec<FoundFile> {
    let mut walk = Walk {
        found: Vec::new(),
        language,
        files,
    };
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => walk.folder(path),
        Ok(metadata) if metadata.is_file() => walk.file(path, typed, ""),
        Ok(_) => walk.add(typed, Content::Refused(Omission::SpecialFile)),
        Err(error) => walk.add(typed, Content::Refused(Omission::unreadable(&error))),
    }
    precedence::drop_companions(&mut walk.found);
    walk.found
}

struct Walk<'a> {
    found: Vec<FoundFile>,
    language: Option<&'static Language>,
    files: &'a mut Vec<PathBuf>,
}

impl Walk<'_> {
    fn add(&mut self, name: &str, content: Content) {
        let name = name.to_owned();
        self.found.push(FoundFile { name, content });
    }

    fn file(&mut self, path: &Path, name: &str, archive_prefix: &str) {
        let form = match by_name(name) {
            Named::Other(reason) => return self.add(name, Content::Other(reason)),
            Named::Readable(form) => Some(form),
            Named::Archive => None,
        };
        let found_before = self.found.len();
        let content = match (File::open(path), form) {
            (Err(error), _) => Some(Content::Refused(Omission::unreadable(&error))),
            (Ok(file), Some(form)) => Some(found_file::read(name, form, file, self.language)),
            (Ok(file), None) => {
                match archive::read(file, archive_prefix, self.language, &mut self.found) {
                    Ok(()) => (self.found.len() == found_before)
                        .then_some(Content::Other(Omission::EmptyArchive)),
                    Err(why) => Some(Content::Refused(why)),
                }
            }
        };
        // A text without code may be one of our own reports, which the next run replaces.
        if !matches!(
            content,
            Some(Content::Other(
                Omission::NoSolution | Omission::NotSource | Omission::Feedback
            ))
        ) {
            self.files.push(path.to_owned());
        }
        if let Some(content) = content {
            self.add(name, content);
        }
    }

    fn folder(&mut self, root: &Path) {
        let real_root = fs::canonicalize(root).unwrap_or_default();
        let mut entries = listing::walk(root).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let name = name_below(root, error.path().unwrap_or(root));
                    let cause = error.into_io_error().unwrap_or(ErrorKind::Other.into());
                    self.add(&name, Content::Refused(Omission::unreadable(&cause)));
                    continue;
                }
            };
            let (path, is_link) = (entry.path(), entry.path_is_symlink());
            let name = name_below(root, path);
            let leads_outside =
                is_link && fs::canonicalize(path).is_ok_and(|real| !real.starts_with(&real_root));
            if is_unwanted(path) {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                self.add(&name, Content::Other(Omission::Litter));
                continue;
            }
            if leads_outside {
                self.add(&name, Content::Refused(Omission::LinkLeadsOutside));
                continue;
            }
            match EntryType::of(&entry) {
                EntryType::Folder if is_link => {
                    self.add(&name, Content::Other(Omission::LinkToFolder));
                }
                EntryType::Folder if is_empty(path) => {
                    self.add(&name, Content::Other(Omission::EmptyFolder));
                }
                EntryType::Folder => {}
                EntryType::Special => self.add(&name, Content::Other(Omission::SpecialFile)),
                EntryType::File => self.file(path, &name, &format!("{name}/")),
            }
        }
    }
}

/// Spells the part of `path` below `root` with slashes. Older Korean systems store names as CP949.
fn name_below(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter();
    let parts: Vec<String> = parts
        .map(|part| decode_lossy(part.as_encoded_bytes()).0)
        .collect();
    composed(&parts.join("/")).into_owned()
}

fn is_unwanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    is_clutter(&name)
        || is_part_of_environment(&name) && path.with_file_name(ENVIRONMENT_MARK).is_file()
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}
