//! What came of trying full marks on fresh cases.

use serde::{Deserialize, Serialize};

use super::cause::Cause;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FreshCheck {
    Passed,
    Failed,
    Unchecked(Unchecked),
}

/// Why the check did not run to its end. Saved results store these by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Unchecked {
    /// `-c` replaced the problem's own cases.
    OtherCases,
    /// The problem cannot make inputs, or cannot answer them.
    NoMeans,
    /// The submission ran out of time or memory, and may still be right.
    OverLimit,
    /// The judge or one of the problem's programs failed.
    Broken { why: Cause },
}

impl FreshCheck {
    pub fn of_failure(fails: bool) -> Self {
        if fails { Self::Failed } else { Self::Passed }
    }

    /// Says whether the submission failed, if that is known.
    pub fn fails(&self) -> Option<bool> {
        match self {
            Self::Passed => Some(false),
            Self::Failed => Some(true),
            Self::Unchecked(_) => None,
        }
    }

    pub fn unchecked(&self) -> Option<&Unchecked> {
        match self {
            Self::Unchecked(why) => Some(why),
            Self::Passed | Self::Failed => None,
        }
    }

    /// Says whether a check that should have run could not, so that full marks need review.
    pub fn is_broken(&self) -> bool {
        matches!(self, Self::Unchecked(Unchecked::Broken { .. }))
    }
}
