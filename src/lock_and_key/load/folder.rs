//! Searches a folder, in natural order, for everything that holds cases.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::fields::Field;
use super::source::Source;
use super::{case_folder, in_out};
use crate::lock_and_key::puzzle::Suite;
use crate::support::encoding::{WORKBOOK_ADVICE, WORKBOOKS, unreadable};
use crate::support::listing::{self, Kind};

/// A subfolder that holds this file is loaded only when it is named itself.
const IGNORE_MARKER: &str = ".lockjudge-ignore";
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

pub(super) enum Found {
    File(Source),
    InOut(Source, Vec<Source>),
    CaseFolder(Source, Vec<(Field, Source)>),
    /// Only an error or a warning.
    Remark(Suite),
}

impl Found {
    pub fn load(self) -> Suite {
        match self {
            Self::File(source) => super::load_file(&source),
            Self::InOut(input, answers) => in_out::load(&input, &answers),
            Self::CaseFolder(folder, files) => case_folder::load(&folder, &files),
            Self::Remark(suite) => suite,
        }
    }

    fn fault(source: &Source, message: impl Into<String>) -> Self {
        Self::Remark(source.invalid(None, message).into())
    }
}

pub(super) fn search(folder: &Source) -> Vec<Found> {
    let mut found = Vec::new();
    visit(folder, &mut Vec::new(), &mut found);
    found
}

/// The answer files of an `.in` file that was named on its own.
pub(super) fn answers_beside(input: &Source) -> Vec<Source> {
    let spellings = |extension: &str| {
        [extension.to_owned(), extension.to_uppercase()]
            .map(|spelling| input.path.with_extension(spelling))
    };
    let paths = ANSWER_EXTENSIONS.into_iter().filter_map(|extension| {
        spellings(extension)
            .into_iter()
            .find(|path| path.symlink_metadata().is_ok())
    });
    paths.map(|path| Source::named(&path)).collect()
}

fn visit(folder: &Source, ancestors: &mut Vec<PathBuf>, found: &mut Vec<Found>) {
    let listed =
        fs::canonicalize(&folder.path).and_then(|real| Ok((real, listing::entries(&folder.path)?)));
    let (real_path, entries) = match listed {
        Ok(listed) => listed,
        Err(error) => return found.push(Found::fault(folder, unreadable(&error))),
    };
    if ancestors.contains(&real_path) {
        return found.push(Found::Remark(
            folder.passed_over("it links back to a folder above it"),
        ));
    }
    ancestors.push(real_path);
    let entries: Vec<(Source, Kind)> = entries
        .into_iter()
        .map(|(name, kind)| (folder.child(name), kind))
        .collect();
    let mut by_stem: HashMap<String, Vec<&Source>> = HashMap::new();
    for (file, _) in entries.iter().filter(|(_, kind)| *kind != Kind::Folder) {
        by_stem
            .entry(file.stem().to_owned())
            .or_default()
            .push(file);
    }
    let twins = |file: &Source, extensions: &[&str]| -> Vec<Source> {
        by_stem[file.stem()]
            .iter()
            .filter(|twin| extensions.contains(&twin.extension().as_str()))
            .map(|&twin| twin.clone())
            .collect()
    };
    let parts = entries.iter().filter(|(_, kind)| *kind != Kind::Special);
    let parts: Vec<(Field, Source)> = parts
        .filter_map(|(file, _)| Some((case_part(&file.path)?, file.clone())))
        .collect();
    // A `result.txt` alone is too common a name to mean a case.
    if parts.iter().any(|(field, file)| {
        *field != Field::Expected || file.stem().to_lowercase().ends_with("expected")
    }) {
        found.push(Found::CaseFolder(folder.clone(), parts));
    }
    for (entry, kind) in &entries {
        let extension = entry.extension();
        let is_special =
            |file: &Source| fs::metadata(&file.path).is_ok_and(|metadata| !metadata.is_file());
        match extension.as_str() {
            _ if *kind == Kind::Folder && entry.path.join(IGNORE_MARKER).exists() => {}
            _ if *kind == Kind::Folder => visit(entry, ancestors, found),
            "csv" | "tsv" | "txt" | "json" | "jsonl" | "ndjson" | "in" | "out" | "ans"
                if *kind == Kind::Special =>
            {
                found.push(Found::fault(entry, "this is not a regular file"));
            }
            _ if case_part(&entry.path).is_some() => {}
            "txt"
                if [".in", ".out", ".ans", "key.txt", "lock.txt", "expected.txt"]
                    .iter()
                    .any(|end| entry.stem().ends_with(end)) =>
            {
                found.push(Found::fault(
                    entry,
                    "the name has one `.txt` too many, as Notepad adds; rename it",
                ));
            }
            "csv" | "tsv" | "txt" | "json" | "jsonl" | "ndjson" => {
                found.push(Found::File(entry.clone()))
            }
            "in" => {
                let answers = twins(entry, &ANSWER_EXTENSIONS);
                if !answers.iter().any(is_special) {
                    found.push(Found::InOut(entry.clone(), answers));
                }
            }
            // `a.out` is what a C compiler leaves behind.
            "out" | "ans" if twins(entry, &["in"]).is_empty() && !entry.path.ends_with("a.out") => {
                found.push(Found::fault(entry, "this answer has no .in file beside it"));
            }
            _ if WORKBOOKS.contains(&extension.as_str())
                && twins(entry, &["csv", "tsv", "txt"]).is_empty() =>
            {
                found.push(Found::fault(entry, WORKBOOK_ADVICE));
            }
            _ => {}
        }
    }
    ancestors.pop();
}

/// The part of a case folder that a file is.
fn case_part(path: &Path) -> Option<Field> {
    let field = Field::named(path.file_stem()?.to_str()?).filter(|_| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("txt"))
    });
    field.filter(|field| matches!(field, Field::Key | Field::Lock | Field::Expected))
}
