//! A file or folder to load, and the names that it goes by.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::lock_and_key::puzzle::{Case, Origin, Suite};
use crate::results::Invalid;
use crate::support::text::composed;

#[derive(Clone)]
pub(super) struct Source {
    pub path: PathBuf,
    pub origin: Origin,
    /// FoundFile in a folder, where a file need not be meant as cases.
    pub found: bool,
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
            origin: Origin { source, label },
            found: false,
        }
    }

    /// An entry of this folder.
    pub fn child(&self, name: impl AsRef<Path>) -> Self {
        let path = self.path.join(&name);
        let name = composed(&name.as_ref().to_string_lossy()).into_owned();
        let label = if self.found {
            format!("{}/{name}", self.origin.label)
        } else {
            name
        };
        Self {
            origin: Origin {
                source: path.display().to_string(),
                label,
            },
            path,
            found: true,
        }
    }

    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// The folder that holds this file.
    pub fn folder(&self) -> &Path {
        self.path
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    }

    /// The label without its extension, as the name of a file's only case.
    pub fn stem(&self) -> &str {
        let label = &self.origin.label;
        label
            .rsplit_once('.')
            .filter(|_| self.path.extension().is_some())
            .map_or(label, |(stem, _)| stem)
    }

    pub fn invalid(&self, line: Option<u64>, message: impl Into<String>) -> Invalid {
        Invalid::new(&self.origin.source, line, message)
    }

    pub fn passed_over(&self, reason: &str) -> Suite {
        let mut suite = Suite::default();
        suite
            .warnings
            .push(format!("{}: passed over: {reason}", self.origin.source));
        suite
    }

    /// The suite for a case that is all of `files`.
    pub fn only_case<'a>(
        &self,
        case: Result<Case, Invalid>,
        files: impl IntoIterator<Item = &'a Self>,
    ) -> Suite {
        let located = |case| {
            Suite::of(vec![Case {
                origin: Some(Arc::new(self.origin.clone())),
                ..case
            }])
        };
        let mut suite = case.map_or_else(Suite::from, located);
        suite
            .files
            .extend(files.into_iter().map(|file| file.path.clone()));
        suite
    }

    pub fn read_text(&self) -> Result<String, Invalid> {
        crate::support::encoding::read_text(&self.path)
            .map_err(|message| self.invalid(None, message))
    }
}
