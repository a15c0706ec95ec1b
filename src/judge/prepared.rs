//! Asks one contestant one question at a time, for work that chooses the next question by the last answer.

use std::sync::Arc;

use super::confirming::ConfirmingCaller;
use crate::contestant::{Code, Contestant};
use crate::language::{BuildContext, Caller, Halt, Program};
use crate::problem::LocalSolver;
use crate::results::{CaseResult, Expectation, Input, Signature};
use crate::sandbox::Limits;

/// A prepared contestant has been built, and can be shared between threads.
pub(super) struct Prepared<'a> {
    context: &'a BuildContext,
    pub built: Built<'a>,
}

pub(super) enum Built<'a> {
    Solver(&'a dyn LocalSolver),
    Program(Arc<Program>),
}

impl<'a> Prepared<'a> {
    pub fn new(
        contestant: &'a Contestant,
        signature: &Signature,
        context: &'a BuildContext,
    ) -> Result<Self, Halt> {
        let built = match &contestant.code {
            Code::Solver(solver) => Built::Solver(&**solver),
            Code::Submission(submission) => Built::Program(context.build(submission, signature)?),
        };
        Ok(Self { context, built })
    }

    /// Each thread needs a caller of its own.
    pub fn caller(&self) -> ContestantCaller<'_> {
        match &self.built {
            Built::Solver(solver) => {
                ContestantCaller::Solver(*solver, self.context.settings.limits)
            }
            Built::Program(program) => ContestantCaller::Program(Box::new(ConfirmingCaller::new(
                Caller::new(Arc::clone(program), self.context),
            ))),
        }
    }
}

pub(super) enum ContestantCaller<'a> {
    Solver(&'a dyn LocalSolver, Limits),
    Program(Box<ConfirmingCaller>),
}

impl ContestantCaller<'_> {
    pub fn ask(
        &mut self,
        input: &dyn Input,
        expectation: &Expectation,
    ) -> Result<CaseResult, Halt> {
        let attempt = match self {
            Self::Solver(solver, limits) => {
                solver.attempt(input, *limits).ok_or(Halt::Interrupted)?
            }
            Self::Program(caller) => caller.call(input, expectation)?.attempt,
        };
        Ok(attempt.judge(expectation.clone()))
    }
}
