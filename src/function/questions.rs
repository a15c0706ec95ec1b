//! The questions of `stress`: small ones, large ones, and smaller forms of one that fails.

use std::sync::Arc;
use std::time::Duration;

use super::arguments::{Arguments, Recipe};
use super::datum::Datum;
use super::definition::Definition;
use super::generate::LARGEST_SIZE;
use super::generator::Generator;
use super::programs::{Illegal, Programs, nothing_legal};
use super::shrink::values::Editable;
use super::shrink::{draws, values};
use crate::language::Halt;
use crate::problem::{Calls, Candidates, FRESH_QUESTIONS, Question};
use crate::results::Input;
use crate::support::dice::Dice;

type Questions = Result<Vec<Option<Question>>, Halt>;

#[derive(Clone, Copy)]
pub(super) struct Examiner<'a> {
    pub definition: &'a Definition,
    pub programs: &'a Programs,
}

impl<'a> Examiner<'a> {
    /// The first are tiny. A classic fault may show in only one of 500 small inputs, so the rest stay small too.
    pub fn small(self, seed: u64) -> Candidates<'a> {
        let roll = move |&number: &usize| {
            let mut dice = Dice::new(seed, number as u64);
            let size = match (number, number % 4) {
                (..200, _) => 1 + number / 10,
                (_, 0) => 1 + dice.below(30),
                _ => 1 + dice.below(10),
            };
            (dice, size)
        };
        Candidates::new(Candidates::ENDLESS, move |numbers, calls| {
            let rolls = &mut Vec::from_iter(numbers.iter().map(roll));
            self.answered(
                self.programs.draw_legal(self.definition, rolls, calls)?,
                calls,
            )
        })
    }

    /// Every other one has the largest size. They are held to the efficiency limit.
    pub fn large(self, seed: u64) -> Candidates<'a> {
        let roll = move |&number: &usize| {
            let mut dice = Dice::new(seed, u64::MAX - number as u64);
            let size = LARGEST_SIZE - dice.below(70) * (number % 2);
            (dice, size)
        };
        Candidates::new(Candidates::ENDLESS, move |numbers, calls| {
            let rolls = &mut Vec::from_iter(numbers.iter().map(roll));
            let drawn = self.programs.draw_checked(self.definition, rolls, calls)?;
            let legal = |(mut arguments, objection): (Arguments, Option<_>)| {
                arguments.time_limit = self
                    .definition
                    .efficiency_time_limit
                    .map(Duration::from_secs_f64);
                objection.is_none().then_some(arguments)
            };
            self.answered(drawn.into_iter().map(legal).collect(), calls)
        })
    }

    pub fn fresh(self, seed: u64) -> Result<Vec<Question>, Halt> {
        const MOST_DRAWS: usize = 10 * FRESH_QUESTIONS;
        // Fewer questions than this would let a table of answers through.
        const LEAST_QUESTIONS: usize = 5;
        let (mut legal, mut last_illegal) = (Vec::new(), None);
        for number in 0..MOST_DRAWS {
            let roll = (Dice::new(seed, number as u64), 4 + number % 16);
            for (arguments, objection) in
                self.programs
                    .draw_checked(self.definition, &mut [roll], Calls::Fresh)?
            {
                match objection {
                    None => legal.push(Some(arguments)),
                    Some(objection) => {
                        last_illegal = Some(Illegal {
                            call: arguments.call(),
                            objection,
                        })
                    }
                }
            }
            if legal.len() == FRESH_QUESTIONS {
                break;
            }
        }
        match last_illegal {
            Some(last) if legal.len() < LEAST_QUESTIONS => {
                Err(nothing_legal(MOST_DRAWS, legal.len(), last))
            }
            _ => Ok(self
                .answered(legal, Calls::Fresh)?
                .into_iter()
                .flatten()
                .collect()),
        }
    }

    /// Returns new inputs that are smaller than this one.
    pub fn smaller(self, than: &Arguments, seed: u64) -> Candidates<'a> {
        let (own_size, largest) = (than.size(), than.recipe.as_ref().map_or(0, |it| it.size));
        // Large inputs are dear, and a seeded generator may need a process for each.
        let is_seeded = self
            .programs
            .generator
            .as_ref()
            .is_some_and(|it| !it.has_draws);
        let count: usize = if is_seeded || own_size[0] > 200 {
            300
        } else {
            10_000
        };
        let roll = move |&number: &usize| {
            let size = 1 + largest.clamp(8, LARGEST_SIZE) * number.pow(2) / count.pow(2);
            (Dice::new(!seed, number as u64), size)
        };
        Candidates::new(count, move |numbers, calls| {
            let drawn = self.programs.draw(
                self.definition,
                &mut Vec::from_iter(numbers.iter().map(roll)),
                calls,
            )?;
            let smaller = |arguments: Arguments| (arguments.size() < own_size).then_some(arguments);
            self.answered_if_legal(drawn.into_iter().map(smaller).collect(), calls)
        })
    }

    /// Returns one stage of the ways to shrink an input, or `None` after the last.
    pub fn shrunk(self, input: &Arguments, stage: usize) -> Option<Candidates<'a>> {
        let drawing = self.programs.generator.as_ref().filter(|it| it.has_draws);
        match (drawing, stage.checked_sub(draws::STAGES)) {
            (None, _) => self.edited(input, stage),
            (Some(generator), None) => Some(self.redrawn(generator, input, stage)),
            // Only a validator knows whether an edited input is one that the generator's author meant.
            (Some(_), Some(stage)) => self
                .programs
                .validator
                .as_ref()
                .and(self.edited(input, stage)),
        }
    }

    fn redrawn(self, generator: &'a Generator, input: &Arguments, stage: usize) -> Candidates<'a> {
        let recipe = input
            .recipe_with_draws(|recipe| generator.record(recipe))
            .cloned();
        let steps = recipe
            .as_ref()
            .map_or_else(Vec::new, |recipe| draws::steps(recipe, stage));
        let (recipe, size, data) = (recipe.unwrap_or_default(), input.size(), input.data());
        let is_simpler = move |other: &Arguments| {
            other.size() < size || other.size() == size && other.data() < data
        };
        let candidates = Candidates::new(steps.len(), move |numbers, calls| {
            let recipes = numbers
                .iter()
                .map(|&number| draws::changed(&recipe, &steps[number]));
            let replayed = generator.replay(recipes.collect(), calls)?;
            self.answered_if_legal(
                replayed
                    .into_iter()
                    .map(|it| it.filter(&is_simpler))
                    .collect(),
                calls,
            )
        });
        Candidates {
            resumes: stage >= 1,
            ..candidates
        }
    }

    fn edited(self, input: &Arguments, stage: usize) -> Option<Candidates<'a>> {
        let (data, size) = (input.data(), input.recipe.as_ref().map_or(0, |it| it.size));
        let steps = values::steps(&data, &self.editable(&data), stage)?;
        let count = steps.len();
        let edit = move |&number: &usize| {
            let mut smaller = data.clone();
            steps[number].apply(&mut smaller);
            let mut arguments = Arguments::from_data(&self.definition.signature, &smaller);
            arguments.set_edited(Recipe {
                size,
                ..Recipe::default()
            });
            (smaller != data).then_some(arguments)
        };
        let candidates = Candidates::new(count, move |numbers, calls| {
            self.answered_if_legal(numbers.iter().map(&edit).collect(), calls)
        });
        Some(Candidates {
            resumes: stage >= 2,
            ..candidates
        })
    }

    /// Bounds say how far a value may fall. Without them, a generator's draws have shown one value that is legal.
    fn editable(self, data: &[Datum]) -> Vec<Editable> {
        let has_draws = self
            .programs
            .generator
            .as_ref()
            .is_some_and(|it| it.has_draws);
        let editable = |(place, datum): (usize, &Datum)| {
            let simplest = match self.definition.inputs.of(place) {
                Some(bounds) => bounds.given(data).simplest(),
                None if has_draws => datum.least_leaf()?,
                None => return None,
            };
            let depth = self.definition.signature.parameters[place]
                .kind
                .depth
                .levels();
            let may_be_empty = self.definition.inputs.of(place).is_some();
            Some(Editable {
                place,
                depth,
                simplest,
                may_be_empty,
            })
        };
        data.iter().enumerate().filter_map(editable).collect()
    }

    /// An input that was changed may crash the validator or the reference, and is then only passed over.
    fn answered_if_legal(self, inputs: Vec<Option<Arguments>>, calls: Calls) -> Questions {
        let objections = self
            .programs
            .objections(self.definition, &present(&inputs), calls)?;
        let mut is_legal = objections.into_iter().map(|objection| objection.is_none());
        let legal = inputs
            .into_iter()
            .map(|input| input.filter(|_| is_legal.next() == Some(true)));
        let answered = self.with_answers(legal.collect(), calls)?;
        Ok(answered
            .into_iter()
            .map(|question| question?.ok())
            .collect())
    }

    fn answered(self, inputs: Vec<Option<Arguments>>, calls: Calls) -> Questions {
        self.with_answers(inputs, calls)?
            .into_iter()
            .map(Option::transpose)
            .collect()
    }

    /// An inner error blames the reference for failing on that input.
    fn with_answers(
        self,
        inputs: Vec<Option<Arguments>>,
        calls: Calls,
    ) -> Result<Vec<Option<Result<Question, Halt>>>, Halt> {
        let reference = self
            .programs
            .reference
            .as_ref()
            .expect("the caller has checked for a reference");
        let mut answers = reference.try_all(&present(&inputs), calls)?.into_iter();
        let mut question =
            |arguments: Arguments| match answers.next().expect("each input has an answer") {
                Ok(answer) => Ok(Question {
                    input: Arc::new(arguments),
                    expectation: self.definition.expecting(answer),
                }),
                Err(cause) => Err(reference.blamed(cause, Some(arguments.call())).into()),
            };
        Ok(inputs
            .into_iter()
            .map(|input| input.map(&mut question))
            .collect())
    }
}

fn present(inputs: &[Option<Arguments>]) -> Vec<&Arguments> {
    inputs.iter().flatten().collect()
}
