//! The `lockjudge` program.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: lockjudge::cli::CountingAllocator = lockjudge::cli::CountingAllocator;

fn main() -> ExitCode {
    lockjudge::cli::main()
}
