//! Finds a failing case, shrinks it, and says what is likely wrong.

mod edits;
mod fix;
mod pool;
mod search;
mod shrink;

pub(crate) use fix::{ChangedLine, Fix, FixSearch, fix};
pub(crate) use pool::Coverage;
pub(crate) use search::{Finding, Manner, Outcome, stress};
