//! `--shard`: dealing a run's work out, and putting the results together again.

mod deal;
mod merge;

pub(super) use deal::{CaseRange, deal};
pub(crate) use merge::merge;
