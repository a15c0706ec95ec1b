//! Plans a run, runs contestants on cases with rayon, and explains what failed.

mod class;
pub(crate) mod compare;
pub(crate) mod conditions;
mod confirming;
mod cross_check;
mod cutoff;
mod deal;
pub(crate) mod explain;
pub(crate) mod journal;
mod ledger;
pub(crate) mod margin;
pub(crate) mod merge;
mod plan;
mod prepared;
mod rules;

mod solvers;
pub(crate) mod stress;
mod tally;
pub(crate) mod timing;

pub(crate) use class::{run, run_all};

pub(crate) use plan::Plan;
pub(crate) use rules::{CrossCheck, Rules};
