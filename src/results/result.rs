//! One contestant's result on one case.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::detail::Detail;
use crate::lock_and_key::puzzle::Placement;

/// How a case went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The right answer, within the limits.
    Pass,
    /// The wrong answer, something that is no answer, or a placement that does not open the lock.
    Wrong,
    /// Over the time limit.
    Timeout,
    /// Over the memory limit.
    Memory,
    /// A panic, an exception or a signal.
    Crash,
    /// The submission could not be built.
    CompileError,
    /// Not run, after earlier failures. It counts as not passed.
    Skipped,
    /// Left out of the score.
    Unscored,
    /// The judge's own fault.
    JudgeError,
}

impl Verdict {
    pub(crate) const ALL: [Self; 9] = [
        Self::Pass,
        Self::Wrong,
        Self::Timeout,
        Self::Memory,
        Self::Crash,
        Self::CompileError,
        Self::Skipped,
        Self::Unscored,
        Self::JudgeError,
    ];

    /// Whether the contestant ran and is at fault.
    pub(crate) fn is_failure(self) -> bool {
        matches!(
            self,
            Self::Wrong | Self::Timeout | Self::Memory | Self::Crash | Self::CompileError
        )
    }

    pub(crate) fn is_scored(self) -> bool {
        !matches!(self, Self::Unscored | Self::JudgeError)
    }

    pub(crate) fn word(self) -> &'static str {
        [
            "pass",
            "wrong",
            "timeout",
            "memory",
            "crash",
            "compile_error",
            "skipped",
            "unscored",
            "judge_error",
        ][self as usize]
    }
}

/// The word used in JSON and CSV.
impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.word())
    }
}

/// A verdict, with the answer and measurements behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub(crate) verdict: Verdict,
    pub(crate) expected: bool,
    pub(crate) answer: Option<bool>,
    pub(crate) placement: Option<Placement>,
    nanoseconds: u64,
    bytes: u64,
    pub(crate) detail: Option<Arc<Detail>>,
}

const NOT_MEASURED: u64 = u64::MAX;

impl CaseResult {
    #[inline]
    pub(crate) fn new(
        verdict: Verdict,
        expected: bool,
        time: Option<Duration>,
        memory: Option<u64>,
    ) -> Self {
        let nanoseconds = time.map_or(NOT_MEASURED, |time| time.as_nanos() as u64);
        Self {
            verdict,
            expected,
            answer: None,
            placement: None,
            nanoseconds,
            bytes: memory.unwrap_or(NOT_MEASURED),
            detail: None,
        }
    }

    /// How the case went.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The answer that was stated, or else the one that `bitboard` supplied.
    pub fn expected(&self) -> bool {
        self.expected
    }

    /// The contestant's answer, if it gave one.
    pub fn answer(&self) -> Option<bool> {
        self.answer
    }

    /// The placement that a solver found.
    pub fn placement(&self) -> Option<Placement> {
        self.placement
    }

    /// How long the call took, if it returned.
    pub fn time(&self) -> Option<Duration> {
        self.nanoseconds().map(Duration::from_nanos)
    }

    #[inline]
    pub(crate) fn nanoseconds(&self) -> Option<u64> {
        Some(self.nanoseconds).filter(|&time| time != NOT_MEASURED)
    }

    pub(crate) fn set_time_ms(&mut self, time: f64) {
        self.nanoseconds = (time * 1e6).round() as u64;
    }

    pub(crate) fn time_ms(&self) -> Option<f64> {
        self.nanoseconds().map(|time| time as f64 / 1e6)
    }

    /// In MiB, as on the site.
    pub(crate) fn memory_mb(&self) -> Option<f64> {
        (self.bytes != NOT_MEASURED).then(|| self.bytes as f64 / f64::from(1 << 20))
    }
}
