//! Turns a [`View`] of a finished run into bytes. `FORMATS` lists the formats, and the other files are their shared parts.

mod benchmark;
pub(crate) mod catalogue;
pub(crate) mod check;
mod columns;
pub(crate) mod comparison;
mod conclusion;
mod counterexample;
mod csv;
pub(crate) mod feedback;
pub(crate) mod gradescope;
mod html;
pub(crate) mod json;
mod junit;
mod look;
mod markdown;
mod notes;
mod numbers;
pub(crate) mod pages;
pub(crate) mod picture;
mod score_table;
mod screen;
pub(crate) mod stress;
pub(crate) mod students;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod transcript;
mod view;
pub(crate) mod wording;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use look::Look;
pub(crate) use view::{Pictured, View};

type Writer = fn(&View, Look, &mut dyn Write) -> io::Result<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatKind {
    Table,
    Markdown,
    Csv,
    Json,
    Junit,
    Html,
    Gradescope,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub kind: FormatKind,
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub write: Writer,
}

pub(crate) const FORMATS: [Format; 8] = {
    use FormatKind::*;
    [
        Format::new(Table, "table", &["txt"], table::write),
        Format::new(Markdown, "markdown", &["md", "markdown"], markdown::write),
        Format::new(Csv, "csv", &["csv"], csv::write),
        Format::new(Json, "json", &["json"], json::write),
        Format::new(Junit, "junit", &["xml"], junit::write),
        Format::new(Html, "html", &["html", "htm"], html::write),
        Format::new(Gradescope, "gradescope", &[], gradescope::write),
        Format::new(
            Gradescope,
            "gradescope-visible",
            &[],
            gradescope::write_visible,
        ),
    ]
};

impl Format {
    const fn new(
        kind: FormatKind,
        name: &'static str,
        extensions: &'static [&'static str],
        write: Writer,
    ) -> Self {
        Self {
            kind,
            name,
            extensions,
            write,
        }
    }

    /// Says which cases this format shows a picture of.
    pub fn drawn(self, run: &crate::results::Run) -> Pictured {
        match self.kind {
            FormatKind::Html => Pictured::EveryFailure,
            FormatKind::Table if run.scorecards.len() == 1 && run.grading().is_some() => {
                Pictured::SmallestFailures
            }
            _ => Pictured::Nothing,
        }
    }

    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        FORMATS
            .into_iter()
            .find(|format| format.extensions.contains(&extension.as_str()))
    }
}
