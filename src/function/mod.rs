//! Any function problem: a typed signature, cases, and optionally a reference and a way to generate inputs.

mod arguments;
mod at_line;
mod author;
mod bounds;
pub(crate) mod catalogue;
mod datum;
mod definition;
mod families;
mod generate;
mod generated;
mod generator;
mod ladder;
pub(crate) mod load;
mod mistakes;
mod notes;
mod problem;
pub(crate) mod problem_toml;
mod programs;
mod questions;
pub(crate) mod scaffold;
mod series;
mod shrink;
pub(crate) mod statement;
mod vetting;

pub(crate) use bounds::{BoundsError, Breach};
pub(crate) use definition::{Definition, Lack};
pub(crate) use families::{EFFICIENCY, Part, family_column};
pub(crate) use generate::LARGEST_SIZE;
pub(crate) use notes::SuiteNote;
pub(crate) use problem::FunctionProblem;
pub(crate) use programs::{Illegal, Objection};
pub(crate) use series::{FunctionSeries, Rejections};
