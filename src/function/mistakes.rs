//! The wrong solutions that a problem describes under `[mistakes]`, as suspects for a diagnosis.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use super::arguments::Arguments;
use super::author::AuthorProgram;
use super::definition::Definition;
use super::questions::Examiner;
use crate::language::{BuildContext, Halt};
use crate::problem::{Calls, Question};
use crate::results::{Diagnosis, Expectation, Input, Signature, Value};
use crate::support::sync::locked;
use crate::suspects::KnownMistakes;

const PROBE_SEED: u64 = 0x70726f6265;
/// Probes are made a batch at a time, since the first batch settles most diagnoses.
const BATCH_SIZE: usize = 250;
const SMALL_BATCHES: usize = 20;
/// An overflow may show on large inputs alone.
const LARGE_PROBES: usize = 6;

pub(crate) struct Mistake {
    pub name: String,
    pub path: PathBuf,
    /// In English and in Korean.
    pub(super) sentence: [String; 2],
}

impl Mistake {
    pub(super) fn diagnosis(&self) -> Diagnosis {
        Diagnosis {
            mistake: Some(self.name.clone()),
            sentence: Some(self.sentence.clone()),
        }
    }
}

/// What is learnt of the wrong solutions serves a whole class.
#[derive(Default)]
pub(super) struct WrongSolutions {
    programs: Vec<AuthorProgram>,
    /// They go by the program's number and the input's identity. A call that failed has no answer.
    answers: Mutex<HashMap<(usize, String), Option<Value>>>,
    batches: [OnceLock<Result<Vec<Question>, Halt>>; SMALL_BATCHES + 1],
}

impl WrongSolutions {
    pub fn new(definition: &Definition, context: &Arc<BuildContext>) -> Self {
        let program = |mistake: &Mistake| {
            let signature = Signature::clone(&definition.signature);
            AuthorProgram::new("mistake", &mistake.path, definition, signature, context)
        };
        Self {
            programs: definition.mistakes.iter().map(program).collect(),
            ..Self::default()
        }
    }

    fn learn(&self, suspect: usize, inputs: &[&Arguments]) -> Result<(), Halt> {
        let answers = self.programs[suspect].try_all(inputs, Calls::Shared)?;
        let keys = inputs.iter().map(|input| (suspect, input.identity()));
        locked(&self.answers).extend(keys.zip(answers.into_iter().map(Result::ok)));
        Ok(())
    }
}

impl Examiner<'_> {
    fn batch_of_probes(self, batch: usize) -> Result<Vec<Question>, Halt> {
        let (candidates, numbers) = match batch {
            SMALL_BATCHES => (self.large(PROBE_SEED), 0..LARGE_PROBES),
            _ => (
                self.small(PROBE_SEED),
                batch * BATCH_SIZE..(batch + 1) * BATCH_SIZE,
            ),
        };
        let made = (candidates.make)(&Vec::from_iter(numbers), Calls::Shared)?;
        let probes = Vec::from_iter(made.into_iter().flatten());
        let inputs = Vec::from_iter(probes.iter().map(|it| Arguments::of(&*it.input)));
        (0..self.suspects()).try_for_each(|suspect| self.programs.wrong.learn(suspect, &inputs))?;
        Ok(probes)
    }
}

impl KnownMistakes for Examiner<'_> {
    fn suspects(&self) -> usize {
        self.programs.wrong.programs.len()
    }

    fn name(&self, suspect: usize) -> &str {
        &self.definition.mistakes[suspect].name
    }

    fn answer(&self, suspect: usize, input: &dyn Input) -> Result<Option<Expectation>, Halt> {
        let (wrong, key) = (&self.programs.wrong, (suspect, input.identity()));
        if !locked(&wrong.answers).contains_key(&key) {
            wrong.learn(suspect, &[Arguments::of(input)])?;
        }
        let answer = locked(&wrong.answers)[&key].clone();
        Ok(answer.map(|answer| self.definition.expecting(answer)))
    }

    fn probe(&self, mut number: usize) -> Result<Option<&Question>, Halt> {
        for (batch, probes) in self.programs.wrong.batches.iter().enumerate() {
            let probes = probes.get_or_init(|| self.batch_of_probes(batch));
            let probes = probes.as_ref().map_err(Halt::clone)?;
            match number.checked_sub(probes.len()) {
                Some(further) => number = further,
                None => return Ok(Some(&probes[number])),
            }
        }
        Ok(None)
    }
}
