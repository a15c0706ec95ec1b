//! Colour. It only ever repeats what the text says.

use anstyle::{AnsiColor, Style};

use super::Look;
use crate::results::Verdict;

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
    pub(super) fn paint(self, style: Style, text: &str) -> String {
        if self.colour {
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}
