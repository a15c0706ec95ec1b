//! `--watch`. Paths are polled by name, so a save by rename counts, and so does a network drive.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::console;
use super::exit::{CommandError, ExitStatus};
use super::options::Common;
use crate::pipeline::Observer;
use crate::problem::Loaded;
use crate::report::wording::CommandMessage;

use crate::results::{Cases, Run, Scorecard};
use crate::support::interrupt;
use crate::support::listing::stamps;

const POLL: Duration = Duration::from_millis(120);

/// What one pass leaves for the next.
#[derive(Default)]
pub(super) struct Memory {
    /// The identities of the inputs that failed.
    failed: HashSet<String>,
    /// Files that were read without being named, such as a manifest's grids.
    files: Vec<PathBuf>,
}

impl Memory {
    /// Notes the files that were read, and returns the cases with the last failures first.
    pub fn failures_first(&mut self, Loaded { cases, files, .. }: &Loaded) -> Arc<dyn Cases> {
        self.files.clone_from(files);
        if self.failed.is_empty() {
            return Arc::clone(cases);
        }
        let mut order = Vec::from_iter(cases.indices());
        order.sort_by_cached_key(|&index| {
            let input = cases.input(index);
            (
                input.is_efficiency(),
                !self.failed.contains(&input.identity()),
            )
        });
        cases.reordered(&order)
    }

    pub fn remember(&mut self, run: &Run) {
        // A failure outside `solution` says nothing about the cases, so the earlier ones are kept.
        if run.scorecards.iter().any(Scorecard::was_called) {
            let failures = run.scorecards.iter().flat_map(Scorecard::failed_calls);
            self.failed = failures
                .map(|(index, _)| run.cases.input(index).identity())
                .collect();
        }
    }
}

/// Runs `pass` now and after every change below `inputs`, until Ctrl-C. A pass that cannot start does not end it.
pub(super) fn forever(
    inputs: &[PathBuf],
    outputs: &[PathBuf],
    common: &Common,
    mut pass: impl FnMut(&mut Memory) -> Result<ExitStatus, CommandError>,
) -> Result<ExitStatus, CommandError> {
    if inputs.is_empty() || inputs.iter().any(|path| path == Path::new("-")) {
        return Err(CommandError::bad_input(CommandMessage::NothingToWatch));
    }
    let mut memory = Memory::default();
    loop {
        // Taken before the pass, so that a save during it is not missed.
        let before = stamps(inputs, outputs);
        console::report_errors([pass(&mut memory).map(drop)], common);
        let mut last = stamps(&memory.files, outputs);
        last.extend(before);
        common.note(CommandMessage::Watching);
        let mut has_changed = false;
        loop {
            if interrupt::requested() {
                return Ok(ExitStatus::Interrupted);
            }
            std::thread::sleep(POLL);
            let now = stamps(inputs.iter().chain(&memory.files), outputs);
            // An editor may save in several steps, so the files must also have settled.
            if has_changed && now == last {
                break;
            }
            has_changed |= now != last;
            last = now;
        }
    }
}
