//! Times work in this process, without the time in which its thread only waited for a core.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// Asking the kernel takes microseconds, so a wait that is shorter than this is not looked for.
const SHORTEST_WAIT: Duration = Duration::from_micros(500);

#[derive(Clone, Copy)]
pub(crate) struct Stopwatch {
    start: Instant,
    before: WaitSample,
}

/// A `WaitSample` says how long a thread had waited for a core, in all, at one moment.
#[derive(Clone, Copy)]
struct WaitSample {
    thread: i32,
    at: Instant,
    waited: Duration,
}

impl Stopwatch {
    #[inline]
    pub fn start() -> Self {
        thread_local!(static LATEST: Cell<Option<WaitSample>> = const { Cell::new(None) });
        let start = Instant::now();
        if let Some(before) = LATEST.get().filter(|it| start < it.at + SHORTEST_WAIT) {
            return Self { start, before };
        }
        let before = WaitSample::of(scheduler::this_thread());
        LATEST.set(Some(before));
        Self {
            start: Instant::now(),
            before,
        }
    }

    /// Any thread may ask. The waits that are left out are those of the thread that started it.
    #[inline]
    pub fn elapsed(&self) -> Duration {
        let elapsed = self.start.elapsed();
        if elapsed < SHORTEST_WAIT {
            return elapsed;
        }
        let after = WaitSample::of(self.before.thread);
        let waited = after.waited.saturating_sub(self.before.waited);
        elapsed.min((after.at - self.before.at).saturating_sub(waited))
    }

    #[inline]
    pub fn exceeds(&self, limit: Duration) -> bool {
        self.start.elapsed() > limit && self.elapsed() > limit
    }
}

impl WaitSample {
    /// A wait between the two looks would be in one of them only, so a slow reading is repeated.
    #[cold]
    fn of(thread: i32) -> Self {
        let read = || Self {
            thread,
            at: Instant::now(),
            waited: scheduler::time_waited(thread).unwrap_or_default(),
        };
        let first = read();
        if first.at.elapsed() < SHORTEST_WAIT {
            first
        } else {
            read()
        }
    }
}

#[cfg(target_os = "linux")]
mod scheduler {
    use std::io::{Read, Write};
    use std::time::Duration;

    pub fn this_thread() -> i32 {
        rustix::thread::gettid().as_raw_pid()
    }

    /// It allocates nothing, since a solver's heap is being measured.
    pub fn time_waited(thread: i32) -> Option<Duration> {
        let mut buffer = [0; 80];
        let mut path = std::io::Cursor::new(&mut buffer[..]);
        write!(path, "/proc/self/task/{thread}/schedstat").ok()?;
        let length = path.position() as usize;
        let mut file = std::fs::File::open(str::from_utf8(&buffer[..length]).ok()?).ok()?;
        let length = file.read(&mut buffer).ok()?;
        let nanoseconds = str::from_utf8(&buffer[..length]).ok()?.split(' ').nth(1)?;
        Some(Duration::from_nanos(nanoseconds.parse().ok()?))
    }
}

#[cfg(not(target_os = "linux"))]
mod scheduler {
    pub fn this_thread() -> i32 {
        0
    }

    pub fn time_waited(_thread: i32) -> Option<std::time::Duration> {
        None
    }
}
