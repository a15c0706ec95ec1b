//! `--shard`: dealing a run's work out, and putting the results together again.

mod deal;
mod merge;

pub(crate) use deal::deal;
pub(crate) use merge::merge;
