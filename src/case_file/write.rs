//! Writes generated cases as CSV, TSV, JSON or JSON Lines. A seed's bytes never change.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use crate::support::interrupt;

/// A series of generated cases. Each depends only on its number, so that they can be made in parallel.
pub(crate) trait Series: Sync {
    type Error: Send;

    fn count(&self) -> u64;

    /// So many cases are held in memory at once.
    fn batch(&self) -> usize;

    fn columns(&self) -> Vec<&str>;

    /// Returns the JSON of each column. The last may be left out.
    fn case(&self, number: u64) -> Result<Vec<String>, Self::Error>;

    /// Spells a value as a cell of a table.
    fn cell(&self, json: &str, delimiter: &str) -> String;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CaseFormat {
    Csv,
    Tsv,
    Json,
    JsonLines,
}

impl CaseFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Tsv),
            "json" => Some(Self::Json),
            "jsonl" => Some(Self::JsonLines),
            _ => None,
        }
    }

    fn delimiter(self) -> Option<&'static str> {
        match self {
            Self::Csv => Some(","),
            Self::Tsv => Some("\t"),
            Self::Json | Self::JsonLines => None,
        }
    }
}

/// Why a series was not written whole.
pub(crate) enum Stop<Error> {
    Case(Error),
    Io(io::Error),
    Interrupted,
}

/// Makes the items with the numbers of a series in parallel, and hands them over in order.
/// `finished` counts them.
pub(crate) fn for_each<S: Series, Item: Send>(
    series: &S,
    finished: &AtomicU64,
    make: impl Fn(u64) -> Result<Item, S::Error> + Sync,
    mut take: impl FnMut(Item) -> io::Result<()>,
) -> Result<(), Stop<S::Error>> {
    for first in (0..series.count()).step_by(series.batch()) {
        if interrupt::requested() {
            return Err(Stop::Interrupted);
        }
        let end = series.count().min(first + series.batch() as u64);
        let items: Result<Vec<Item>, _> = (first..end).into_par_iter().map(&make).collect();
        items
            .map_err(Stop::Case)?
            .into_iter()
            .try_for_each(&mut take)
            .map_err(Stop::Io)?;
        finished.store(end, Ordering::Relaxed);
    }
    Ok(())
}

pub(crate) fn write<S: Series>(
    series: &S,
    format: CaseFormat,
    finished: &AtomicU64,
    out: &mut dyn Write,
) -> Result<(), Stop<S::Error>> {
    let columns = series.columns();
    let text = |number| {
        let values = series.case(number)?;
        let Some(delimiter) = format.delimiter() else {
            let members = columns
                .iter()
                .zip(&values)
                .map(|(name, json)| format!("\"{name}\": {json}"));
            let members = Vec::from_iter(members).join(", ");
            return Ok(match (format, number) {
                (CaseFormat::Json, 0) => format!("[\n{{{members}}}"),
                (CaseFormat::Json, _) => format!(",\n{{{members}}}"),
                _ => format!("{{{members}}}\n"),
            });
        };
        let cells = values.iter().map(|json| series.cell(json, delimiter));
        let row = Vec::from_iter(cells).join(delimiter) + "\n";
        Ok(if number == 0 {
            columns.join(delimiter) + "\n" + &row
        } else {
            row
        })
    };
    for_each(series, finished, text, |text: String| {
        out.write_all(text.as_bytes())
    })?;
    if format == CaseFormat::Json {
        writeln!(out, "\n]").map_err(Stop::Io)?;
    }
    Ok(())
}
