//! The outcome that a submission's folder demands under `--expect`, as in the ICPC problem package format.

use serde::{Deserialize, Serialize};

use super::result::Verdict;
use super::scorecard::Scorecard;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Expected {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RunTimeError,
    Rejected,
}

impl Expected {
    pub const ALL: [Self; 5] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimitExceeded,
        Self::RunTimeError,
        Self::Rejected,
    ];

    pub fn folder(self) -> &'static str {
        [
            "accepted",
            "wrong_answer",
            "time_limit_exceeded",
            "run_time_error",
            "rejected",
        ][self as usize]
    }

    /// By the innermost such folder.
    pub fn for_path(path: &str) -> Option<Self> {
        path.rsplit(['/', '\\']).skip(1).find_map(|part| {
            Self::ALL
                .into_iter()
                .find(|expected| expected.folder() == part)
        })
    }

    /// Some case must fail in this way, and none in another. The format counts running out of memory as a crash.
    pub fn is_met_by(self, card: &Scorecard) -> bool {
        let demanded: &[Verdict] = match self {
            Self::Accepted => return !card.has_failed() && card.count(Verdict::JudgeError) == 0,
            Self::WrongAnswer => &[Verdict::Wrong],
            Self::TimeLimitExceeded => &[Verdict::Timeout],
            Self::RunTimeError => &[Verdict::Crash, Verdict::Memory],
            Self::Rejected => &[
                Verdict::Wrong,
                Verdict::Timeout,
                Verdict::Crash,
                Verdict::Memory,
            ],
        };
        let failures = || card.failures().map(|(_, result)| result.verdict());
        failures().next().is_some() && failures().all(|verdict| demanded.contains(&verdict))
    }
}
