//! Draws a problem's picture with characters.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::columns;
use super::look::{BAD, FAINT, GOOD, HEADING, Look, PLAIN};
use crate::results::picture::{Mark, Panel, Picture, Tone};

const PANEL_GAP: usize = 4;

pub(crate) fn write(picture: &Picture, look: Look, out: &mut dyn Write) -> io::Result<()> {
    for line in [&picture.headline].into_iter().chain(&picture.remarks) {
        writeln!(out, "{line}")?;
    }
    if picture.panels.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let mut rest = &picture.panels[..];
    while !rest.is_empty() {
        let mut used = 0;
        let fitting = rest.iter().take_while(|panel| {
            used += width(panel);
            used <= look.width.unwrap_or(100) + PANEL_GAP
        });
        let beside;
        (beside, rest) = rest.split_at(fitting.count().max(1));
        write_beside(beside, &picture.legend, look, out)?;
    }
    let cells: Vec<_> = picture
        .panels
        .iter()
        .flat_map(|panel| panel.rows.concat())
        .collect();
    let used = picture
        .legend
        .iter()
        .enumerate()
        .filter(|(index, _)| cells.contains(&Some(*index)));
    columns::write_rows(
        used.map(|(_, mark)| [mark.glyph, mark.meaning].map(str::to_owned)),
        look,
        out,
    )
}

fn width(Panel { title, rows }: &Panel) -> usize {
    (2 * rows[0].len() - 1).max(title.width()) + PANEL_GAP
}

fn write_beside(
    panels: &[Panel],
    legend: &[Mark],
    look: Look,
    out: &mut dyn Write,
) -> io::Result<()> {
    let symbol = |cell: &Option<usize>| {
        let Some(mark) = cell.map(|index| &legend[index]) else {
            return " ".to_owned();
        };
        let style = match mark.tone {
            Tone::Plain => PLAIN,
            Tone::Faint => FAINT,
            Tone::Good => GOOD.bold(),
            Tone::Bad => BAD.bold(),
        };
        look.paint(style, mark.glyph)
    };
    let height = panels.iter().map(|panel| panel.rows.len()).max();
    for line in 0..=height.unwrap_or(0) {
        let mut text = String::new();
        for panel in panels {
            let (painted, used) = match line.checked_sub(1).map(|row| panel.rows.get(row)) {
                None => (look.paint(HEADING, panel.title), panel.title.width()),
                Some(Some(row)) => (
                    Vec::from_iter(row.iter().map(symbol)).join(" "),
                    2 * row.len() - 1,
                ),
                Some(None) => (String::new(), 0),
            };
            text.extend([painted, " ".repeat(width(panel) - used)]);
        }
        writeln!(out, "{}", text.trim_end())?;
    }
    writeln!(out)
}
