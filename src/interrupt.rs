//! The process-wide request to stop, raised by Ctrl-C or by the end of a time budget.

use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

const BY_USER: u8 = 1;
const EXPIRED: u8 = 2;

static REASONS: AtomicU8 = AtomicU8::new(0);

/// The user asks all work to stop. Says whether they had asked already.
pub(crate) fn request() -> bool {
    REASONS.fetch_or(BY_USER, Ordering::Relaxed) & BY_USER != 0
}

pub(crate) fn expire_after(budget: Duration) {
    std::thread::spawn(move || {
        std::thread::sleep(budget);
        REASONS.fetch_or(EXPIRED, Ordering::Relaxed);
    });
}

#[inline]
pub(crate) fn requested() -> bool {
    REASONS.load(Ordering::Relaxed) != 0
}

pub(crate) fn by_user() -> bool {
    REASONS.load(Ordering::Relaxed) & BY_USER != 0
}
