//! From what a contestant did to its verdict. Only here is an answer compared with the right one.

use std::sync::Arc;
use std::time::Duration;

use super::cause::Fault;
use super::detail::Detail;
use super::result::CaseResult;
use super::value::{Value, Witness};
use super::verdict::Verdict;

/// How a call ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Answered(Value),
    /// The answer was true, and an independent check accepted or refused the witness.
    Witnessed {
        witness: Witness,
        is_valid: bool,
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
#[derive(Clone, Debug)]
pub(crate) struct Expectation {
    pub answer: Value,
    pub scored: bool,
}

impl Expectation {
    pub fn scored(answer: impl Into<Value>) -> Self {
        Self {
            answer: answer.into(),
            scored: true,
        }
    }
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
    pub fn verdict(&self, expectation: &Expectation) -> Verdict {
        let is_right = match &self.ending {
            Ending::Failed(Verdict::JudgeError) => return Verdict::JudgeError,
            _ if !expectation.scored => return Verdict::Unscored,
            Ending::Failed(verdict) => return *verdict,
            Ending::Answered(answer) => *answer == expectation.answer,
            Ending::Witnessed { is_valid, .. } => *is_valid && expectation.answer == true.into(),
        };
        if is_right {
            Verdict::Pass
        } else {
            Verdict::Wrong
        }
    }

    #[inline]
    pub fn judge(self, expectation: Expectation) -> CaseResult {
        let verdict = self.verdict(&expectation);
        let mut result = CaseResult::new(verdict, expectation.answer, self.time, self.memory);
        result.detail = self.detail;
        match self.ending {
            Ending::Answered(answer) => result.answer = Some(answer),
            Ending::Witnessed { witness, is_valid } => {
                (result.answer, result.witness) = (Some(true.into()), Some(witness));
                if !is_valid && expectation.scored {
                    result.detail = Detail::of(Fault::FalsePlacement).shared();
                }
            }
            Ending::Failed(_) => {}
        }
        result
    }
}
