//! Ctrl-C. While results are being made it asks the work to stop, so that they can still be printed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::exit::{CommandError, ExitStatus};
use crate::report::wording::CommandMessage;
use crate::support::interrupt;

static HAS_RESULTS: AtomicBool = AtomicBool::new(false);

pub(super) fn install() -> Result<(), CommandError> {
    let handler = || {
        if interrupt::request() || !HAS_RESULTS.load(Ordering::SeqCst) {
            std::process::exit(ExitStatus::Interrupted as i32);
        }
    };
    with_own_settings(|| ctrlc::set_handler(handler))
        .map_err(|error| CommandError::judge_failed(CommandMessage::NoInterruptHandler(error)))
}

/// Replaces the signal settings that the judge has inherited, around the call that installs its handler.
#[cfg(unix)]
fn with_own_settings<T>(install_handler: impl FnOnce() -> T) -> T {
    // SAFETY: these calls install no code, and the set is plain numbers.
    unsafe {
        // A file that outgrows `ulimit -f` is then an error with a message, like a full disk.
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        // While this is ignored, the system discards every child's exit status.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        let none: libc::sigset_t = std::mem::zeroed();
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
        let is_under_nohup = libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN;
        let installed = install_handler();
        if is_under_nohup {
            libc::signal(libc::SIGHUP, libc::SIG_IGN);
        }
        installed
    }
}

#[cfg(not(unix))]
fn with_own_settings<T>(install_handler: impl FnOnce() -> T) -> T {
    install_handler()
}

/// From here on, the first Ctrl-C stops the work gently. A second one still ends the program at once.
pub(super) fn stop_gently() {
    HAS_RESULTS.store(true, Ordering::SeqCst);
}
