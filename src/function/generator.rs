//! Calls the author's generator, in either of its two forms.

use std::path::Path;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::arguments::{Arguments, Recipe};
use super::author::AuthorProgram;
use super::definition::Definition;
use crate::language::{BuildContext, Halt};
use crate::problem::Calls;
use crate::results::{Fault, Signature, Value};
use crate::support::locale::Message;
use crate::support::text::shortened;

pub(super) struct Generator {
    pub program: AuthorProgram,
    /// It is `generate(rng, size)`, and not `solution(seed, size)`.
    pub has_draws: bool,
    /// The signature of the problem.
    signature: Arc<Signature>,
}

/// The numbers are those of `draws.py`.
#[derive(Clone, Copy)]
enum Mode {
    Draw = 0,
    Record = 1,
    Replay = 2,
}

impl Generator {
    pub fn new(path: &Path, definition: &Definition, context: &Arc<BuildContext>) -> Self {
        let parsed = |text: &str| text.parse().expect("the signature is valid");
        let seeded = parsed("solution(seed: int, size: int) -> string");
        let mut program = AuthorProgram::new("generator", path, definition, seeded, context);
        let drawing = parsed("solution(mode: int, seed: int, size: int, draws: string) -> string");
        let has_draws = program.adapt(|language, source| language.with_draws(source), drawing);
        Self {
            program,
            has_draws,
            signature: Arc::clone(&definition.signature),
        }
    }

    /// Makes an input of each recipe's seed and size.
    pub fn generate(&self, recipes: Vec<Recipe>, calls: Calls) -> Result<Vec<Arguments>, Halt> {
        let requests = Vec::from_iter(
            recipes
                .iter()
                .map(|recipe| self.request(Mode::Draw, recipe)),
        );
        let answers = self.program.try_all(&Vec::from_iter(&requests), calls)?;
        let made = |(recipe, answer): (Recipe, Result<Value, _>)| {
            let blamed = |cause| self.program.blamed(cause, Some(self.shown(&recipe)));
            let read = self.read(&answer.map_err(blamed)?, recipe.clone());
            Ok(read.map_err(|fault| blamed(fault.into()))?)
        };
        recipes.into_iter().zip(answers).map(made).collect()
    }

    /// Returns the recipe with the draws that its seed gives.
    pub fn record(&self, recipe: &Recipe) -> Option<Recipe> {
        let answer = self
            .program
            .call(&self.request(Mode::Record, recipe))
            .ok()?;
        self.read(&answer, recipe.clone()).ok()?.recipe
    }

    /// Makes an input of each recipe's draws, where those lead to one.
    pub fn replay(
        &self,
        recipes: Vec<Recipe>,
        calls: Calls,
    ) -> Result<Vec<Option<Arguments>>, Halt> {
        let requests = Vec::from_iter(
            recipes
                .iter()
                .map(|recipe| self.request(Mode::Replay, recipe)),
        );
        let answers = self.program.try_all(&Vec::from_iter(&requests), calls)?;
        let made =
            |(recipe, answer): (Recipe, Result<Value, _>)| self.read(&answer.ok()?, recipe).ok();
        Ok(recipes.into_iter().zip(answers).map(made).collect())
    }

    fn request(&self, mode: Mode, Recipe { seed, size, draws }: &Recipe) -> Arguments {
        let mut bytes = Vec::new();
        if self.has_draws {
            bytes.extend((mode as i32).to_le_bytes());
        }
        bytes.extend([*seed, *size as i32].map(i32::to_le_bytes).as_flattened());
        if self.has_draws {
            let draws = serde_json::to_string(draws).expect("numbers are JSON");
            bytes.extend(
                (draws.len() as u32)
                    .to_le_bytes()
                    .into_iter()
                    .chain(draws.bytes()),
            );
        }
        Arguments::new(&self.program.signature, bytes)
    }

    /// Spells a call as the generator's author knows it.
    fn shown(&self, Recipe { seed, size, .. }: &Recipe) -> String {
        if self.has_draws {
            format!("generate(rng, {size})")
        } else {
            format!("solution({seed}, {size})")
        }
    }

    fn read(&self, answer: &Value, mut recipe: Recipe) -> Result<Arguments, Fault> {
        let text: String = serde_json::from_str(answer.json()).unwrap_or_default();
        let mut list = text.as_str();
        if self.has_draws
            && let Ok((arguments, draws)) = serde_json::from_str::<(&RawValue, &RawValue)>(list)
        {
            // A draw from a range of more than 128 bits cannot be kept, and then nothing is replayed.
            (list, recipe.draws) = (
                arguments.get(),
                serde_json::from_str(draws.get()).unwrap_or_default(),
            );
        }
        let values = serde_json::from_str::<Vec<&RawValue>>(list).unwrap_or_default();
        let values = Vec::from_iter(values.iter().map(|value| value.get()));
        let mut arguments = Arguments::from_json(&self.signature, &values).map_err(|mismatch| {
            Fault::NotArguments {
                text: shortened(list, 60).into_owned(),
                names: Vec::from_iter(self.signature.names()).join(", "),
                why: mismatch.map(|(name, error)| Message::at(&name, error)),
            }
        })?;
        arguments.set_recipe(recipe);
        Ok(arguments)
    }
}
