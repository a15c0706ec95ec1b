//! What a run finds: attempts, their verdicts, and scores.

mod attempt;
mod cause;
mod conditions;
mod detail;
mod expected;
mod finding;
mod grading;
mod input;
mod invalid;
mod omission;
mod result;
mod run;
mod scorecard;
mod shard;
mod spread;

pub use attempt::Holeless;
pub(crate) use attempt::{Attempt, Ending, Expectation};
pub(crate) use cause::{Cause, Fault, JudgeFault, ToolchainFault};
pub(crate) use conditions::{CaseLimits, Conditions, Machine};
pub(crate) use detail::{Detail, StoredWords};
pub(crate) use expected::Expected;
pub(crate) use finding::{Diagnosis, Finding, Manner};
pub(crate) use grading::{Entrant, Grading, Isolation, PassedOver, Student, ToolchainInfo};
pub(crate) use input::{Input, Members, SharedInput};
pub use invalid::Invalid;
pub(crate) use omission::{Notice, Omission};
pub use result::{CaseResult, Verdict};
pub use run::Run;
pub use scorecard::Scorecard;
pub(crate) use scorecard::Skipping;
pub(crate) use shard::{Shard, ShardNumber};
pub(crate) use spread::Spread;
