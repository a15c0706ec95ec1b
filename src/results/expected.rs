//! The outcome that a submission's folder demands under `--expect`. The folders are those of the ICPC
//! problem package format, version 2025-09.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::verdict::Verdict;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Expected {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RunTimeError,
    BruteForce,
    Rejected,
}

impl Expected {
    pub const FOLDERS: &[&str] = Self::VARIANTS;

    pub fn folder(self) -> &'static str {
        self.into()
    }

    /// Goes by the innermost such folder.
    pub fn for_path(path: &str) -> Option<Self> {
        path.rsplit(['/', '\\'])
            .skip(1)
            .find_map(|part| part.parse().ok())
    }

    /// Some case must fail in one of these ways, and none in another. The format counts running out
    /// of memory as a crash.
    pub fn failures(self) -> &'static [Verdict] {
        use Verdict::{Crash, Memory, Timeout, Wrong};
        match self {
            Self::Accepted => &[],
            Self::WrongAnswer => &[Wrong],
            Self::TimeLimitExceeded => &[Timeout],
            Self::RunTimeError => &[Crash, Memory],
            Self::BruteForce => &[Timeout, Crash, Memory],
            Self::Rejected => &[Wrong, Timeout, Crash, Memory],
        }
    }
}
