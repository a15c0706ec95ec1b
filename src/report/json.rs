//! The JSON results. They are written as they are made, so a million cases need no second copy.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::counterexample::Diagnosed;
use super::gradebook::{hardest_cases, identical_files};
use super::{Locale, Look, numbers};
use crate::outcome::{Detail, Entrant, Grading, Holeless, Run, Scorecard, Spread, Verdict};
use crate::puzzle::{Invalid, Placement};

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<'a> {
    schema: u32,
    holeless: Holeless,
    interrupted: bool,
    invalid: &'a [Invalid],
    #[serde(flatten)]
    class: Option<Class<'a>>,
    contestants: Vec<Contestant<'a>>,
}

#[derive(Serialize)]
struct Class<'a> {
    #[serde(flatten)]
    grading: &'a Grading,
    identical: Vec<Vec<&'a str>>,
    most_failed: Vec<MostFailed<'a>>,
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
    message: Option<&'a str>,
    #[serde(flatten)]
    diagnosis: Diagnosed<'a>,
}

impl<'a> Who<'a> {
    fn new(entrant: &'a Entrant, locale: Locale) -> Self {
        let student = entrant.student.as_ref();
        Self {
            language: &entrant.language,
            student: student.map(|student| student.name.as_str()),
            student_id: student.and_then(|student| student.id.as_deref()),
            late: student.and_then(|student| student.late),
            source_hash: entrant.fingerprint.as_deref(),
            sandbox: &entrant.sandbox,
            message: entrant.message.as_deref(),
            diagnosis: Diagnosed::new(&entrant.diagnosis, locale),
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

struct Results<'a>(&'a Run, &'a Scorecard);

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
    detail: Option<&'a Detail>,
}

#[derive(Serialize)]
pub(super) struct Placed {
    turns: u8,
    row: isize,
    column: isize,
}

impl From<Placement> for Placed {
    fn from(placement: Placement) -> Self {
        Self { turns: placement.turns(), row: placement.row(), column: placement.column() }
    }
}

impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(run, card) = self;
        serializer.collect_seq(card.results().map(|(index, result)| Entry {
            test: index + 1,
            case: run.cases[index].name(),
            verdict: result.verdict,
            expected: result.expected,
            answer: result.answer,
            placement: result.placement.map(Placed::from),
            time_ms: result.time_ms(),
            memory_mb: result.memory_mb(),
            detail: result.detail.as_deref(),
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
    let contestants = run.scorecards.iter().map(|card| Contestant {
        name: &card.name,
        who: run.grading.as_ref().map(|_| Who::new(&card.entrant, look.locale)),
        passed: card.passed(),
        scored: card.scored(),
        score: card.score().map(numbers::rounded_score),
        timing: Spread::of(card).map(timing),
        results: Results(run, card),
    });
    let contestants = contestants.collect();
    let class = run.grading.as_ref().map(|grading| {
        let most_failed =
            hardest_cases(run).into_iter().map(|(index, failed)| MostFailed { case: run.cases[index].name(), failed });
        Class { grading, identical: identical_files(run), most_failed: most_failed.collect() }
    });
    write_value(
        &Document {
            schema: SCHEMA,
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
