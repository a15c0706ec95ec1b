//! Checks given cases with the problem's programs, and supplies the answers that are missing.

use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::author::AuthorProgram;
use super::definition::Definition;
use super::load::{GivenCase, Reading};
use super::programs::{Programs, breach};
use crate::language::Halt;
use crate::problem::Loaded;
use crate::results::{Expectation, Invalid, PlainCase, Value, Verdict};
use crate::support::text::{counted, shortened};

/// Returns the sound cases, with the efficiency part last.
pub(super) fn vetted(
    reading: Reading,
    definition: &Definition,
    programs: &Programs,
) -> Result<Loaded, Halt> {
    let Reading {
        cases: given,
        mut invalid,
        mut warnings,
        files,
    } = reading;
    let check = |case| {
        Ok((
            answer(case, definition, programs)?,
            breach(definition, &case.arguments),
        ))
    };
    let checked: Vec<_> = given.par_iter().map(check).collect::<Result<_, Halt>>()?;
    let (mut cases, mut breaches) = (Vec::new(), Vec::new());
    for (case, (answer, breach)) in given.into_iter().zip(checked) {
        let GivenCase {
            mut arguments,
            name,
            family,
            weight,
            source,
            line,
            ..
        } = case;
        match answer {
            Err(cause) => invalid.push(Invalid::new(&source, line, cause)),
            Ok(answer) => {
                breaches.extend(breach.map(|breach| format!("{name}: {breach}")));
                arguments.is_efficiency = family.as_ref().is_some_and(|family| {
                    family.eq_ignore_ascii_case("efficiency") || family == "효율성"
                });
                arguments.time_limit = definition
                    .efficiency_time_limit
                    .filter(|_| arguments.is_efficiency)
                    .map(Duration::from_secs_f64);
                cases.push(PlainCase {
                    name,
                    input: Arc::new(arguments),
                    stated: Some(answer),
                    family,
                    weight,
                });
            }
        }
    }
    cases.sort_by_key(|case| case.input.is_efficiency());
    warnings.extend(breaches.first().map(|first| {
        format!(
            "{} outside [inputs], such as {first}",
            counted(breaches.len(), "case")
        )
    }));
    Ok(Loaded {
        cases: Arc::new(cases),
        invalid,
        warnings,
        files,
    })
}

/// Returns a case's right answer, or why the case is invalid.
fn answer(
    case: &GivenCase,
    definition: &Definition,
    programs: &Programs,
) -> Result<Result<Value, String>, Halt> {
    let name = &case.name;
    if let Some(validator) = &programs.validator {
        match call(validator, "validator", case)? {
            Ok(Value::Bool(true)) => {}
            Ok(_) => {
                return Ok(Err(format!(
                    "the validator, {}, rejects case `{name}`",
                    validator.path.display()
                )));
            }
            Err(cause) => return Ok(Err(cause)),
        }
    }
    let Some(reference) = &programs.reference else {
        return Ok(case.stated.clone().ok_or_else(|| {
            "expected: it is missing; state the answer, or give the problem a `reference`"
                .to_owned()
        }));
    };
    Ok(call(reference, "reference", case)?.and_then(|actual| {
        let Some(stated) = &case.stated else {
            return Ok(actual);
        };
        let Some(difference) = (Expectation {
            tolerance: definition.tolerance,
            ..Expectation::scored(stated.clone())
        })
        .difference(&actual) else {
            return Ok(stated.clone());
        };
        let [stated, actual] = [stated, &actual].map(|value| shortened(value.json(), 40));
        let place = if difference.at.is_empty() {
            String::new()
        } else {
            format!("; they first differ at {}", difference.at)
        };
        Err(format!(
            "expected: case `{name}` states {stated}, but the reference, {}, gives {actual}{place}",
            reference.path.display()
        ))
    }))
}

/// A crash spoils only its case. A timeout stops the command, since each further case could take as long.
fn call(
    program: &AuthorProgram,
    role: &str,
    case: &GivenCase,
) -> Result<Result<Value, String>, Halt> {
    match program.try_call(&case.arguments)? {
        Ok(value) => Ok(Ok(value)),
        Err(cause) if matches!(cause.verdict(), Verdict::Timeout | Verdict::JudgeError) => {
            Err(program.blamed(cause, Some(&case.arguments)).into())
        }
        Err(cause) => {
            let why = cause.text().unwrap_or(match cause.verdict() {
                Verdict::Wrong => "it returned a value of the wrong type",
                verdict => verdict.word(),
            });
            Ok(Err(format!(
                "the problem's {role}, {}, failed on case `{}`: {why}",
                program.path.display(),
                case.name
            )))
        }
    }
}
