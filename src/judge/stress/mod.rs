//! Finds a failing case, shrinks it, and says what is likely wrong.

mod pool;
mod search;
mod shrink;

pub(crate) use search::{Finding, Manner, Outcome, stress};
