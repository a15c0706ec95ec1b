//! Tells what a file is, by its name and its bytes.

use std::io::Read;
use std::path::Path;

use crate::language::Language;
use crate::results::{Fault, Omission};
use crate::support::encoding;
use crate::support::listing::is_litter;

const MOST_SOURCE_BYTES: u64 = 1 << 20;

/// A `FoundFile` is a file below one of the arguments.
pub(super) struct FoundFile {
    /// Its path below the argument.
    pub name: String,
    pub content: Content,
}

pub(super) enum Content {
    /// The last field names the encoding, if it was not UTF-8.
    Source(
        &'static Language,
        Result<String, Fault>,
        Option<&'static str>,
    ),
    /// This says why it is no submission.
    Other(Omission),
    /// This says why it cannot be looked at.
    Refused(Omission),
}

/// `Named` holds what a file's name says of it.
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

/// Says whether this is litter, or a folder of other people's code, which may be huge.
pub(super) fn is_clutter(name: &str) -> bool {
    is_litter(name) || ["node_modules", "site-packages", "venv"].contains(&name)
}

/// Reads a source. A file that cannot be read is refused, since that is not the student's fault.
pub(super) fn read_source(language: &'static Language, reader: impl Read) -> Content {
    let mut bytes = Vec::new();
    if let Err(error) = reader.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes) {
        return Content::Refused(Omission::unreadable(&error));
    }
    let (text, encoding) = encoding::decode_lossy(&bytes);
    let fault = if bytes.len() as u64 > MOST_SOURCE_BYTES {
        Fault::FileTooLarge
    } else if text.contains('\0') {
        Fault::BinaryFile
    } else if text.trim().is_empty() {
        Fault::EmptyFile
    } else {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let other_encoding = (encoding != encoding_rs::UTF_8).then(|| encoding::name_of(encoding));
        return Content::Source(language, Ok(text), other_encoding);
    };
    Content::Source(language, Err(fault), None)
}
