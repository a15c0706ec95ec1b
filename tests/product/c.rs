//! C: its forms, its arrays without lengths, and the guarantees that every language has.

use serde_json::{Value, json};

use crate::installed_tools::needs;
use crate::sample_classes::{
    assert_outcomes, c, check, check_problem, desk_with, desk_with_problem,
};
use crate::types_in_binaries::{check_echo, samples};

fn with_includes(code: &str) -> String {
    format!(
        "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n{code}"
    )
}

#[test]
fn c_is_graded_unedited_with_fresh_state_and_limits() {
    needs!("c");
    check(
        &[
            ("state.c", c("static int calls;", "if (calls++) abort()"), "pass"),
            ("main.c", c("#include <stdio.h>\nint main() { abort(); }", "printf(\"no line end\")"), "pass"),
            ("names.c", c("int read, write, index, time, y1, json;\n#define name 1\n#define size(x)\n#define family", ""), "pass"),
            ("maths.c", c("#include <math.h>\ninline int twice(int n) { return 2 * n; }", "if (pow(twice(key_rows), 0.5) > strlen(\"abc\")) abort()"), "pass"),
            ("undeclared.c", c("", "char text[] = \"a b\"; for (int i = strlen(text); i > 2; i--) if (*strtok(text, \" \") != 'a') abort()"), "pass"),
            ("aliases.c", "#define ll long long\ntypedef unsigned char cell;\nint solution(const cell *key[], const int a, ll b, // rows\n ll** lock, int c, int d) { return a == 3 && d == 3 && key[0][0]; }".into(), "pass"),
            ("deep.c", c("int down(int n) { volatile int a[4] = {n}; return n ? down(n - 1) + a[1] : 0; }", "down(500000)"), "pass"),
            ("two.c", c("", "").replace("bool solution", "int solution").replace("key[0][0] == 1", "2"), "wrong: it returned 2"),
            ("no_lengths.c", "int solution(int** key, int** lock) { return 1; }".into(), "compile_error: bool solution(int** key, size_t key_rows, size_t key_cols,"),
            ("fixed_rows.c", c("", "").replace("int** key", "int key[][20]"), "pass"),
            ("typo.c", c("", "missing++"), "compile_error: typo.c:5:"),
            ("null.c", c("", "*(volatile int*)0 = 1"), "crash: segmentation fault"),
            ("exits.c", c("", "exit(0)"), "crash"),
            ("hog.c", c("#include <string.h>", "for (;;) key[1] = memset(malloc(1 << 20), 1, 1 << 20), free(0), __sync_synchronize()"), "memory"),
            ("spins.c", c("", "for (volatile int i = 0;;) i++"), "timeout"),
            ("confined.c", c("#include <stdio.h>\n#include <unistd.h>", "if (fopen(\"/etc/passwd\", \"r\") || fork() >= 0) abort()"), "pass"),
        ],
        "-t 0.5 -m 128",
    );
}

#[test]
fn a_brute_force_in_c_passes_and_a_crash_gets_its_line() {
    needs!("c");
    let class = [(
        "brute.c",
        include_str!("../solutions/brute.c").into(),
        "pass",
    )];
    let desk = desk_with(&class);
    assert_outcomes(&desk.run("grade class --format json"), &class, "");
    desk.put("far.c", c("int board[9];", "board[key_rows << 26] = 1"));
    let ran = desk.run("grade far.c -c cases.csv");
    assert!(ran.out.contains("far.c:5: index"), "{}", ran.out);
}

#[test]
fn every_type_comes_back_from_c() {
    needs!("c");
    let scalars = [
        ("int", "int"),
        ("long", "long long"),
        ("double", "double"),
        ("bool", "bool"),
        ("string", "const char*"),
    ];
    for (scalar, in_c) in scalars {
        for (depth, lengths) in ["", ", size_t x_len", ", size_t x_rows, size_t x_cols"]
            .into_iter()
            .enumerate()
        {
            let without_nul =
                |value: Value| value.to_string().replace("\\u0000", "").parse().unwrap();
            let values = Vec::from_iter(samples(scalar, depth).into_iter().map(without_nul));
            let kind = in_c.to_owned() + &"*".repeat(depth);
            let echo = with_includes(&format!(
                "{kind} solution({kind} x{lengths}) {{ return x; }}"
            ));
            check_echo(
                &(scalar.to_owned() + &"[]".repeat(depth)),
                &values,
                &[("a.c", echo, "pass")],
            );
        }
    }
}

#[test]
fn a_returned_array_is_read_to_the_expected_length() {
    needs!("c");
    let returning = |body: &str| {
        with_includes(&format!(
            "int* solution(int x[], size_t x_len) {{ {body}; }}"
        ))
    };
    let many = Vec::from_iter(0..100_000);
    let cases = [
        json!({"x": [7, 70000, 9], "expected": [7, 70000]}),
        json!({"x": many, "expected": many}),
    ];
    let class = [
        (
            "larger.c",
            returning("return memcpy(malloc(1 << 20), x, 4 * x_len)"),
            "pass",
        ),
        (
            "global.c",
            returning("static int all[100000]; return memcpy(all, x, 4 * x_len)"),
            "pass",
        ),
        ("null.c", returning("return NULL"), "wrong: null"),
        (
            "dangling.c",
            returning("return (int*)64"),
            "crash: segmentation fault",
        ),
        (
            "narrow.c",
            returning("return x").replace("int", "short"),
            "crash: does not fit in `short`",
        ),
        // Nothing is waiting on the judge's channel while the call runs.
        (
            "early.c",
            returning(
                "struct { int fd; short events, seen; } asked = {3, 1}; if (poll(&asked, 1, 50)) abort(); return x",
            ),
            "pass",
        ),
    ];
    check_problem("solution(x: int[]) -> int[]", &cases, &class);

    let desk = desk_with_problem("solution(x: int[]) -> int[]", &cases, &class[..1]);
    let mut portable = desk.command("grade class -p problem --format json --no-sandbox");
    let ran = crate::support::Ran::of(portable.env("LOCKJUDGE_PORTABLE", "1"));
    assert_outcomes(&ran, &class[..1], "portable");

    desk.put(
        "problem/problem.toml",
        "signature = \"solution(x: int[]) -> int[]\"\nreference = \"../class/larger.c\"",
    );
    let ran = desk.run("grade class -p problem");
    assert!(
        ran.status > 1 && ran.err.contains("has no length"),
        "{}",
        ran.err
    );
}

#[test]
fn a_string_that_overruns_its_block_is_still_read() {
    needs!("c");
    let text = "x".repeat(300);
    let code = "char* solution(const char* x) { char* answer = malloc(1); for (int i = 0; (((volatile char*)answer)[i] = x[i]); i++); puts(x); return answer; }";
    check_echo(
        "string",
        &[json!(text)],
        &[("a.c", with_includes(code), "pass")],
    );
}
