//! Several problems for a terminal, and as Markdown.

use std::io::{self, Write};

use super::{Section, SetView, overview};
use crate::report::look::{BAD, GOOD, HEADING, Look, NOTICE};
use crate::report::markdown::{self, escaped};
use crate::report::{columns, table};
use crate::results::SetKind;
use crate::support::text::printable;

/// What matters most comes last, where the eye falls.
pub(crate) fn write_table(view: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    let write_sections = |sections: Vec<Section>, out: &mut dyn Write| {
        sections.into_iter().try_for_each(|(heading, entries)| {
            look.write_heading(&heading, out)?;
            columns::write_rows(entries, look, out)
        })
    };
    if view.set.kind == SetKind::Assignment {
        for (place, (title, problem)) in view.detailed().enumerate() {
            write!(out, "{}", if place == 0 { "" } else { "\n" })?;
            look.write_line(HEADING, &format!("== {} ==", printable(title)), out)?;
            table::write(problem, look, out)?;
        }
        write_sections(view.left_out(locale), out)?;
        if let Some(students) = view.overview(locale) {
            look.write_heading(&format!("== {} ==", printable(&view.title(locale))), out)?;
            columns::write(&students, look, out)?;
        }
    } else {
        if let Some(solutions) = view.overview(locale).filter(|_| !look.quiet) {
            columns::write(&solutions, look, out)?;
        }
        write_sections(view.left_out(locale), out)?;
        let (heading, failures) = overview::failures(view, locale);
        if !failures.is_empty() {
            look.write_heading(&heading, out)?;
        }
        for [name, why] in &failures {
            writeln!(out, "{}", printable(&format!("{name}: {why}")))?;
        }
        writeln!(out)?;
        let style = if failures.is_empty() { GOOD } else { BAD };
        look.write_line(style, &overview::counts(view, locale), out)?;
    }
    let notes = view.notes(locale);
    notes
        .iter()
        .try_for_each(|note| look.write_line(NOTICE, &printable(note), out))
}

pub(crate) fn write_markdown(view: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let locale = look.locale;
    writeln!(out, "# {}\n", escaped(&view.title(locale)))?;
    if let Some(comparison) = view.comparison {
        markdown::write_comparison(comparison, locale, out)?;
    }
    let mut sections = view.left_out(locale);
    if view.set.kind == SetKind::Repository {
        writeln!(out, "{}\n", overview::counts(view, locale))?;
        sections.insert(0, overview::failures(view, locale));
    }
    if let Some(columns) = view.overview(locale) {
        markdown::write_columns(&columns, out)?;
    }
    for note in view.notes(locale) {
        writeln!(out, "\n{}", escaped(&note))?;
    }
    for (heading, entries) in sections
        .into_iter()
        .filter(|(_, entries)| !entries.is_empty())
    {
        markdown::write_section(&heading, &entries, out)?;
    }
    for (title, problem) in view.detailed() {
        writeln!(out, "\n## {}\n", escaped(title))?;
        markdown::write(problem, look, out)?;
    }
    Ok(())
}
