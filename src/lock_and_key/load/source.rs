//! A file or folder to load, and the names that it goes by.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crate::lock_and_key::puzzle::{Case, CaseGroups, CaseSource, Suite};
use crate::results::Invalid;
use crate::support::encoding::decode_file;
use crate::support::locale::{Message, Worded};
use crate::support::text::composed;

#[derive(Clone)]
pub(super) struct Source {
    pub path: PathBuf,
    pub origin: CaseSource,
    /// A file that was found in a folder need not be meant as cases.
    pub is_in_folder: bool,
}

impl Source {
    pub fn named(path: &Path) -> Self {
        let source = if path == Path::new("-") {
            "(stdin)".to_owned()
        } else {
            path.display().to_string()
        };
        let label = composed(
            &Path::new(&source)
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy(),
        )
        .into_owned();
        Self {
            path: path.to_owned(),
            origin: CaseSource { source, label },
            is_in_folder: false,
        }
    }

    /// Makes the source for `path`, which lies at or below this folder.
    pub fn descendant(&self, path: &Path) -> Self {
        if path == self.path {
            return self.clone();
        }
        let below = path.strip_prefix(&self.path).unwrap_or(path);
        let label = composed(&below.to_string_lossy()).replace(MAIN_SEPARATOR, "/");
        Self {
            origin: CaseSource {
                source: path.display().to_string(),
                label,
            },
            path: path.to_owned(),
            is_in_folder: true,
        }
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Returns the folder that holds this file.
    pub fn folder(&self) -> &Path {
        self.path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    /// Returns the extension in lower case.
    pub fn extension(&self) -> String {
        self.path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    }

    /// Returns the label without its extension, as the name of a file's only case.
    pub fn stem(&self) -> &str {
        let label = &self.origin.label;
        label
            .rsplit_once('.')
            .filter(|_| self.path.extension().is_some())
            .map_or(label, |(stem, _)| stem)
    }

    pub fn invalid(&self, line: Option<u64>, cause: impl Worded) -> Invalid {
        Invalid::new(&self.origin.source, line, cause)
    }

    /// Puts this file's path before a warning, if there is one.
    pub fn warning(&self, warning: Option<impl Worded>) -> Option<Message> {
        Some(Message::at(&self.origin.source, warning?))
    }

    pub fn passed_over(&self, reason: impl Worded) -> Suite {
        let mut suite = Suite::default();
        suite.warnings.extend(self.warning(Some(reason)));
        suite
    }

    /// Returns the suite for a case that is all of `files`.
    pub fn only_case<'a>(
        &self,
        case: Result<Case, Invalid>,
        files: impl IntoIterator<Item = &'a Self>,
        warnings: Vec<Message>,
    ) -> Suite {
        let located = |case| {
            Suite::of(vec![Case {
                group: CaseGroups::new(&self.origin).get("", 1.0),
                ..case
            }])
        };
        let mut suite = case.map_or_else(Suite::from, located);
        suite.warnings = warnings;
        suite
            .files
            .extend(files.into_iter().map(|file| file.path.clone()));
        suite
    }

    /// Reads the whole file, and adds to `warnings` if it is not UTF-8.
    pub fn read_text(&self, warnings: &mut Vec<Message>) -> Result<String, Invalid> {
        let decoded = decode_file(&self.path).map_err(|error| self.invalid(None, error))?;
        warnings.extend(self.warning(decoded.notice));
        Ok(decoded.text)
    }
}
