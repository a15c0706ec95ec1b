//! The limits and grading rules of a run.

use std::time::Duration;

use super::fan_out::FanOut;
use crate::lock_and_key::puzzle::Case;
use crate::lock_and_key::solve;
use crate::results::{CaseLimits, Conditions, Expectation, Holeless, Machine, Skipping};

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub fan_out: FanOut,
    pub holeless: Holeless,
    pub time_limit: Duration,
    /// Bytes.
    pub memory_limit: u64,
    pub skipping: Skipping,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            fan_out: FanOut::default(),
            holeless: Holeless::default(),
            time_limit: Duration::from_secs(10),
            memory_limit: 1024 << 20,
            skipping: Skipping::default(),
        }
    }
}

impl Rules {
    pub fn conditions(&self) -> Conditions {
        let Skipping {
            max_timeouts,
            fail_fast,
        } = self.skipping;
        Conditions {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            machine: Machine::this_one(),
            limits: CaseLimits {
                time_seconds: self.time_limit.as_secs_f64(),
                memory_mb: self.memory_limit >> 20,
                max_timeouts,
                fail_fast,
            },
            jobs: rayon::current_num_threads(),
        }
    }

    /// The reference solver is not scored on answers that it supplies itself.
    #[inline]
    pub fn expectation(&self, case: &Case, for_reference: bool) -> Expectation {
        let contested = self.holeless == Holeless::Unscored && solve::is_contested(&case.puzzle);
        Expectation {
            answer: case
                .expected
                .unwrap_or_else(|| solve::opens(&case.puzzle, self.holeless.reading())),
            scored: !contested && (case.expected.is_some() || !for_reference),
        }
    }
}
