//! Repeated measurement: taking it, summarising it, and comparing two runs.

mod compare;
mod repeat;
mod statistics;
mod summary;

pub(crate) use compare::{Change, Comparison, Difference, compare, differing_conditions};
pub(crate) use repeat::{Rounds, bench};
pub(crate) use statistics::{Interval, Sample};
pub(crate) use summary::{Standing, by_lock_side, fastest, standings};
