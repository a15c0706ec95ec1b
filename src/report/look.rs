//! How a report looks. Colour only ever repeats what the text says.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::results::Verdict;
use crate::support::locale::Locale;

/// A look settles what a format leaves open.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub locale: Locale,
    /// A quiet report has failures and the summary only.
    pub quiet: bool,
    pub colour: bool,
    /// The terminal's width in columns.
    pub width: Option<usize>,
}

pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const BAD: Style = AnsiColor::Red.on_default();
pub(super) const NOTICE: Style = AnsiColor::Yellow.on_default();
pub(super) const HEADING: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const PLAIN: Style = Style::new();

pub(super) fn for_verdict(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Pass => GOOD,
        _ if verdict.is_failure() => BAD,
        _ => NOTICE,
    }
}

impl Look {
    pub fn plain(locale: Locale) -> Self {
        Self {
            locale,
            ..Self::default()
        }
    }

    pub(super) fn write_heading(self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{}", self.paint(HEADING, text))
    }

    pub(super) fn paint(self, style: Style, text: &str) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}
