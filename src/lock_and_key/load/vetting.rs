//! Checks the cases' answers before anyone is graded by them.

use rayon::prelude::*;

use super::error::LoadError;
use crate::lock_and_key::puzzle::{Case, Holeless, Suite};
use crate::lock_and_key::solve;
use crate::results::Invalid;

/// Turns each case whose stated answer `bitboard` contradicts into an invalid one.
pub(crate) fn without_wrong_answers(cases: Suite, holeless: Holeless) -> Suite {
    let fault = |case: &Case| {
        let (stated, actual) = (
            case.expected?,
            solve::opens(&case.puzzle, holeless.reading()),
        );
        let is_contested = stated != actual && solve::is_contested(&case.puzzle);
        if stated == actual || is_contested && holeless == Holeless::Unscored {
            return None;
        }
        let name = case.name().into_owned();
        let cause = if is_contested {
            LoadError::OtherReading { case: name, stated }
        } else {
            LoadError::WrongAnswer { case: name, stated }
        };
        let source = case.group.as_ref().map_or("", |group| &group.origin.source);
        Some(Invalid::new(
            source,
            (case.line > 0).then_some(case.line.into()),
            cause,
        ))
    };
    if cases
        .blocks()
        .par_iter()
        .flatten()
        .any(|case| fault(case).is_some())
    {
        cases.rejecting(fault)
    } else {
        cases
    }
}
