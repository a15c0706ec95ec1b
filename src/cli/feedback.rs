//! `--feedback`, which `grade` and `report` share.

use std::path::PathBuf;

use clap::Args;

use super::options::one_of;
use crate::report::feedback::PageFormat;
use crate::report::pages::{Pages, Selection};
use crate::results::SetKind;
use crate::support::files::FileError;

#[derive(Args)]
#[command(next_help_heading = "Reports")]
pub(super) struct Feedback {
    /// Write a page for each submission into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// The format of those pages; html shows the student's source
    #[arg(long, default_value = "markdown", value_name = "FORMAT", requires = "feedback",
          value_parser = one_of([("markdown", PageFormat::Markdown), ("html", PageFormat::Html)]))]
    feedback_format: PageFormat,
}

impl Feedback {
    pub fn plan<'a>(
        &self,
        topic: &str,
        names: impl Iterator<Item = &'a String>,
        selection: Selection,
    ) -> Result<Option<Pages>, FileError> {
        let plan = |folder| Pages::plan(folder, self.feedback_format, topic, names, selection);
        self.feedback.as_deref().map(plan).transpose()
    }
}

/// Names a set of problems, so that its pages are told from those of other work in the same folder.
pub(super) fn topic_of_set(kind: SetKind, title: Option<&str>, titles: &[String]) -> String {
    match kind {
        SetKind::Assignment => title.map_or_else(|| titles.join("\n"), str::to_owned),
        SetKind::Repository => String::new(),
    }
}
