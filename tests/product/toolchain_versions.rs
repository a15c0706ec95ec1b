//! Code that is right on the site passes on any version of a toolchain, or is put under review.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::installed_tools::needs;
use crate::sample_classes::{
    Member, assert_outcomes, c, check, check_problem, cpp, csharp, desk_with, gradable, java,
    javascript, kotlin, python,
};

#[test]
fn what_older_toolchains_allowed_still_passes() {
    check(
        &[
            (
                "digits.py",
                python("N = int('7' * 5000)", "assert len(str(N)) == 5000"),
                "pass",
            ),
            (
                "headers.cpp",
                cpp(
                    "int map[9][9], count;",
                    "uint64_t most = INT32_MAX; unordered_map<int, int> seen; map[0][0] = count = seen[most]",
                ),
                "pass",
            ),
            (
                "upper.kt",
                kotlin(
                    "package work",
                    "check(\"a\".toUpperCase() == \"A\" && 'A'.toLowerCase() == 'a')",
                ),
                "pass",
            ),
            (
                "typo.kt",
                kotlin("", "\"a\".toUpperCase(); missing()"),
                "compile_error: missing",
            ),
        ],
        "",
    );
}

#[test]
fn spaces_from_a_web_page_are_spaces() {
    let pasted = |source: String| source.replace("return ", "\u{a0}\u{3000}return\u{a0}");
    check(
        &[
            ("a.cpp", pasted(cpp("", "")), "pass"),
            ("a.c", pasted(c("", "")), "pass"),
            ("a.java", pasted(java("", "")), "pass"),
            (
                "string.java",
                java("", "if (\"\u{a0}\".charAt(0) != 160) return false"),
                "pass",
            ),
        ],
        "",
    );
}

#[test]
fn recursion_through_built_ins_goes_as_deep_as_the_limit_says() {
    needs!("python312", "python313");
    let deep = |function: &str| {
        let top = format!("import functools, sys\nsys.setrecursionlimit(10**6)\n{function}");
        python(&top, "assert f(30000) == 30000")
    };
    let class = [
        (
            "cache.py",
            deep("@functools.lru_cache(None)\ndef f(n): return n and f(n - 1) + 1"),
            "pass",
        ),
        (
            "generator.py",
            deep("def f(n): return n and max(f(m) for m in [n - 1]) + 1"),
            "pass",
        ),
        (
            "endless.py",
            python(
                "import sys\nsys.setrecursionlimit(2000)\ndef f(): f()",
                "f()",
            ),
            "crash: RecursionError",
        ),
    ];
    for variable in ["LOCKJUDGE_PYTHON312", "LOCKJUDGE_PYTHON313"] {
        let program = std::env::var(variable).unwrap();
        check(&class, &format!("--toolchain python={program}"));
    }
}

#[test]
fn garbage_does_not_break_the_memory_limit_on_a_later_jdk() {
    needs!("jdk25");
    let churn = "for (int i = 0; i < 30; i++) java.util.Arrays.fill(new byte[10 << 20], (byte) 1)";
    let javac = std::env::var("LOCKJUDGE_JDK25").unwrap();
    check(
        &[("churn.java", java("", churn), "pass")],
        &format!("-m 256 --toolchain java={javac}"),
    );
}

#[test]
fn any_global_of_node_can_be_assigned_in_both_modes() {
    let every_name = "const world = globalThis, own = require('vm').runInNewContext('Object.getOwnPropertyNames(globalThis)');
        for (const name of Object.getOwnPropertyNames(world).filter((name) => !own.includes(name))) {
            world[name] = 7;
            if (world[name] !== 7) throw new Error(name);
        }";
    let some = "crypto = 1; navigator = 2; performance = 3; fetch = 4; process = 5;
        if (crypto + navigator + performance + fetch + process !== 15) throw new Error('ignored')";
    check(
        &[
            ("every.js", javascript("", every_name), "pass"),
            ("some.js", javascript("", some), "pass"),
            ("module.mjs", javascript("export {};", some), "pass"),
        ],
        "",
    );
}

#[test]
fn zero_and_one_stand_for_bools_in_an_array_in_every_language() {
    let class = [
        ("a.py", "def solution(a): return a"),
        ("a.js", "function solution(a) { return a; }"),
        ("a.cpp", "vector<int> solution(vector<int> a) { return a; }"),
        (
            "a.java",
            "class S { int[] solution(int[] a) { return a; } }",
        ),
        ("a.cs", "class S { int[] solution(int[] a) { return a; } }"),
        ("a.c", "int* solution(int a[], size_t a_len) { return a; }"),
        ("a.kt", "fun solution(a: IntArray) = a"),
        ("a.go", "func solution(a []int) []int { return a }"),
        ("a.rs", "fn solution(a: Vec<i32>) -> Vec<i32> { a }"),
    ];
    check_problem(
        "solution(a: int[]) -> bool[]",
        &[json!({"a": [0, 1], "expected": [false, true]})],
        &class.map(|(name, source)| (name, source.to_owned(), "pass")),
    );
}

#[test]
fn a_failure_that_the_toolchain_explains_is_under_review_also_when_saved() {
    needs!("python312");
    let swap = "(key[0, 0], key[0, 1]) = (key[0, 1], key[0, 0]);";
    let class: [Member; 7] = [
        (
            "review-import.py",
            python("from fractions import gcd", ""),
            "crash: Python 3.9 removed",
        ),
        (
            "review-call.py",
            python("import random", "random.sample({1, 2}, 1)"),
            "crash: Python 3.11 removed",
        ),
        (
            "review-refused.cs",
            csharp("", swap),
            "compile_error: mcs miscompiles",
        ),
        (
            "review-wrong.cs",
            csharp("int a = 0, b = 1;", "(a, b) = (b, a); key[0, 0] ^= b"),
            "wrong: mcs miscompiles",
        ),
        (
            "graded-typo.py",
            python("from fractions import gdc", ""),
            "crash",
        ),
        (
            "graded-typo.cs",
            csharp("", "int a = 1, b = 2; (a, b) = (b, a); missing()"),
            "compile_error",
        ),
        (
            "graded-right.cs",
            csharp("", "int a = 1, b = 2; (a, b) = (b, a)"),
            "pass",
        ),
    ];
    let desk = desk_with(&class);
    let python = std::env::var("LOCKJUDGE_PYTHON312").unwrap();
    let ran = desk.run(&format!(
        "grade class -c cases.csv --format json -o saved.json --gradebook first.csv --toolchain python={python}"
    ));
    assert_outcomes(&ran, &class, "");
    desk.run("report saved.json --gradebook again.csv");
    let gradebook = desk.read("first.csv");
    assert_eq!(desk.read("again.csv"), gradebook);
    for (name, ..) in gradable(&class) {
        let row = gradebook.lines().find(|row| row.contains(name)).unwrap();
        let (status, _) = name.split_once('-').unwrap();
        assert!(row.contains(&format!(",{status},")), "{row}");
    }
    let korean = desk.run("report saved.json --locale ko").out;
    for release in ["Python 3.9에서", "Python 3.11에서"] {
        assert!(korean.contains(release), "{korean}");
    }
}

#[test]
fn a_compiler_that_is_too_old_is_a_judge_error() {
    needs!("cpp");
    let class = [("a.cpp", cpp("", ""), "judge_error: is not GCC 8 or later")];
    let desk = desk_with(&class);
    let version = "#!/bin/sh\necho 'g++ (GCC) 7.5.0'\necho 'Free Software Foundation'\n";
    let program = desk.put("old/g++", version);
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    let ran = desk.run("grade class -c cases.csv --format json --toolchain cpp=old/g++");
    assert_outcomes(&ran, &class, "");
}
