//! Standard output and standard error.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::AtomicU64;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::exit::{CommandError, ExitStatus};
use super::options::Common;
use super::{progress, signals};
use crate::pipeline::Observer;
use crate::report::Look;
use crate::report::wording::{self, CommandMessage};
use crate::results::{FreshCheck, Results, Unchecked, Verdict};
use crate::support::locale::{Locale, Worded};
use crate::support::text::printable;

pub(super) fn error(message: &str) {
    tell("error", AnsiColor::Red.on_default().bold(), message);
}

pub(super) fn notice(message: &str) {
    tell("note", Style::new().bold(), message);
}

pub(super) fn warning(message: &str) {
    tell("warning", AnsiColor::Yellow.on_default().bold(), message);
}

impl Observer for Common {
    fn error(&self, what: impl Worded) {
        error(&what.words(self.locale()));
    }

    fn warning(&self, what: impl Worded) {
        warning(&what.words(self.locale()));
    }

    fn note(&self, what: impl Worded) {
        notice(&what.words(self.locale()));
    }

    fn aside(&self, what: impl Worded) {
        if !self.quiet {
            self.note(what);
        }
    }

    fn work_begins(&self) {
        signals::stop_gently();
    }

    fn counting<T>(&self, total: usize, work: impl FnOnce(&AtomicU64) -> T) -> T {
        progress::with_bar(total, work)
    }
}

/// Each cause once, so that it is seen whatever the report's format.
pub(super) fn judge_errors(results: &Results, locale: Locale) {
    let results = results
        .cards()
        .flat_map(|card| card.results())
        .filter(|(_, result)| result.verdict() == Verdict::JudgeError);
    let messages: BTreeSet<String> = results
        .filter_map(|(_, result)| wording::message(result, locale))
        .collect();
    messages.iter().for_each(|message| error(message));
}

/// Warns once if full marks could not be cross-checked.
pub(super) fn broken_check(results: &Results, locale: Locale) {
    let broken = results
        .cards()
        .find_map(|card| match &card.entrant.fresh_check {
            Some(FreshCheck::Unchecked(Unchecked::Broken { why })) => Some(why),
            _ => None,
        });
    if let Some(why) = broken {
        warning(&wording::broken_check(why, locale));
    }
}

/// Tells of each step that failed, and gives the highest of their statuses.
pub(super) fn report_errors(
    outcomes: impl IntoIterator<Item = Result<(), CommandError>>,
    common: &Common,
) -> ExitStatus {
    let stops = outcomes
        .into_iter()
        .filter_map(Result::err)
        .inspect(|stop| common.error(&stop.message));
    stops
        .map(|stop| stop.exit)
        .max()
        .unwrap_or(ExitStatus::Passed)
}

fn tell(kind: &str, style: Style, message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(
        anstream::stderr(),
        "{style}{kind}:{style:#} {}",
        printable(message)
    );
}

/// The look for standard output.
pub(super) fn look(common: &Common) -> Look {
    let stdout = io::stdout();
    let width = terminal_size::terminal_size_of(&stdout).map(|(width, _)| width.0.into());
    Look {
        locale: common.locale(),
        quiet: common.quiet,
        colour: stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never,
        width,
    }
}

/// Writes to standard output. A reader that has gone away, like `head`, is no error.
pub(super) fn print(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), CommandError> {
    let mut out = BufWriter::with_capacity(1 << 16, AutoStream::always(io::stdout().lock()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(CommandError::judge_failed(
            CommandMessage::StdoutFailed(error),
        )),
        _ => Ok(()),
    }
}
