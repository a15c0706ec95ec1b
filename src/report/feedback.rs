//! A page for one student, in Markdown or HTML. It opens with the grade, and says nothing of anyone else.

use std::io::{self, Write};

use maud::{Markup, html};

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

/// What a page says.
pub(super) struct Feedback<'a> {
    pub title: String,
    /// The recorded grade, if there is one.
    pub grade: Option<String>,
    /// Each line explains that grade.
    pub reasons: Vec<String>,
    pub files: Vec<(&'a View<'a>, &'a Scorecard)>,
    /// Each file stands under its problem's title.
    pub is_of_a_set: bool,
}

impl PageFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::Html => "html",
        }
    }

    pub(super) fn render(self, feedback: &Feedback, locale: Locale) -> Vec<u8> {
        let mut bytes = Vec::new();
        let written = match self {
            Self::Markdown => write_markdown(feedback, locale, &mut bytes),
            Self::Html => writeln!(bytes, "{}", draw(feedback, locale).into_string()),
        };
        written.expect("writing to memory cannot fail");
        bytes
    }
}

impl Feedback<'_> {
    /// Returns the lines under a file's total.
    fn facts(&self, view: &View, card: &Scorecard, locale: Locale) -> Vec<String> {
        let named = match self.is_of_a_set {
            true => format!("{}: {}", locale.pick("File", "파일"), card.name),
            false => format!(
                "{}: {}",
                locale.pick("Problem", "문제"),
                view.problem.title(locale)
            ),
        };
        let taken = wording::taken(card, locale);
        let taken =
            taken.map(|it| format!("{}: {it}", locale.pick("What was graded", "채점한 부분")));
        [named].into_iter().chain(taken).collect()
    }
}

/// Returns the message of a failure, and then the smallest failing case.
fn what_went_wrong(view: &View, card: &Scorecard, locale: Locale) -> String {
    let (look, mut text) = (Look::brief(locale), Vec::new());
    transcript::write(view.run, card, None, look, &mut text)
        .and_then(|()| counterexample::write_smallest(view, card, None, look, &mut text))
        .expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).trim_start().to_owned()
}

fn write_markdown(feedback: &Feedback, locale: Locale, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# {}", escaped(&feedback.title))?;
    if let Some(grade) = &feedback.grade {
        writeln!(out, "\n**{}**", escaped(grade))?;
    }
    for (place, reason) in feedback.reasons.iter().enumerate() {
        let gap = if place == 0 { "\n" } else { "" };
        writeln!(out, "{gap}- {}", escaped(reason))?;
    }
    let level = if feedback.is_of_a_set { "###" } else { "##" };
    for &(view, card) in &feedback.files {
        if feedback.is_of_a_set {
            writeln!(out, "\n## {}", escaped(&view.problem.title(locale)))?;
        }
        writeln!(out, "\n{}", total_line(card, locale))?;
        for fact in feedback.facts(view, card, locale) {
            writeln!(out, "\n{}", escaped(&fact))?;
        }
        let wrong = what_went_wrong(view, card, locale);
        if !wrong.is_empty() {
            writeln!(
                out,
                "\n{level} {}\n",
                locale.pick("What went wrong", "무엇이 틀렸나")
            )?;
        }
        for line in wrong.lines() {
            writeln!(out, "{}", format!("    {line}").trim_end())?;
        }
        writeln!(
            out,
            "\n{level} {}\n",
            locale.pick("All results", "전체 결과")
        )?;
        write_card(view.run, card, locale, out)?;
    }
    Ok(())
}

fn draw(feedback: &Feedback, locale: Locale) -> Markup {
    let body = html! {
        @if let Some(grade) = &feedback.grade { p.lead { b { (printable(grade)) } } }
        @if !feedback.reasons.is_empty() { ul { @for reason in &feedback.reasons { li { (printable(reason)) } } } }
        @for &(view, card) in &feedback.files {
            section.problem[feedback.is_of_a_set] {
                @if feedback.is_of_a_set { h1 { (printable(&view.problem.title(locale))) } }
                p.lead { (total_line(card, locale)) }
                @for fact in feedback.facts(view, card, locale) { p { (printable(&fact)) } }
                (draw_file(view, card, locale))
            }
        }
    };
    page(&feedback.title, locale, body)
}

fn draw_file(view: &View, card: &Scorecard, locale: Locale) -> Markup {
    let wrong = what_went_wrong(view, card, locale);
    html! {
        @if !wrong.is_empty() { h2 { (locale.pick("What went wrong", "무엇이 틀렸나")) } pre { (wrong) } }
        @if let Some(source) = &card.entrant.source {
            h2 { (locale.pick("Your source", "제출한 코드")) }
            .scroll { table.source { @for (line, number) in source.lines().zip(1..) {
                tr { th scope="row" { (number) } td { (printable(&line.replace('\t', "    "))) } }
            } } }
        }
        h2 { (locale.pick("All results", "전체 결과")) }
        (own_screen(view.run, card, locale))
    }
}
