//! Reads files as cases. Whatever cannot be read becomes an `Invalid`, and loading goes on.

mod case_folder;
mod error;
mod fields;
mod folder;
mod in_out;
mod json;
mod manifest;
mod source;
mod vetting;

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use crate::case_file::CaseFileError;
use crate::support::encoding::{self, TextError};
pub(crate) use error::{LoadError, LoadWarning};
use folder::Loadable;
use source::Source;
pub(crate) use vetting::without_wrong_answers;

use crate::lock_and_key::puzzle::Suite;

/// Loads manifests, case files and folders of them, in the order given. `-` is standard input.
///
/// This never fails as a whole: look at [`Suite::invalid`] for what could not be read.
pub fn load<P: AsRef<Path>>(paths: impl IntoIterator<Item = P>) -> Suite {
    let mut suite = Suite::default();
    for path in paths {
        let source = Source::named(path.as_ref());
        let mut loaded = if fs::metadata(&source.path).is_ok_and(|metadata| metadata.is_dir())
            && !source.is_stdin()
        {
            let parts: Vec<Suite> = folder::search(&source)
                .into_par_iter()
                .map(load_input)
                .collect();
            parts.into_iter().fold(Suite::default(), |mut all, part| {
                all.append(part);
                all
            })
        } else {
            load_file(&source)
        };
        if loaded.is_empty() && loaded.invalid.is_empty() {
            loaded
                .invalid
                .push(source.invalid(None, CaseFileError::NoCases));
        }
        suite.append(loaded);
    }
    suite
}

fn load_input(input: Loadable) -> Suite {
    match input {
        Loadable::File(source) => load_file(&source),
        Loadable::InOut(input, answers) => in_out::load(&input, &answers),
        Loadable::CaseFolder(folder, files) => case_folder::load(&folder, &files),
        Loadable::Remark(suite) => suite,
    }
}

fn load_file(source: &Source) -> Suite {
    match source.extension().as_str() {
        "json" | "jsonl" | "ndjson" => json::load(source),
        "in" => in_out::load(source, &folder::answers_beside(source)),
        extension if encoding::WORKBOOKS.contains(&extension) && source.path.is_file() => {
            source.invalid(None, TextError::Workbook).into()
        }
        _ => manifest::load(source),
    }
}

/// Returns the suite that is built into the program, from `testcases/`.
pub fn standard_suite() -> Suite {
    let source = Source::named(Path::new("standard.csv"));
    manifest::load_text(&source, include_str!("../../../testcases/standard.csv"))
}
