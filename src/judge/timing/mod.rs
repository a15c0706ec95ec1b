//! Repeated measurement: taking it, and summarising it.

mod repeat;
mod statistics;
mod summary;

pub(crate) use repeat::{Rounds, repeat};
pub(super) use statistics::Times;
pub(crate) use statistics::{Interval, Pairing, Sample};
pub(crate) use summary::{Standing, by_size, fastest, standings};
