//! How the pipeline makes itself heard without printing.

use std::sync::atomic::AtomicU64;

use crate::support::locale::Worded;

/// An observer hears at once of what does not stop the work, since a run can be long.
pub(crate) trait Observer {
    fn error(&self, what: impl Worded);

    fn warning(&self, what: impl Worded);

    fn note(&self, what: impl Worded);

    /// An aside is a note that `--quiet` leaves out.
    fn aside(&self, what: impl Worded);

    /// From here on, programs may be running and results may exist, so an interruption must be gentle.
    fn work_begins(&self);

    /// Runs `work`, which counts towards `total`.
    fn counting<T>(&self, total: usize, work: impl FnOnce(&AtomicU64) -> T) -> T;
}
