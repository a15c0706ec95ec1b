//! What `stress` and the diagnosis need of this problem: puzzles to try, ways to shrink them, and known mistakes.

pub(super) mod diagnose;
pub(super) mod draw;
pub(super) mod shrink;
mod traits;
