//! A progress bar on standard error, for runs that turn out to be long.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{FormattedDuration, HumanCount, ProgressBar};

const TICK: Duration = Duration::from_millis(100);
/// A run that ends sooner shows no bar, which would only flicker.
const DELAY: Duration = Duration::from_millis(400);
const BAR_WIDTH: usize = 24;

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
            if ended.recv_timeout(DELAY) != Err(RecvTimeoutError::Timeout) {
                return;
            }
            // Results from a journal say nothing of the pace, so the estimate starts after them.
            let pace = ProgressBar::hidden()
                .with_position(finished.load(Ordering::Relaxed))
                .with_elapsed(DELAY);
            pace.set_length(total as u64);
            pace.reset_eta();
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                pace.set_position(finished.load(Ordering::Relaxed));
                draw(&line(&pace, total));
            }
            draw("");
        });
        work(finished)
    })
}

/// Wipes the bar, so that a message can take its line. The next tick draws it again.
pub(super) fn clear() {
    if io::stderr().is_terminal() {
        draw("");
    }
}

fn line(pace: &ProgressBar, total: usize) -> String {
    let bar = "=".repeat((BAR_WIDTH * pace.position() as usize / total.max(1)).min(BAR_WIDTH));
    let (done, total) = (HumanCount(pace.position()), HumanCount(total as u64));
    let (elapsed, left) = (
        FormattedDuration(pace.elapsed()),
        FormattedDuration(pace.eta()),
    );
    format!("[{bar:BAR_WIDTH$}] {done}/{total}  {elapsed}  ETA {left}")
}

/// The line is never filled to its end, as indicatif's own drawing would. The echo of Ctrl-C would then
/// start a new line, and leave the bar behind.
fn draw(text: &str) {
    let room = stderr_width().unwrap_or(80).saturating_sub(5);
    let _ = write!(
        anstream::AutoStream::always(io::stderr()),
        "\r{text:.room$}\x1b[K"
    );
}

pub(super) fn stderr_width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stderr()).map(|(width, _)| width.0.into())
}
