//! Holds one stretch of a program's run to its limits.

use std::time::{Duration, Instant};

use super::usage;
use crate::sandbox::{Excess, Limits, Wiring};

pub(super) const TICK: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 64;
const MOST_THREADS: u64 = 512;

pub(super) struct Meter {
    pub limits: Limits,
    leader: i32,
    /// These are kept between ticks, since finding them means listing every process.
    members: Vec<i32>,
    start: Instant,
    last_tick: Instant,
    cpu_before: Duration,
    cpu: Duration,
    /// The most CPU time that a tick has seen in this stretch. A dead program shows none.
    pub used: Duration,
    waited: Duration,
    /// The part of the stretch in which the program waited neither for a core nor for the judge.
    slept: Duration,
}

impl Meter {
    pub fn new(leader: i32, limits: Limits) -> Self {
        let (now, cpu) = (Instant::now(), usage::of(leader).unwrap_or_default().cpu);
        Self {
            limits,
            leader,
            members: vec![leader],
            start: now,
            last_tick: now,
            cpu_before: cpu,
            cpu,
            used: Duration::ZERO,
            waited: Duration::ZERO,
            slept: Duration::ZERO,
        }
    }

    pub fn until_tick(&self) -> Duration {
        TICK.saturating_sub(self.last_tick.elapsed())
    }

    /// Says whether this much CPU time could have been passed since the last tick.
    pub fn could_have_used(&self, cpu: Duration) -> bool {
        self.start.elapsed() > cpu
    }

    /// Samples miss the two ends of a sleep, and some of many short ones.
    pub fn longest_sleep(&self) -> Duration {
        if self.slept.is_zero() {
            Duration::ZERO
        } else {
            self.slept + self.slept / 8 + 2 * TICK
        }
    }

    /// `processes` is how many there can be, where the gate tells.
    pub fn tick(
        &mut self,
        processes: Option<usize>,
        wiring: Wiring,
        awaits_judge: impl FnOnce() -> bool,
    ) -> Option<Excess> {
        let interval = std::mem::replace(&mut self.last_tick, Instant::now()).elapsed();
        if processes != Some(self.members.len()) {
            self.members = usage::session_of(self.leader);
        }
        // The leader is read first, so a child that it reaps meanwhile is missed and not counted twice.
        let usages: Vec<_> = self
            .members
            .iter()
            .filter_map(|&member| usage::of(member))
            .collect();
        let cpu = usages.iter().map(|usage| usage.cpu).sum();
        // Looking at every thread is slow, so CPU time that has grown speaks for them.
        let is_idle = usages.iter().all(|usage| !usage.is_runnable)
            && (usages.iter().all(|usage| usage.threads == 1)
                || cpu <= self.cpu && !self.members.iter().copied().any(usage::is_runnable));
        // Only time in which nothing wanted a core counts, so load cannot bring on the backstop.
        if is_idle {
            // Capped, so that a judge that was itself held up blames nobody for it.
            let interval = interval.min(10 * TICK);
            self.waited += interval;
            if processes.is_none_or(|count| count == usages.len()) && !awaits_judge() {
                self.slept += interval;
            }
        }
        self.cpu = cpu;
        // CPU time comes in whole ticks of 10 ms, so a short stretch can seem to have used one.
        let used = cpu.saturating_sub(self.cpu_before).saturating_sub(TICK);
        self.used = self.used.max(used);
        if usages.len() > MOST_PROCESSES
            || usages.iter().map(|usage| usage.threads).sum::<u64>() > MOST_THREADS
        {
            Some(Excess::Processes)
        } else if resident(&usages, wiring) > self.limits.memory_bytes {
            Some(Excess::Memory)
        } else if used > self.limits.cpu {
            Some(Excess::Cpu)
        } else {
            (self.waited > self.limits.waiting).then_some(Excess::Waiting)
        }
    }
}

/// A harness's fork shares its parent's pages, so adding the two would count them twice.
fn resident(usages: &[usage::Usage], wiring: Wiring) -> u64 {
    let each = usages.iter().map(|usage| usage.resident_bytes);
    if wiring == Wiring::Harness && usages.len() <= 2 {
        each.max().unwrap_or(0)
    } else {
        each.sum()
    }
}
