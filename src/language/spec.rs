//! Makes the parts of a sandbox's `Spec`.

use super::cache::Entry;
use crate::sandbox::StagedFile;

pub(super) fn text_input(name: &str, text: &str) -> (String, StagedFile) {
    (name.to_owned(), StagedFile::Text(text.to_owned()))
}

pub(super) fn file_input(name: &str, build: &Entry) -> (String, StagedFile) {
    (name.to_owned(), StagedFile::File(build.path.clone()))
}

pub(super) fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}

pub(super) fn variable(name: &str, value: impl ToString) -> (String, String) {
    (name.to_owned(), value.to_string())
}
