//! What a run finds: attempts, their verdicts, and scores.

mod attempt;
mod cases;
mod cause;
mod close;
mod conditions;
mod detail;
mod diagnosis;
mod difference;
mod examples;
mod expected;
mod fresh_check;
mod grading;
mod input;
mod invalid;
mod likely_cause;
mod omission;
mod origin;
pub(crate) mod picture;
mod result;
mod run;
pub(crate) mod saved;
mod scorecard;
mod set;
mod shard;
mod signature;
mod spread;
#[cfg(test)]
pub(crate) mod test_input;
mod value;
mod verdict;
pub(crate) mod wire;

pub(crate) use attempt::{Attempt, Ending, Expectation};
pub(crate) use cases::{CaseRef, Cases, PlainCase};
pub(crate) use cause::{Cause, Fault, JudgeFault, ToolchainFault};
pub(crate) use conditions::{CaseLimits, Conditions, Machine, Skipping};
pub(crate) use detail::{Detail, StoredWords};
pub(crate) use diagnosis::Diagnosis;
pub(crate) use difference::Difference;
pub(crate) use examples::ExampleEvidence;
pub(crate) use expected::Expected;
pub(crate) use fresh_check::{FreshCheck, Unchecked};
pub(crate) use grading::{
    Entrant, Grading, Isolation, Location, PassedOver, ShrunkCase, Student, ToolchainInfo,
};
pub(crate) use input::{Input, Members, SharedInput};
pub use invalid::Invalid;
pub(crate) use likely_cause::LikelyCause;
pub(crate) use omission::{Notice, Omission};
pub(crate) use origin::{CellStart, Origin, Taken};
pub use result::CaseResult;
pub(crate) use run::{Conflict, Mode, ProblemName, Run, add_new};
pub use scorecard::Scorecard;
pub(crate) use set::{NotLoaded, Results, SetKind, SetProblem, SetRun, SetShard};
pub(crate) use shard::{Shard, ShardNumber};
pub(crate) use signature::{
    Ambiguity, Depth, Leeway, Parameter, Scalar, Signature, SignatureError, Type,
};
pub(crate) use spread::Spread;
pub(crate) use value::{MOST_REPEATED_BYTES, Value, Witness};
pub use verdict::Verdict;
