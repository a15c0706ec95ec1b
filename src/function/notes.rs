//! Finds what a report must say about a function problem's cases.

use super::definition::Definition;
use super::families::{Part, empty_part};
use super::ladder;
use crate::results::{Cause, ExampleEvidence, Run};

/// What a reader must know about a suite before trusting a score or a time.
pub(crate) enum SuiteNote {
    OnlyExamples,
    /// There are only so many cases, which may be the examples.
    FewCases(usize),
    /// `efficiency_share` is set, and this part has no case that counts.
    EmptyPart(Part),
    Ladder {
        rungs: usize,
        largest: usize,
    },
    LadderFailed(Cause),
    TooSmallToTime {
        largest: usize,
    },
}

pub(super) fn of_run(definition: &Definition, run: &Run) -> Vec<SuiteNote> {
    let cases = &*run.cases;
    let mut notes = Vec::from_iter(run.example_evidence.map(|evidence| match evidence {
        ExampleEvidence::Statement | ExampleEvidence::Marked => SuiteNote::OnlyExamples,
        ExampleEvidence::FewCases => SuiteNote::FewCases(cases.len()),
    }));
    let share = definition.efficiency_share;
    let empty = share.and_then(|share| empty_part(cases, share));
    notes.extend(empty.map(SuiteNote::EmptyPart));
    if run.rounds().is_some() {
        notes.extend(ladder::notes(cases));
    }
    notes
}
