//! The last lines of a failing `grade`, since the screen's own score has scrolled away by then.

use std::io::{self, Write};

use super::look::{BAD, Look};
use super::screen::{skipped, test_label};
use super::summary::mismatch;
use super::view::smallest_failure;
use super::{numbers, wording};
use crate::results::{Run, Scorecard};
use crate::support::locale::{Locale, say};
use crate::support::text::{printable, shortened};

pub(super) fn write(
    run: &Run,
    card: &Scorecard,
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let locale = look.locale;
    let Some(cause) = cause(run, card, locale) else {
        return Ok(());
    };
    let cause = printable(&shortened(&cause, 300)).into_owned();
    writeln!(out, "\n{}", say!(locale, "Cause: {cause}", "원인: {cause}"))?;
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
    writeln!(out, "{}", look.paint(BAD, &line))
}

fn cause(run: &Run, card: &Scorecard, locale: Locale) -> Option<String> {
    let Some((index, result)) = smallest_failure(run, card) else {
        let (_, result) = card.failures().next()?;
        return wording::message(result, locale);
    };
    let mistake = card
        .diagnosis
        .text(locale)
        .filter(|_| card.diagnosis.mistake.is_some());
    if let Some(mistake) = mistake {
        return Some(say!(locale, "it {mistake}", "{mistake}"));
    }
    let what = wording::message(result, locale).unwrap_or_else(|| mismatch(result, locale));
    Some(format!("{what} ({})", test_label(run, index, locale)))
}
