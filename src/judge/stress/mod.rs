//! Finds a failing case, shrinks it, and says what is likely wrong.

mod coverage;
mod edits;
mod feedback;
mod fix;
mod gaps;
mod large;
mod mutants;
mod pool;
mod search;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use coverage::Coverage;
pub(crate) use edits::ChangedLine;
pub(crate) use feedback::add_shrunk_cases;
pub(crate) use fix::{Fix, FixSearch, fix};
pub(crate) use gaps::{Demand, GapSearch};
pub(crate) use mutants::Mutants;
pub(crate) use search::{Finding, Manner, Outcome, stress};
