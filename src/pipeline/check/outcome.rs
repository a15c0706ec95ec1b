//! What `check` has found. `report/wording/check.rs` has the words.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use crate::function::Lack;
use crate::judge::margin::Timed;
use crate::judge::stress::{ChangedLine, Finding};
use crate::problem::Problem;
use crate::results::{CaseResult, Cause, Expected, Invalid, Value};
use crate::support::locale::Message;

pub(crate) struct Checked {
    pub problem: Arc<dyn Problem>,
    pub remarks: Vec<Remark>,
    pub gaps: Vec<Gap>,
}

/// A gap is an input that breaks a solution which the suite lets through.
pub(crate) struct Gap {
    pub source: String,
    /// It is set where the solution is a mutant of `source`.
    pub change: Option<ChangedLine>,
    pub finding: Finding,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Ok,
    Warning,
    Failure,
}

pub(crate) enum Remark {
    InvalidCase(Invalid),
    /// One of the problem's own programs failed, which ends the check.
    ProgramFailed(Cause),
    NoCases,
    OnlyExamples,
    /// The problem cannot generate and answer inputs, so no gap can be sought.
    CannotSearch(Lack),
    ReferenceAgrees {
        cases: usize,
        tightest: Option<Timed>,
    },
    ReferenceSlow(Timed),
    ReferenceFails {
        /// The name of a case, or the arguments of a generated input.
        case: String,
        result: CaseResult,
    },
    InputsTried {
        count: u64,
        has_validator: bool,
    },
    IllegalInput(Message),
    DominantAnswer(Value, u64),
    AsDemanded {
        name: String,
        expected: Expected,
    },
    NotAsDemanded {
        name: String,
        expected: Expected,
        /// There is none where it passed every case.
        failure: Option<(String, CaseResult)>,
    },
    /// A right solution of the problem's own agreed with the reference on so many generated inputs.
    Agrees {
        name: String,
        inputs: u64,
    },
    BarelySlow {
        name: String,
        timed: Timed,
    },
    /// A wrong solution under `[mistakes]` was not diagnosed as itself.
    NotRecognised {
        name: String,
    },
    Given {
        all: usize,
        full_marks: usize,
    },
    Mutants {
        tried: usize,
    },
    Added {
        cases: usize,
        file: PathBuf,
    },
    /// `--add` named a file that the problem does not read.
    OutsideSuite(PathBuf),
}

impl Remark {
    pub fn severity(&self) -> Severity {
        use Remark::*;
        match self {
            InvalidCase(_)
            | ProgramFailed(_)
            | NoCases
            | ReferenceFails { .. }
            | IllegalInput(_)
            | NotAsDemanded { .. } => Severity::Failure,
            OnlyExamples
            | CannotSearch(_)
            | ReferenceSlow(_)
            | DominantAnswer(..)
            | BarelySlow { .. }
            | NotRecognised { .. }
            | OutsideSuite(_) => Severity::Warning,
            ReferenceAgrees { .. }
            | InputsTried { .. }
            | AsDemanded { .. }
            | Agrees { .. }
            | Given { .. }
            | Mutants { .. }
            | Added { .. } => Severity::Ok,
        }
    }
}

impl Checked {
    pub fn count(&self, severity: Severity) -> usize {
        let remarks = self.remarks.iter();
        remarks.filter(|it| it.severity() == severity).count()
    }

    pub fn is_ok(&self) -> bool {
        self.gaps.is_empty() && self.count(Severity::Failure) == 0
    }
}
