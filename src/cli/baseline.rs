//! `--baseline`, and the exit status of a comparison.

use std::io::IsTerminal;
use std::path::PathBuf;

use clap::Args;

use super::console;
use super::exit::ExitStatus;
use super::options::Common;
use super::output::Reports;
use crate::pipeline::{Observer, read_baseline};
use crate::report::wording::CommandMessage;

use crate::judge::compare::{Comparison, compare};
use crate::problem::Problem;
use crate::report::pages::Pages;
use crate::report::{Extras, FormatKind, comparison};
use crate::results::{Invalid, Mode, Results, Scorecard};

#[derive(Args)]
pub(super) struct Threshold {
    /// How much slower a benchmark must be, beyond its noise, to count as a regression
    #[arg(long, default_value = "10", value_name = "PERCENT", value_parser = percent)]
    pub threshold: f64,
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

/// Tells of the conditions that differ, and gives the status.
pub(super) fn conclude(comparison: &Comparison, new: &Results, common: &Common) -> ExitStatus {
    comparison.warnings.iter().for_each(|it| common.warning(it));
    // Results that are missing could hide a regression.
    let unsound = Some(ExitStatus::of(new))
        .filter(|&exit| exit > ExitStatus::Failed)
        .unwrap_or(ExitStatus::Passed);
    let misses_expectation = new
        .cards()
        .any(|card| card.entrant.expected.is_some() && card.disappoints());
    if comparison.regressions.is_empty() && !misses_expectation {
        unsound
    } else {
        unsound.max(ExitStatus::Failed)
    }
}

/// Fails a comparison that compared nothing.
pub(super) fn check_overlap(comparison: &Comparison, common: &Common) -> ExitStatus {
    if comparison.compared > 0 {
        return ExitStatus::Passed;
    }
    common.error(CommandMessage::NothingInCommon);
    ExitStatus::BadInput
}

impl Baseline {
    /// Reads the baseline before the run, so that a bad file wastes no time.
    pub fn read(&self, problem: Option<&dyn Problem>) -> Result<Option<Results>, Invalid> {
        let read = |path| read_baseline(path, problem);
        self.baseline.as_deref().map(read).transpose()
    }

    /// Writes the reports, and then the comparison with `old`, if any. It gives the run's status.
    pub fn publish(
        &self,
        old: Option<&Results>,
        results: &Results,
        reports: &Reports,
        extras: Extras,
        pages: Option<&Pages>,
        common: &Common,
    ) -> ExitStatus {
        // A table of grades on the terminal states the judge's errors itself.
        let is_table = reports.format.kind == FormatKind::Table && std::io::stdout().is_terminal();
        match results {
            Results::One(run) if matches!(run.mode, Mode::Solvers) => {}
            Results::One(run) if matches!(run.mode, Mode::Grading(_)) && is_table => {}
            _ => console::judge_errors(results, common.locale()),
        }
        console::broken_check(results, common.locale());
        let Some(old) = old else {
            return reports
                .publish(results, extras, pages, common)
                .max(ExitStatus::of(results));
        };
        let changes = compare(old, results, self.threshold.threshold);
        let extras = Extras {
            comparison: Some(&changes),
            ..extras
        };
        let published = reports.publish(results, extras, pages, common);
        let look = console::look(common);
        let printed = if reports.format.kind == FormatKind::Table {
            console::print(|out| {
                writeln!(out).and_then(|()| comparison::write(&changes, look, out))
            })
        } else {
            // Standard output stays one document.
            let _ = comparison::write(&changes, look, &mut anstream::stderr());
            Ok(())
        };
        let exit = published.max(console::report_errors([printed], common));
        let exit = exit.max(conclude(&changes, results, common));
        // One shard may hold only new contestants, as long as the others can hold the old ones.
        let is_known = |card: &Scorecard| results.cards().any(|own| own.name == card.name);
        if results.shard().is_some() && !old.cards().any(is_known) {
            return exit;
        }
        exit.max(check_overlap(&changes, common))
    }
}
