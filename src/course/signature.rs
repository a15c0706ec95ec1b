//! Tells a class that solved another problem from one that failed this one.

use crate::results::{Cause, Fault, Scorecard, Signature};

/// Says whether no file has the signature. A file that does not compile tells nothing either way.
pub(super) fn nobody_has(signature: &Signature, cards: &[Scorecard]) -> bool {
    let (called, uncalled): (Vec<_>, Vec<_>) = cards.iter().partition(|card| card.was_called());
    let refused = uncalled
        .into_iter()
        .filter(|card| was_refused(card))
        .count();
    // One file that fails like this may simply be wrong.
    let is_enough = refused > 0 || called.len() > 1;
    is_enough
        && called
            .iter()
            .all(|card| takes_other_arguments(card, signature))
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
    let has_answered =
        card.passed() > 0 || card.results().any(|(_, result)| result.answer.is_some());
    card.score().is_some() && !has_the_names && !has_answered
}
