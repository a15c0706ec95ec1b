//! Tests from outside, through the library's API and the binary. One crate, so it links once.

mod appeals;
mod bench_command;
mod blame;
mod c;
mod class;
mod csharp;
mod explanations;
mod fault_sweep;
mod gen_command;
mod grade_forms;
mod grade_layouts;
mod grade_limits;
mod grade_sandbox;
mod grade_toolchains;
mod gradebook;
mod grids;
mod hand_ins;
mod library;
mod load_folders;
mod load_manifests;
mod more_languages;
mod notebook_cells;
mod portable;
mod problem_cases;
mod problem_results;
mod problem_stress;
mod puzzles;
mod readme;
mod repairs;
mod resume;
mod rich_reports;
mod run_command;
mod saved_results;
mod shards;
mod solve_command;
mod solvers;
mod statements;
mod stress_command;
mod suites;
mod support;
mod swift;
mod times;
mod toolchain_versions;
mod tools;
mod types;
mod types_native;

/// The scalar twins are chosen once for a process, so their tests need one of their own.
#[test]
fn the_scalar_twins_pass_the_same_tests() {
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["solvers::bitboard", "load_manifests::"])
        .env("LOCKJUDGE_SIMD", "off")
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success()
            && text.contains("solvers::bitboard")
            && text.contains("load_manifests::"),
        "{text}"
    );
}
