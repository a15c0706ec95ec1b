//! Tells what a file is, by its name and its bytes.

use std::io::Read;
use std::path::Path;

use super::hand_in::{Extract, is_other_language, notebook, text, text_entry, write_up};
use super::unit_test::is_unit_test;
use crate::language::Language;
use crate::results::{Fault, Omission, Origin, Taken};
use crate::support::encoding;
use crate::support::report_marks::FEEDBACK_MARK;

const MOST_SOURCE_BYTES: u64 = 1 << 20;
/// Most of a notebook is the pictures in its outputs.
const MOST_NOTEBOOK_BYTES: u64 = 32 << 20;

/// A `FoundFile` is a file below one of the arguments.
pub(super) struct FoundFile {
    /// Its path below the argument.
    pub name: String,
    pub content: Content,
}

pub(super) enum Content {
    /// An ordinary source file has no origin. The last field names the encoding, if it was not UTF-8.
    Source(
        &'static Language,
        Result<String, Fault>,
        Option<Origin>,
        Option<&'static str>,
    ),
    /// Why it is no submission.
    Other(Omission),
    /// Why it cannot be looked at.
    Refused(Omission),
}

/// `Named` holds what a file's name says of it.
pub(super) enum Named {
    Readable(Form),
    Archive,
    Other(Omission),
}

/// A `Form` is a way in which code is handed in.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Source(&'static Language),
    /// The name is like `solution.py.txt`.
    SourceAsText(&'static Language),
    Text,
    WriteUp,
    Notebook,
    TextEntry,
}

impl FoundFile {
    pub fn defines_solution(&self) -> bool {
        match &self.content {
            Content::Source(language, Ok(text), ..) => language.defines_solution(text),
            _ => false,
        }
    }
}

/// Returns the start of a name, up to and including its last slash.
pub(super) fn folder_of(name: &str) -> &str {
    &name[..name.rfind('/').map_or(0, |slash| slash + 1)]
}

pub(super) fn by_name(name: &str) -> Named {
    let lowercase = name.to_lowercase();
    let extension = Path::new(&lowercase).extension().unwrap_or_default();
    let extension = extension.to_string_lossy().into_owned();
    // The dot in a name such as `1. Lock and Key` starts no extension.
    let is_extension = extension.bytes().all(|byte| byte.is_ascii_graphic())
        && extension.bytes().any(|byte| byte.is_ascii_alphabetic());
    let is_entry = lowercase.ends_with("_text.html") || lowercase.contains("onlinetext");
    Named::Readable(match (Language::of(name), extension.as_str()) {
        (Some(language), _) => Form::Source(language),
        (_, "txt" | "text") => language_before_txt(name).map_or(Form::Text, Form::SourceAsText),
        (_, "md" | "markdown") => Form::WriteUp,
        (_, "ipynb") => Form::Notebook,
        (_, "html") if is_entry => Form::TextEntry,
        (None, _) if !is_extension => Form::Text,
        (_, "zip") => return Named::Archive,
        _ => return Named::Other(why_not_read(&lowercase, extension)),
    })
}

fn why_not_read(name: &str, extension: String) -> Omission {
    match extension.as_str() {
        "html" if name.ends_with("_link.html") => Omission::LinkEntry,
        "pdf" | "hwp" | "hwpx" | "doc" | "docx" | "odt" | "rtf" | "pages" => {
            Omission::Document { extension }
        }
        "7z" | "rar" | "tar" | "gz" | "tgz" | "egg" | "alz" => Omission::OtherArchive,
        other if is_other_language(other) => Omission::OtherLanguage { extension },
        _ => Omission::NotSource,
    }
}

/// Finds the language in `solution.py.txt`. Canvas calls a second upload `solution.py-1.txt`.
pub(super) fn language_before_txt(name: &str) -> Option<&'static Language> {
    let lowercase = name.to_lowercase();
    let inner = lowercase.strip_suffix(".txt")?;
    Language::of(inner.trim_end_matches(|it: char| it.is_ascii_digit() || "-() ".contains(it)))
}

/// Reads a file. One that cannot be read is refused, since that is not the student's fault.
/// `chosen` is the value of `--language`.
pub(super) fn read(
    name: &str,
    form: Form,
    reader: impl Read,
    chosen: Option<&'static Language>,
) -> Content {
    let most = match form {
        Form::Notebook => MOST_NOTEBOOK_BYTES,
        _ => MOST_SOURCE_BYTES,
    };
    let mut bytes = Vec::new();
    if let Err(error) = reader.take(most + 1).read_to_end(&mut bytes) {
        return Content::Refused(Omission::unreadable(&error));
    }
    let (text, encoding) = match decoded(&bytes, most) {
        Ok(decoded) => decoded,
        Err(fault) => return without_text(form, fault),
    };
    let extract = match form {
        Form::Source(language) | Form::SourceAsText(language)
            if is_unit_test(name.trim_end_matches(".txt"), language, &text) =>
        {
            Err(Omission::UnitTest)
        }
        Form::Source(language) => return Content::Source(language, Ok(text), None, encoding),
        Form::SourceAsText(language) if language.defines_solution(&text) => Ok(Extract {
            language,
            origin: Origin::new(Taken::Text, &text),
            code: text,
        }),
        Form::SourceAsText(_) => Err(Omission::NoSolution),
        Form::Text | Form::WriteUp | Form::Notebook | Form::TextEntry if is_feedback(&text) => {
            Err(Omission::Feedback)
        }
        Form::Text => text::read(&text, Taken::Text, chosen),
        Form::WriteUp => write_up::read(&text, chosen),
        Form::Notebook => notebook::read(&text, chosen),
        Form::TextEntry => text_entry::read(&text, chosen),
    };
    match extract {
        Ok(it) if it.code.len() as u64 > MOST_SOURCE_BYTES => Content::Other(Omission::TooLarge),
        Ok(it) => Content::Source(it.language, Ok(it.code), Some(it.origin), encoding),
        Err(reason) => Content::Other(reason),
    }
}

/// Returns the text, and the name of its encoding if that is not UTF-8.
fn decoded(bytes: &[u8], most: u64) -> Result<(String, Option<&'static str>), Fault> {
    if bytes.len() as u64 > most {
        return Err(Fault::FileTooLarge);
    }
    // Guessing the encoding of a program or a picture would be slow, and of no use.
    if encoding_rs::Encoding::for_bom(bytes).is_none() && bytes.contains(&0) {
        return Err(Fault::BinaryFile);
    }
    let (text, encoding) = encoding::decode_lossy(bytes);
    if text.contains('\0') {
        return Err(Fault::BinaryFile);
    }
    if text.trim().is_empty() {
        return Err(Fault::EmptyFile);
    }
    let other_encoding = (encoding != encoding_rs::UTF_8).then(|| encoding::name_of(encoding));
    Ok((
        text.replace("\r\n", "\n").replace('\r', "\n"),
        other_encoding,
    ))
}

/// Only a file that is named as a source is graded for being empty, binary or too large.
fn without_text(form: Form, fault: Fault) -> Content {
    Content::Other(match (form, fault) {
        (Form::Source(language), fault) => {
            return Content::Source(language, Err(fault), None, None);
        }
        (Form::Text, _) | (_, Fault::BinaryFile) => Omission::NotSource,
        (_, Fault::FileTooLarge) => Omission::TooLarge,
        _ => Omission::NoSolution,
    })
}

fn is_feedback(text: &str) -> bool {
    let first_line = text.lines().next().unwrap_or_default();
    first_line.contains(FEEDBACK_MARK)
}
