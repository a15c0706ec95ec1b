//! Any function problem: a typed signature, cases, and optionally a reference and a way to generate inputs.

mod arguments;
mod at_line;
mod author;
mod bounds;
mod datum;
mod definition;
mod generate;
pub(crate) mod load;
mod problem;
pub(crate) mod problem_toml;
mod programs;
mod series;
mod shrink;
pub(crate) mod statement;
mod vetting;

pub(crate) use bounds::BoundsError;
pub(crate) use definition::{Definition, Lack};
pub(crate) use generate::LARGEST_SIZE;
pub(crate) use problem::FunctionProblem;
pub(crate) use series::FunctionSeries;
