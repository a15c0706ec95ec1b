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
    /// The answer has been compared with the right one, which can take long. A large one is omitted.
    Compared {
        answer: Value,
        is_right: bool,
    },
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
            Ending::Failed(verdict) if expectation.scored || *verdict == Verdict::JudgeError => {
                return *verdict;
            }
            Ending::Failed(_) => false,
            Ending::Answered(answer) => expectation.difference(answer).is_none(),
            Ending::Compared { is_right, .. } => *is_right,
            Ending::Right => true,
            Ending::Witnessed { is_valid, .. } => {
                *is_valid && expectation.answer.as_bool() == Some(true)
            }
        };
        match (expectation.scored, is_right) {
            (false, _) => Verdict::Unscored,
            (true, true) => Verdict::Pass,
            (true, false) => Verdict::Wrong,
        }
    }

    /// Compares the answer once and for all, notes where it differs, and lets go of it if it is large.
    #[inline]
    pub fn compared(mut self, expectation: &Expectation) -> Self {
        let Ending::Answered(answer @ Value::Json(_)) = &self.ending else {
            return self;
        };
        let difference = expectation.difference(answer);
        self.ending = if answer.is_large() && difference.is_none() {
            Ending::Right
        } else {
            Ending::Compared {
                answer: answer.unless_large(),
                is_right: difference.is_none(),
            }
        };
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
        let (given, witness) = match self.ending {
            Ending::Answered(answer) | Ending::Compared { answer, .. } => (Some(answer), None),
            Ending::Witnessed { witness, is_valid } => {
                if !is_valid && expectation.scored {
                    self.detail = Detail::of(Fault::FalsePlacement).shared();
                }
                (Some(true.into()), Some(witness))
            }
            Ending::Right => (Some(expectation.answer.clone()), None),
            Ending::Failed(_) => (None, None),
        };
        let mut result =
            CaseResult::new(verdict, (expectation.answer, given), self.time, self.memory);
        (result.witness, result.detail) = (witness, self.detail);
        result
    }
}
