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
mod recipients;
mod score_table;
mod screen;
mod set;
pub(crate) mod stress;
pub(crate) mod students;
mod subject;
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
use set::SetView;
pub(crate) use subject::{Extras, Subject};
pub(crate) use view::{Pictured, View};

type Writer = fn(&View, Look, &mut dyn Write) -> io::Result<()>;
type SetWriter = fn(&SetView, Look, &mut dyn Write) -> io::Result<()>;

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
    write_one: Writer,
    write_set: SetWriter,
}

pub(crate) const FORMATS: [Format; 8] = {
    use FormatKind::*;
    [
        Format::new(Table, "table", &["txt"], table::write, set::write_table),
        Format::new(
            Markdown,
            "markdown",
            &["md", "markdown"],
            markdown::write,
            set::write_markdown,
        ),
        Format::new(Csv, "csv", &["csv"], csv::write, csv::write_set),
        Format::new(Json, "json", &["json"], json::write, json::write_set),
        Format::new(Junit, "junit", &["xml"], junit::write, junit::write_set),
        Format::new(Html, "html", &["html", "htm"], html::write, set::write_html),
        Format::new(
            Gradescope,
            "gradescope",
            &[],
            gradescope::write,
            gradescope::write_set,
        ),
        Format::new(
            Gradescope,
            "gradescope-visible",
            &[],
            gradescope::write_visible,
            gradescope::write_set_visible,
        ),
    ]
};

impl Format {
    const fn new(
        kind: FormatKind,
        name: &'static str,
        extensions: &'static [&'static str],
        write_one: Writer,
        write_set: SetWriter,
    ) -> Self {
        Self {
            kind,
            name,
            extensions,
            write_one,
            write_set,
        }
    }

    pub fn write(self, subject: &Subject, look: Look, out: &mut dyn Write) -> io::Result<()> {
        match subject {
            Subject::One(view) => (self.write_one)(view, look, out),
            Subject::Set(view) => (self.write_set)(view, look, out),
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
