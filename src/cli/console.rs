//! Standard output and standard error.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use super::exit::{CommandError, ExitStatus};
use crate::report::{Look, wording};
use crate::results::{FreshCheck, Run, Unchecked, Verdict};
use crate::support::locale::Locale;
use crate::support::text::{io_cause, printable};

pub(super) fn error(message: &str) {
    tell("error", AnsiColor::Red.on_default().bold(), message);
}

pub(super) fn notice(message: &str) {
    tell("note", Style::new().bold(), message);
}

pub(super) fn warning(message: &str) {
    tell("warning", AnsiColor::Yellow.on_default().bold(), message);
}

/// Each cause once, so that it is seen whatever the report's format.
pub(super) fn judge_errors(run: &Run, locale: Locale) {
    let results = run
        .scorecards
        .iter()
        .flat_map(|card| card.results())
        .filter(|(_, result)| result.verdict() == Verdict::JudgeError);
    let messages: BTreeSet<String> = results
        .filter_map(|(_, result)| wording::message(result, locale))
        .collect();
    messages.iter().for_each(|message| error(message));
    let broken = run
        .scorecards
        .iter()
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
) -> ExitStatus {
    let stops = outcomes
        .into_iter()
        .filter_map(Result::err)
        .inspect(|stop| error(&stop.message));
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
pub(super) fn look(locale: Locale, quiet: bool) -> Look {
    let stdout = io::stdout();
    let width = terminal_size::terminal_size_of(&stdout).map(|(width, _)| width.0.into());
    Look {
        locale,
        quiet,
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
            format!("cannot write to standard output: {}", io_cause(&error)),
        )),
        _ => Ok(()),
    }
}
