//! The limits of a run.

use std::time::Duration;

use crate::results::{CaseLimits, Conditions, Machine, Skipping};
use crate::sandbox::Limits;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// These hold for one case.
    pub limits: Limits,
    pub skipping: Skipping,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            limits: Limits::new(Duration::from_secs(10), 1024 << 20),
            skipping: Skipping::default(),
        }
    }
}

impl Rules {
    pub fn conditions(&self) -> Conditions {
        Conditions {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            machine: Machine::this_one(),
            limits: CaseLimits {
                time_seconds: self.limits.cpu.as_secs_f64(),
                memory_mb: self.limits.memory_bytes >> 20,
                skipping: self.skipping,
            },
            jobs: rayon::current_num_threads(),
        }
    }
}
