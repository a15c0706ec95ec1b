//! Holds a plain process to its limits. Its children are not seen, so waiting for them counts as waiting.

use std::time::{Duration, Instant};

use super::usage::Usage;
use crate::sandbox::{Excess, Limits};

const TICK: Duration = Duration::from_millis(10);
/// Windows counts CPU time in steps of this length.
const CPU_STEP: Duration = Duration::from_millis(16);
/// A process that has used no CPU for this long is waiting, and not just between two steps or turns.
const STILLNESS: Duration = Duration::from_millis(100);

pub(super) struct Meter {
    usage: Usage,
    limits: Limits,
    last_tick: Instant,
    last_progress: Instant,
    cpu_before: Duration,
    pub cpu: Duration,
    waited: Duration,
}

impl Meter {
    pub fn new(usage: Usage) -> Self {
        Self {
            usage,
            limits: Limits::new(Duration::ZERO, 0),
            last_tick: Instant::now(),
            last_progress: Instant::now(),
            cpu_before: Duration::ZERO,
            cpu: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    pub fn begin(&mut self, limits: Limits) {
        self.sample();
        (self.limits, self.cpu_before, self.waited) = (limits, self.cpu, Duration::ZERO);
        (self.last_tick, self.last_progress) = (Instant::now(), Instant::now());
    }

    /// Gives the resident bytes.
    pub fn sample(&mut self) -> u64 {
        let (cpu, resident) = self.usage.read().unwrap_or_default();
        if cpu > self.cpu {
            (self.cpu, self.last_progress) = (cpu, Instant::now());
        }
        resident
    }

    /// Says whether the last sample showed more than this much CPU time in the stretch.
    pub fn has_used(&self, cpu: Duration) -> bool {
        self.cpu > self.cpu_before + cpu + CPU_STEP
    }

    pub fn is_due(&self) -> bool {
        self.last_tick.elapsed() >= TICK
    }

    pub fn tick(&mut self) -> Option<Excess> {
        // Capped, so that a judge that was itself held up blames nobody for it.
        let interval = std::mem::replace(&mut self.last_tick, Instant::now())
            .elapsed()
            .min(STILLNESS);
        let resident = self.sample();
        if self.last_progress.elapsed() > STILLNESS {
            self.waited += interval;
        }
        if resident > self.limits.memory_bytes {
            Some(Excess::Memory)
        } else if self.has_used(self.limits.cpu) {
            Some(Excess::Cpu)
        } else {
            (self.waited > self.limits.waiting).then_some(Excess::Waiting)
        }
    }
}
