//! The code that macOS and Windows run, here on Linux.

use crate::sample_classes::{
    assert_outcomes, c, cpp, csharp, desk_with, go, java, javascript, kotlin, python, rust,
};
use crate::support::{Desk, Ran};

fn grade(desk: &Desk, arguments: &[&str]) -> Ran {
    Ran::of(
        desk.command("grade -c cases.csv --format json")
            .args(arguments)
            .env("LOCKJUDGE_PORTABLE", "1"),
    )
}

#[test]
fn grading_is_refused_until_the_submissions_are_trusted() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    let ran = grade(&desk, &["class"]);
    assert!(
        ran.status == 3 && ran.err.contains("only Linux") && ran.err.contains("--no-sandbox"),
        "{}",
        ran.err
    );
    assert_eq!(grade(&desk, &["builtin:xor"]).status, 0);
}

#[test]
fn every_language_gets_its_verdicts_in_a_process_for_each_case() {
    let class = [
        (
            "a.py",
            python(
                "import sys\nassert sys.stdin.read() == ''",
                "print('hello')",
            ),
            "pass: hello",
        ),
        (
            "a.java",
            java("static int calls;", "if (++calls > 1) return false"),
            "pass",
        ),
        (
            "a.cpp",
            cpp(
                "#include <cstdio>\nint nothing = getchar();",
                "puts(\"hello\")",
            ),
            "pass: hello",
        ),
        (
            "a.js",
            javascript("", "console.log('hello')"),
            "pass: hello",
        ),
        ("a.kt", kotlin("", ""), "pass"),
        ("a.go", go("", ""), "pass"),
        ("a.c", c("", ""), "pass"),
        ("a.cs", csharp("", ""), "pass"),
        ("a.rs", rust("", ""), "pass"),
        ("crash.py", python("", "key[9]"), "crash: IndexError"),
        (
            "crash.cpp",
            cpp("", "*(volatile int*)0 = 1"),
            "crash: segmentation fault",
        ),
        (
            "typo.java",
            java("", "missing()"),
            "compile_error: cannot find symbol",
        ),
        ("typo.cpp", cpp("", "1 +"), "compile_error: typo.cpp:5"),
    ];
    let ran = grade(&desk_with(&class), &["class", "--no-sandbox"]);
    assert_outcomes(&ran, &class, &ran.err);
    assert_eq!(ran.json()["isolation"], "process");
}

#[test]
fn limits_hold_and_commands_run() {
    let class = [
        (
            "spins.py",
            python("", "while True: print('x' * 1000)"),
            "timeout",
        ),
        (
            "sleeps.py",
            python("import time\ntime.sleep(60)", ""),
            "timeout: asleep",
        ),
        (
            "hog.py",
            python("import time", "x = b'x' * (100 << 20)\ntime.sleep(1)"),
            "memory",
        ),
    ];
    let desk = desk_with(&class);
    assert_outcomes(
        &grade(&desk, &["class", "--no-sandbox", "-t0.5", "-m64", "-j3"]),
        &class,
        "",
    );
    let ran = grade(
        &desk,
        &[
            "exec:sh -c 'sleep 60 & head -c3 | grep -q 1 && echo true || echo false'",
            "--no-sandbox",
        ],
    );
    assert_eq!(ran.column(0, "verdict"), ["pass"; 3]);
}

#[test]
fn a_variable_trusts_once_and_stress_shares_a_process() {
    let desk = Desk::new();
    let wrong = include_str!("../../problems/42862/submissions/wrong_answer/unsorted.py");
    desk.put("a.py", wrong);
    let mut command = desk.command("stress a.py -p 42862 --budget 120 --format json");
    let refused = Ran::of(command.env("LOCKJUDGE_PORTABLE", "1"));
    assert!(refused.status == 3 && refused.err.contains("LOCKJUDGE_NO_SANDBOX=1"));
    // With a process for each call, the thousands of inputs that this takes would outlast the budget.
    let found = Ran::of(command.env("LOCKJUDGE_NO_SANDBOX", "1")).json();
    assert_eq!(found["mistake"], "unsorted");
}
