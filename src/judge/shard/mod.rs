//! `--shard`: dealing a run's work out, and putting the results together again.

mod deal;
mod error;
mod merge;

pub(super) use deal::{CaseRange, deal};
pub(crate) use error::{Disagreement, MergeError};
pub(crate) use merge::merge;
