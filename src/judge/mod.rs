//! Plans a run, runs contestants on cases with rayon, and explains what failed.

mod class;
pub(crate) mod compare;
pub(crate) mod conditions;
mod confirming;
mod cross_check;
mod cutoff;
pub(crate) mod explain;
pub(crate) mod journal;
mod ledger;
mod plan;
mod prepared;
mod rules;
pub(crate) mod shard;
mod solvers;
pub(crate) mod stress;
mod tally;
pub(crate) mod timing;

pub(crate) use class::run;
pub(crate) use cross_check::CrossCheck;
pub(crate) use plan::Plan;
pub(crate) use rules::Rules;
