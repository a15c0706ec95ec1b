//! The process-wide request to stop, raised by Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// Asks all work to stop, and says whether that had been asked already.
pub(crate) fn request() -> bool {
    REQUESTED.swap(true, Ordering::Relaxed)
}

#[inline]
pub(crate) fn requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}
