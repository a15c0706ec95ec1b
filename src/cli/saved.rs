//! `lockjudge report` and `lockjudge compare`, which work on saved results, and `--baseline`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::exit::{CommandError, ExitStatus};
use super::options::{Common, TableOrJson};
use super::output::Reports;
use super::{console, feedback};
use crate::judge::shard;
use crate::judge::timing::{Comparison, compare, differing_conditions};
use crate::report::{comparison, saved};
use crate::results::{Run, Scorecard};
use crate::support::encoding::{read_all, unreadable};

/// Render saved JSON results, merging several
#[derive(Args)]
#[command(after_help = "\
Examples:
  lockjudge report results.json -o results.html   another format, without running anything
  lockjudge report shard-*.json -o grades.csv     the whole run, from its shards")]
pub(super) struct Report {
    /// Files written with -o FILE.json, all on the same cases; or every shard of one run
    #[arg(required = true)]
    results: Vec<PathBuf>,
    /// Write a page for each submission into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[command(flatten)]
    reports: Reports,
}

/// Show what regressed and what was fixed between two saved results
#[derive(Args)]
#[command(
    after_help = "Examples:\n  lockjudge compare main.json branch.json\n  lockjudge compare old-bench.json new-bench.json --threshold 5"
)]
pub(super) struct Compare {
    /// Results saved with -o FILE.json
    old: PathBuf,
    /// The later results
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
    let number = text
        .trim_end_matches('%')
        .parse::<f64>()
        .ok()
        .filter(|number| (0.0..=1e6).contains(number));
    number
        .map(|number| number / 100.0)
        .ok_or_else(|| "expected a percentage of 0 or more".to_owned())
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

fn read(path: &Path) -> Result<Run, CommandError> {
    let text = std::fs::File::open(path)
        .map_err(|error| unreadable(&error))
        .and_then(|file| read_all(file, 4095 << 20));
    text.and_then(|text| saved::read(&text))
        .map_err(|cause| CommandError::bad_input(format!("{}: {cause}", path.display())))
}

/// Tells of the conditions that differ, and gives the status.
fn conclude(comparison: &Comparison, new: &Run, may_share_nothing: bool) -> ExitStatus {
    comparison
        .warnings
        .iter()
        .for_each(|warning| console::warning(warning));
    if comparison.compared == 0 && !may_share_nothing {
        console::error("the two runs have no case and contestant in common");
        return ExitStatus::BadInput.max(ExitStatus::of(new));
    }
    // Results that are missing could hide a regression.
    let unsound = Some(ExitStatus::of(new))
        .filter(|&exit| exit > ExitStatus::Failed)
        .unwrap_or(ExitStatus::Passed);
    let misses_expectation = new
        .scorecards
        .iter()
        .any(|card| card.entrant.expected.is_some() && card.disappoints());
    if comparison.regressions.is_empty() && !misses_expectation {
        unsound
    } else {
        unsound.max(ExitStatus::Failed)
    }
}

impl Baseline {
    /// Before the run, so that a bad file wastes no time.
    pub fn read(&self) -> Result<Option<Run>, CommandError> {
        self.baseline.as_deref().map(read).transpose()
    }

    /// Writes the reports, then any comparison, and gives the run's status.
    pub fn publish(
        &self,
        old: Option<&Run>,
        run: &Run,
        reports: &Reports,
        common: &Common,
    ) -> ExitStatus {
        console::judge_errors(run, common.locale());
        let published = reports.publish(run, common);
        let Some(old) = old else {
            return published.max(ExitStatus::of(run));
        };
        let changes = compare(old, run, self.threshold.threshold);
        let look = console::look(common.locale(), common.quiet);
        let printed = if reports.format.name == "table" {
            console::print(|out| {
                writeln!(out).and_then(|()| comparison::write(&changes, look, out))
            })
        } else {
            // Standard output stays one document.
            let _ = comparison::write(&changes, look, &mut anstream::stderr());
            Ok(())
        };
        // One shard may hold only new contestants, as long as the others can hold the old ones.
        let is_known = |card: &Scorecard| run.scorecards.iter().any(|own| own.name == card.name);
        let others_may_share = run.shard.is_some() && !old.scorecards.iter().any(is_known);
        published
            .max(console::report_errors([printed]))
            .max(conclude(&changes, run, others_may_share))
    }
}

pub(super) fn report(arguments: Report, common: &Common) -> Result<ExitStatus, CommandError> {
    arguments.reports.check(arguments.results.iter())?;
    let run = match merged(&arguments.results) {
        Ok(run) => run,
        Err(faults) => {
            return Ok(console::report_errors(
                faults
                    .into_iter()
                    .map(|fault| Err(CommandError::bad_input(fault))),
            ));
        }
    };
    let names: Vec<String> = run
        .scorecards
        .iter()
        .map(|card| card.name.clone())
        .collect();
    let pages = arguments
        .feedback
        .map(|folder| feedback::plan(&folder, &names, arguments.results.iter()))
        .transpose()?;
    let pages_written = feedback::write(&run, &pages.unwrap_or_default(), common.locale());
    Ok(arguments
        .reports
        .publish(&run, common)
        .max(pages_written)
        .max(as_saved(ExitStatus::of(&run))))
}

/// Shards make one run first. An error is one line for each fault.
fn merged(paths: &[PathBuf]) -> Result<Run, Vec<String>> {
    let (mut runs, mut faults) = (Vec::new(), Vec::new());
    for path in paths {
        match read(path) {
            Ok(run) => runs.push((path.display().to_string(), run)),
            Err(stop) => faults.push(stop.message),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let warnings = unlike_conditions(&runs);
    let (shards, mut wholes): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|(_, run)| run.shard.is_some());
    if !shards.is_empty() {
        wholes.insert(0, (String::new(), shard::merge(shards)?));
    }
    let mut wholes = wholes.into_iter();
    let (_, mut run) = wholes.next().expect("clap requires a file");
    for (file, other) in wholes {
        run.merge(other)
            .map_err(|cause| vec![format!("{file}: cannot be merged: {cause}")])?;
    }
    warnings
        .iter()
        .for_each(|warning| console::warning(warning));
    Ok(run)
}

/// How each run that did any work differs from the first that did.
fn unlike_conditions(runs: &[(String, Run)]) -> Vec<String> {
    let mut busy = runs.iter().filter(|(_, run)| !run.scorecards.is_empty());
    let Some((first_file, first)) = busy.next() else {
        return Vec::new();
    };
    busy.flat_map(|(file, run)| {
        differing_conditions(
            first,
            run,
            [&format!("in {first_file}"), &format!("in {file}")],
        )
    })
    .collect()
}

pub(super) fn compare_files(
    arguments: Compare,
    common: &Common,
) -> Result<ExitStatus, CommandError> {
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
    Ok(as_saved(conclude(&changes, &new, false)))
}

/// A saved run that was interrupted is an incomplete input; this command was not.
fn as_saved(exit: ExitStatus) -> ExitStatus {
    if exit == ExitStatus::Interrupted {
        ExitStatus::BadInput
    } else {
        exit
    }
}
