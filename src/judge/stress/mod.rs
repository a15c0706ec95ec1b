//! Finds a failing case, shrinks it, and says what is likely wrong.

mod coverage;
mod edits;
mod fix;
mod large;
mod pool;
mod search;
mod shrink;

pub(crate) use coverage::Coverage;
pub(crate) use fix::{ChangedLine, Fix, FixSearch, fix};
pub(crate) use search::{Effort, Finding, Manner, Outcome, stress};
