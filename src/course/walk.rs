//! Goes through a folder. Links that lead out of it are not followed: they are a student's to set.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::archive;
use super::found_file::{Content, FoundFile, Named, by_name, is_clutter, read_source};
use crate::results::Omission;
use crate::support::text::composed;
use crate::support::{encoding, listing};

/// Everything at or below an argument. The files that are read are added to `files`.
pub(super) fn walk(path: &Path, typed: &str, files: &mut Vec<PathBuf>) -> Vec<FoundFile> {
    let mut walk = Walk {
        root: fs::canonicalize(path).unwrap_or_default(),
        met: Vec::new(),
        files,
    };
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => walk.folder(path, ""),
        Ok(metadata) if metadata.is_file() => walk.file(path, typed.to_owned(), ""),
        Ok(_) => walk.met.push(FoundFile {
            name: typed.to_owned(),
            content: Content::Refused(Omission::SpecialFile),
        }),
        Err(error) => walk.met.push(FoundFile {
            name: typed.to_owned(),
            content: Content::Refused(Omission::unreadable(&error)),
        }),
    }
    walk.met
}

struct Walk<'a> {
    root: PathBuf,
    met: Vec<FoundFile>,
    files: &'a mut Vec<PathBuf>,
}

impl Walk<'_> {
    fn file(&mut self, path: &Path, name: String, archive_prefix: &str) {
        let met_before = self.met.len();
        let content = match by_name(&name) {
            Named::Other(reason) => Content::Other(reason),
            named => {
                self.files.push(path.to_owned());
                match (File::open(path), named) {
                    (Err(error), _) => Content::Refused(Omission::unreadable(&error)),
                    (Ok(file), Named::Source(language)) => read_source(language, file),
                    (Ok(file), _) => match archive::read(file, archive_prefix, &mut self.met) {
                        Ok(()) if self.met.len() == met_before => {
                            Content::Other(Omission::EmptyArchive)
                        }
                        Ok(()) => return,
                        Err(why) => Content::Refused(why),
                    },
                }
            }
        };
        self.met.push(FoundFile { name, content });
    }

    fn folder(&mut self, path: &Path, prefix: &str) {
        let entries = listing::all_entries(path);
        let own_name = prefix.trim_end_matches('/').to_owned();
        match &entries {
            Err(error) => self.met.push(FoundFile {
                name: own_name,
                content: Content::Refused(Omission::unreadable(error)),
            }),
            Ok(entries) if entries.is_empty() && !prefix.is_empty() => self.met.push(FoundFile {
                name: own_name,
                content: Content::Other(Omission::EmptyFolder),
            }),
            Ok(_) => {}
        }
        for (file_name, kind) in entries.into_iter().flatten() {
            let (path, file_name) = (
                path.join(&file_name),
                encoding::decode_name(file_name.as_encoded_bytes()),
            );
            let name = format!("{prefix}{}", composed(&file_name));
            let leads_outside = || {
                path.is_symlink()
                    && fs::canonicalize(&path).is_ok_and(|real| !real.starts_with(&self.root))
            };
            let content = match kind {
                _ if is_clutter(&file_name) => Content::Other(Omission::Litter),
                _ if leads_outside() => Content::Refused(Omission::LinkLeadsOutside),
                listing::Kind::Folder if path.is_symlink() => {
                    Content::Other(Omission::LinkToFolder)
                }
                listing::Kind::Special => Content::Other(Omission::SpecialFile),
                listing::Kind::Folder => {
                    self.folder(&path, &format!("{name}/"));
                    continue;
                }
                listing::Kind::File => {
                    self.file(&path, name.clone(), &format!("{name}/"));
                    continue;
                }
            };
            self.met.push(FoundFile { name, content });
        }
    }
}
