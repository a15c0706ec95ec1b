//! Asks one contestant about one puzzle at a time, for searches that choose the next puzzle by the last answer.

use super::confirming::ConfirmingCaller;
use super::rules::Rules;
use super::solver_call::InProcess;
use crate::contestant::{Contestant, Kind};
use crate::language::{BuildContext, Caller, Halt, Program};
use crate::lock_and_key::puzzle::Puzzle;
use crate::lock_and_key::solve::{self, Builtin};
use crate::results::{CaseResult, Expectation};

/// A contestant that is ready to be asked.
pub(crate) enum Subject<'a> {
    Builtin(Builtin),
    Program(Box<Program>, &'a BuildContext),
}

impl<'a> Subject<'a> {
    pub fn prepare(contestant: &Contestant, context: &'a BuildContext) -> Result<Self, Halt> {
        match &contestant.kind {
            Kind::Builtin(solver) => Ok(Self::Builtin(*solver)),
            Kind::Submission(submission) => {
                Ok(Self::Program(Box::new(context.build(submission)?), context))
            }
        }
    }

    /// Each thread needs its own.
    pub fn examiner(&'a self, rules: &'a Rules) -> Examiner<'a> {
        let line = match self {
            Self::Builtin(solver) => Line::Builtin(*solver),
            Self::Program(program, context) => Line::Program(Box::new(ConfirmingCaller::new(
                Caller::new(program, context),
            ))),
        };
        Examiner { line, rules }
    }
}

enum Line<'a> {
    Builtin(Builtin),
    Program(Box<ConfirmingCaller<'a>>),
}

pub(crate) struct Examiner<'a> {
    line: Line<'a>,
    rules: &'a Rules,
}

impl Examiner<'_> {
    /// Judged against `bitboard`'s answer.
    pub fn ask(&mut self, puzzle: &Puzzle) -> Result<CaseResult, Halt> {
        let expectation = Expectation {
            answer: solve::opens(puzzle, self.rules.holeless.reading()),
            scored: true,
        };
        let attempt = match &mut self.line {
            Line::Builtin(solver) => InProcess::Builtin(*solver)
                .attempt(puzzle, self.rules, false)
                .ok_or(Halt::Interrupted)?,
            Line::Program(caller) => caller.call(puzzle, expectation)?.attempt,
        };
        Ok(attempt.judge(expectation))
    }
}
