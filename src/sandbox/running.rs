//! A running program, as the judge sees it on any system.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The sandbox could not do its job. This is never the program's fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SandboxError(String);

impl From<io::Error> for SandboxError {
    fn from(error: io::Error) -> Self {
        Self(crate::support::text::io_cause(&error))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// How long a program may sleep or wait.
    pub waiting: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory_bytes: u64) -> Self {
        Self {
            cpu,
            waiting: 2 * cpu + Duration::from_secs(1),
            memory_bytes,
        }
    }

    /// Lets a call run a fifth past its limit, to learn whether its timeout was close.
    pub fn with_overtime(self) -> Self {
        Self {
            cpu: self.cpu + self.cpu / 5,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only Linux counts processes")
)]
pub(crate) enum Excess {
    Cpu,
    /// The wall-clock backstop.
    Waiting,
    Memory,
    Processes,
    Disk,
}

/// A `Termination` says how the program ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Termination {
    /// The status has the form that `wait` gives it on Unix.
    pub status: i32,
    pub elapsed: Duration,
    pub cpu: Duration,
    pub peak_bytes: Option<u64>,
}

#[derive(Debug)]
pub(crate) enum Event {
    /// A reply, without its line end.
    Line(String),
    Ended(Termination),
    Exceeded(Excess),
    Interrupted,
}

/// Dropping this kills the program and everything that it started.
pub(crate) trait Running: Send {
    /// Starts a new stretch, with its own limits and number of forks.
    fn begin(&mut self, limits: Limits, forks: usize);

    /// Under [`Wiring::Standard`](super::Wiring::Standard), standard input is closed after this.
    fn send(&mut self, request: Vec<u8>);

    /// Waits for the next thing to happen.
    fn next(&mut self) -> Result<Event, SandboxError>;

    /// Says whether the stretch that has just finished used more than this much CPU time.
    fn overran(&mut self, cpu: Duration) -> bool;

    /// Returns the longest that the program can have slept in this stretch, as far as samples show.
    fn longest_sleep(&self) -> Duration;

    /// Returns the CPU time of the first process's threads so far, where that is known exactly.
    fn cpu_time(&self) -> Option<Duration>;

    /// Returns the start of what was printed since the last call.
    fn take_output(&mut self) -> String;

    /// Returns the end of standard output, or only the answer where the spec makes room for one.
    fn take_replies(&mut self) -> String;

    /// Returns the first process's peak resident bytes. The next call counts from what is resident
    /// now.
    fn take_peak(&self) -> Option<u64>;

    /// Returns the first process's resident bytes now.
    fn resident_bytes(&mut self) -> u64;

    /// Returns the address space that the first process has taken, or 0 where that is not known.
    fn reserved_bytes(&self) -> u64;

    /// Says whether the program has ever sent a signal that stops processes, where that can be
    /// known.
    fn has_sent_signal(&self) -> Option<bool>;

    fn has_one_thread(&self) -> bool;

    /// Says whether a file or a process is left that a later request could notice.
    fn has_leftovers(&self) -> bool;

    /// Says where the judge can read a file that the program wrote.
    fn scratch_file(&self, name: &str) -> PathBuf;
}
