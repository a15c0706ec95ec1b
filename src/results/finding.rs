//! Why a contestant fails, as far as that can be told.

use super::result::CaseResult;
use crate::lock_and_key::puzzle::Puzzle;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The name of the known mistake that it matches.
    pub mistake: Option<String>,
    /// That mistake, or else what the failures share, in English and in Korean.
    pub sentence: Option<[String; 2]>,
}

/// What `stress` found.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub puzzle: Puzzle,
    pub result: CaseResult,
    pub manner: Manner,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Manner {
    /// No row, column or cell can go.
    Shrunk,
    /// The budget ended before that.
    Unshrunk,
    /// The same puzzle gets different results.
    Flaky,
    Hanging,
    /// It fails before `solution` is called.
    Unloadable,
}
