//! Tries a submission with full marks on a few fresh cases, which no table of answers can hold.

use super::confirming::ConfirmingCaller;
use super::journal::key;
use super::tally::Tally;
use crate::language::Halt;
use crate::problem::Question;
use crate::results::Verdict;

/// Says whether the submission fails, or returns `None` where that cannot be told. `caller` is asked
/// for only if the journal does not know.
pub(super) fn fails_fresh_cases(
    tally: &Tally,
    caller: impl FnOnce() -> Option<ConfirmingCaller>,
) -> Option<bool> {
    let seed = key::seed_of(&tally.contestant().code);
    let questions = tally
        .plan
        .problem
        .fresh_questions(seed)
        .ok()
        .filter(|questions| !questions.is_empty())?;
    let afresh = || fails(&mut caller()?, &questions).ok();
    match tally.page {
        Some(page) => page.cross_check(key::of_questions(&questions), afresh),
        None => afresh(),
    }
}

fn fails(caller: &mut ConfirmingCaller, questions: &[Question]) -> Result<bool, Halt> {
    for Question { input, expectation } in questions {
        match caller
            .call(&**input, expectation)?
            .attempt
            .verdict(expectation)
        {
            Verdict::Pass => {}
            Verdict::Wrong | Verdict::Crash => return Ok(true),
            // A slow solution may still be right, and each further case could take as long.
            _ => break,
        }
    }
    Ok(false)
}
