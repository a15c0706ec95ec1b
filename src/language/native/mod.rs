//! C, C++ and Swift share a harness, which is loaded once and forks for each case.

pub(super) mod checks;
mod compiler;

use crate::language::spec::text_input;
use crate::sandbox::StagedFile;
pub(super) use compiler::{Compiler, undefining_macros_of};

pub(super) const HARNESS_HEADER: &str = include_str!("harness.h");
pub(super) const HARNESS_SOURCES: [&str; 3] = [
    include_str!("harness.c"),
    HARNESS_HEADER,
    include_str!("json.h"),
];

pub(super) fn harness_inputs() -> Vec<(String, StagedFile)> {
    let files = ["harness.c", "harness.h", "json.h"]
        .into_iter()
        .zip(HARNESS_SOURCES);
    files.map(|(name, text)| text_input(name, text)).collect()
}
