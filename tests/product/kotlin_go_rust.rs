//! Kotlin, Go and Rust: their forms, fresh state, failures, limits and sandbox.

use crate::sample_classes::{Member, check, go, kotlin, rust};
use crate::support::Desk;

const GRIDS: &str = "key: Array<IntArray>, lock: Array<IntArray>";

#[test]
fn kotlin_is_taken_unedited() {
    let function = format!("fun solution({GRIDS}): Boolean = key[0][0] == 1");
    check(
        &[
            (
                "site.kt",
                kotlin(
                    "import kotlin.math.*",
                    "println(\"${key.map { abs(it.sum()) }}\")",
                ),
                "pass",
            ),
            (
                "자물쇠 와 열쇠.kt",
                format!(
                    "package 카카오.y2020\nclass 자물쇠 {{ {function} }}\nfun main() {{ error(1) }}"
                ),
                "pass",
            ),
            (
                "nested.kt",
                format!("class Outer {{ inner class Solution {{ internal {function} }} }}"),
                "pass",
            ),
            (
                "two.kt",
                format!("class A {{ {function} }}\nclass B {{ {function} }}"),
                "pass: several classes define `solution`; A's was called",
            ),
            ("top.kt", format!("private {function}"), "pass"),
            (
                "object.kt",
                format!(
                    "object Solution {{ var made = 0\ninit {{ check(++made == 1) }}\n{function} }}"
                ),
                "pass",
            ),
            (
                "companion.kt",
                format!("class Solution {{ companion object {{ {function} }} }}"),
                "pass",
            ),
            (
                "state.kt",
                kotlin("var calls = 0", "check(++calls == 1 && readLine() == null)"),
                "pass",
            ),
            (
                "deep.kt",
                kotlin(
                    "fun down(n: Int): Int = if (n == 0) 0 else down(n - 1) + 1",
                    "down(200000)",
                ),
                "pass",
            ),
            (
                "text.kt",
                format!("fun solution({GRIDS}) = \"true\""),
                "wrong: it returned \\\"true\\\"",
            ),
            ("crash.kt", kotlin("", "key[9]"), "crash: (crash.kt:4)"),
            (
                "typo.kt",
                kotlin("", "missing()"),
                "compile_error: typo.kt:4:1: error: unresolved reference",
            ),
            (
                "tested.kt",
                kotlin("import org.junit.Test", ""),
                "compile_error: junit",
            ),
            (
                "none.kt",
                "// fun solution(".into(),
                "compile_error: called as `fun solution",
            ),
        ],
        "",
    );
}

#[test]
fn go_is_taken_unedited() {
    let with = |signature: &str, answer: &str| format!("func {signature} {{ return {answer} }}");
    check(
        &[
            ("site.go", go("import \"fmt\"", "fmt.Println(key)"), "pass"),
            ("자물쇠.go", go("/* package x */\npackage 카카오\nimport (\n\"sort\"\n)", "sort.Ints(lock[0])"), "pass"),
            ("main.go", go("package main\nfunc main() { panic(1) }", ""), "pass"),
            ("exported.go", with("Solution(key, lock [][]int8) int", "int(key[0][0])"), "pass"),
            ("state.go", go("var calls = 0\nfunc init() { calls++ }", "if calls++; calls != 2 { panic(1) }"), "pass"),
            (
                "local.go",
                "func Solution(key, lock [][]int) bool {\nvar solution = key[0][0] == 1\nreturn solution\n}".into(),
                "pass",
            ),
            ("moves.go", go("import \"os\"", "if os.Chdir(\"..\") != nil { panic(1) }"), "pass"),
            ("threads.go", go("", "done := make(chan int)\ngo func() { done <- 1; for {} }()\n<-done"), "pass"),
            (
                "deep.go",
                go("func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }", "down(1e6)"),
                "pass",
            ),
            ("text.go", with("solution(key, lock [][]int) string", "\"true\""), "wrong: it returned \\\"true\\\""),
            (
                "crash.go",
                go("", "key[9] = nil"),
                "crash: index out of range [9] with length 3 (at solution (crash.go:3))",
            ),
            ("endless.go", go("", "solution(key, lock)"), "crash: \"fatal error: stack overflow"),
            ("early.go", go("func init() { panic(\"early\") }", ""), "crash: panic: early"),
            ("typo.go", go("package p", "missing()"), "compile_error: \"typo.go:3:1: error: undefined: missing"),
            (
                "library.go",
                go("import _ \"example.invalid/grid\"", ""),
                "compile_error: example.invalid/grid (only the standard library",
            ),
            ("other.go", with("solution(n int) bool", "true"), "compile_error: called as `func solution"),
            ("none.go", "// func solution(".into(), "compile_error: called as `func solution"),
        ],
        "",
    );
}

#[test]
fn rust_is_taken_unedited() {
    let taking = |grid: &str| {
        format!("pub fn solution(key: {grid}, lock: {grid}) -> bool {{ key[0][0] as u8 == 1 }}")
    };
    let owned = taking("Vec<Vec<i32>>");
    check(
        &[
            (
                "site.rs",
                rust(
                    "//! Mine.\n#![forbid(unsafe_code, warnings)]",
                    "print!(\"{key:?}\")",
                ),
                "pass",
            ),
            (
                "자물쇠.rs",
                taking("&Vec<Vec<usize>>") + "\nfn main() { panic!() } // end",
                "pass",
            ),
            (
                "raw.rs",
                format!(
                    "const A: &str = r\"\\\"; mod m {{ const B: &str = r#\"\"}}\"#; {owned} }}"
                ),
                "pass",
            ),
            (
                "tested.rs",
                format!(
                    "mod tests {{ #[test] fn solution() {{}} }} struct A; impl A {{ {} }}",
                    owned.replace("pub", "unsafe")
                ),
                "pass",
            ),
            ("slices.rs", taking("&[Vec<u8>]"), "pass"),
            ("nested.rs", taking("&[&[bool]]"), "pass"),
            ("mutable.rs", taking("&mut Vec<Vec<i64>>"), "pass"),
            (
                "lifetime.rs",
                "fn solution<'a>(key: &'a [Vec<i32>], _: &'a mut [Vec<i32>]) -> i32 { key[0][0] }"
                    .into(),
                "pass",
            ),
            (
                "method.rs",
                format!(
                    "mod a {{ const C: char = '}}'; pub struct Solution; impl Solution {{ {owned} }} }}"
                ),
                "pass",
            ),
            (
                "edition.rs",
                rust(
                    "",
                    "if let Some(row) = key.first() && row.is_empty() { panic!() }",
                ),
                "pass",
            ),
            (
                "state.rs",
                rust(
                    "static mut CALLS: u8 = 0;",
                    "unsafe { CALLS += 1; assert!(CALLS == 1) }",
                ),
                "pass",
            ),
            (
                "threads.rs",
                rust("", "std::thread::spawn(|| panic!()).join().unwrap_err()"),
                "pass",
            ),
            (
                "option.rs",
                "fn solution(_: &[Vec<u8>], _: &[Vec<u8>]) -> Option<bool> { None }".into(),
                "wrong: it returned None",
            ),
            (
                "crash.rs",
                rust("", "key[9].clear()"),
                "crash: but the index is 9 (at crash.rs:3:4)",
            ),
            (
                "typo.rs",
                rust("", "missing()"),
                "compile_error: typo.rs:3:1: error[E0425]",
            ),
            (
                "open.rs",
                "fn solution(a: u8) {".into(),
                "compile_error: 1 | fn solution(a: u8) {",
            ),
            (
                "library.rs",
                rust("use itertools::Itertools;", ""),
                "compile_error: itertools",
            ),
            (
                "other.rs",
                "fn solution(n: i32, m: i32) -> bool { n > m }".into(),
                "compile_error: called as `fn solution",
            ),
            (
                "none.rs",
                "// fn solution(".into(),
                "compile_error: called as `fn solution",
            ),
        ],
        "",
    );
}

#[test]
fn they_are_held_to_the_limits() {
    let filled = |megabytes: &str| {
        format!("x := make([]byte, {megabytes} << 20)\nfor i := range x {{ x[i] = 1 }}\nkept = x")
    };
    check(
        &[
            (
                "fits.kt",
                kotlin("", "ByteArray(100 shl 20).fill(1)"),
                "pass",
            ),
            (
                "hog.kt",
                kotlin("", "Array(1000) { IntArray(100000) }"),
                "memory",
            ),
            (
                "garbage.go",
                go(
                    "var kept []byte",
                    &format!("for n := 0; n < 12; n++ {{ {} }}", filled("50")),
                ),
                "pass",
            ),
            ("hog.go", go("var kept []byte", &filled("400")), "memory"),
            ("absurd.go", go("var kept []byte", &filled("1e6")), "memory"),
            (
                "hog.rs",
                rust("", "std::hint::black_box(vec![1u8; 400 << 20])"),
                "memory",
            ),
            (
                "absurd.rs",
                rust("", "std::hint::black_box(vec![1u8; 1 << 45])"),
                "memory",
            ),
        ],
        "-m 256",
    );
    check(
        &[
            (
                "spins.kt",
                kotlin("", "while (key.isNotEmpty()) {}"),
                "timeout",
            ),
            ("spins.go", go("", "for len(key) > 0 {}"), "timeout"),
            ("spins.rs", rust("", "loop {}"), "timeout"),
        ],
        "-t 0.3",
    );
}

#[test]
fn they_and_their_compilers_are_sandboxed() {
    let desk = Desk::new();
    let secret = desk.put("secret", "1").display().to_string();
    let class: [Member; 6] = [
        (
            "reads.kt",
            kotlin("", &format!("java.io.File({secret:?}).readText()")),
            "crash",
        ),
        (
            "reads.go",
            go(
                "import \"os\"",
                &format!("if _, e := os.ReadFile({secret:?}); e != nil {{ panic(e) }}"),
            ),
            "crash",
        ),
        (
            "forks.go",
            go(
                "import \"os/exec\"",
                "if e := exec.Command(\"/bin/true\").Run(); e != nil { panic(e) }",
            ),
            "crash",
        ),
        (
            "reads.rs",
            rust("", &format!("std::fs::read({secret:?}).unwrap()")),
            "crash",
        ),
        (
            "forks.rs",
            rust(
                "",
                "std::process::Command::new(\"/bin/true\").status().unwrap()",
            ),
            "crash",
        ),
        (
            "includes.rs",
            rust("", &format!("include_str!({secret:?})")),
            "compile_error",
        ),
    ];
    check(&class, "");
    check(
        &class.map(|(name, source, _)| (name, source, "pass")),
        "--no-sandbox",
    );
}

#[test]
fn a_brute_force_in_each_passes_the_standard_suite_and_ruby_is_pointed_to_exec() {
    let class = [
        (
            "brute.kt",
            include_str!("../solutions/brute.kt").into(),
            "pass",
        ),
        (
            "brute.go",
            include_str!("../solutions/brute.go").into(),
            "pass",
        ),
        (
            "brute.rs",
            include_str!("../solutions/brute.rs").into(),
            "pass",
        ),
    ];
    let desk = crate::sample_classes::desk_with(&class);
    desk.put("class/main.rb", "def solution(key, lock) true end");
    // A student's tests are no second submission.
    desk.put("class/kim/lib.rs", &class[2].1);
    desk.put("class/kim/tests/all.rs", "#[test] fn solution() {}");
    desk.put(
        "class/kim/tests/All.kt",
        "class All { @Test fun solution() {} }",
    );
    desk.put(
        "class/kim/tests/main.go",
        "func main() { var solution bool }",
    );
    let ran = desk.run("grade class --format json");
    crate::sample_classes::assert_outcomes(&ran, &class, &ran.err);
    assert!(
        ran.status == 0
            && ran.json()["passed_over"][3]["reason"]
                .as_str()
                .unwrap()
                .contains("exec:")
    );
}
