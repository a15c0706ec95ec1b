//! Checks given cases with the problem's programs, and supplies the answers that are missing.

use std::sync::Arc;

use rayon::prelude::*;

use super::author::AuthorProgram;
use super::definition::Definition;
use super::families::{apportion, empty_part, is_efficiency};
use super::load::{CaseError, CaseWarning, Contradiction, GivenCase, GivenCases};
use super::notes::SuiteNote;
use super::programs::{Programs, outside};
use crate::language::Halt;
use crate::problem::Loaded;
use crate::results::{Invalid, PlainCase, Value, Verdict};
use crate::support::locale::Message;
use crate::support::text::shortened;

/// So many second calls, over all cases, miss a reference that tosses a coin once in a million runs.
const SECOND_CALLS: usize = 20;

/// Returns the sound cases, with the efficiency part last.
pub(super) fn vetted(
    given: GivenCases,
    definition: &Definition,
    programs: &Programs,
) -> Result<Loaded, Halt> {
    let GivenCases {
        cases: given,
        mut invalid,
        mut warnings,
        files,
    } = given;
    let vetting = Vetting {
        definition,
        programs,
        second_calls: SECOND_CALLS.div_ceil(given.len().max(1)),
    };
    let check = |case| Ok((vetting.answer(case)?, outside(definition, &case.arguments)));
    let checked: Vec<_> = given.par_iter().map(check).collect::<Result<_, Halt>>()?;
    let (mut cases, mut breaches) = (Vec::new(), Vec::new());
    for (case, (answer, breach)) in given.into_iter().zip(checked) {
        match answer {
            Err(error) => invalid.push(Invalid::new(&case.source, case.line, error)),
            Ok(answer) => {
                breaches.extend(breach.map(|objection| (case.name.clone(), objection)));
                cases.push(vetting.sound_case(case, answer));
            }
        }
    }
    cases.sort_by_key(|case| case.input.is_efficiency());
    if let Some(share) = definition.efficiency_share {
        let empty = empty_part(&cases, share).map(SuiteNote::EmptyPart);
        warnings.extend(empty.map(Message::of));
        apportion(&mut cases, share);
    }
    if let Some(first) = breaches.first().cloned() {
        let cases = breaches.len();
        warnings.push(Message::of(CaseWarning::OutsideBounds { cases, first }));
    }
    Ok(Loaded {
        cases: Arc::new(cases),
        invalid,
        warnings,
        files,
    })
}

struct Vetting<'a> {
    definition: &'a Definition,
    programs: &'a Programs,
    /// The reference is asked so many more times where nothing else vouches for its answer.
    second_calls: usize,
}

impl Vetting<'_> {
    fn sound_case(&self, case: GivenCase, answer: Value) -> PlainCase {
        let GivenCase {
            mut arguments,
            name,
            family,
            weight,
            ..
        } = case;
        if family.as_deref().is_some_and(is_efficiency) {
            arguments.is_efficiency = true;
            arguments.time_limit = self.definition.efficiency_limit();
        }
        PlainCase {
            name,
            input: Arc::new(arguments),
            stated: Some(answer),
            family,
            weight,
        }
    }

    /// Returns a case's right answer, or why the case is invalid.
    fn answer(&self, case: &GivenCase) -> Result<Result<Value, CaseError>, Halt> {
        if case.is_vetted {
            return Ok(case.stated.clone().ok_or(CaseError::NoAnswer));
        }
        if let Some(validator) = &self.programs.validator {
            match call(validator, case)? {
                Ok(Value::Bool(true)) => {}
                Ok(_) => {
                    let (case, validator) = (case.name.clone(), validator.file());
                    return Ok(Err(CaseError::Rejected { case, validator }));
                }
                Err(error) => return Ok(Err(error)),
            }
        }
        let Some(reference) = &self.programs.reference else {
            return Ok(case.stated.clone().ok_or(CaseError::NoAnswer));
        };
        let actual = match call(reference, case)? {
            Ok(actual) => actual,
            Err(error) => return Ok(Err(error)),
        };
        let expectation = self
            .definition
            .expecting(case.stated.as_ref().unwrap_or(&actual).clone());
        let difference = expectation.difference(&actual);
        if case.stated.is_none() || difference.is_some() {
            let own_answer = self.definition.expecting(actual.clone());
            reference.check_steady(&case.arguments, &own_answer, self.second_calls)?;
        }
        let Some(difference) = difference else {
            return Ok(Ok(expectation.answer));
        };
        let brief = |value: &Value| shortened(value.json(), 40).into_owned();
        Ok(Err(CaseError::Contradicted(Box::new(Contradiction {
            case: case.name.clone(),
            reference: reference.file(),
            stated: brief(&expectation.answer),
            actual: brief(&actual),
            at: difference.at,
        }))))
    }
}

/// A crash spoils only its case. A timeout stops the command, since each further case could take as long.
fn call(program: &AuthorProgram, case: &GivenCase) -> Result<Result<Value, CaseError>, Halt> {
    match program.try_call(&case.arguments)? {
        Ok(value) => Ok(Ok(value)),
        Err(why) if matches!(why.verdict(), Verdict::Timeout | Verdict::JudgeError) => {
            Err(program.blamed(why, Some(case.arguments.call())).into())
        }
        Err(why) => Ok(Err(CaseError::ProgramFailed {
            role: program.role,
            file: program.file(),
            case: case.name.clone(),
            why: why.into(),
        })),
    }
}
