//! How a case went, in one word.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

/// How a case went. It is displayed as the word that JSON and CSV use.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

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
        self.into()
    }
}
