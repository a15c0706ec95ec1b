//! The process-wide request to stop, raised by Ctrl-C, by the end of a time budget, or by a failing journal.

use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

const BY_USER: u8 = 1;
const BY_JUDGE: u8 = 2;

static REASONS: AtomicU8 = AtomicU8::new(0);

/// Records that the user asks all work to stop, and says whether they had asked already.
pub(crate) fn request() -> bool {
    REASONS.fetch_or(BY_USER, Ordering::Relaxed) & BY_USER != 0
}

pub(crate) fn give_up() {
    REASONS.fetch_or(BY_JUDGE, Ordering::Relaxed);
}

pub(crate) fn expire_after(budget: Duration) -> std::io::Result<()> {
    let timer = std::thread::Builder::new().spawn(move || {
        std::thread::sleep(budget);
        give_up();
    });
    timer.map(drop)
}

#[inline]
pub(crate) fn requested() -> bool {
    REASONS.load(Ordering::Relaxed) != 0
}

pub(crate) fn by_user() -> bool {
    REASONS.load(Ordering::Relaxed) & BY_USER != 0
}
