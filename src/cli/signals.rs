//! Ctrl-C. While results are being made it asks the work to stop, so that they can still be printed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::exit::{Exit, Stop};
use crate::interrupt;

static HAS_RESULTS: AtomicBool = AtomicBool::new(false);

pub(super) fn install() -> Result<(), Stop> {
    // A file that outgrows `ulimit -f` is then an error with a message, like a full disk.
    #[cfg(unix)]
    // SAFETY: ignoring a signal installs no code.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    let handler = || {
        if interrupt::request() || !HAS_RESULTS.load(Ordering::SeqCst) {
            std::process::exit(Exit::Interrupted as i32);
        }
    };
    ctrlc::set_handler(handler).map_err(|error| Stop::judge_failed(format!("cannot handle Ctrl-C: {error}")))
}

/// From here on, the first Ctrl-C stops the work gently. A second one still ends the program at once.
pub(super) fn stop_gently() {
    HAS_RESULTS.store(true, Ordering::SeqCst);
}
