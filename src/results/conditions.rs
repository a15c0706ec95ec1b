//! The conditions of a run, without which its times mean little.

use std::io::Read;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Conditions {
    /// lockjudge's own.
    pub version: String,
    pub machine: Machine,
    pub limits: CaseLimits,
    pub jobs: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Machine {
    pub os: String,
    pub arch: String,
    pub cpu: Option<String>,
    pub cores: usize,
    pub simd: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CaseLimits {
    pub time_seconds: f64,
    pub memory_mb: u64,
    #[serde(flatten)]
    pub skipping: Skipping,
}

/// When a contestant's later cases are `skipped`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Skipping {
    /// With 0, timeouts never skip anything.
    pub max_timeouts: usize,
    pub fail_fast: bool,
}

impl Machine {
    pub fn this_one() -> Self {
        // The first processor is enough, and the whole file is slow to make on a large machine.
        let mut head = String::new();
        let _ = std::fs::File::open("/proc/cpuinfo")
            .and_then(|file| file.take(512).read_to_string(&mut head));
        let cpu = head.lines().find_map(|line| {
            Some(
                line.strip_prefix("model name")?
                    .split_once(':')?
                    .1
                    .trim()
                    .to_owned(),
            )
        });
        Self {
            os: std::env::consts::OS.to_owned(),
            arch: std::env::consts::ARCH.to_owned(),
            cpu,
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            simd: crate::support::cpu::vectors().is_some(),
        }
    }
}
