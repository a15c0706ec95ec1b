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

/// It shows no progress and no asides, for one of many pieces of work under a single progress bar.
pub(super) struct Uncounted<'a, O>(pub &'a O);

impl<O: Observer> Observer for Uncounted<'_, O> {
    fn error(&self, what: impl Worded) {
        self.0.error(what);
    }

    fn warning(&self, what: impl Worded) {
        self.0.warning(what);
    }

    fn note(&self, what: impl Worded) {
        self.0.note(what);
    }

    fn aside(&self, _: impl Worded) {}

    fn work_begins(&self) {
        self.0.work_begins();
    }

    fn counting<T>(&self, _: usize, work: impl FnOnce(&AtomicU64) -> T) -> T {
        work(&AtomicU64::new(0))
    }
}
