//! Tells a class that solved another problem from one that failed this one.

use crate::language::{Declaration, LANGUAGES, Submission};
use crate::results::{Cause, Fault, Omission, PassedOver, Run, Scorecard, Signature};

/// Says whether no file has the signature. A file that does not compile tells nothing either way.
pub(super) fn nobody_has(signature: &Signature, run: &Run) -> bool {
    let is_foreign = |file: &&PassedOver| matches!(file.reason, Omission::OtherProblem { .. });
    let (mut unfit, mut suspect) = (0, run.passed_over().iter().filter(is_foreign).count());
    for card in &run.scorecards {
        if was_refused(card) || declares_too_few(card, signature) {
            unfit += 1;
        } else if card.was_called() && takes_other_arguments(card, signature) {
            suspect += 1;
        } else if card.was_called() {
            return false;
        }
    }
    // One suspect file may simply be wrong.
    unfit > 0 || suspect > 1
}

/// JavaScript ignores the arguments that a function does not declare.
fn declares_too_few(card: &Scorecard, signature: &Signature) -> bool {
    if !card.was_called() || !card.has_failed() {
        return false;
    }
    let declarations = source_of(card).map_or_else(Vec::new, |it| it.declarations());
    let is_short = |it: &Declaration| it.parameters.len() < signature.parameters.len();
    !declarations.is_empty() && declarations.iter().all(is_short)
}

/// Early results do not hold the source.
pub(super) fn source_of(card: &Scorecard) -> Option<Submission> {
    let language = LANGUAGES
        .iter()
        .find(|it| it.name == card.entrant.language)?;
    Some(Submission::Source(
        language,
        Ok(card.entrant.source.clone()?),
    ))
}

fn was_refused(card: &Scorecard) -> bool {
    let failure = card.entrant.shared_failure.as_ref();
    let fault = failure
        .and_then(|it| it.cause.as_ref())
        .and_then(Cause::fault);
    matches!(
        fault,
        Some(Fault::NoFunction { .. } | Fault::NoMethod { .. } | Fault::NoSolution { .. })
    )
}

/// A language without types accepts any call with the right number of arguments.
fn takes_other_arguments(card: &Scorecard, signature: &Signature) -> bool {
    let Some(source) = &card.entrant.source else {
        return false;
    };
    let words = || source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let has_the_names = signature
        .names()
        .all(|name| words().any(|word| word == name));
    let has_answered = card.passed() > 0
        || card
            .results()
            .any(|(_, result)| result.given_answer().is_some());
    card.score().is_some() && !has_the_names && !has_answered
}
