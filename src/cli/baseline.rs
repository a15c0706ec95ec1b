//! `--baseline`, and the exit status of a comparison.

use std::path::PathBuf;

use clap::Args;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::options::Common;
use super::output::Reports;
use super::problem::read_results;
use crate::judge::compare::{Comparison, compare};
use crate::problem::Problem;
use crate::report::{FormatKind, comparison};
use crate::results::{Run, Scorecard};
use crate::support::locale::Locale;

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
pub(super) fn conclude(
    comparison: &Comparison,
    new: &Run,
    may_share_nothing: bool,
    locale: Locale,
) -> ExitStatus {
    comparison
        .warnings
        .iter()
        .for_each(|warning| console::warning(warning.text(locale)));
    if comparison.compared == 0 && !may_share_nothing {
        console::error(locale.pick(
            "the two runs have no case and contestant in common",
            "두 실행에 공통된 테스트와 풀이가 없습니다",
        ));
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
    /// Reads the baseline before the run, so that a bad file wastes no time.
    pub fn read(&self, problem: &dyn Problem) -> Result<Option<Run>, CommandError> {
        let Some(path) = &self.baseline else {
            return Ok(None);
        };
        let (run, _) = read_results(path)?;
        run.check_same_problem(&problem.saved())
            .map_err(|cause| CommandError::bad_input(format!("{}: {cause}", path.display())))?;
        Ok(Some(run))
    }

    pub fn compare(&self, old: Option<&Run>, run: &Run) -> Option<Comparison> {
        Some(compare(old?, run, self.threshold.threshold))
    }

    /// Writes the comparison, if there is a baseline, and gives the run's status.
    pub fn conclude(
        &self,
        old: Option<&Run>,
        changes: Option<Comparison>,
        run: &Run,
        reports: &Reports,
        common: &Common,
    ) -> ExitStatus {
        let Some((old, changes)) = old.zip(changes) else {
            return ExitStatus::of(run);
        };

        let look = console::look(common.locale(), common.quiet);
        let printed = if reports.format.kind == FormatKind::Table {
            console::print(|out| {
                writeln!(out).and_then(|()| comparison::write(&changes, look, out))
            })
        } else {
            // Standard output stays one document.
            let _ = comparison::write(&changes, look, &mut anstream::stderr());
            Ok(())
        };
        // One shard may hold only new contestants, as long as the others can hold the old ones.
        let is_known = |card: &Scorecard| run.has_contestant(&card.name);
        let others_may_share = run.shard.is_some() && !old.scorecards.iter().any(is_known);
        console::report_errors([printed]).max(conclude(
            &changes,
            run,
            others_may_share,
            common.locale(),
        ))
    }
}
