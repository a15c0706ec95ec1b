//! The Lock and Key problem: grids, solvers, cases, known mistakes and drawings.

pub(crate) mod drawing;
mod fan_out;
pub(crate) mod generate;
pub(crate) mod load;
mod local_solver;
mod problem;
pub(crate) mod puzzle;
pub(crate) mod solve;
mod stress;

pub use fan_out::FanOut;
pub(crate) use local_solver::AnySolver;
pub(crate) use problem::LockAndKey;
