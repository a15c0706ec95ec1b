//! Several problems as one HTML page.

use std::io::{self, Write};

use maud::html;

use super::{Section, SetView, overview};
use crate::course::grades::{Status, StudentGrade};
use crate::report::html::{details, page, script, section, table};
use crate::report::look::Look;
use crate::report::{students, wording};
use crate::results::SetKind;
use crate::support::locale::{Locale, say};
use crate::support::text::printable;

pub(crate) fn write_html(view: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let (lead, mut sections) = match view.set.kind {
        SetKind::Assignment => (
            students::counts(view.rows, locale),
            attention(view.rows, locale),
        ),
        SetKind::Repository => (
            overview::counts(view, locale),
            vec![overview::failures(view, locale)],
        ),
    };
    sections.extend(view.left_out(locale));
    sections.retain(|(_, entries)| !entries.is_empty());
    let body = html! {
        p.lead { (lead) }
        @for note in view.notes(locale) { p.note { (printable(&note)) } }
        @if let Some(columns) = view.overview(locale) { .overview { (table(&columns)) } }
        @for (heading, entries) in &sections { (section(heading, entries)) }
        @for (title, problem) in view.detailed() {
            section.problem { h1 { (printable(title)) } (details(problem, locale)) }
        }
        (script())
    };
    writeln!(
        out,
        "{}",
        page(&view.title(locale), locale, body).into_string()
    )
}

fn attention(rows: &[StudentGrade], locale: Locale) -> Vec<Section> {
    let those = |status| {
        let rows = rows.iter().filter(|row| row.status() == status);
        rows.map(|row| [row.label(), wording::note(row, locale)])
            .collect()
    };
    vec![
        (
            say!(locale, "Need a look", "확인 필요"),
            those(Status::Review),
        ),
        (
            say!(locale, "Handed in nothing", "미제출"),
            those(Status::Missing),
        ),
    ]
}
