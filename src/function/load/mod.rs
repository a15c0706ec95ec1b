//! Reads a function problem's cases. Whatever cannot be read becomes an `Invalid`, and loading goes on.

mod json;
mod json_split;
mod record;
mod table;

use std::fs::File;
use std::path::{Path, PathBuf};

use super::definition::Definition;
use crate::results::Invalid;
use crate::support::encoding::{WORKBOOK_ADVICE, WORKBOOKS, decode_reader, unreadable};
use crate::support::listing::{self, EntryType, is_litter};
use crate::support::report_marks::starts_a_report;
use crate::support::text::composed;
use record::{Cell, Role};
pub(super) use record::{GivenCase, Reading};

/// A file of cases may take this much.
const MOST_FILE_BYTES: usize = 2047 << 20;

/// Reads the files and folders at `paths`, in order.
pub(super) fn load(paths: &[PathBuf], definition: &Definition) -> Reading {
    let mut reading = Reading::default();
    for path in paths {
        let (source, before) = (
            path.display().to_string(),
            reading.cases.len() + reading.invalid.len(),
        );
        if path.is_dir() {
            load_folder(path, definition, &mut reading);
        } else {
            load_file(
                path,
                Path::new(path.file_name().unwrap_or_default()),
                definition,
                &mut reading,
            );
        }
        if reading.cases.len() + reading.invalid.len() == before {
            reading.invalid.push(Invalid::new(
                &source,
                None,
                "no cases were found here".to_owned(),
            ));
        }
    }
    reading
}

/// Takes a statement's examples as its cases.
pub(super) fn examples(definition: &Definition) -> Reading {
    let mut reading = Reading {
        invalid: definition.invalid.clone(),
        ..Reading::default()
    };
    let names: Vec<String> = definition
        .examples
        .iter()
        .map(|example| format!("\"example {}\"", example.number))
        .collect();
    let records = definition
        .examples
        .iter()
        .zip(&names)
        .map(|(example, name)| {
            let roles = (0..)
                .map(Role::Parameter)
                .zip(&example.arguments)
                .chain([(Role::Expected, &example.expected), (Role::Name, name)]);
            (
                1,
                Ok(roles.map(|(role, json)| (role, Cell::Json(json))).collect()),
            )
        });
    let source = definition.file.display().to_string();
    record::CaseFile {
        source,
        label: String::new(),
        definition,
        reading: &mut reading,
    }
    .add(records.collect());
    reading
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn load_folder(folder: &Path, definition: &Definition, reading: &mut Reading) {
    let entries = listing::walk(folder)
        .follow_links(true)
        .min_depth(1)
        .into_iter();
    for entry in entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        match entry {
            Err(error) => reading.invalid.push(Invalid::new(
                &error.path().unwrap_or(folder).display().to_string(),
                None,
                format!("cannot be read: {error}"),
            )),
            Ok(entry) if EntryType::of(&entry) != EntryType::File => {}
            Ok(entry) => match (entry.path(), extension(entry.path()).as_str()) {
                (path, "csv" | "tsv" | "json" | "jsonl" | "ndjson") => load_file(
                    path,
                    path.strip_prefix(folder).unwrap_or(path),
                    definition,
                    reading,
                ),
                (path, _) => reading.warnings.push(format!(
                    "{}: passed over: cases are .csv, .tsv, .json or .jsonl files",
                    path.display()
                )),
            },
        }
    }
}

/// Cases without a name are named after `label`.
fn load_file(path: &Path, label: &Path, definition: &Definition, reading: &mut Reading) {
    let (source, extension) = (path.display().to_string(), extension(path));
    reading.files.push(path.to_owned());
    let decoded = match File::open(path) {
        _ if source == "-" => decode_reader(std::io::stdin().lock(), MOST_FILE_BYTES),
        _ if WORKBOOKS.contains(&extension.as_str()) => Err(WORKBOOK_ADVICE.to_owned()),
        Ok(file) => decode_reader(file, MOST_FILE_BYTES),
        Err(error) => Err(unreadable(&error)),
    };
    let decoded = match decoded {
        Ok(decoded) => decoded,
        Err(cause) => return reading.invalid.push(Invalid::new(&source, None, cause)),
    };
    let label = composed(&label.to_string_lossy()).replace(std::path::MAIN_SEPARATOR, "/");
    let mut file = record::CaseFile {
        source,
        label,
        definition,
        reading,
    };
    file.warn(decoded.notice);
    let text = decoded.text;
    match extension.as_str() {
        "json" => json::read_document(&text, &mut file),
        "jsonl" | "ndjson" => json::read_lines(&text, &mut file),
        _ if text.trim_start().starts_with('{') => json::read_lines(&text, &mut file),
        _ if starts_a_report(&format!(
            "\u{feff}{}",
            text.lines().next().unwrap_or_default()
        )) =>
        {
            file.warn(Some("passed over: it is a report".to_owned()))
        }
        _ => table::read(&text, &mut file),
    }
}
