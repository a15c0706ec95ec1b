//! Searches a folder, in natural order, for everything that holds cases.

use std::collections::HashMap;
use std::path::Path;

use super::error::{LoadError, LoadWarning};
use super::fields::CasePart;
use super::source::Source;
use crate::lock_and_key::puzzle::Suite;
use crate::support::encoding::{TextError, WORKBOOKS, unreadable};
use crate::support::listing::{self, EntryType, is_litter};

/// A subfolder that holds this file is loaded only when it is named itself.
const IGNORE_MARKER: &str = ".lockjudge-ignore";
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// A `Loadable` is something in a folder that can be loaded on its own.
pub(super) enum Loadable {
    File(Source),
    InOut(Source, Vec<Source>),
    CaseFolder(Source, Vec<(CasePart, Source)>),
    /// This holds only an error or a warning.
    Remark(Suite),
}

/// Finds the inputs at or below `root`.
pub(super) fn search(root: &Source) -> Vec<Loadable> {
    let entries = list(root);
    let mut by_stem: HashMap<&str, Vec<&Source>> = HashMap::new();
    let mut case_parts: HashMap<&Path, Vec<(CasePart, Source)>> = HashMap::new();
    for (entry, entry_type) in &entries[1..] {
        if matches!(entry_type, Ok(EntryType::File | EntryType::Special)) {
            by_stem.entry(entry.stem()).or_default().push(entry);
        }
        if let (Ok(EntryType::File | EntryType::Folder), Some(field)) =
            (entry_type, case_part(&entry.path))
        {
            let parts = case_parts.entry(entry.folder()).or_default();
            parts.push((field, entry.clone()));
        }
    }
    // A `result.txt` alone is too common a name to mean a case.
    let means_a_case = |(field, file): &(CasePart, Source)| {
        *field != CasePart::Expected || file.stem().to_lowercase().ends_with("expected")
    };
    let inputs = entries
        .iter()
        .filter_map(|(entry, entry_type)| match entry_type {
            Err(remark) => Some(Loadable::Remark(remark.clone())),
            Ok(EntryType::Folder) => case_parts
                .remove(entry.path.as_path())
                .filter(|parts| parts.iter().any(means_a_case))
                .map(|parts| Loadable::CaseFolder(entry.clone(), parts)),
            Ok(entry_type) => file_input(entry, *entry_type, by_stem.get(entry.stem())?),
        });
    inputs.collect()
}

/// Lists `root` and everything below it. An entry that cannot be entered has a remark for its type.
fn list(root: &Source) -> Vec<(Source, Result<EntryType, Suite>)> {
    let mut listed = Vec::new();
    let mut walk = listing::walk(&root.path).follow_links(true).into_iter();
    while let Some(entry) = walk.next() {
        let path = entry
            .as_ref()
            .map_or_else(|error| error.path(), |entry| Some(entry.path()));
        let source = root.descendant(path.unwrap_or(&root.path));
        let is_folder = entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
        // A link to a folder above the root leads back to the root, which walkdir does not notice.
        let is_root_again = is_folder
            && source.path != root.path
            && same_file::is_same_file(&source.path, &root.path).unwrap_or(false);
        let name = source.path.file_name().unwrap_or_default();
        let is_marked = is_folder && source.path.join(IGNORE_MARKER).exists();
        let is_ignored =
            source.path != root.path && (is_marked || is_litter(&name.to_string_lossy()));
        if is_folder && (is_ignored || is_root_again) {
            walk.skip_current_dir();
        }
        let entry_type = match entry.as_ref().map_err(walkdir::Error::io_error) {
            _ if is_ignored => continue,
            Ok(entry) if !is_root_again => Ok(EntryType::of(entry)),
            Ok(_) | Err(None) => Err(source.passed_over(LoadWarning::LinksBack)),
            Err(Some(_)) if !source.path.is_dir() => Ok(EntryType::File),
            Err(Some(error)) => Err(source.invalid(None, unreadable(error)).into()),
        };
        listed.push((source, entry_type));
    }
    listed
}

/// Returns the answer files of an `.in` file that was named on its own.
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

/// Decides what to do with a file, given the files beside it that have the same stem.
fn file_input(file: &Source, entry_type: EntryType, namesakes: &[&Source]) -> Option<Loadable> {
    let twins = |extensions: &[&str]| -> Vec<Source> {
        let matches = |twin: &&Source| extensions.contains(&twin.extension().as_str());
        namesakes.iter().copied().filter(matches).cloned().collect()
    };
    let is_special = |twin: &Source| twin.path.metadata().is_ok_and(|found| !found.is_file());
    let has_two_extensions = [".in", ".out", ".ans", "key.txt", "lock.txt", "expected.txt"]
        .iter()
        .any(|end| file.stem().ends_with(end));
    let error = match file.extension().as_str() {
        "csv" | "tsv" | "txt" | "json" | "jsonl" | "ndjson" | "in" | "out" | "ans"
            if entry_type == EntryType::Special =>
        {
            LoadError::NotRegularFile
        }
        _ if case_part(&file.path).is_some() => return None,
        "txt" if has_two_extensions => LoadError::DoubleExtension,
        "csv" | "tsv" | "txt" | "json" | "jsonl" | "ndjson" => {
            return Some(Loadable::File(file.clone()));
        }
        "in" => {
            let answers = twins(&ANSWER_EXTENSIONS);
            return (!answers.iter().any(is_special))
                .then(|| Loadable::InOut(file.clone(), answers));
        }
        // `a.out` is what a C compiler leaves behind.
        "out" | "ans" if twins(&["in"]).is_empty() && !file.path.ends_with("a.out") => {
            LoadError::AnswerWithoutInput
        }
        other if WORKBOOKS.contains(&other) && twins(&["csv", "tsv", "txt"]).is_empty() => {
            TextError::Workbook.into()
        }
        _ => return None,
    };
    Some(Loadable::Remark(file.invalid(None, error).into()))
}

/// Returns the part of a case folder that a file is.
fn case_part(path: &Path) -> Option<CasePart> {
    let field = CasePart::named(path.file_stem()?.to_str()?).filter(|_| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("txt"))
    });
    field.filter(|field| matches!(field, CasePart::Key | CasePart::Lock | CasePart::Expected))
}
