//! Reads a function problem's cases. Whatever cannot be read becomes an `Invalid`, and loading goes on.

pub(crate) mod append;
mod columns;
mod error;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
mod given_case;
mod json;
mod table;
mod written;

use std::fs::File;
use std::path::{Path, PathBuf};

use super::definition::Definition;
use crate::case_file::{CaseFileError, CaseFileWarning};
use crate::results::Invalid;
use crate::support::encoding::{Decoded, TextError, WORKBOOKS, decode_reader, unreadable};
use crate::support::lines::lines;
use crate::support::listing::{self, EntryType, is_litter};
use crate::support::locale::Message;
use crate::support::report_marks::starts_a_report;
use crate::support::text::composed;
pub(crate) use error::{CaseError, CaseWarning, Contradiction};
use given_case::{CaseFile, Role};
pub(super) use given_case::{GivenCase, GivenCases};
use written::Written;

/// A file of cases may take this much.
const MOST_FILE_BYTES: usize = 2047 << 20;

/// Reads the files and folders at `paths`, in order.
pub(super) fn load(paths: &[PathBuf], definition: &Definition) -> GivenCases {
    let mut given = GivenCases::default();
    for path in paths {
        let before = given.cases.len() + given.invalid.len();
        if path.is_dir() {
            load_folder(path, definition, &mut given);
        } else {
            let name = Path::new(path.file_name().unwrap_or_default());
            load_file(path, name, definition, &mut given);
        }
        if given.cases.len() + given.invalid.len() == before {
            let source = path.display().to_string();
            given
                .invalid
                .push(Invalid::new(&source, None, CaseFileError::NoCases));
        }
    }
    given
}

/// Takes a statement's examples as its cases.
pub(super) fn examples(definition: &Definition) -> GivenCases {
    let mut given = GivenCases {
        invalid: definition.invalid.clone(),
        ..GivenCases::default()
    };
    let mut records = Vec::new();
    for example in &definition.examples {
        let arguments = (0..).map(Role::Parameter).zip(&example.arguments);
        let json = arguments.chain([(Role::Expected, &example.expected)]);
        let name = (
            Role::Name,
            Written::Cell(format!("example {}", example.number).into()),
        );
        let values = json.map(|(role, json)| (role, Written::Json(json)));
        records.push((1, Ok(values.chain([name]).collect())));
    }
    let mut file = CaseFile {
        source: definition.file.display().to_string(),
        label: String::new(),
        definition,
        given: &mut given,
    };
    file.add(records);
    given
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn load_folder(folder: &Path, definition: &Definition, given: &mut GivenCases) {
    let entries = listing::walk(folder)
        .follow_links(true)
        .min_depth(1)
        .into_iter();
    for entry in entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        let path = match entry {
            Ok(entry) if EntryType::of(&entry) == EntryType::File => entry.into_path(),
            Ok(_) => continue,
            Err(error) => {
                let source = error.path().unwrap_or(folder).display().to_string();
                given
                    .invalid
                    .push(Invalid::new(&source, None, unreadable(&error.into())));
                continue;
            }
        };
        if ["csv", "tsv", "json", "jsonl", "ndjson"].contains(&extension(&path).as_str()) {
            load_file(
                &path,
                path.strip_prefix(folder).unwrap_or(&path),
                definition,
                given,
            );
        } else {
            let source = path.display().to_string();
            given
                .warnings
                .push(Message::at(&source, CaseWarning::OtherExtension));
        }
    }
}

/// Cases without a name are named after `label`.
fn load_file(path: &Path, label: &Path, definition: &Definition, given: &mut GivenCases) {
    let source = path.display().to_string();
    given.files.push(path.to_owned());
    match decode(path) {
        Ok(Decoded { text, notice, .. }) => {
            given
                .warnings
                .extend(notice.map(|notice| Message::at(&source, notice)));
            let label = composed(&label.to_string_lossy()).replace(std::path::MAIN_SEPARATOR, "/");
            read_text(&text, path, label, definition, given);
        }
        Err(error) => given.invalid.push(Invalid::new(&source, None, error)),
    }
}

fn decode(path: &Path) -> Result<Decoded, TextError> {
    if path == Path::new("-") {
        return decode_reader(std::io::stdin().lock(), MOST_FILE_BYTES);
    }
    if WORKBOOKS.contains(&extension(path).as_str()) {
        return Err(TextError::Workbook);
    }
    let file = File::open(path).map_err(|error| unreadable(&error))?;
    decode_reader(file, MOST_FILE_BYTES)
}

fn read_text(
    text: &str,
    path: &Path,
    label: String,
    definition: &Definition,
    given: &mut GivenCases,
) {
    let source = path.display().to_string();
    let mut file = CaseFile {
        source,
        label,
        definition,
        given,
    };
    let extension = extension(path);
    let is_json = ["json", "jsonl", "ndjson"].contains(&extension.as_str());
    // Decoding has taken off the byte order mark that a report starts with.
    let is_report =
        |first: &str| first.len() < 1000 && starts_a_report(&format!("\u{feff}{first}"));
    if is_json || text.trim_start().starts_with('{') {
        json::read(text, &mut file);
    } else if lines(text).next().is_some_and(is_report) {
        file.warn(CaseFileWarning::HoldsResults);
    } else if extension == "tsv" {
        table::read(text, *b"\t,;", &mut file);
    } else {
        table::read(text, *b",\t;", &mut file);
    }
}
