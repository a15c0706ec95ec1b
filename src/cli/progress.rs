//! A progress bar on standard error, for runs that turn out to be long.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const TICK: Duration = Duration::from_millis(100);
/// A run that ends sooner shows no bar, which would only flicker.
const DELAY: Duration = Duration::from_millis(400);

/// Runs `work`, which counts towards `total`.
pub(super) fn with_bar<T>(total: usize, work: impl FnOnce(&AtomicU64) -> T) -> T {
    let finished = &AtomicU64::new(0);
    if !io::stderr().is_terminal() {
        return work(finished);
    }
    thread::scope(|scope| {
        let (_running, ended) = mpsc::channel::<()>();
        // Where no thread can be had, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let style = ProgressStyle::with_template(
                "[{wide_bar}] {human_pos}/{human_len}  {elapsed}  ETA {eta}",
            );
            let bar =
                ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
            bar.set_style(style.expect("the template is valid").progress_chars("=> "));
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() && bar.elapsed() > DELAY {
                    // Results from a journal say nothing of the pace.
                    bar.reset_eta();
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_position(finished.load(Ordering::Relaxed));
                bar.tick();
            }
            bar.finish_and_clear();
        });
        work(finished)
    })
}
