//! The README's commands and the help's, as a reader would type them. `scripts/check-install` covers installing.

use std::path::Path;
use std::process::Command;

use crate::installed_tools::needs;
use crate::support::{Desk, Ran};

const PROGRAM: &str = env!("CARGO_BIN_EXE_lockjudge");

fn in_shell(desk: &Desk, line: &str) -> Ran {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut shell = Command::new("bash");
    shell
        .args(["-c", line])
        .current_dir(desk.path())
        .env("PATH", path);
    Ran::of(shell.env("LOCKJUDGE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR")))
}

#[test]
fn the_readmes_commands_work() {
    needs!("java", "javascript");
    let desk = Desk::new();
    assert!(
        Command::new("cp")
            .args(["-R", "examples", "testcases"])
            .arg(desk.path())
            .status()
            .unwrap()
            .success()
    );
    let blocks = include_str!("../../README.md")
        .split("```sh\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let lines = blocks
        .flat_map(str::lines)
        .filter(|line| !line.starts_with("cargo install") && !line.starts_with("scripts/test"));
    let mut count = 0;
    for line in lines.map(|line| line.replace("cargo run --release --", "lockjudge")) {
        let ran = in_shell(&desk, &line);
        // The examples hold one wrong solution.
        let fails = line.contains("examples/class ")
            || line.contains("buggy")
            || line.contains("report shard");
        assert!(
            ran.status == i32::from(fails) || line.contains("--shard") && ran.status <= 1,
            "{line}\n{}",
            ran.err
        );
        assert!(
            !ran.err.contains("error") && !ran.out.is_empty(),
            "{line}\n{}",
            ran.err
        );
        count += 1;
    }
    assert!(count > 10 && desk.read("grades.csv").lines().count() == 5);
}

#[test]
fn every_command_has_examples_and_completions() {
    let desk = Desk::new();
    let commands = [
        "run",
        "solve",
        "grade",
        "gen",
        "stress",
        "check",
        "problems",
        "new",
        "bench",
        "report",
        "compare",
        "doctor",
        "completions",
    ];
    for command in commands {
        let help = desk.run(&format!("{command} --help")).out;
        assert!(
            help.split_once("Examples:")
                .unwrap()
                .1
                .contains(&format!("lockjudge {command}")),
            "{help}"
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.run(&format!("completions {shell}")).out;
        assert!(
            commands.iter().all(|command| script.contains(command)) && script.contains("resume"),
            "{shell}"
        );
    }
    let completing = "source <(lockjudge completions bash); COMP_WORDS=(lockjudge grade --sha); COMP_CWORD=2; \
        _lockjudge lockjudge --sha grade; echo ${COMPREPLY[@]}";
    assert_eq!(in_shell(&desk, completing).out, "--shard\n");
}
