//! From what a contestant did to its verdict. Only here is an answer compared with the right one.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cause::Fault;
use super::detail::Detail;
use super::result::{CaseResult, Verdict};
use crate::lock_and_key::puzzle::{Placement, Reading};

/// What to do with cases on which the two [`Reading`]s of the rules differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Holeless {
    /// They are not scored. Solvers answer as for `Open`.
    #[default]
    Unscored,
    /// The key may stay outside the lock.
    Open,
    /// The key must touch the lock.
    Touch,
}

impl Holeless {
    pub(crate) fn reading(self) -> Reading {
        if self == Self::Touch {
            Reading::Touch
        } else {
            Reading::Open
        }
    }
}

/// How a call ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Answered(bool),
    /// A true answer, with a placement that the independent check accepted or refused.
    Placed {
        placement: Placement,
        opens: bool,
    },
    /// No answer; the verdict says why.
    Failed(Verdict),
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub ending: Ending,
    pub time: Option<Duration>,
    /// Peak bytes.
    pub memory: Option<u64>,
    pub detail: Option<Arc<Detail>>,
}

/// A case's right answer, and whether it counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expectation {
    pub answer: bool,
    pub scored: bool,
}

impl Attempt {
    pub fn failed(verdict: Verdict, detail: Option<Arc<Detail>>) -> Self {
        Self {
            ending: Ending::Failed(verdict),
            time: None,
            memory: None,
            detail,
        }
    }

    #[inline]
    pub fn verdict(&self, expectation: Expectation) -> Verdict {
        let is_right = match self.ending {
            Ending::Failed(Verdict::JudgeError) => return Verdict::JudgeError,
            _ if !expectation.scored => return Verdict::Unscored,
            Ending::Failed(verdict) => return verdict,
            Ending::Answered(answer) => answer == expectation.answer,
            Ending::Placed { opens, .. } => opens && expectation.answer,
        };
        if is_right {
            Verdict::Pass
        } else {
            Verdict::Wrong
        }
    }

    #[inline]
    pub fn judge(self, expectation: Expectation) -> CaseResult {
        let mut result = CaseResult::new(
            self.verdict(expectation),
            expectation.answer,
            self.time,
            self.memory,
        );
        result.detail = self.detail;
        match self.ending {
            Ending::Answered(answer) => result.answer = Some(answer),
            Ending::Placed { placement, opens } => {
                (result.answer, result.placement) = (Some(true), Some(placement));
                if !opens && expectation.scored {
                    result.detail = Detail::of(Fault::FalsePlacement).shared();
                }
            }
            Ending::Failed(_) => {}
        }
        result
    }
}
