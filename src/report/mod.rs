//! A finished run in, bytes out. One file a format.

mod benchmark;
mod columns;
pub(crate) mod comparison;
pub(crate) mod counterexample;
mod csv;
pub(crate) mod drawing;
pub(crate) mod feedback;
mod gradebook;
mod html;
mod json;
mod junit;
mod markdown;
mod numbers;
mod paint;
pub(crate) mod saved;
mod screen;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod transcript;
pub(crate) mod wording;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use crate::support::locale::Locale;

use crate::results::Run;

/// How a report should look, where its format leaves a choice.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub locale: Locale,
    /// Failures and the summary only.
    pub quiet: bool,
    pub colour: bool,
    /// The terminal's width in columns.
    pub width: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub write: fn(&Run, Look, &mut dyn Write) -> io::Result<()>,
}

pub(crate) const FORMATS: [Format; 6] = [
    Format {
        name: "table",
        extensions: &["txt"],
        write: table::write,
    },
    Format {
        name: "markdown",
        extensions: &["md", "markdown"],
        write: markdown::write,
    },
    Format {
        name: "csv",
        extensions: &["csv"],
        write: csv::write,
    },
    Format {
        name: "json",
        extensions: &["json"],
        write: json::write,
    },
    Format {
        name: "junit",
        extensions: &["xml"],
        write: junit::write,
    },
    Format {
        name: "html",
        extensions: &["html", "htm"],
        write: html::write,
    },
];

impl Format {
    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        FORMATS
            .into_iter()
            .find(|format| format.extensions.contains(&extension.as_str()))
    }
}
