//! Makes legal inputs and right answers, from the bounds and the author's programs.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use serde_json::value::RawValue;

use super::arguments::Arguments;
use super::author::AuthorProgram;
use super::datum::Datum;
use super::definition::Definition;
use super::generate::{Dimensions, draw};
use super::series::Rejections;
use crate::language::{BuildContext, Failure, Halt};
use crate::results::{Cause, Fault, JudgeFault, Scalar, Signature, Type};
use crate::support::dice::Dice;
use crate::support::sync::locked;

/// The judge gives up where fewer than one in this many generated inputs is legal.
const MOST_DRAWS_FOR_ONE: usize = 100;
const LEAST_DRAWS_TO_TELL: usize = 400;

#[derive(Default)]
pub(super) struct Programs {
    pub reference: Option<AuthorProgram>,
    pub validator: Option<AuthorProgram>,
    pub generator: Option<AuthorProgram>,
    drawn: AtomicUsize,
    legal: AtomicUsize,
    last_objection: Mutex<String>,
}

impl Programs {
    pub fn new(definition: &Definition, context: &Arc<BuildContext>) -> Self {
        let (paths, own) = (
            &definition.programs,
            Signature::clone(&definition.signature),
        );
        let validating = Signature {
            returns: Type::of(Scalar::Bool),
            ..own.clone()
        };
        let generating = "solution(seed: int, size: int) -> string"
            .parse()
            .expect("the signature is valid");
        let program = |role, path: &Option<std::path::PathBuf>, signature| {
            Some(AuthorProgram::new(role, path.as_ref()?, signature, context))
        };
        Self {
            reference: program("reference", &paths.reference, own),
            validator: program("validator", &paths.validator, validating),
            generator: program("generator", &paths.generator, generating),
            ..Self::default()
        }
    }

    /// Says why an input is not legal, if it is not.
    pub fn objection(
        &self,
        definition: &Definition,
        arguments: &Arguments,
    ) -> Result<Option<String>, Halt> {
        if let Some(breach) = breach(definition, arguments) {
            return Ok(Some(format!(
                "{} is outside [inputs]: {breach}",
                arguments.call()
            )));
        }
        match &self.validator {
            Some(validator) if validator.call(arguments)? != true.into() => Ok(Some(format!(
                "the validator, {}, rejects {}",
                validator.path.display(),
                arguments.call()
            ))),
            _ => Ok(None),
        }
    }

    /// Makes one input, which may not be legal.
    pub fn draw(
        &self,
        definition: &Definition,
        dice: &mut Dice,
        size: usize,
    ) -> Result<Arguments, Halt> {
        let mut arguments = match &self.generator {
            Some(generator) => generated(
                generator,
                &definition.signature,
                dice.between(0, i32::MAX.into()),
                size,
            )?,
            None => {
                let shape = Dimensions::draw(dice, size);
                let data: Vec<Datum> = definition
                    .bounds
                    .iter()
                    .flatten()
                    .map(|bounds| draw(dice, bounds, shape))
                    .collect();
                Arguments::from_data(&definition.signature, &data)
            }
        };
        arguments.generated_size = size;
        Ok(arguments)
    }

    /// Makes one input, and returns it if it is legal. It fails once nearly none has been.
    pub fn draw_legal(
        &self,
        definition: &Definition,
        dice: &mut Dice,
        size: usize,
    ) -> Result<Option<Arguments>, Halt> {
        let arguments = self.draw(definition, dice, size)?;
        let objection = self.objection(definition, &arguments)?;
        let legal = self
            .legal
            .fetch_add(objection.is_none().into(), Ordering::Relaxed);
        let drawn = self.drawn.fetch_add(1, Ordering::Relaxed) + 1;
        match objection {
            None => Ok(Some(arguments)),
            Some(text) if drawn >= LEAST_DRAWS_TO_TELL && legal * MOST_DRAWS_FOR_ONE < drawn => {
                Err(nothing_legal(drawn, legal, text))
            }
            Some(text) => {
                *locked(&self.last_objection) = text;
                Ok(None)
            }
        }
    }

    pub fn rejections(&self) -> Rejections {
        let drawn = self.drawn.load(Ordering::Relaxed);
        Rejections {
            drawn,
            rejected: drawn.saturating_sub(self.legal.load(Ordering::Relaxed)),
            last: locked(&self.last_objection).clone(),
        }
    }
}

/// `text` says why the last input was not legal.
pub(super) fn nothing_legal(drawn: usize, legal: usize, text: String) -> Halt {
    let fault = JudgeFault::NothingLegal { drawn, legal, text };
    Failure::new(Cause::Judge {
        fault,
        limits: Vec::new(),
    })
    .into()
}

/// Says how an input is outside `[inputs]`, if it is.
pub(super) fn breach(definition: &Definition, arguments: &Arguments) -> Option<String> {
    definition.bounds.iter().flatten().next()?;
    let data = arguments.data();
    let mut parameters = definition
        .signature
        .names()
        .zip(&definition.bounds)
        .zip(&data);
    parameters.find_map(|((name, bounds), datum)| {
        Some(format!("in {name}, {}", bounds.as_ref()?.breach(datum)?))
    })
}

fn generated(
    generator: &AuthorProgram,
    signature: &Arc<Signature>,
    seed: i64,
    size: usize,
) -> Result<Arguments, Halt> {
    let call = Arguments::from_data(
        &generator.signature,
        &[Datum::Integer(seed), Datum::Integer(size as i64)],
    );
    let text: String = serde_json::from_str(generator.call(&call)?.json()).unwrap_or_default();
    let list = serde_json::from_str::<Vec<&RawValue>>(&text).map_err(|error| error.to_string());
    let arguments = list.and_then(|list| {
        Arguments::from_json(
            signature,
            &Vec::from_iter(list.iter().map(|value| value.get())),
        )
    });
    arguments.map_err(|cause| {
        let text = format!("it must return the arguments as a JSON list: {cause}");
        generator
            .blamed(Fault::Raised { text }.into(), Some(&call))
            .into()
    })
}
