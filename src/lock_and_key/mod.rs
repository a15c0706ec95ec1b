//! The Lock and Key problem: grids, solvers, cases, known mistakes and drawings.

pub(crate) mod generate;
pub(crate) mod load;
pub(crate) mod puzzle;
pub(crate) mod solve;
