//! Reads the JSON results back, and refuses those that are damaged.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::form::{self, SCHEMA, SET_SCHEMA, SavedRun, SavedSet, case_hash};
use crate::results::FreshCheck;
use crate::results::{
    CaseResult, Cases, Detail, Diagnosis, Entrant, ExampleEvidence, Grading, Members, Mode,
    Omission, PassedOver, PlainCase, Run, Scorecard, SetProblem, SetRun, Shard, SharedInput,
    ShrunkCase, StoredWords, Student, Value,
};

#[derive(Deserialize)]
struct Version {
    schema: Option<serde_json::Value>,
}

/// Longer than any limit, and short enough that no sum overflows.
const LONGEST_MS: f64 = 1e9;

#[derive(Debug)]
pub(crate) enum SavedError {
    Json(serde_json::Error),
    NoSchema,
    Newer(u64),
    NoProblem,
    DamagedShard,
    DamagedCase(String),
    DamagedContestant(String),
    DamagedResult { contestant: String, test: usize },
}

#[expect(clippy::large_enum_variant, reason = "a file has only one")]
pub(crate) enum Document {
    One(SavedRun),
    Set(SavedSet),
}

pub(crate) fn parse(text: &str) -> Result<Document, SavedError> {
    let version: Version = serde_json::from_str(text).map_err(SavedError::Json)?;
    let document = match version.schema.and_then(|schema| schema.as_u64()) {
        Some(schema) if schema == u64::from(SCHEMA) => {
            serde_json::from_str(text).map(Document::One)
        }
        Some(schema) if schema == u64::from(SET_SCHEMA) => {
            serde_json::from_str(text).map(Document::Set)
        }
        Some(schema) if schema > u64::from(SET_SCHEMA) => return Err(SavedError::Newer(schema)),
        _ => return Err(SavedError::NoSchema),
    };
    document.map_err(SavedError::Json)
}

impl SavedSet {
    pub fn into_set(
        self,
        into_run: impl Fn(SavedRun) -> Result<Run, SavedError>,
    ) -> Result<SetRun, SavedError> {
        let with_results = self.contents.iter().filter(|it| it.has_results).count();
        let is_sound = |it: &form::SavedSetProblem| it.points.is_none_or(|points| points > 0.0);
        if with_results != self.problems.len() || !self.contents.iter().all(is_sound) {
            return Err(SavedError::NoProblem);
        } else if self.shard.as_ref().is_some_and(|it| !it.number.is_valid()) {
            return Err(SavedError::DamagedShard);
        }
        let mut runs = self.problems.into_iter().map(into_run);
        let problem = |saved: form::SavedSetProblem| {
            Ok(SetProblem {
                title: saved.title,
                points: saved.points,
                run: saved
                    .has_results
                    .then(|| runs.next())
                    .flatten()
                    .transpose()?,
                not_loaded: saved.not_loaded,
            })
        };
        Ok(SetRun {
            kind: self.kind,
            title: self.title,
            problems: self
                .contents
                .into_iter()
                .map(problem)
                .collect::<Result<_, _>>()?,
            passed_over: self.passed_over.into_iter().map(file).collect(),
            invalid: self.invalid,
            name_pattern: self.name_pattern,
            interrupted: self.interrupted,
            shard: self.shard,
        })
    }
}

impl SavedRun {
    /// `problem` is what the problem made of the document's members, and `read_input` is its reader.
    pub fn into_run(
        self,
        problem: Members,
        read_input: impl Fn(&Members) -> Option<SharedInput>,
    ) -> Result<Run, SavedError> {
        let is_sound = |shard: &Shard| {
            shard.number.is_valid()
                && shard.places.len() == self.contestants.len()
                && shard.places.iter().all(|&place| place < shard.contestants)
        };
        if !self.shard.as_ref().is_none_or(is_sound) {
            return Err(SavedError::DamagedShard);
        }
        // serde drops a flattened part that it cannot read, and the student's name would go with it.
        let unread = self.contestants.iter().find(|it| it.entrant.is_none());
        if let (Some(contestant), Some(_)) = (unread, &self.class) {
            return Err(SavedError::DamagedContestant(contestant.name.clone()));
        }
        let cases = self.cases.into_iter().map(|saved| case(saved, &read_input));
        let cases: Vec<PlainCase> = cases.collect::<Result<_, _>>()?;
        let scorecards = self
            .contestants
            .into_iter()
            .map(|saved| scorecard(saved, &cases, self.rounds, &read_input));
        Ok(Run {
            problem,
            example_evidence: ExampleEvidence::read(&self.problem),
            scorecards: scorecards.collect::<Result<_, _>>()?,
            cases: Arc::new(cases),
            invalid: self.invalid,
            mode: match (self.class.map(grading), self.rounds) {
                (grading, Some(rounds)) => Mode::Benchmark {
                    grading: grading.unwrap_or_default(),
                    rounds,
                },
                (grading, None) => grading.map_or(Mode::Solvers, Mode::Grading),
            },
            conditions: self.conditions,
            interrupted: self.interrupted,
            shard: self.shard,
        })
    }
}

fn file(file: form::PassedOverFile) -> PassedOver {
    PassedOver {
        name: file.name,
        student: file.student,
        student_id: file.student_id,
        reason: file.cause.unwrap_or(Omission::Stored { text: file.reason }),
        location: file.location,
    }
}

fn grading(saved: form::Class) -> Grading {
    Grading {
        isolation: saved.isolation,
        sandbox: saved.sandbox,
        toolchains: saved.toolchains,
        passed_over: saved.passed_over.into_iter().map(file).collect(),
        refused: saved.refused.into_iter().map(file).collect(),
        name_pattern: saved.name_pattern,
        problem_path: saved.problem_path,
    }
}

fn case(
    saved: form::SavedCase,
    read_input: impl Fn(&Members) -> Option<SharedInput>,
) -> Result<PlainCase, SavedError> {
    let input = read_input(&saved.input)
        .filter(|input| case_hash(&**input) == saved.hash && saved.weight >= 0.0);
    Ok(PlainCase {
        input: input.ok_or_else(|| SavedError::DamagedCase(saved.name.clone()))?,
        name: saved.name,
        stated: saved.expected,
        family: saved.family,
        weight: saved.weight,
    })
}

fn scorecard(
    saved: form::SavedContestant,
    cases: &dyn Cases,
    rounds: Option<usize>,
    read_input: impl Fn(&Members) -> Option<SharedInput>,
) -> Result<Scorecard, SavedError> {
    let mut results = vec![None; cases.len()];
    let mut samples = vec![Vec::new(); if rounds.is_some() { cases.len() } else { 0 }];
    for entry in saved.results {
        let index = entry.test.wrapping_sub(1);
        let is_sound = results.get(index) == Some(&None)
            && entry
                .samples_ms
                .iter()
                .chain(&entry.time_ms)
                .all(|time| (0.0..=LONGEST_MS).contains(time))
            && (entry.samples_ms.is_empty() || Some(entry.samples_ms.len()) == rounds);
        if !is_sound {
            return Err(SavedError::DamagedResult {
                contestant: saved.name,
                test: entry.test,
            });
        }
        let time = entry
            .time_ms
            .map(|time| Duration::from_nanos((time * 1e6).round() as u64));
        // A large answer is saved once, with its case.
        let stated = cases.case(index).stated.filter(Value::is_large);
        let mut result = CaseResult::new(
            entry.verdict,
            (stated.unwrap_or(entry.expected), entry.answer),
            time,
            entry
                .memory_mb
                .map(|memory| (memory * f64::from(1 << 20)).round() as u64),
        );
        result.witness = entry.placement;
        result.detail = entry.detail.shared();
        results[index] = Some(result);
        if let Some(slot) = samples.get_mut(index) {
            *slot = entry.samples_ms.into_owned();
        }
    }
    let who = saved.entrant.unwrap_or_else(|| form::SavedEntrant {
        language: "builtin".to_owned(),
        ..Default::default()
    });
    let entrant = Entrant {
        language: who.language,
        student: who.student.map(|name| Student {
            name,
            id: who.student_id,
            late: who.late,
        }),
        location: who.location,
        fingerprint: who.source_hash,
        sandbox: who.sandbox,
        shared_failure: who.failure.or_else(|| who.message.map(only_words)),
        expected: who.expect,
        fresh_check: who
            .fails_fresh_cases
            .map(FreshCheck::of_failure)
            .or(who.fresh_cases_unchecked.map(FreshCheck::Unchecked)),
        source: who.source,
        taken: who.taken,
        shrunk_case: saved.shrunk_case.and_then(|case| {
            let answers = (case.expected, case.answer);
            let mut result = CaseResult::new(case.verdict, answers, None, None);
            result.detail = case.detail.shared();
            let input = read_input(&case.input)?;
            Some(Box::new(ShrunkCase { input, result }))
        }),
    };
    let diagnosis = Diagnosis {
        mistake: who.diagnosed.mistake,
        sentence: who.diagnosis_en_ko,
    };
    Ok(Scorecard::new(saved.name, entrant, results, cases)
        .with_diagnosis(diagnosis)
        .with_samples(samples))
}

/// The first release stored a shared failure as its text alone.
fn only_words(message: String) -> Detail {
    Detail {
        stored: StoredWords {
            message: Some(message),
            signal: None,
        },
        ..Detail::default()
    }
}
