//! Tries a submission with full marks on a few fresh cases, which no table of answers can hold.

use super::confirming::ConfirmingCaller;
use super::journal::key;
use super::rules::CrossCheck;
use super::tally::Tally;
use crate::language::{Failure, Halt};
use crate::problem::{Problem, Question};
use crate::results::{FreshCheck, Unchecked, Verdict};

/// Returns `None` where no check is due, or after an interruption. `caller` is asked for only if the
/// journal does not know.
pub(super) fn check_afresh(
    tally: &Tally,
    caller: impl FnOnce() -> Result<ConfirmingCaller, Halt>,
) -> Option<FreshCheck> {
    let checked = match tally.plan.cross_check {
        CrossCheck::Never => return None,
        CrossCheck::NotTheseCases => Ok(FreshCheck::Unchecked(Unchecked::OtherCases)),
        CrossCheck::Always => check(tally, caller),
    };
    match checked {
        Ok(check) => Some(check),
        Err(Halt::Interrupted) => None,
        Err(Halt::Failed(failure)) => Some(FreshCheck::Unchecked(Unchecked::Broken {
            why: failure.cause,
        })),
    }
}

fn check(
    tally: &Tally,
    caller: impl FnOnce() -> Result<ConfirmingCaller, Halt>,
) -> Result<FreshCheck, Halt> {
    let (problem, seed) = (&*tally.plan.problem, key::seed_of(&tally.contestant().code));
    let Some(questions) = problem.fresh_questions(seed)? else {
        return Ok(FreshCheck::Unchecked(Unchecked::NoMeans));
    };
    let afresh = || ask(problem, &mut caller()?, &questions);
    match tally.page {
        Some(page) => page.cross_check(key::of_questions(&questions), afresh),
        None => afresh(),
    }
}

fn ask(
    problem: &dyn Problem,
    caller: &mut ConfirmingCaller,
    questions: &[Question],
) -> Result<FreshCheck, Halt> {
    for question in questions {
        let attempt = caller
            .call(&*question.input, &question.expectation)?
            .attempt;
        match attempt.verdict(&question.expectation) {
            Verdict::Pass => {}
            // A slow solution may still be right, and each further case could take as long.
            Verdict::Timeout | Verdict::Memory => {
                return Ok(FreshCheck::Unchecked(Unchecked::OverLimit));
            }
            verdict => {
                let cause = attempt.detail.and_then(|detail| detail.cause.clone());
                if let (Verdict::JudgeError, Some(cause)) = (verdict, cause) {
                    return Err(Failure::new(cause).into());
                }
                problem.vouch_for(question)?;
                return Ok(FreshCheck::Failed);
            }
        }
    }
    Ok(FreshCheck::Passed)
}
