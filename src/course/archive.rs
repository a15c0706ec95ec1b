//! Reads zip archives in memory. Nothing is ever unpacked to disk.

use std::collections::HashSet;
use std::io::{BufReader, Cursor, Read, Seek};

use zip::ZipArchive;

use super::found_file::{Content, FoundFile, Named, by_name, is_clutter, read_source};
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
}

const FOR_THE_CLASS: Allowance = Allowance {
    entries: 200_000,
    bytes: 4 << 30,
    source_bytes: 512 << 20,
};
/// This applies to an archive directly inside another, so that one student's cannot use up the
/// class's.
const FOR_ONE_INSIDE: Allowance = Allowance {
    entries: 10_000,
    bytes: 128 << 20,
    source_bytes: 8 << 20,
};

pub(super) fn read(
    file: impl Read + Seek,
    prefix: &str,
    found: &mut Vec<FoundFile>,
) -> Result<(), Omission> {
    read_within(
        BufReader::new(file),
        prefix,
        1,
        &mut FOR_THE_CLASS.clone(),
        found,
    )
}

fn read_within(
    reader: impl Read + Seek,
    prefix: &str,
    depth: usize,
    allowance: &mut Allowance,
    found: &mut Vec<FoundFile>,
) -> Result<(), Omission> {
    let mut archive = ZipArchive::new(reader).map_err(|error| Omission::DamagedArchive {
        text: error.to_string(),
    })?;
    let too_many = Omission::TooManyEntries {
        entries: archive.len(),
        allowed: allowance.entries,
    };
    allowance.entries = allowance
        .entries
        .checked_sub(archive.len())
        .ok_or(too_many)?;
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        match archive.by_index_raw(index) {
            Ok(entry) => listed.push((
                composed(&decode_lossy(entry.name_raw()).0).replace('\\', "/"),
                index,
                entry.is_symlink(),
            )),
            Err(error) => found.push(FoundFile {
                name: format!("{prefix}(entry {})", index + 1),
                content: Content::Refused(Omission::DamagedEntry {
                    text: error.to_string(),
                }),
            }),
        }
    }
    listed.sort_by(|left, right| natural_order(&left.0, &right.0));
    let mut clutter = HashSet::new();
    for (position, (path, index, is_link)) in listed.iter().enumerate() {
        let parts: Vec<&str> = path
            .split('/')
            .filter(|part| !part.is_empty() && *part != ".")
            .collect();
        let mut name = format!("{prefix}{}", parts.join("/"));
        let has_drive = path.as_bytes().get(1..3) == Some(b":/");
        let content =
            if !parts.is_empty() && (path.starts_with('/') || has_drive || parts.contains(&"..")) {
                name = format!("{prefix}{path}");
                Content::Refused(Omission::PathLeadsOutside)
            } else if let Some(first) = parts.iter().position(|part| is_clutter(part)) {
                name = format!("{prefix}{}", parts[..=first].join("/"));
                if !clutter.insert(name.clone()) {
                    continue;
                }
                Content::Other(Omission::Litter)
            } else if *is_link {
                Content::Refused(Omission::LinkInArchive)
            } else if path.ends_with('/') || parts.is_empty() {
                if parts.is_empty()
                    || listed
                        .get(position + 1)
                        .is_some_and(|next| next.0.starts_with(path))
                {
                    continue;
                }
                Content::Other(Omission::EmptyFolder)
            } else {
                match unpack(&mut archive, *index, &name, depth, allowance, found) {
                    Ok(Some(content)) => content,
                    Ok(None) => continue,
                    Err(why) => Content::Refused(why),
                }
            };
        found.push(FoundFile { name, content });
    }
    Ok(())
}

/// Reads one entry. It returns `None` for an inner archive, whose entries go to `found`. Stated
/// sizes are never believed.
fn unpack(
    archive: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    name: &str,
    depth: usize,
    allowance: &mut Allowance,
    found: &mut Vec<FoundFile>,
) -> Result<Option<Content>, Omission> {
    let named = by_name(name);
    if let Named::Other(reason) = named {
        return Ok(Some(Content::Other(reason)));
    }
    if allowance.bytes == 0 || allowance.source_bytes == 0 {
        return Err(Omission::ArchiveTooLarge);
    }
    let most = allowance.bytes.min(FOR_ONE_INSIDE.bytes);
    let mut entry = archive
        .by_index(index)
        .map_err(|error| Omission::DamagedEntry {
            text: error.to_string(),
        })?
        .take(most + 1);
    if let Named::Source(language) = named {
        let content = read_source(language, &mut entry);
        let used = most + 1 - entry.limit();
        (allowance.bytes, allowance.source_bytes) = (
            allowance.bytes.saturating_sub(used),
            allowance.source_bytes.saturating_sub(used),
        );
        return if used > most {
            Err(Omission::ArchiveTooLarge)
        } else {
            Ok(Some(content))
        };
    }
    if depth == DEEPEST {
        return Err(Omission::NestedTooDeep { levels: DEEPEST });
    }
    let mut bytes = Vec::new();
    let outcome = entry.read_to_end(&mut bytes);
    allowance.bytes = allowance.bytes.saturating_sub(bytes.len() as u64);
    if outcome.map_err(|error| Omission::unreadable(&error))? as u64 > most {
        return Err(Omission::ArchiveTooLarge);
    }
    let given = if depth == 1 {
        FOR_ONE_INSIDE
    } else {
        *allowance
    };
    let mut left = given;
    let found_before = found.len();
    let outcome = read_within(
        Cursor::new(bytes),
        &format!("{name}/"),
        depth + 1,
        &mut left,
        found,
    );
    allowance.entries = allowance
        .entries
        .saturating_sub(given.entries - left.entries);
    allowance.bytes = allowance.bytes.saturating_sub(given.bytes - left.bytes);
    allowance.source_bytes = allowance
        .source_bytes
        .saturating_sub(given.source_bytes - left.source_bytes);
    outcome
        .map(|()| (found.len() == found_before).then_some(Content::Other(Omission::EmptyArchive)))
}
