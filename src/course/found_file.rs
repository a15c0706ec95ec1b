//! One file that was met: what it is, by its name and its bytes.

use std::io::Read;
use std::path::Path;

use crate::language::Language;
use crate::results::{Fault, Omission};
use crate::support::encoding;
use crate::support::listing::is_litter;

const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// A file below one of the arguments.
pub(super) struct FoundFile {
    /// Its path below the argument.
    pub name: String,
    pub content: Content,
}

pub(super) enum Content {
    Source(&'static Language, Result<String, Fault>),
    /// Why it is no submission.
    Other(Omission),
    /// Why it cannot be looked at.
    Refused(Omission),
}

/// What a file's name says of it.
pub(super) enum Named {
    Source(&'static Language),
    Archive,
    Other(Omission),
}

pub(super) fn by_name(name: &str) -> Named {
    let extension = Path::new(name)
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    match (Language::of(name), extension.as_str()) {
        (Some(language), _) => Named::Source(language),
        (_, "zip") => Named::Archive,
        (
            _,
            "c" | "clj" | "cs" | "d" | "dart" | "erl" | "ex" | "exs" | "fs" | "groovy" | "hs"
            | "ipynb" | "jl" | "kts" | "lua" | "m" | "ml" | "nim" | "pas" | "php" | "pl" | "r"
            | "rb" | "scala" | "swift" | "ts" | "vb" | "zig",
        ) => Named::Other(Omission::OtherLanguage { extension }),
        (_, "7z" | "rar" | "tar" | "gz" | "tgz" | "egg" | "alz") => {
            Named::Other(Omission::OtherArchive)
        }
        _ => Named::Other(Omission::NotSource),
    }
}

/// Folders of other people's code, which may be huge.
pub(super) fn is_clutter(name: &str) -> bool {
    is_litter(name) || ["node_modules", "site-packages", "venv"].contains(&name)
}

/// A file that cannot be read is refused, since that is not the student's fault.
pub(super) fn read_source(language: &'static Language, reader: impl Read) -> Content {
    let mut bytes = Vec::new();
    if let Err(error) = reader.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes) {
        return Content::Refused(Omission::unreadable(&error));
    }
    let text = encoding::read_all(&bytes[..], MOST_SOURCE_BYTES as usize)
        .ok()
        .filter(|text| !text.contains('\0'));
    Content::Source(
        language,
        match text {
            _ if bytes.len() as u64 > MOST_SOURCE_BYTES => Err(Fault::FileTooLarge),
            None => Err(Fault::BinaryFile),
            Some(text) if text.trim().is_empty() => Err(Fault::EmptyFile),
            Some(text) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        },
    )
}
