//! Any function problem: a typed signature, cases, and optionally a reference and a way to generate inputs.

mod arguments;
mod author;
mod bounds;
mod datum;
mod definition;
mod generate;
mod load;
mod problem;
mod programs;
mod shrink;
pub(crate) mod statement;
mod vetting;

pub(crate) use definition::Definition;
pub(crate) use generate::LARGEST_SIZE;
pub(crate) use problem::FunctionProblem;
