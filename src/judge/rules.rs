//! The limits of a run, and when its full marks are checked again.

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

/// Whether a plan checks full marks on fresh cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CrossCheck {
    /// The command gives no grades.
    Never,
    /// The cases are the user's own, which may be of a narrower problem than fresh ones are.
    NotTheseCases,
    Always,
}
