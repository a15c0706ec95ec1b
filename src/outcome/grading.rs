//! What a run of submissions records beyond its results.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Isolation {
    /// Fresh state inside a loaded runtime.
    #[default]
    Fast,
    /// A cold process for each case.
    Process,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    /// Only Canvas tells.
    pub late: Option<bool>,
}

/// Who and what a graded contestant is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entrant {
    pub language: String,
    pub student: Option<Student>,
    pub fingerprint: Option<String>,
    /// The sandbox layers that it ran under.
    pub sandbox: Vec<String>,
    /// The whole message of a failure that every case shares, such as a compile error.
    pub message: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PassedOver {
    pub name: String,
    pub student: Option<String>,
    pub reason: String,
}

impl PassedOver {
    /// The reason for files that nobody meant to hand in.
    pub const LITTER: &str = "left by an editor, a tool or the system";
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ToolchainInfo {
    pub language: String,
    pub path: String,
    pub version: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Grading {
    pub isolation: Isolation,
    /// The layers that work on the machine; none under `--no-sandbox`.
    pub sandbox: Vec<String>,
    pub toolchains: Vec<ToolchainInfo>,
    pub passed_over: Vec<PassedOver>,
}
