//! The fields of the JSON results, declared once for the writer and the reader.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::results::Unchecked;
use crate::results::conditions::Conditions;
use crate::results::detail::Detail;
use crate::results::expected::Expected;
use crate::results::grading::{Isolation, Location, ToolchainInfo};
use crate::results::input::{Input, Members};
use crate::results::invalid::Invalid;
use crate::results::omission::Omission;
use crate::results::origin::Taken;
use crate::results::set::{NotLoaded, SetKind, SetShard};
use crate::results::shard::Shard;
use crate::results::value::{Value, Witness};
use crate::results::verdict::Verdict;

pub(crate) const SCHEMA: u32 = 1;
pub(crate) const SET_SCHEMA: u32 = 2;

/// The results of several problems.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSet<Problem = SavedRun> {
    pub schema: u32,
    pub kind: SetKind,
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<SetShard>,
    pub interrupted: bool,
    pub invalid: Vec<Invalid>,
    pub passed_over: Vec<PassedOverFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_pattern: Option<String>,
    /// It lists every problem, with results or not.
    pub contents: Vec<SavedSetProblem>,
    pub problems: Vec<Problem>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSetProblem {
    pub title: String,
    pub points: Option<f64>,
    /// The next of `problems` is this one's.
    pub has_results: bool,
    pub not_loaded: Option<NotLoaded>,
}

/// The two long lists are parameters, so that the writer can stream them.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRun<Cases = Vec<SavedCase>, Results = Vec<SavedResult<'static>>> {
    pub schema: u32,
    #[serde(flatten)]
    pub conditions: Conditions,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    pub interrupted: bool,
    pub invalid: Vec<Invalid>,
    #[serde(flatten)]
    pub class: Option<Class>,
    /// The problem takes its own members from those that are left.
    #[serde(flatten)]
    pub problem: Members,
    pub contestants: Vec<SavedContestant<Results>>,
    pub cases: Cases,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedCase {
    pub name: String,
    pub hash: String,
    pub family: Option<String>,
    pub weight: f64,
    pub expected: Option<Value>,
    #[serde(flatten)]
    pub input: Members,
}

pub(crate) fn case_hash(input: &dyn Input) -> String {
    blake3::hash(input.identity().as_bytes()).to_hex()[..16].to_owned()
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Class {
    pub isolation: Isolation,
    pub sandbox: Vec<String>,
    pub toolchains: Vec<ToolchainInfo>,
    pub passed_over: Vec<PassedOverFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<PassedOverFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_pattern: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem_path: Option<String>,
    #[serde(skip_deserializing)]
    pub identical: Vec<Vec<String>>,
    #[serde(skip_deserializing)]
    pub most_failed: Vec<MostFailed>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PassedOverFile {
    pub name: String,
    pub student: Option<String>,
    pub student_id: Option<String>,
    pub reason: String,
    pub cause: Option<Omission>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
}

#[derive(Serialize)]
pub(crate) struct MostFailed {
    pub case: String,
    pub failed: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedContestant<Results = Vec<SavedResult<'static>>> {
    pub name: String,
    /// The solvers of `run` have none of these.
    #[serde(flatten)]
    pub entrant: Option<SavedEntrant>,
    /// A `Value` cannot be read inside a flattened part, so this is not in `entrant`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shrunk_case: Option<SavedShrunkCase>,
    #[serde(flatten, skip_deserializing)]
    pub summary: Summary,
    pub results: Results,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SavedEntrant {
    pub language: String,
    pub student: Option<String>,
    pub student_id: Option<String>,
    pub late: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    pub source_hash: Option<String>,
    #[serde(default)]
    pub sandbox: Vec<String>,
    pub message: Option<String>,
    /// `message` is made from this, so that `report` can word it in either locale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Detail>,
    #[serde(flatten)]
    pub diagnosed: Diagnosed,
    pub diagnosis_en_ko: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect: Option<Expected>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect_met: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_fresh_cases: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fresh_cases_unchecked: Option<Unchecked>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<Taken>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedShrunkCase {
    pub input: Members,
    pub verdict: Verdict,
    pub expected: Value,
    pub answer: Option<Value>,
    pub detail: Detail,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Diagnosed {
    /// It is only ever a known mistake.
    pub diagnosis: Option<String>,
    pub mistake: Option<String>,
    pub failures_share: Option<String>,
}

#[derive(Default, Serialize)]
pub(crate) struct Summary {
    pub passed: usize,
    pub scored: usize,
    pub score: Option<f64>,
    pub timing: Option<crate::results::spread::Spread>,
    /// Only a benchmark has these members.
    #[serde(flatten)]
    pub standing: Members,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedResult<'a> {
    pub test: usize,
    #[serde(skip_deserializing)]
    pub case: Cow<'a, str>,
    pub verdict: Verdict,
    pub expected: Value,
    pub answer: Option<Value>,
    pub placement: Option<Witness>,
    pub time_ms: Option<f64>,
    pub memory_mb: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub close: bool,
    #[serde(flatten)]
    pub detail: Detail,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outliers: Option<usize>,
    #[serde(default, skip_serializing_if = "<[f64]>::is_empty")]
    pub samples_ms: Cow<'a, [f64]>,
}
