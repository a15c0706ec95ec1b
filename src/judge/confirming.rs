//! Confirms failures in a cold process, so that `--isolation fast` gives the verdicts of `process`.
//!
//! A fork or a new context cannot keep everything apart: top-level code may note the time, or change
//! the process that forks. So the first failure of each kind is run again cold. If the two disagree,
//! the cold result counts, and so does a cold one for every later case.

use crate::language::{Call, Caller, Halt, Query};

use crate::results::{Attempt, Expectation, Input, Value, Verdict};

pub(super) struct ConfirmingCaller {
    caller: Caller,
    confirmed: Vec<Verdict>,
}

pub(super) struct Confirmed {
    pub attempt: Attempt,
    /// Whether it is a failure that only a warm process has shown.
    pub is_unconfirmed: bool,
}

pub(super) fn query<'a>(input: &'a dyn Input, expectation: &'a Expectation) -> Query<'a> {
    Query {
        input,
        expected: Some(&expectation.answer),
    }
}

impl ConfirmingCaller {
    pub fn new(caller: Caller) -> Self {
        Self {
            caller,
            confirmed: Vec::new(),
        }
    }

    /// Makes a caller that takes each failure at once, for work that only wants to reject.
    pub fn hasty(caller: Caller) -> Self {
        Self {
            caller,
            confirmed: Verdict::ALL.to_vec(),
        }
    }

    pub fn call(
        &mut self,
        input: &dyn Input,
        expectation: &Expectation,
    ) -> Result<Confirmed, Halt> {
        let Call { attempt, is_warm } = self.caller.call(query(input, expectation))?;
        let attempt = attempt.compared(expectation);
        let verdict = attempt.verdict(expectation);
        if !verdict.is_failure() || self.confirmed.contains(&verdict) {
            return Ok(Confirmed {
                attempt,
                is_unconfirmed: is_warm && verdict.is_failure(),
            });
        }
        self.confirmed.push(verdict);
        let correction = if is_warm {
            self.confirm(input, expectation, verdict)?
        } else {
            None
        };
        Ok(Confirmed {
            attempt: correction.unwrap_or(attempt),
            is_unconfirmed: false,
        })
    }

    pub fn call_shared(&mut self, inputs: &[&dyn Input]) -> Result<Vec<Value>, Halt> {
        self.caller.call_shared(inputs)
    }

    /// Runs the case cold, and gives that attempt if its verdict is another.
    pub fn confirm(
        &mut self,
        input: &dyn Input,
        expectation: &Expectation,
        verdict: Verdict,
    ) -> Result<Option<Attempt>, Halt> {
        let cold = self
            .caller
            .call_cold(query(input, expectation))?
            .compared(expectation);
        if cold.verdict(expectation) == verdict {
            return Ok(None);
        }
        self.caller.go_cold();
        Ok(Some(cold))
    }

    /// Whether warm processes are still trusted with this submission.
    pub fn is_warm(&self) -> bool {
        self.caller.is_warm()
    }
}
