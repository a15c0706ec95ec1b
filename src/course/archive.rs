//! Reads zip archives in memory. Nothing is ever unpacked to disk.

use std::collections::HashSet;
use std::io::{BufReader, Cursor, Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::clutter::{ENVIRONMENT_MARK, is_clutter, is_part_of_environment};
use super::found_file::{self, Content, Form, FoundFile, Named, by_name};
use super::unit_test::has_test_name;
use super::zip_directory::repeated_names;
use crate::language::Language;
use crate::results::Omission;
use crate::support::encoding::decode_lossy;
use crate::support::listing::natural_order;
use crate::support::text::composed;

const DEEPEST: usize = 4;

/// An `Allowance` says what may still be listed and unpacked.
#[derive(Clone, Copy)]
struct Allowance {
    entries: usize,
    bytes: u64,
    /// Source text is held until the run ends, unlike inner archives.
    source_bytes: u64,
    /// Notes, data and tests must be read to be known. They are counted apart, so that they bound
    /// the work without crowding out a source.
    discarded_bytes: u64,
}

const FOR_THE_CLASS: Allowance = Allowance {
    entries: 200_000,
    bytes: 4 << 30,
    source_bytes: 512 << 20,
    discarded_bytes: 4 << 30,
};
/// The limit applies to an archive directly inside another, so that one student's cannot use up the
/// class's.
const FOR_ONE_INSIDE: Allowance = Allowance {
    entries: 10_000,
    bytes: 128 << 20,
    source_bytes: 8 << 20,
    discarded_bytes: 128 << 20,
};

impl Allowance {
    /// Takes off what an inner archive used of the allowance that it was given.
    fn charge(&mut self, given: Self, left: Self) {
        self.entries = self.entries.saturating_sub(given.entries - left.entries);
        spend(&mut self.bytes, given.bytes - left.bytes);
        spend(
            &mut self.source_bytes,
            given.source_bytes - left.source_bytes,
        );
        spend(
            &mut self.discarded_bytes,
            given.discarded_bytes - left.discarded_bytes,
        );
    }
}

fn spend(left: &mut u64, used: u64) {
    *left = left.saturating_sub(used);
}

/// Adds the archive's entries to `found`. `language` is the value of `--language`.
pub(super) fn read(
    file: impl Read + Seek,
    prefix: &str,
    language: Option<&'static Language>,
    found: &mut Vec<FoundFile>,
) -> Result<(), Omission> {
    let mut unpacker = Unpacker {
        depth: 1,
        allowance: FOR_THE_CLASS,
        language,
        found,
    };
    unpacker.archive(BufReader::new(file), prefix)
}

/// An `Unpacker` goes through one archive.
struct Unpacker<'a> {
    depth: usize,
    allowance: Allowance,
    language: Option<&'static Language>,
    found: &'a mut Vec<FoundFile>,
}

impl Unpacker<'_> {
    fn add(&mut self, name: String, content: Content) {
        self.found.push(FoundFile { name, content });
    }

    fn archive(&mut self, reader: impl Read + Seek, prefix: &str) -> Result<(), Omission> {
        let mut archive = ZipArchive::new(reader).map_err(|error| Omission::DamagedArchive {
            text: error.to_string(),
        })?;
        let mut listed: Vec<(String, usize)> =
            archive.file_names_raw().map(path_of).zip(0..).collect();
        listed.sort_by(|left, right| natural_order(&left.0, &right.0));
        let environments = Environments::among(listed.iter().map(|(path, _)| path.as_str()));
        let counted = listed.iter().filter(|(path, _)| {
            environments.clutter_around(path).is_none() && !has_test_name(path)
        });
        let (entries, allowed) = (counted.count(), self.allowance.entries);
        self.allowance.entries = allowed
            .checked_sub(entries)
            .ok_or(Omission::TooManyEntries { entries, allowed })?;

        let mut seen_clutter = HashSet::new();
        for (position, (path, index)) in listed.iter().enumerate() {
            let parts = parts_of(path);
            let name = format!("{prefix}{}", parts.join("/"));
            let has_drive = path.as_bytes().get(1..3) == Some(b":/");
            if parts.is_empty() {
                continue;
            } else if path.starts_with('/') || has_drive || parts.contains(&"..") {
                self.add(
                    format!("{prefix}{path}"),
                    Content::Refused(Omission::PathLeadsOutside),
                );
            } else if let Some(clutter) = environments.clutter_around(path) {
                if seen_clutter.insert(clutter.clone()) {
                    self.add(
                        format!("{prefix}{clutter}"),
                        Content::Other(Omission::Litter),
                    );
                }
            } else if path.ends_with('/') {
                let next = listed.get(position + 1);
                if !next.is_some_and(|next| next.0.starts_with(path)) {
                    self.add(name, Content::Other(Omission::EmptyFolder));
                }
            } else {
                match self.entry(&mut archive, *index, &name) {
                    Ok(Some(content)) => self.add(name, content),
                    Ok(None) => {}
                    Err(why) => self.add(name, Content::Refused(why)),
                }
            }
        }
        self.report_repeats(archive, prefix, &environments)
    }

    fn report_repeats(
        &mut self,
        archive: ZipArchive<impl Read + Seek>,
        prefix: &str,
        environments: &Environments,
    ) -> Result<(), Omission> {
        if !archive.has_duplicate_names() {
            return Ok(());
        }
        let start = archive.central_directory_start();
        let repeated = repeated_names(archive.into_inner(), start)
            .map_err(|error| Omission::unreadable(&error))?;
        for path in repeated.iter().map(|raw| path_of(raw)) {
            if !path.ends_with('/') && environments.clutter_around(&path).is_none() {
                let name = format!("{prefix}{}", parts_of(&path).join("/"));
                self.add(name, Content::Refused(Omission::RepeatedEntry));
            }
        }
        Ok(())
    }

    /// Reads one entry. It returns `None` for an inner archive, whose entries are added instead.
    /// Stated sizes are never believed.
    fn entry(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        name: &str,
    ) -> Result<Option<Content>, Omission> {
        if archive.by_index_raw(index).map_err(damaged)?.is_symlink() {
            return Err(Omission::LinkInArchive);
        }
        let form = match by_name(name) {
            Named::Other(reason) => return Ok(Some(Content::Other(reason))),
            Named::Readable(form) => Some(form),
            Named::Archive => None,
        };
        if self.allowance.bytes == 0 || self.allowance.source_bytes == 0 {
            return Err(Omission::ArchiveTooLarge);
        }
        let entry = archive.by_index(index).map_err(damaged)?;
        match form {
            Some(form) => self.file(entry, name, form).map(Some),
            None => self.inner_archive(entry, name),
        }
    }

    fn file(&mut self, entry: impl Read, name: &str, form: Form) -> Result<Content, Omission> {
        let allowance = &mut self.allowance;
        let may_be_discarded = !matches!(form, Form::Source(_)) || has_test_name(name);
        if may_be_discarded && allowance.discarded_bytes == 0 {
            return Ok(Content::Other(Omission::ArchiveTooLarge));
        }
        let most = allowance.bytes;
        let mut entry = entry.take(most + 1);
        let content = found_file::read(name, form, &mut entry, self.language);
        let used = most + 1 - entry.limit();
        let held = match &content {
            Content::Source(_, Ok(code), Some(origin), _) => {
                (code.len() + origin.written.len()) as u64
            }
            Content::Other(_) => 0,
            _ => used,
        };
        spend(&mut allowance.source_bytes, held);
        match content {
            Content::Other(_) if may_be_discarded => spend(&mut allowance.discarded_bytes, used),
            _ => spend(&mut allowance.bytes, used),
        }
        if used > most {
            return Err(Omission::ArchiveTooLarge);
        }
        Ok(content)
    }

    fn inner_archive(&mut self, entry: impl Read, name: &str) -> Result<Option<Content>, Omission> {
        if self.depth == DEEPEST {
            return Err(Omission::NestedTooDeep { levels: DEEPEST });
        }
        let most = self.allowance.bytes.min(FOR_ONE_INSIDE.bytes);
        let mut bytes = Vec::new();
        let outcome = entry.take(most + 1).read_to_end(&mut bytes);
        spend(&mut self.allowance.bytes, bytes.len() as u64);
        if outcome.map_err(|error| Omission::unreadable(&error))? as u64 > most {
            return Err(Omission::ArchiveTooLarge);
        }
        let given = if self.depth == 1 {
            FOR_ONE_INSIDE
        } else {
            self.allowance
        };
        let found_before = self.found.len();
        let mut inner = Unpacker {
            depth: self.depth + 1,
            allowance: given,
            language: self.language,
            found: self.found,
        };
        let outcome = inner.archive(Cursor::new(bytes), &format!("{name}/"));
        self.allowance.charge(given, inner.allowance);
        let is_empty = self.found.len() == found_before;
        outcome.map(|()| is_empty.then_some(Content::Other(Omission::EmptyArchive)))
    }
}

fn damaged(error: ZipError) -> Omission {
    Omission::DamagedEntry {
        text: error.to_string(),
    }
}

fn path_of(raw_name: &[u8]) -> String {
    composed(&decode_lossy(raw_name).0).replace('\\', "/")
}

fn parts_of(path: &str) -> Vec<&str> {
    let parts = path.split('/');
    parts
        .filter(|part| !part.is_empty() && *part != ".")
        .collect()
}

/// The folders of an archive that are virtual environments.
struct Environments<'a>(HashSet<Vec<&'a str>>);

impl<'a> Environments<'a> {
    fn among(paths: impl Iterator<Item = &'a str>) -> Self {
        let folder_of_mark = |path| {
            let mut parts = parts_of(path);
            (parts.pop()? == ENVIRONMENT_MARK).then_some(parts)
        };
        Self(paths.filter_map(folder_of_mark).collect())
    }

    /// Returns the outermost clutter that this path is, or is in.
    fn clutter_around(&self, path: &str) -> Option<String> {
        let parts = parts_of(path);
        let last = (0..parts.len()).find(|&at| {
            is_clutter(parts[at])
                || is_part_of_environment(parts[at]) && self.0.contains(&parts[..at])
        })?;
        Some(parts[..=last].join("/"))
    }
}
