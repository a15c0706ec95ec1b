//! How a report looks. Colour only ever repeats what the text says.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};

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
    if verdict == Verdict::Pass {
        GOOD
    } else if verdict.is_failure() {
        BAD
    } else {
        NOTICE
    }
}

impl Look {
    pub fn plain(locale: Locale) -> Self {
        Self {
            locale,
            ..Self::default()
        }
    }

    /// Returns a plain look that shows only failures.
    pub(super) fn brief(locale: Locale) -> Self {
        Self {
            quiet: true,
            ..Self::plain(locale)
        }
    }

    pub(super) fn write_heading(self, text: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out)?;
        self.write_line(HEADING, text, out)
    }

    /// Writes a sentence, broken at spaces where the terminal is narrower.
    pub(super) fn write_line(
        self,
        style: Style,
        text: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        (self.wrapped(text, 0).iter())
            .try_for_each(|line| writeln!(out, "{}", self.paint(style, line)))
    }

    /// Breaks a text into lines that leave `margin` columns of the terminal free.
    pub(super) fn wrapped(self, text: &str, margin: usize) -> Vec<String> {
        let room = self.width.map(|width| width.saturating_sub(margin));
        let Some(room) = room.and_then(|room| u16::try_from(room).ok()) else {
            return vec![text.to_owned()];
        };
        let mut table = Table::new();
        table
            .load_style(presets::NOTHING)
            .force_no_tty()
            .add_row([text]);
        table
            .set_width(room)
            .set_content_arrangement(ContentArrangement::Dynamic);
        table
            .column_iter_mut()
            .for_each(|column| _ = column.set_padding((0, 0)));
        table
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect()
    }

    pub(super) fn paint(self, style: Style, text: &str) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}
