//! A page for one student, in Markdown or HTML. It opens with what went wrong, and says nothing of anyone else.

use std::io::{self, Write};

use maud::html;

use super::html::{own_screen, page};
use super::look::Look;
use super::markdown::{escaped, write_card};
use super::screen::total_line;
use super::view::View;
use super::{counterexample, transcript, wording};
use crate::results::Scorecard;
use crate::support::locale::Locale;
use crate::support::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageFormat {
    Markdown,
    Html,
}

impl PageFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::Html => "html",
        }
    }

    pub fn render(self, view: &View, card: &Scorecard, locale: Locale) -> Vec<u8> {
        let mut bytes = Vec::new();
        let written = match self {
            Self::Markdown => write_markdown(view, card, locale, &mut bytes),
            Self::Html => write_html(view, card, locale, &mut bytes),
        };
        written.expect("writing to memory cannot fail");
        bytes
    }
}

fn title(card: &Scorecard) -> String {
    match &card.entrant.student {
        Some(student) => format!("{}: {}", student.name, card.name),
        None => card.name.clone(),
    }
}

fn problem_line(view: &View, locale: Locale) -> String {
    format!(
        "{}: {}",
        locale.pick("Problem", "문제"),
        view.problem.title(locale)
    )
}

/// Returns the message of a failure, and then the smallest failing case.
fn what_went_wrong(view: &View, card: &Scorecard, locale: Locale) -> io::Result<String> {
    let (look, mut text) = (Look::brief(locale), Vec::new());
    transcript::write(view.run, card, None, look, &mut text)?;
    counterexample::write_smallest(view, card, None, look, &mut text)?;
    Ok(String::from_utf8_lossy(&text).trim_start().to_owned())
}

fn write_markdown(
    view: &View,
    card: &Scorecard,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "# {}\n\n{}",
        escaped(&title(card)),
        total_line(card, locale)
    )?;
    writeln!(out, "\n{}", escaped(&problem_line(view, locale)))?;
    if let Some(taken) = wording::taken(card, locale) {
        writeln!(
            out,
            "\n{}: {taken}",
            locale.pick("What was graded", "채점한 부분")
        )?;
    }
    let wrong = what_went_wrong(view, card, locale)?;
    if !wrong.is_empty() {
        writeln!(
            out,
            "\n## {}\n",
            locale.pick("What went wrong", "무엇이 틀렸나")
        )?;
        for line in wrong.lines() {
            writeln!(out, "{}", format!("    {line}").trim_end())?;
        }
    }
    writeln!(out, "\n## {}\n", locale.pick("All results", "전체 결과"))?;
    write_card(view.run, card, locale, out)
}

fn write_html(
    view: &View,
    card: &Scorecard,
    locale: Locale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let wrong = what_went_wrong(view, card, locale)?;
    let body = html! {
        p.lead { (total_line(card, locale)) }
        p { (printable(&problem_line(view, locale))) }
        @if !wrong.is_empty() { h2 { (locale.pick("What went wrong", "무엇이 틀렸나")) } pre { (wrong) } }
        @if let Some(source) = &card.entrant.source {
            h2 { (locale.pick("Your source", "제출한 코드")) }
            @if let Some(taken) = wording::taken(card, locale) {
                p { (locale.pick("What was graded", "채점한 부분")) ": " (taken) }
            }
            .scroll { table.source { @for (line, number) in source.lines().zip(1..) {
                tr { th scope="row" { (number) } td { (printable(&line.replace('\t', "    "))) } }
            } } }
        }
        h2 { (locale.pick("All results", "전체 결과")) }
        (own_screen(view.run, card, locale))
    };
    writeln!(out, "{}", page(&title(card), locale, body).into_string())
}
