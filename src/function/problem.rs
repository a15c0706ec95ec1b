//! A function problem as a [`Problem`].

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use serde_json::json;

use super::arguments::Arguments;
use super::definition::Definition;
use super::generate::LARGEST_SIZE;
use super::generated::Generated;
use super::load::{CaseError, GivenCases, examples, load};
use super::mistakes::Mistake;
use super::programs::Programs;
use super::questions::Examiner;
use super::series::Rejections;
use super::vetting::vetted;
use super::{families, ladder, notes};
use crate::case_file::write::Series;
use crate::language::{BuildContext, Halt};
use crate::problem::{Ask, Basis, Calls, Candidates, Legality, Loaded, Problem, Question, Seen};
use crate::results::{
    CaseRef, Cases, Diagnosis, ExampleEvidence, Expectation, Input, Invalid, Members, Run,
    SharedInput, Signature, Value,
};
use crate::support::dice::Dice;
use crate::support::digest::digest;
use crate::support::locale::{Locale, Message, Worded};
use crate::suspects::Suspects;

pub(crate) struct FunctionProblem {
    pub definition: Definition,
    programs: Programs,
}

impl FunctionProblem {
    /// `context` is called only if the problem has programs of its own to run.
    pub fn new<E>(
        definition: Definition,
        context: impl FnOnce() -> Result<BuildContext, E>,
    ) -> Result<Self, E> {
        let programs = match definition.programs.all().next() {
            Some(_) => Programs::new(&definition, &Arc::new(context()?)),
            None => Programs::default(),
        };
        Ok(Self {
            definition,
            programs,
        })
    }

    /// Reads what [`Problem::saved`] wrote.
    pub fn from_saved(members: &Members) -> Option<Self> {
        let definition = serde_json::from_value(members.get("problem")?.clone()).ok()?;
        Some(Self {
            definition,
            programs: Programs::default(),
        })
    }

    /// Makes the legal case with this number for `gen`. It has an answer where there is a reference.
    pub fn case(
        &self,
        seed: u64,
        number: u64,
        size: usize,
    ) -> Result<(SharedInput, Option<Value>), Halt> {
        let arguments = self.legal_input(seed, number, size)?;
        let answer = self.answer(&arguments)?;
        Ok((Arc::new(arguments), answer))
    }

    /// Returns the reference's answer, if there is a reference.
    pub(super) fn answer(&self, arguments: &Arguments) -> Result<Option<Value>, Halt> {
        let Some(reference) = &self.programs.reference else {
            return Ok(None);
        };
        let expectation = self.definition.expecting(reference.call(arguments)?);
        reference.check_steady(arguments, &expectation, 1)?;
        Ok(Some(expectation.answer))
    }

    pub(super) fn rejections(&self) -> Rejections {
        self.programs.rejections()
    }

    pub(super) fn legal_input(
        &self,
        seed: u64,
        number: u64,
        size: usize,
    ) -> Result<Arguments, Halt> {
        let mut roll = [(Dice::new(seed, number), size)];
        for turn in 0.. {
            let [(dice, next_size)] = &mut roll;
            // Some sizes have no legal input, so later turns try others.
            *next_size = match turn {
                0..20 => size,
                20..60 => 1 + dice.below(size),
                _ => 1 + dice.below(LARGEST_SIZE / 2),
            };
            if let Some(Some(arguments)) = self
                .programs
                .draw_legal(&self.definition, &mut roll, Calls::Fresh)?
                .pop()
            {
                return Ok(arguments);
            }
        }
        unreachable!("`draw_legal` fails long before the turns run out")
    }

    fn examiner(&self) -> Examiner<'_> {
        Examiner {
            definition: &self.definition,
            programs: &self.programs,
        }
    }

    fn generated(&self) -> Option<Generated<'_>> {
        Generated::of(self, self.programs.context.as_ref()?)
    }

    fn own_cases(&self, finished: &AtomicU64) -> Result<GivenCases, Halt> {
        if self.definition.is_statement {
            return Ok(examples(&self.definition));
        }
        let folder = self.definition.folder();
        let mut paths = self.definition.case_paths().to_vec();
        paths.retain(|path| path.exists());
        let mut given = load(&paths, &self.definition);
        if let Some(generated) = self.generated() {
            let generated = generated.cases(finished)?;
            given.cases.extend(generated.cases);
            given.invalid.extend(generated.invalid);
        } else if paths.is_empty() {
            let folder = folder.display().to_string();
            let error = CaseError::NoCaseFile {
                folder: folder.clone(),
            };
            given.invalid.push(Invalid::new(&folder, None, error));
        }
        Ok(given)
    }
}

impl Problem for FunctionProblem {
    fn title(&self, _: Locale) -> String {
        self.definition.title.clone()
    }

    fn signature(&self) -> &Signature {
        &self.definition.signature
    }

    fn saved(&self) -> Members {
        Members::from_iter([("problem".to_owned(), json!(self.definition))])
    }

    fn read_input(&self, members: &Members) -> Option<SharedInput> {
        let mut arguments = Arguments::from_saved(&self.definition.signature, members)?;
        if arguments.is_efficiency {
            arguments.time_limit = self.definition.efficiency_limit();
        }
        Some(Arc::new(arguments))
    }

    fn cases_to_generate(&self) -> usize {
        let missing = self.generated().filter(|it| !it.is_cached());
        missing.map_or(0, |generated| generated.count() as usize)
    }

    fn load(&self, paths: &[PathBuf], generated: &AtomicU64) -> Result<Loaded, Halt> {
        let definition = &self.definition;
        let mut given = if paths.is_empty() {
            self.own_cases(generated)?
        } else {
            load(paths, definition)
        };
        given.warnings.extend(definition.warnings.iter().cloned());
        given
            .files
            .extend(definition.programs.all().chain([&definition.file]).cloned());
        vetted(given, definition, &self.programs)
    }

    fn expectation(&self, case: CaseRef) -> Expectation {
        self.definition
            .expecting(case.stated.unwrap_or_else(Value::omitted))
    }

    /// The right answer is included, since a journal keeps only where a large answer differs from it.
    fn journal_identity(&self, case: CaseRef) -> String {
        let Definition {
            title,
            signature,
            tolerance,
            ..
        } = &self.definition;
        let nanoseconds = case.input.time_limit().map_or(0, |limit| limit.as_nanos());
        let setting = format!("{signature} {tolerance:e} {nanoseconds}");
        digest([
            title.as_str(),
            &setting,
            &case.input.identity(),
            case.stated.as_ref().map_or("", Value::json),
        ])
    }

    fn stress_members(&self, arguments: Members) -> Members {
        let is_found = arguments.values().any(|value| !value.is_null());
        let mut members = ExampleEvidence::written(None, self.saved());
        members.insert("arguments".to_owned(), json!(is_found.then_some(arguments)));
        members
    }

    fn small_questions(&self, seed: u64) -> Candidates<'_> {
        self.examiner().small(seed)
    }

    fn large_questions(&self, seed: u64) -> Candidates<'_> {
        self.examiner().large(seed)
    }

    fn basis(&self) -> Option<Basis> {
        if self.definition.lack_for_answers().is_some() {
            return None;
        }
        let paths = &self.definition.programs;
        let (legality, file) = match (&paths.validator, &paths.generator) {
            (Some(validator), _) => (Legality::Validator, validator),
            (None, Some(generator)) => (Legality::Generator, generator),
            (None, None) => (Legality::Bounds, &self.definition.file),
        };
        Some(Basis {
            reference: self.definition.shown(paths.reference.as_ref()?),
            legality,
            legality_file: self.definition.shown(file),
            efficiency_limit: self
                .definition
                .efficiency_time_limit
                .map(Duration::from_secs_f64),
        })
    }

    fn fresh_questions(&self, seed: u64) -> Result<Option<Vec<Question>>, Halt> {
        if self.definition.lack_for_answers().is_some() {
            return Ok(None);
        }
        self.examiner().fresh(seed).map(Some)
    }

    fn vouch_for(&self, question: &Question) -> Result<(), Halt> {
        const CALLS: usize = 20;
        let arguments = Arguments::of(&*question.input);
        let mut reference = self.programs.reference.iter();
        reference.try_for_each(|it| it.check_steady(arguments, &question.expectation, CALLS))
    }

    fn shrink(&self, input: &dyn Input, stage: usize) -> Option<Candidates<'_>> {
        self.examiner().shrunk(Arguments::of(input), stage)
    }

    fn smaller_draws(&self, input: &dyn Input, seed: u64) -> Option<Candidates<'_>> {
        Some(self.examiner().smaller(Arguments::of(input), seed))
    }

    fn illegal_input(&self) -> Option<Message> {
        self.programs.first_illegal.get().map(Message::of)
    }

    fn diagnose(&self, seen: &Seen, ask: &mut Ask) -> Result<Diagnosis, Halt> {
        if self.definition.lack_for_answers().is_some() {
            return Ok(Diagnosis::default());
        }
        let named = Suspects::all(&self.examiner())
            .explaining(seen)?
            .confirm(ask)?;
        let mistake = named.map(|suspect| &self.definition.mistakes[suspect]);
        Ok(mistake.map(Mistake::diagnosis).unwrap_or_default())
    }

    fn example_evidence(&self, cases: &dyn Cases) -> Option<ExampleEvidence> {
        families::example_evidence(&self.definition, cases)
    }

    fn extend_for_timing(&self, cases: &mut Arc<dyn Cases>) -> Vec<Message> {
        Vec::from_iter(ladder::extend(self, cases).into_iter().map(Message::of))
    }

    fn notes(&self, run: &Run, locale: Locale) -> Vec<String> {
        let notes = notes::of_run(&self.definition, run);
        notes.iter().map(|note| note.words(locale)).collect()
    }
}
