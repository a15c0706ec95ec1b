//! Asks one contestant one question at a time, for work that chooses the next question by the last answer.

use std::sync::Arc;

use super::confirming::{ConfirmingCaller, query};
use crate::contestant::{Code, Contestant};
use crate::language::{BuildContext, Caller, Halt, Program};
use crate::problem::LocalSolver;
use crate::results::{CaseResult, Ending, Expectation, Input, Signature, Verdict};
use crate::sandbox::Limits;

/// A prepared contestant has been built, and can be shared between threads.
pub(super) struct Prepared<'a> {
    context: &'a BuildContext,
    pub built: Built<'a>,
    /// A second build with the compiler's checks, or why there is none.
    pub checked: Option<Result<Arc<Program>, Halt>>,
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
        Ok(Self {
            context,
            built,
            checked: None,
        })
    }

    /// Also makes the checked build, which every question then goes to as well.
    pub fn with_checks(
        contestant: &'a Contestant,
        signature: &Signature,
        context: &'a BuildContext,
    ) -> Result<Self, Halt> {
        let prepared = Self::new(contestant, signature, context)?;
        let checked = contestant
            .submission()
            .and_then(|submission| context.build_checked(submission, signature));
        Ok(Self {
            checked,
            ..prepared
        })
    }

    /// Each thread needs a caller of its own.
    pub fn caller(&self) -> ContestantCaller<'_> {
        self.caller_within(None)
    }

    /// With `limits` of its own, the caller does not confirm failures.
    pub fn caller_within(&self, limits: Option<Limits>) -> ContestantCaller<'_> {
        let caller_of = |program: &Arc<Program>| {
            let mut caller = Caller::new(Arc::clone(program), self.context);
            caller.limits = limits;
            caller
        };
        let program = match &self.built {
            Built::Solver(solver) => {
                return ContestantCaller::Solver(*solver, self.context.host.settings.limits);
            }
            Built::Program(program) if limits.is_some() => {
                ConfirmingCaller::hasty(caller_of(program))
            }
            Built::Program(program) => ConfirmingCaller::new(caller_of(program)),
        };
        let checked = self.checked.iter().flatten().next();
        let checker = checked.map(|checked| Checker {
            caller: caller_of(checked),
            finding: checked.finding,
        });
        ContestantCaller::Program(Box::new((program, checker)))
    }
}

pub(super) struct Checker {
    caller: Caller,
    finding: fn(&str) -> Option<String>,
}

impl Checker {
    /// Only a crash with a place counts, since a checked build is slower and larger than the real one.
    fn check(&mut self, input: &dyn Input, expectation: &Expectation) -> Option<String> {
        let attempt = self.caller.call(query(input, expectation)).ok()?.attempt;
        if attempt.ending != Ending::Failed(Verdict::Crash) {
            return None;
        }
        (self.finding)(attempt.detail?.output.as_ref()?)
    }
}

pub(super) enum ContestantCaller<'a> {
    Solver(&'a dyn LocalSolver, Limits),
    Program(Box<(ConfirmingCaller, Option<Checker>)>),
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
            Self::Program(callers) => callers.0.call(input, expectation)?.attempt,
        };
        let mut result = attempt.judge(expectation.clone());
        if matches!(
            result.verdict,
            Verdict::Pass | Verdict::Wrong | Verdict::Crash
        ) && let Some(finding) = self.check(input, expectation)
        {
            Arc::make_mut(result.detail.get_or_insert_default()).checked = Some(finding);
            if result.verdict == Verdict::Pass {
                result.verdict = Verdict::Crash;
            }
        }
        Ok(result)
    }

    /// Says of the first questions whether calls that share a process pass them. That proves nothing.
    pub fn passes_shared(
        &mut self,
        questions: &[(&dyn Input, &Expectation)],
    ) -> Result<Vec<bool>, Halt> {
        let Self::Program(callers) = self else {
            return Ok(Vec::new());
        };
        let (caller, checker) = &mut **callers;
        let inputs = Vec::from_iter(questions.iter().map(|(input, _)| *input));
        let mut answers = caller.call_shared(&inputs)?;
        if let Some(checker) = checker {
            // A checked build dies at its finding.
            answers.truncate(checker.caller.call_shared(&inputs[..answers.len()])?.len());
        }
        let answered = answers.iter().zip(questions);
        Ok(Vec::from_iter(answered.map(
            |(answer, (_, expectation))| expectation.difference(answer).is_none(),
        )))
    }

    /// Returns what the checked build finds on this input, if there is such a build.
    pub fn check(&mut self, input: &dyn Input, expectation: &Expectation) -> Option<String> {
        let Self::Program(callers) = self else {
            return None;
        };
        callers.1.as_mut()?.check(input, expectation)
    }
}
