//! Works out the time that is shown for a call: its work and its sleep, without its waits for a core.

use std::time::Duration;

/// A CPU clock can be coarse, or behind for a thread that is running, by up to this much.
const CLOCK_STEP: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CallTime {
    pub elapsed: Duration,
    /// The CPU time of all threads. A runtime with busy threads of its own gives the elapsed
    /// time less the calling thread's waits for a core.
    pub busy: Duration,
}

impl CallTime {
    /// Reads `ELAPSED/BUSY` in nanoseconds, or `ELAPSED` alone.
    pub fn parse(word: &str) -> Option<Self> {
        // The bound keeps a made-up time from overflowing a sum.
        let time = |text: &str| Some(Duration::from_nanos(text.parse::<u64>().ok()?.min(1 << 46)));
        let (elapsed, busy) = word.split_once('/').unwrap_or((word, word));
        Some(Self {
            elapsed: time(elapsed)?,
            busy: time(busy)?,
        })
    }

    /// A calling thread may have waited for another that had no core, which the process's `cpu` shows.
    pub fn within(self, cpu: Duration) -> Self {
        Self {
            busy: self.busy.min(cpu + CLOCK_STEP),
            ..self
        }
    }

    /// `longest_sleep` is the most that the judge, looking from outside, can grant as sleep.
    pub fn shown(self, longest_sleep: Duration) -> Duration {
        let Self { elapsed, busy } = self;
        if busy > elapsed + CLOCK_STEP {
            // Several threads ran at once, as they might not on a busy machine.
            busy
        } else if busy.is_zero() {
            // The call ended within one step of a coarse clock.
            elapsed.min(longest_sleep.saturating_add(CLOCK_STEP))
        } else {
            elapsed.min(longest_sleep.saturating_add(busy))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_and_sleep_are_shown_and_waiting_is_not() {
        let ms = Duration::from_millis;
        for (what, elapsed, busy, longest_sleep, shown) in [
            ("an idle machine", 100, 101, 0, 100),
            ("a busy machine", 450, 100, 0, 100),
            ("a sleep", 300, 100, 220, 300),
            ("a sleep on a busy machine", 650, 100, 220, 320),
            ("two threads at once", 100, 200, 0, 200),
            ("a coarse clock", 3, 0, 0, 3),
        ] {
            let time = CallTime {
                elapsed: ms(elapsed),
                busy: ms(busy),
            };
            assert_eq!(time.shown(ms(longest_sleep)), ms(shown), "{what}");
        }
    }

    #[test]
    fn waiting_for_a_thread_that_has_no_core_is_left_out() {
        let time = CallTime::parse("900000000/890000000").unwrap();
        let shown = time
            .within(Duration::from_millis(200))
            .shown(Duration::ZERO);
        assert_eq!(shown, Duration::from_millis(210));
    }
}
