//! Reads the JSON results back. Fields may be added within a schema, so unknown ones are ignored.

use std::time::Duration;

use serde::Deserialize;

use super::json::{Placed, SCHEMA, SavedGrading, case_hash};
use crate::lock_and_key::puzzle::{Case, Placement, Puzzle, Suite};
use crate::results::Invalid;
use crate::results::{
    CaseResult, Conditions, Detail, Diagnosis, Entrant, Expected, Grading, Holeless, Run,
    Scorecard, Shard, StoredWords, Student, Verdict,
};

#[derive(Deserialize)]
struct Version {
    schema: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct Document {
    #[serde(flatten)]
    conditions: Conditions,
    #[serde(flatten)]
    grading: Option<SavedGrading>,
    holeless: Holeless,
    interrupted: bool,
    rounds: Option<usize>,
    shard: Option<Shard>,
    invalid: Vec<Invalid>,
    cases: Vec<SavedCase>,
    contestants: Vec<Contestant>,
}

#[derive(Deserialize)]
struct SavedCase {
    name: String,
    hash: String,
    family: Option<String>,
    weight: f64,
    expected: Option<bool>,
    key: String,
    lock: String,
}

#[derive(Deserialize)]
struct Contestant {
    name: String,
    language: Option<String>,
    student: Option<String>,
    student_id: Option<String>,
    late: Option<bool>,
    source_hash: Option<String>,
    #[serde(default)]
    sandbox: Vec<String>,
    message: Option<String>,
    failure: Option<Detail>,
    mistake: Option<String>,
    diagnosis_en_ko: Option<[String; 2]>,
    expect: Option<Expected>,
    results: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    test: usize,
    verdict: Verdict,
    expected: bool,
    answer: Option<bool>,
    placement: Option<Placed>,
    time_ms: Option<f64>,
    memory_mb: Option<f64>,
    #[serde(flatten)]
    detail: Detail,
    #[serde(default)]
    samples_ms: Vec<f64>,
}

/// Longer than any limit, and short enough that no sum overflows.
const LONGEST_MS: f64 = 1e9;

pub(crate) fn read(text: &str) -> Result<Run, String> {
    let foreign = |why: &dyn std::fmt::Display| format!("not a lockjudge results file: {why}");
    let version: Version = serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            format!("the file is cut short: {error}")
        } else {
            foreign(&error)
        }
    })?;
    match version.schema.and_then(|schema| schema.as_u64()) {
        Some(schema) if schema == u64::from(SCHEMA) => {}
        Some(schema) if schema > u64::from(SCHEMA) => {
            return Err(format!(
                "it has schema {schema}, from a newer lockjudge; this one reads schema {SCHEMA}, so upgrade it"
            ));
        }
        _ => return Err(foreign(&"it has no schema number")),
    }
    let document: Document = serde_json::from_str(text).map_err(|error| foreign(&error))?;
    let mut cases = Suite::of(
        document
            .cases
            .into_iter()
            .map(case)
            .collect::<Result<_, _>>()?,
    );
    cases.invalid = document.invalid;
    let is_sound = |shard: &Shard| {
        shard.number.is_valid()
            && shard.places.len() == document.contestants.len()
            && shard.places.iter().all(|&place| place < shard.contestants)
    };
    if !document.shard.as_ref().is_none_or(is_sound) {
        return Err("its `shard` is damaged".to_owned());
    }
    let rounds = document.rounds;
    let scorecards = document
        .contestants
        .into_iter()
        .map(|contestant| scorecard(contestant, &cases, rounds))
        .collect::<Result<_, _>>()?;
    let Document {
        conditions,
        grading,
        holeless,
        interrupted,
        shard,
        ..
    } = document;
    let grading = grading.map(
        |SavedGrading {
             isolation,
             sandbox,
             toolchains,
             passed_over,
         }| Grading {
            isolation,
            sandbox,
            toolchains,
            passed_over: passed_over.into_iter().map(Into::into).collect(),
        },
    );
    Ok(Run {
        cases,
        scorecards,
        holeless,
        interrupted,
        grading,
        conditions,
        rounds,
        shard,
    })
}

fn case(saved: SavedCase) -> Result<Case, String> {
    let puzzle = saved
        .key
        .parse()
        .ok()
        .zip(saved.lock.parse().ok())
        .map(|(key, lock)| Puzzle::new(key, lock));
    let puzzle =
        puzzle.filter(|_| case_hash(&saved.key, &saved.lock) == saved.hash && saved.weight >= 0.0);
    let case = Case::new(
        &saved.name,
        puzzle.ok_or_else(|| format!("the case `{}` is damaged", saved.name))?,
        saved.expected,
    );
    Ok(Case {
        family: saved.family.unwrap_or_default().into(),
        weight: saved.weight,
        ..case
    })
}

fn scorecard(saved: Contestant, cases: &Suite, rounds: Option<usize>) -> Result<Scorecard, String> {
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
            return Err(format!(
                "the result of `{}` on test {} is damaged",
                saved.name, entry.test
            ));
        }
        let time = entry
            .time_ms
            .map(|time| Duration::from_nanos((time * 1e6).round() as u64));
        let mut result = CaseResult::new(
            entry.verdict,
            entry.expected,
            time,
            entry
                .memory_mb
                .map(|memory| (memory * f64::from(1 << 20)).round() as u64),
        );
        (result.answer, result.placement) = (entry.answer, entry.placement.map(Placement::from));
        result.detail = entry.detail.shared();
        results[index] = Some(result);
        if let Some(slot) = samples.get_mut(index) {
            *slot = entry.samples_ms;
        }
    }
    let mut card = Scorecard::new(saved.name, results, cases);
    card.samples = samples;
    card.entrant = Entrant {
        language: saved.language.unwrap_or_else(|| "builtin".to_owned()),
        student: saved.student.map(|name| Student {
            name,
            id: saved.student_id,
            late: saved.late,
        }),
        fingerprint: saved.source_hash,
        sandbox: saved.sandbox,
        shared_failure: saved.failure.or_else(|| saved.message.map(only_words)),
        diagnosis: Diagnosis {
            mistake: saved.mistake,
            sentence: saved.diagnosis_en_ko,
        },
        expected: saved.expect,
    };
    Ok(card)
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
