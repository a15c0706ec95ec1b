//! Finds a failing case, shrinks it, and says what is likely wrong.

mod diagnose;
mod panel;
mod search;
mod shrink;
mod traits;

pub(crate) use diagnose::{diagnose_class, join_diagnoses};
pub(crate) use search::{before_any_call, stress};

use crate::lock_and_key::puzzle::Puzzle;

/// Whether a puzzle is one that the site could ask, with an answer that nobody disputes.
fn is_fair(puzzle: &Puzzle) -> bool {
    puzzle.is_within_contest() && !crate::lock_and_key::solve::is_contested(puzzle)
}
