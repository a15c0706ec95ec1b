//! The JSON results. The long lists are written as they are made, so a million cases need no second copy.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::look::Look;
use super::score_table::{hardest_cases, identical_files};
use super::set::SetView;
use super::view::{Layout, View};
use super::{numbers, transcript, wording};
use crate::judge::timing::{Sample, Standing};
use crate::results::FreshCheck;
use crate::results::{
    CaseResult, Detail, Diagnosis, ExampleEvidence, Grading, Members, PassedOver, Run, Scorecard,
    SetProblem, ShrunkCase, Spread, StoredWords, Value, saved,
};
use crate::support::locale::Locale;

/// A list that makes its items while it is written.
struct Streamed<Make>(Make);

impl<Make: Fn() -> Items, Items: Iterator<Item: Serialize>> Serialize for Streamed<Make> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub(super) fn write(view: &View, look: Look, out: &mut dyn Write) -> io::Result<()> {
    write_value(&document(view, look.locale), out)
}

pub(super) fn write_set(view: &SetView, look: Look, out: &mut dyn Write) -> io::Result<()> {
    let (set, locale) = (view.set, look.locale);
    let listed = |problem: &SetProblem| saved::SavedSetProblem {
        title: problem.title.clone(),
        points: problem.points,
        has_results: problem.run.is_some(),
        not_loaded: problem.not_loaded.clone(),
    };
    let document = saved::SavedSet {
        schema: saved::SET_SCHEMA,
        kind: set.kind,
        title: set.title.clone(),
        shard: set.shard.clone(),
        interrupted: set.interrupted,
        invalid: set.invalid.clone(),
        passed_over: files(&set.passed_over, locale),
        name_pattern: set.name_pattern.clone(),
        contents: set.problems.iter().map(listed).collect(),
        problems: view
            .problems
            .iter()
            .map(|(_, view)| document(view, locale))
            .collect(),
    };
    write_value(&document, out)
}

fn document(view: &View, locale: Locale) -> impl Serialize {
    let run = view.run;
    let standings = match &view.layout {
        Layout::Benchmark(standings) => &standings[..],
        _ => &[],
    };
    let contestants =
        run.scorecards
            .iter()
            .enumerate()
            .map(|(place, card)| saved::SavedContestant {
                name: card.name.clone(),
                entrant: run.grading().map(|_| entrant(card, locale)),
                shrunk_case: card.entrant.shrunk_case.as_deref().map(shrunk_case),
                summary: saved::Summary {
                    passed: card.passed(),
                    scored: card.scored(),
                    score: card.score().map(numbers::rounded_score),
                    timing: Spread::of(card),
                    standing: standings.get(place).map(standing).unwrap_or_default(),
                },
                results: Streamed(move || {
                    card.results()
                        .map(move |result| entry(run, card, result, locale))
                }),
            });
    saved::SavedRun {
        schema: saved::SCHEMA,
        conditions: run.conditions.clone(),
        rounds: run.rounds(),
        shard: run.shard.clone(),
        interrupted: run.interrupted,
        invalid: run.invalid.clone(),
        class: run.grading().map(|grading| class(run, grading, locale)),
        problem: ExampleEvidence::written(run.example_evidence, run.problem.clone()),
        contestants: contestants.collect(),
        cases: Streamed(move || run.cases.indices().map(move |index| case(run, index))),
    }
}

fn case(run: &Run, index: usize) -> saved::SavedCase {
    let case = run.cases.case(index);
    saved::SavedCase {
        name: run.cases.name(index).into_owned(),
        hash: saved::case_hash(case.input),
        family: case.family.map(str::to_owned),
        weight: case.weight,
        expected: case.stated,
        input: case.input.saved(),
    }
}

fn files(files: &[PassedOver], locale: Locale) -> Vec<saved::PassedOverFile> {
    let file = |file: PassedOver| saved::PassedOverFile {
        name: file.name,
        student: file.student,
        student_id: file.student_id,
        reason: wording::omission(&file.reason, locale),
        cause: Some(file.reason),
        location: file.location,
    };
    files.iter().cloned().map(file).collect()
}

fn class(run: &Run, grading: &Grading, locale: Locale) -> saved::Class {
    let most_failed = |(index, failed)| saved::MostFailed {
        case: run.cases.name(index).into_owned(),
        failed,
    };
    let owned = |names: Vec<&str>| names.into_iter().map(str::to_owned).collect();
    saved::Class {
        isolation: grading.isolation,
        sandbox: grading.sandbox.clone(),
        toolchains: grading.toolchains.clone(),
        passed_over: files(&grading.passed_over, locale),
        refused: files(&grading.refused, locale),
        name_pattern: grading.name_pattern.clone(),
        problem_path: grading.problem_path.clone(),
        identical: identical_files(run).into_iter().map(owned).collect(),
        most_failed: hardest_cases(run).into_iter().map(most_failed).collect(),
    }
}

fn entrant(card: &Scorecard, locale: Locale) -> saved::SavedEntrant {
    let entrant = card.entrant.clone();
    let student = entrant.student.as_ref();
    saved::SavedEntrant {
        language: entrant.language,
        student: student.map(|student| student.name.clone()),
        student_id: student.and_then(|student| student.id.clone()),
        late: student.and_then(|student| student.late),
        location: entrant.location,
        source_hash: entrant.fingerprint,
        sandbox: entrant.sandbox,
        message: transcript::shared_failure(card, locale),
        failure: entrant.shared_failure,
        diagnosed: diagnosed(&card.diagnosis, locale),
        diagnosis_en_ko: card.diagnosis.sentence.clone(),
        expect: entrant.expected,
        expect_met: card.meets_expectation(),
        fails_fresh_cases: entrant.fresh_check.as_ref().and_then(FreshCheck::fails),
        fresh_cases_unchecked: entrant
            .fresh_check
            .as_ref()
            .and_then(FreshCheck::unchecked)
            .cloned(),
        source: entrant.source,
        taken: entrant.taken,
    }
}

fn shrunk_case(case: &ShrunkCase) -> saved::SavedShrunkCase {
    saved::SavedShrunkCase {
        input: case.input.saved(),
        verdict: case.result.verdict,
        expected: case.result.right_answer().clone(),
        answer: case.result.given_answer().cloned(),
        detail: case.result.detail.as_deref().cloned().unwrap_or_default(),
    }
}

pub(super) fn diagnosed(diagnosis: &Diagnosis, locale: Locale) -> saved::Diagnosed {
    let (text, mistake) = (
        diagnosis.text(locale).map(str::to_owned),
        diagnosis.mistake.clone(),
    );
    let (diagnosis, failures_share) = match mistake {
        Some(_) => (text, None),
        None => (None, text),
    };
    saved::Diagnosed {
        diagnosis,
        failures_share,
        mistake,
    }
}

fn standing(standing: &Standing) -> Members {
    let is_significant = standing
        .relative
        .is_some_and(|ratio| ratio.is_significant());
    let members = [
        ("relative", json!(standing.relative)),
        ("significant", json!(is_significant)),
        ("ranked", json!(standing.is_ranked)),
        ("median_ms", json!(standing.total)),
        ("spread_ms", json!(standing.spread)),
        ("outliers", json!(standing.outliers)),
        ("growth", json!(standing.growth)),
    ];
    Members::from_iter(members.map(|(name, value)| (name.to_owned(), value)))
}

fn entry<'a>(
    run: &'a Run,
    card: &'a Scorecard,
    (index, result): (usize, &CaseResult),
    locale: Locale,
) -> saved::SavedResult<'a> {
    let times = card.samples.get(index).map_or(&[][..], Vec::as_slice);
    let sample = (!times.is_empty()).then(|| Sample::of(times));
    let worded = |detail: &Detail| Detail {
        stored: StoredWords {
            message: wording::message(result, locale),
            signal: wording::signal(detail),
        },
        ..detail.clone()
    };
    saved::SavedResult {
        test: index + 1,
        case: run.cases.name(index),
        verdict: result.verdict,
        expected: result.right_answer().unless_large(),
        answer: result.given_answer().map(Value::unless_large),
        placement: result.witness,
        time_ms: sample.map(|sample| sample.median).or(result.time_ms()),
        memory_mb: result.memory_mb(),
        close: run.is_close(index, result),
        detail: result.detail.as_deref().map(worded).unwrap_or_default(),
        spread_ms: sample.map(|sample| sample.spread),
        outliers: sample.map(|sample| sample.outliers),
        samples_ms: times.into(),
    }
}

pub(crate) fn write_value(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let mut buffered = io::BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer(&mut buffered, value)?;
    writeln!(buffered)?;
    buffered.flush()
}
