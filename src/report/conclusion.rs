//! The last lines of a failing `grade`, since the screen's own score has scrolled away by then.

use std::io::{self, Write};

use super::look::{BAD, Look, PLAIN};
use super::screen::{skipped, test_label};

use super::view::smallest_failure;
use super::{numbers, transcript, wording};
use crate::results::{Mode, Run, Scorecard};
use crate::support::locale::{Locale, say};
use crate::support::text::{printable, shortened};

/// Returns the message that the last lines give as the cause, and that the rest therefore leaves out.
pub(super) fn stated_message(run: &Run, card: &Scorecard, locale: Locale) -> Option<String> {
    // A known mistake is the cause, and the diagnosis states it.
    if !matches!(run.mode, Mode::Grading(_)) || card.diagnosis.mistake.is_some() {
        return None;
    }
    wording::message(smallest_failure(run, card)?.1, locale)
}

pub(super) fn write(
    run: &Run,
    card: &Scorecard,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let locale = look.locale;
    if card.failures().next().is_none() {
        return Ok(());
    }
    writeln!(out)?;
    if let Some(message) = stated_message(run, card, locale) {
        write_cause(run, card, &message, look, out)?;
    }
    if card.was_called() && card.entrant.source.is_some() && !run.is_of_statement() {
        let problem = run
            .grading()
            .and_then(|grading| grading.problem_path.as_deref());
        let mut words = vec!["lockjudge", "stress", "--fix", &card.name];
        words.extend(problem.into_iter().flat_map(|problem| ["-p", problem]));
        let command = printable(&shell_words::join(words)).into_owned();
        writeln!(
            out,
            "{}",
            say!(
                locale,
                "To look for a repair: {command}",
                "고칠 곳 찾기: {command}"
            )
        )?;
    }
    let (score, passed, scored) = (numbers::score(card.score()), card.passed(), card.scored());
    let mut line = say!(
        locale,
        "Score {score}: {passed} of {scored} passed.",
        "점수 {score}: {scored}개 중 {passed}개 통과."
    );
    line.extend(skipped(run, card, locale).map(|skipped| format!(" {skipped}")));
    look.write_line(BAD, &line, out)
}

/// Writes the message, and below it what its trace adds.
fn write_cause(
    run: &Run,
    card: &Scorecard,
    message: &str,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let locale = look.locale;
    let (index, _) = smallest_failure(run, card).expect("the message is that case's");
    let (cause, test) = (shortened(message, 300), test_label(run, index, locale));
    let line = say!(locale, "Cause: {cause} ({test})", "원인: {cause} ({test})");
    look.write_line(PLAIN, &printable(&line), out)?;
    let trace = card.failed_calls().find_map(|(_, result)| {
        let trace = result.detail.as_ref()?.trace.as_ref()?;
        (wording::message(result, locale)? == message).then_some(trace)
    });
    match trace {
        Some(trace) => transcript::write_quoted(&wording::unquoted(trace, &cause), out),
        None => Ok(()),
    }
}
