//! The JSON results. They are written as they are made, so a million cases need no second copy.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Deserialize, Serialize, Serializer};

use super::counterexample::Diagnosed;
use super::gradebook::{hardest_cases, identical_files};
use super::{Locale, Look, numbers, transcript, wording};
use crate::judge::timing::{Interval, Sample, Standing, standings};
use crate::lock_and_key::puzzle::{Placement, Suite};
use crate::results::Invalid;
use crate::results::{
    Conditions, Detail, Expected, Holeless, Isolation, Omission, PassedOver, Run, Scorecard, Shard,
    Spread, StoredWords, ToolchainInfo, Verdict,
};

pub(super) const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    #[serde(flatten)]
    conditions: &'a Conditions,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<&'a Shard>,
    holeless: Holeless,
    interrupted: bool,
    invalid: &'a [Invalid],
    #[serde(flatten)]
    class: Option<Class<'a>>,
    contestants: Vec<Contestant<'a>>,
    cases: Cases<'a>,
}

struct Cases<'a>(&'a Suite);

impl Serialize for Cases<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Saved<'a> {
            name: Cow<'a, str>,
            hash: String,
            family: Option<&'a str>,
            weight: f64,
            expected: Option<bool>,
            key: String,
            lock: String,
        }
        serializer.collect_seq(self.0.iter().map(|case| {
            let (key, lock) = (
                case.puzzle.key().to_string(),
                case.puzzle.lock().to_string(),
            );
            Saved {
                name: case.name(),
                hash: case_hash(&key, &lock),
                family: case.family(),
                weight: case.weight,
                expected: case.expected,
                key,
                lock,
            }
        }))
    }
}

/// Of the grids as they are saved.
pub(super) fn case_hash(key: &str, lock: &str) -> String {
    blake3::hash(format!("{key},{lock}").as_bytes()).to_hex()[..16].to_owned()
}

#[derive(Serialize)]
struct Benched {
    relative: Option<Interval>,
    significant: bool,
    ranked: bool,
    median_ms: f64,
    spread_ms: f64,
    outliers: usize,
    growth: Option<f64>,
}

impl From<&Standing> for Benched {
    fn from(standing: &Standing) -> Self {
        let &Standing {
            total,
            spread,
            outliers,
            relative,
            growth,
            is_ranked,
            ..
        } = standing;
        let significant = relative.is_some_and(|relative| relative.is_significant());
        Self {
            relative,
            significant,
            ranked: is_ranked,
            median_ms: total,
            spread_ms: spread,
            outliers,
            growth,
        }
    }
}

#[derive(Serialize)]
struct Repeats<'a> {
    spread_ms: f64,
    outliers: usize,
    samples_ms: &'a [f64],
}

#[derive(Serialize)]
struct Class<'a> {
    #[serde(flatten)]
    grading: SavedGrading,
    identical: Vec<Vec<&'a str>>,
    most_failed: Vec<MostFailed<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGrading {
    pub isolation: Isolation,
    pub sandbox: Vec<String>,
    pub toolchains: Vec<ToolchainInfo>,
    pub passed_over: Vec<SavedFile>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedFile {
    name: String,
    student: Option<String>,
    student_id: Option<String>,
    reason: String,
    cause: Option<Omission>,
}

impl SavedFile {
    fn new(file: &PassedOver, locale: Locale) -> Self {
        let PassedOver {
            name,
            student,
            student_id,
            reason,
        } = file.clone();
        Self {
            name,
            student,
            student_id,
            reason: wording::omission(&reason, locale),
            cause: Some(reason),
        }
    }
}

impl From<SavedFile> for PassedOver {
    fn from(
        SavedFile {
            name,
            student,
            student_id,
            reason,
            cause,
        }: SavedFile,
    ) -> Self {
        Self {
            name,
            student,
            student_id,
            reason: cause.unwrap_or(Omission::Stored { text: reason }),
        }
    }
}

#[derive(Serialize)]
struct MostFailed<'a> {
    case: Cow<'a, str>,
    failed: usize,
}

#[derive(Serialize)]
struct Who<'a> {
    language: &'a str,
    student: Option<&'a str>,
    student_id: Option<&'a str>,
    late: Option<bool>,
    source_hash: Option<&'a str>,
    sandbox: &'a [String],
    message: Option<String>,
    /// What `message` is made from, so that `report` can word it in either locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<&'a Detail>,
    #[serde(flatten)]
    diagnosis: Diagnosed<'a>,
    /// So that `report` can word it in either locale.
    diagnosis_en_ko: Option<&'a [String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<Expected>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect_met: Option<bool>,
}

impl<'a> Who<'a> {
    fn new(card: &'a Scorecard, locale: Locale) -> Self {
        let entrant = &card.entrant;
        let student = entrant.student.as_ref();
        Self {
            language: &entrant.language,
            student: student.map(|student| student.name.as_str()),
            student_id: student.and_then(|student| student.id.as_deref()),
            late: student.and_then(|student| student.late),
            source_hash: entrant.fingerprint.as_deref(),
            sandbox: &entrant.sandbox,
            message: transcript::shared_failure(card, locale),
            failure: entrant.shared_failure.as_ref(),
            diagnosis: Diagnosed::new(&entrant.diagnosis, locale),
            diagnosis_en_ko: entrant.diagnosis.sentence.as_ref(),
            expect: entrant.expected,
            expect_met: card.meets_expectation(),
        }
    }
}

#[derive(Serialize)]
struct Contestant<'a> {
    name: &'a str,
    #[serde(flatten)]
    who: Option<Who<'a>>,
    passed: usize,
    scored: usize,
    score: Option<f64>,
    timing: Option<Timing>,
    #[serde(flatten)]
    benched: Option<Benched>,
    results: Results<'a>,
}

#[derive(Serialize)]
struct Timing {
    cases: usize,
    min_ms: f64,
    median_ms: f64,
    p95_ms: f64,
    max_ms: f64,
    total_ms: f64,
}

struct Results<'a>(&'a Run, &'a Scorecard, Locale);

#[derive(Serialize)]
struct Entry<'a> {
    test: usize,
    case: Cow<'a, str>,
    verdict: Verdict,
    expected: bool,
    answer: Option<bool>,
    placement: Option<Placed>,
    time_ms: Option<f64>,
    memory_mb: Option<f64>,
    #[serde(flatten)]
    detail: Option<Detail>,
    #[serde(flatten)]
    repeats: Option<Repeats<'a>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Placed {
    turns: u8,
    row: isize,
    column: isize,
}

impl From<Placed> for Placement {
    fn from(placed: Placed) -> Self {
        Self::new(placed.turns, placed.row, placed.column)
    }
}

impl From<Placement> for Placed {
    fn from(placement: Placement) -> Self {
        Self {
            turns: placement.turns(),
            row: placement.row(),
            column: placement.column(),
        }
    }
}

impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(run, card, locale) = self;
        serializer.collect_seq(card.results().map(|(index, result)| {
            let repeated = card
                .samples
                .get(index)
                .filter(|times| !times.is_empty())
                .map(|times| (Sample::of(times), times));
            Entry {
                test: index + 1,
                case: run.cases[index].name(),
                verdict: result.verdict,
                expected: result.expected,
                answer: result.answer,
                placement: result.placement.map(Placed::from),
                time_ms: repeated
                    .map(|(sample, _)| sample.median)
                    .or(result.time_ms()),
                memory_mb: result.memory_mb(),
                detail: result.detail.as_deref().map(|detail| Detail {
                    stored: StoredWords {
                        message: wording::message(result, *locale),
                        signal: wording::signal(detail),
                    },
                    ..detail.clone()
                }),
                repeats: repeated.map(|(sample, times)| Repeats {
                    spread_ms: sample.spread,
                    outliers: sample.outliers,
                    samples_ms: times,
                }),
            }
        }))
    }
}

pub(super) fn write(run: &Run, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let timing = |spread: Spread| Timing {
        cases: spread.count,
        min_ms: spread.minimum,
        median_ms: spread.median,
        p95_ms: spread.p95,
        max_ms: spread.maximum,
        total_ms: spread.total,
    };
    let standings = standings(run);
    let contestants = run
        .scorecards
        .iter()
        .enumerate()
        .map(|(index, card)| Contestant {
            benched: standings.get(index).map(Benched::from),
            name: &card.name,
            who: run.grading.as_ref().map(|_| Who::new(card, look.locale)),
            passed: card.passed(),
            scored: card.scored(),
            score: card.score().map(numbers::rounded_score),
            timing: Spread::of(card).map(timing),
            results: Results(run, card, look.locale),
        });
    let contestants = contestants.collect();
    let class = run.grading.as_ref().map(|grading| {
        let most_failed = hardest_cases(run)
            .into_iter()
            .map(|(index, failed)| MostFailed {
                case: run.cases[index].name(),
                failed,
            });
        let grading = SavedGrading {
            isolation: grading.isolation,
            sandbox: grading.sandbox.clone(),
            toolchains: grading.toolchains.clone(),
            passed_over: grading
                .passed_over
                .iter()
                .map(|file| SavedFile::new(file, look.locale))
                .collect(),
        };
        Class {
            grading,
            identical: identical_files(run),
            most_failed: most_failed.collect(),
        }
    });
    write_value(
        &Document {
            schema: SCHEMA,
            conditions: &run.conditions,
            rounds: run.rounds,
            shard: run.shard.as_ref(),
            cases: Cases(&run.cases),
            holeless: run.holeless,
            interrupted: run.interrupted,
            invalid: &run.cases.invalid,
            class,
            contestants,
        },
        out,
    )
}

pub(super) fn write_value(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut buffered = io::BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut buffered, value)?;
    writeln!(buffered)?;
    buffered.flush()
}
