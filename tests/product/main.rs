//! Tests from outside, through the library's API and the binary. One crate, so it links once.

mod assignments;
mod bench_command;
mod c;
mod catalogue;
mod check_command;
mod class_layouts;
mod crash_lines;
mod csharp;
mod fault_sweep;
mod feedback_and_fresh_cases;
mod fix_option;
mod gen_command;
mod generators;
mod grade_limits;
mod grade_sandbox;
mod grade_toolchains;
mod gradebook;
mod grids;
mod hand_ins;
mod harness_isolation;
mod installed_tools;
mod junit_and_html;
mod kotlin_go_rust;
mod layers;
mod library;
mod load_folders;
mod load_manifests;
mod notebook_cells;
mod portable;
mod problem_cases;
mod problem_results;
mod problem_stress;
mod readme;
mod resume;
mod run_command;
mod sample_classes;
mod saved_results;
mod seeded_puzzles;
mod shards;
mod shown_times;
mod solve_command;
mod solvers;
mod source_forms;
mod statements;
mod stress_command;
mod suite_parts;
mod support;
mod swift;
mod toolchain_versions;
mod types_in_binaries;
mod types_in_runtimes;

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
