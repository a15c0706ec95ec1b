//! A page for one student, in Markdown. It says nothing of anyone else.

use std::io::{self, Write};

use super::counterexample;
use super::look::Look;
use super::markdown::{escaped, write_card};
use super::screen::total_line;
use super::view::View;
use super::wording;
use crate::results::Scorecard;
use crate::support::locale::Locale;

pub(crate) fn write(
    view: &View,
    card: &Scorecard,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let student = card
        .entrant
        .student
        .as_ref()
        .map(|student| format!("{}: ", escaped(&student.name)))
        .unwrap_or_default();
    writeln!(
        out,
        "# {student}{}\n\n{}",
        escaped(&card.name),
        total_line(card, locale)
    )?;
    if let Some(taken) = wording::taken(&card.entrant, locale) {
        writeln!(
            out,
            "\n{}: {taken}",
            locale.pick("What was graded", "채점한 부분")
        )?;
    }
    let mut smallest = Vec::new();
    counterexample::write_smallest(view, card, Look::plain(locale), &mut smallest)?;
    if !smallest.is_empty() {
        writeln!(
            out,
            "\n## {}",
            locale.pick("What went wrong", "무엇이 틀렸나")
        )?;
        String::from_utf8_lossy(&smallest)
            .lines()
            .try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))?;
    }
    writeln!(out, "\n## {}\n", locale.pick("All results", "전체 결과"))?;
    write_card(view.run, card, locale, out)
}
