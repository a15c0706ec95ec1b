//! From what a contestant did to its verdict. Only here is an answer compared with the right one.

use std::sync::Arc;
use std::time::Duration;

use super::cause::Fault;
use super::detail::Detail;
use super::difference::{Difference, first_difference};
use super::result::CaseResult;
use super::value::{Value, Witness};
use super::verdict::Verdict;

/// How a call ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Answered(Value),
    /// The answer was the right one, and is too large to keep a second time.
    Right,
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
    /// A double may be off by this much.
    pub tolerance: f64,
}

impl Expectation {
    #[inline]
    pub fn difference(&self, answer: &Value) -> Option<Difference> {
        first_difference(&self.answer, answer, self.tolerance)
    }

    pub fn scored(answer: impl Into<Value>) -> Self {
        Self {
            answer: answer.into(),
            scored: true,
            tolerance: 0.0,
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
            Ending::Answered(answer) => expectation.difference(answer).is_none(),
            Ending::Right => true,
            Ending::Witnessed { is_valid, .. } => *is_valid && expectation.answer == true.into(),
        };
        if is_right {
            Verdict::Pass
        } else {
            Verdict::Wrong
        }
    }

    /// Notes where a wrong answer differs, and then lets go of an answer that is large.
    #[inline]
    pub fn compared(mut self, expectation: &Expectation) -> Self {
        let Ending::Answered(answer @ Value::Json(_)) = &self.ending else {
            return self;
        };
        let difference = expectation.difference(answer);
        if answer.is_large() {
            self.ending = match difference {
                None => Ending::Right,
                Some(_) => Ending::Answered(Value::omitted()),
            };
        }
        if let Some(difference) = difference.filter(|difference| !difference.at.is_empty()) {
            Arc::make_mut(self.detail.get_or_insert_default()).cause =
                Some(Fault::Differs(difference).into());
        }
        self
    }

    #[inline]
    pub fn judge(mut self, expectation: Expectation) -> CaseResult {
        self = self.compared(&expectation);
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
            Ending::Right => result.answer = Some(result.expected.clone()),
            Ending::Failed(_) => {}
        }
        result
    }
}
