//! Makes legal inputs and right answers, from the bounds and the author's programs.

use std::path::PathBuf;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::arguments::{Arguments, Recipe};
use super::author::AuthorProgram;
use super::bounds::Breach;
use super::definition::Definition;
use super::generate::draw_all;
use super::generator::Generator;
use super::mistakes::WrongSolutions;
use super::series::Rejections;
use crate::language::{BuildContext, Failure, Halt};
use crate::problem::Calls;
use crate::results::{Cause, JudgeFault, Scalar, Signature, Type, Value};
use crate::support::dice::Dice;
use crate::support::locale::Message;
use crate::support::sync::locked;

/// The judge gives up where fewer than one in this many generated inputs is legal.
const MOST_DRAWS_FOR_ONE: usize = 100;
const LEAST_DRAWS_TO_TELL: usize = 400;

#[derive(Default)]
pub(super) struct Programs {
    pub reference: Option<AuthorProgram>,
    pub validator: Option<AuthorProgram>,
    pub generator: Option<Generator>,
    pub wrong: WrongSolutions,
    pub context: Option<Arc<BuildContext>>,
    /// The first illegal input that the generator made. Bounds alone are expected to make some.
    pub first_illegal: OnceLock<Illegal>,
    drawn: AtomicUsize,
    legal: AtomicUsize,
    last_illegal: Mutex<Option<(Arguments, Objection)>>,
}

/// Why an input is not legal.
#[derive(Clone, Debug)]
pub(crate) enum Objection {
    Outside {
        parameter: String,
        breach: Breach,
    },
    Rejected {
        validator: String,
    },
    /// The validator itself failed on it.
    Crashed(Cause),
}

/// An input that is not legal, spelt as a call.
#[derive(Clone, Debug)]
pub(crate) struct Illegal {
    pub call: String,
    pub objection: Objection,
}

impl Programs {
    pub fn new(definition: &Definition, context: &Arc<BuildContext>) -> Self {
        let (paths, own) = (&definition.programs, &definition.signature);
        let validating = Signature {
            returns: Type::of(Scalar::Bool),
            ..Signature::clone(own)
        };
        let program = |role, path: &Option<PathBuf>, signature| {
            Some(AuthorProgram::new(
                role,
                path.as_ref()?,
                definition,
                signature,
                context,
            ))
        };
        Self {
            reference: program("reference", &paths.reference, Signature::clone(own)),
            validator: program("validator", &paths.validator, validating),
            generator: paths
                .generator
                .as_ref()
                .map(|path| Generator::new(path, definition, context)),
            wrong: WrongSolutions::new(definition, context),
            context: Some(Arc::clone(context)),
            ..Self::default()
        }
    }

    /// Makes an input for each of the dice, at its size. They may not be legal.
    pub fn draw(
        &self,
        definition: &Definition,
        rolls: &mut [(Dice, usize)],
        calls: Calls,
    ) -> Result<Vec<Arguments>, Halt> {
        let Some(generator) = &self.generator else {
            let draw = |(dice, size): &mut (Dice, usize)| {
                let data = draw_all(dice, &definition.inputs, *size);
                let mut arguments = Arguments::from_data(&definition.signature, &data);
                arguments.recipe = Some(Recipe {
                    size: *size,
                    ..Recipe::default()
                });
                arguments
            };
            return Ok(rolls.iter_mut().map(draw).collect());
        };
        let recipe = |(dice, size): &mut (Dice, usize)| Recipe {
            seed: dice.between(0, i32::MAX.into()) as i32,
            size: *size,
            draws: Vec::new(),
        };
        generator.generate(rolls.iter_mut().map(recipe).collect(), calls)
    }

    /// Says of each input why it is not legal, if it is not.
    pub fn objections(
        &self,
        definition: &Definition,
        inputs: &[&Arguments],
        calls: Calls,
    ) -> Result<Vec<Option<Objection>>, Halt> {
        let mut objections = Vec::from_iter(inputs.iter().map(|input| outside(definition, input)));
        let Some(validator) = &self.validator else {
            return Ok(objections);
        };
        let within = inputs
            .iter()
            .zip(&mut objections)
            .filter(|(_, objection)| objection.is_none());
        let (within, slots): (Vec<&Arguments>, Vec<_>) = within.unzip();
        for (answer, slot) in validator.try_all(&within, calls)?.into_iter().zip(slots) {
            *slot = match answer {
                Ok(Value::Bool(true)) => None,
                Ok(_) => Some(Objection::Rejected {
                    validator: validator.file(),
                }),
                Err(cause) => Some(Objection::Crashed(cause)),
            };
        }
        Ok(objections)
    }

    /// Makes an input for each of the dice, or says why it is not legal. A validator that fails is blamed.
    pub fn draw_checked(
        &self,
        definition: &Definition,
        rolls: &mut [(Dice, usize)],
        calls: Calls,
    ) -> Result<Vec<(Arguments, Option<Objection>)>, Halt> {
        let inputs = self.draw(definition, rolls, calls)?;
        let objections = self.objections(definition, &Vec::from_iter(&inputs), calls)?;
        for (input, objection) in inputs.iter().zip(&objections) {
            if let (Some(Objection::Crashed(cause)), Some(validator)) = (objection, &self.validator)
            {
                return Err(validator.blamed(cause.clone(), Some(input.call())).into());
            }
            if let (Some(objection), Some(_)) = (objection, &self.generator) {
                self.first_illegal.get_or_init(|| Illegal {
                    call: input.call(),
                    objection: objection.clone(),
                });
            }
        }
        Ok(inputs.into_iter().zip(objections).collect())
    }

    /// Makes an input for each of the dice, and keeps the legal ones. It fails once nearly none has been.
    pub fn draw_legal(
        &self,
        definition: &Definition,
        rolls: &mut [(Dice, usize)],
        calls: Calls,
    ) -> Result<Vec<Option<Arguments>>, Halt> {
        let kept = |(arguments, objection): (Arguments, Option<Objection>)| {
            let legal = self
                .legal
                .fetch_add(objection.is_none().into(), Ordering::Relaxed);
            let drawn = self.drawn.fetch_add(1, Ordering::Relaxed) + 1;
            let Some(objection) = objection else {
                return Ok(Some(arguments));
            };
            if drawn >= LEAST_DRAWS_TO_TELL && legal * MOST_DRAWS_FOR_ONE < drawn {
                return Err(nothing_legal(
                    drawn,
                    legal,
                    Illegal {
                        call: arguments.call(),
                        objection,
                    },
                ));
            }
            *locked(&self.last_illegal) = Some((arguments, objection));
            Ok(None)
        };
        self.draw_checked(definition, rolls, calls)?
            .into_iter()
            .map(kept)
            .collect()
    }

    pub fn rejections(&self) -> Rejections {
        let drawn = self.drawn.load(Ordering::Relaxed);
        let illegal = |(arguments, objection): &(Arguments, Objection)| Illegal {
            call: arguments.call(),
            objection: objection.clone(),
        };
        Rejections {
            drawn,
            rejected: drawn.saturating_sub(self.legal.load(Ordering::Relaxed)),
            last: locked(&self.last_illegal).as_ref().map(illegal),
        }
    }
}

pub(super) fn nothing_legal(drawn: usize, legal: usize, last: Illegal) -> Halt {
    let fault = JudgeFault::NothingLegal {
        drawn,
        legal,
        text: Message::of(last),
    };
    Failure::new(Cause::Judge {
        fault,
        limits: Vec::new(),
    })
    .into()
}

/// Says how an input is outside `[inputs]`, if it is.
pub(super) fn outside(definition: &Definition, arguments: &Arguments) -> Option<Objection> {
    if definition.inputs.is_empty() {
        return None;
    }
    let (place, breach) = definition.inputs.breach(&arguments.data())?;
    let parameter = definition.signature.parameters[place].name.clone();
    Some(Objection::Outside { parameter, breach })
}
