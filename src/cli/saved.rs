//! `lockjudge report` and `lockjudge compare`, which work on saved results, and `--baseline`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console;
use super::exit::{Exit, Stop};
use super::options::{Common, TableOrJson};
use super::output::Reports;
use crate::encoding::{read_all, unreadable};
use crate::outcome::Run;
use crate::report::{comparison, saved};
use crate::timing::{Comparison, compare};

/// Render saved JSON results, merging several
#[derive(Args)]
#[command(after_help = "Example:\n  lockjudge report results.json -o results.html")]
pub(super) struct Report {
    /// Files written with -o FILE.json, all on the same cases
    #[arg(required = true)]
    results: Vec<PathBuf>,
    #[command(flatten)]
    reports: Reports,
}

/// Show what regressed and what was fixed between two saved results
#[derive(Args)]
#[command(after_help = "Example:\n  lockjudge compare main.json branch.json --threshold 5")]
pub(super) struct Compare {
    old: PathBuf,
    new: PathBuf,
    #[command(flatten)]
    threshold: Threshold,
    #[command(flatten)]
    format: TableOrJson,
}

#[derive(Args)]
struct Threshold {
    /// How much slower a benchmark must be, beyond its noise, to count as a regression
    #[arg(long, default_value = "10", value_name = "PERCENT", value_parser = percent)]
    threshold: f64,
}

fn percent(text: &str) -> Result<f64, String> {
    let number = text.trim_end_matches('%').parse::<f64>().ok().filter(|number| (0.0..=1e6).contains(number));
    number.map(|number| number / 100.0).ok_or_else(|| "expected a percentage of 0 or more".to_owned())
}

#[derive(Args)]
#[command(next_help_heading = "Reports")]
pub(super) struct Baseline {
    /// Compare with these saved results; only regressions then fail
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    #[command(flatten)]
    threshold: Threshold,
}

fn read(path: &Path) -> Result<Run, Stop> {
    let text =
        std::fs::File::open(path).map_err(|error| unreadable(&error)).and_then(|file| read_all(file, 4095 << 20));
    text.and_then(|text| saved::read(&text)).map_err(|cause| Stop::bad_input(format!("{}: {cause}", path.display())))
}

/// Tells of the conditions that differ, and gives the status.
fn conclude(comparison: &Comparison, new: &Run) -> Exit {
    comparison.warnings.iter().for_each(|warning| console::warning(warning));
    if comparison.compared == 0 {
        console::error("the two runs have no case and contestant in common");
        return Exit::BadInput.max(Exit::of(new));
    }
    // Results that are missing could hide a regression.
    let unsound = Some(Exit::of(new)).filter(|&exit| exit > Exit::Failed).unwrap_or(Exit::Passed);
    let misses_expectation = new.scorecards.iter().any(|card| card.entrant.expected.is_some() && card.disappoints());
    if comparison.regressions.is_empty() && !misses_expectation { unsound } else { unsound.max(Exit::Failed) }
}

impl Baseline {
    /// Before the run, so that a bad file wastes no time.
    pub fn read(&self) -> Result<Option<Run>, Stop> {
        self.baseline.as_deref().map(read).transpose()
    }

    /// Writes the reports, then any comparison, and gives the run's status.
    pub fn publish(&self, old: Option<&Run>, run: &Run, reports: &Reports, common: &Common) -> Exit {
        console::judge_errors(run);
        let published = reports.publish(run, common);
        let Some(old) = old else { return published.max(Exit::of(run)) };
        let changes = compare(old, run, self.threshold.threshold);
        let look = console::look(common.locale(), common.quiet);
        let printed = if reports.format.name == "table" {
            console::print(|out| writeln!(out).and_then(|()| comparison::write(&changes, look, out)))
        } else {
            // Standard output stays one document.
            let _ = comparison::write(&changes, look, &mut anstream::stderr());
            Ok(())
        };
        published.max(console::report_stops([printed])).max(conclude(&changes, run))
    }
}

pub(super) fn report(arguments: Report, common: &Common) -> Result<Exit, Stop> {
    arguments.reports.check(arguments.results.iter())?;
    let mut run = read(&arguments.results[0])?;
    for path in &arguments.results[1..] {
        let other = read(path)?;
        let warnings = compare(&run, &other, 0.0).warnings;
        run.merge(other).map_err(|cause| Stop::bad_input(format!("{}: cannot be merged: {cause}", path.display())))?;
        warnings.iter().for_each(|warning| console::warning(&format!("{}: {warning}", path.display())));
    }
    Ok(arguments.reports.publish(&run, common).max(as_saved(Exit::of(&run))))
}

pub(super) fn compare_files(arguments: Compare, common: &Common) -> Result<Exit, Stop> {
    let new = read(&arguments.new)?;
    let changes = compare(&read(&arguments.old)?, &new, arguments.threshold.threshold);
    let look = console::look(common.locale(), common.quiet);
    console::print(|out| {
        if arguments.format.json {
            comparison::write_json(&changes, out)
        } else {
            comparison::write(&changes, look, out)
        }
    })?;
    Ok(as_saved(conclude(&changes, &new)))
}

/// A saved run that was interrupted is an incomplete input; this command was not.
fn as_saved(exit: Exit) -> Exit {
    if exit == Exit::Interrupted { Exit::BadInput } else { exit }
}
