//! The journal's format: a header line, then one record a line, each as a checksum, a space and JSON.

use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::key::Key;
use crate::results::{Attempt, Detail, Ending, Value, Verdict, Witness};

pub(super) const MAGIC: &str = "lockjudge journal ";
pub(crate) const VERSION: u32 = 1;
const CHECKSUM_DIGITS: usize = 8;
/// Longer than any limit, and short enough that no sum overflows.
const LONGEST_NANOSECONDS: u64 = 1 << 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    Call(RecordedCall),
    /// A failure outside `solution`, which every case gets.
    Everywhere {
        verdict: Verdict,
        detail: Detail,
        /// A source may fail to build for one signature and not for another. Older records do not say which.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        signature: Option<String>,
    },
    Sandbox(Vec<String>),
    /// `questions` is the key of the fresh cases.
    CrossCheck {
        questions: Key,
        fails: bool,
    },
    /// `results` is the key of the results that were diagnosed.
    Diagnosis {
        results: Key,
        mistake: Option<String>,
        sentence: Option<[String; 2]>,
    },
}

/// Whose fact it is, and the fact.
pub(super) type JournalLine = (Key, Fact);

/// What came back, and not its verdict: a corrected answer or weight then needs no new run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RecordedCall {
    pub case: Key,
    #[serde(rename = "got")]
    outcome: RecordedEnding,
    ns: Option<u64>,
    bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<Detail>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RecordedEnding {
    Answer(Value),
    /// The answer was large, and right. The case's key then includes the right answer.
    Right,
    Placement {
        #[serde(flatten)]
        witness: Witness,
        opens: bool,
    },
    Failure(Verdict),
}

impl RecordedCall {
    pub fn new(case: Key, attempt: &Attempt) -> Self {
        let outcome = match attempt.ending.clone() {
            Ending::Answered(answer) | Ending::Compared { answer, .. } => {
                RecordedEnding::Answer(answer)
            }
            Ending::Right => RecordedEnding::Right,
            Ending::Witnessed {
                witness,
                is_valid: opens,
            } => RecordedEnding::Placement { witness, opens },
            Ending::Failed(verdict) => RecordedEnding::Failure(verdict),
        };
        let ns = attempt.time.map(|time| time.as_nanos() as u64);
        Self {
            case,
            outcome,
            ns,
            bytes: attempt.memory,
            detail: attempt.detail.as_deref().cloned(),
        }
    }

    pub fn into_attempt(self) -> Attempt {
        let ending = match self.outcome {
            RecordedEnding::Answer(answer) => Ending::Answered(answer),
            RecordedEnding::Right => Ending::Right,
            RecordedEnding::Placement {
                witness,
                opens: is_valid,
            } => Ending::Witnessed { witness, is_valid },
            RecordedEnding::Failure(verdict) => Ending::Failed(verdict),
        };
        let time = self
            .ns
            .map(|time| Duration::from_nanos(time.min(LONGEST_NANOSECONDS)));
        Attempt {
            ending,
            time,
            memory: self.bytes,
            detail: self.detail.map(Arc::new),
        }
    }
}

fn checksum(json: &[u8]) -> CompactString {
    blake3::hash(json).to_hex()[..CHECKSUM_DIGITS].into()
}

pub(super) fn encode(record: &JournalLine) -> Vec<u8> {
    let json = serde_json::to_vec(record).expect("a record holds only text and numbers");
    [checksum(&json).as_bytes(), b" ", &json, b"\n"].concat()
}

/// `None` for a damaged line.
pub(super) fn decode(line: &[u8]) -> Option<JournalLine> {
    let (sum, json) = line.trim_ascii_end().split_at_checked(CHECKSUM_DIGITS)?;
    let json = json
        .strip_prefix(b" ")
        .filter(|json| checksum(json).as_bytes() == sum)?;
    serde_json::from_slice(json).ok()
}
