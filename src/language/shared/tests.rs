//! Builds one solution in each language, whose first argument chooses how it behaves.

use std::env::var_os;
use std::fs::File;
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use super::{Freshness, MOST_FALSE_STARTS, MOST_INPUTS, query};
use crate::language::{BuildContext, Caller, Language, Settings, Submission};
use crate::results::{Ending, Input, Isolation, Members, Signature, Value, Verdict, wire};
use crate::sandbox::{Limits, Sandbox};

const SUM: i32 = 0;
const RAISE: i32 = 1;
const HANG: i32 = 2;
const NO_ANSWER: i32 = 3;
const COUNT_CALLS: i32 = 4;
const PRINT: i32 = 5;
/// The process exits, or in JavaScript its stack overflows.
const EXIT: i32 = 6;
/// Loading the submission again does not reset this count.
const COUNT_IN_RUNTIME: i32 = 7;

const PYTHON: &str = "
import os
calls = 0
def solution(mode, values):
    global calls
    calls += 1
    if mode == 1: raise ValueError()
    while mode == 2: pass
    if mode == 3: return 'text'
    if mode == 4: return calls
    if mode == 5: print('x' * 5000)
    if mode == 6: os._exit(0)
    values[0] += values[1]
    return values[0]
";

const JAVA: &str = r#"
class Solution {
    static int calls;
    public Object solution(int mode, int[] values) {
        calls++;
        if (mode == 1) throw new IllegalStateException();
        while (mode == 2) {}
        if (mode == 3) return "text";
        if (mode == 4) return calls;
        if (mode == 5) System.out.println("x".repeat(5000));
        if (mode == 6) System.exit(0);
        if (mode == 7) return System.getProperties().merge("n", 1, (a, b) -> (int) a + 1);
        return values[0] += values[1];
    }
}"#;

const JAVASCRIPT: &str = "
let calls = 0;
function solution(mode, values) {
    calls++;
    if (mode === 1) throw new Error();
    while (mode === 2);
    if (mode === 3) return undefined;
    if (mode === 4) return calls;
    if (mode === 5) console.log('x'.repeat(5000));
    if (mode === 6) return solution(mode, values) + 1;
    if (mode === 7) return Math.calls = (Math.calls ?? 0) + 1;
    return values[0] += values[1];
}";

const CPP: &str = r#"
#include <cstdio>
#include <cstdlib>
#include <vector>
volatile int calls;
double solution(int mode, std::vector<int>& values) {
    calls = calls + 1;
    if (mode == 1) return values.at(2);
    while (mode == 2) calls = 0;
    if (mode == 3) return 0.5;
    if (mode == 4) return calls;
    if (mode == 5) printf("%5000d", 0);
    if (mode == 6) exit(0);
    return values[0] += values[1];
}"#;

const C: &str = r#"
#include <stdio.h>
#include <stdlib.h>
volatile int calls;
double solution(int mode, int values[], size_t values_len) {
    calls++;
    if (mode == 1) *(volatile int*)0 = 0;
    while (mode == 2) calls = 0;
    if (mode == 3) return 0.5;
    if (mode == 4) return calls;
    if (mode == 5) printf("%5000d", 0);
    if (mode == 6) exit(0);
    return values[0] += values[1];
}"#;

#[derive(Debug)]
struct Arguments(Vec<u8>);

impl Arguments {
    /// Takes each argument's type and JSON.
    fn new(arguments: &[(&str, &str)]) -> Self {
        let mut bytes = Vec::new();
        for (kind, json) in arguments {
            wire::encode(json, kind.parse().unwrap(), &mut bytes).unwrap();
        }
        Self(bytes)
    }
}

impl Input for Arguments {
    fn encode(&self, request: &mut Vec<u8>) {
        request.extend(&self.0);
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.identity()]
    }

    fn identity(&self) -> String {
        format!("{self:?}")
    }

    fn saved(&self) -> Members {
        Members::new()
    }

    fn size(&self) -> [usize; 3] {
        [1; 3]
    }

    fn is_within_bounds(&self) -> bool {
        true
    }
}

fn context(isolation: Isolation) -> BuildContext {
    let settings = Settings {
        limits: Limits::new(Duration::from_secs(10), 512 << 20),
        isolation,
        toolchains: Vec::new(),
        allow_read: Vec::new(),
    };
    BuildContext::new(Sandbox::probe(), settings).unwrap()
}

fn submission(file: &str, source: &str) -> Submission {
    Submission::Source(Language::of(file).unwrap(), Ok(source.to_owned()))
}

/// A test goes without a language that is missing, and `scripts/test` names it. CI allows neither.
fn is_missing(file: &str) -> bool {
    let language = Language::of(file).unwrap();
    if language.find_program(None).is_ok() || var_os("LOCKJUDGE_TEST_ALL").is_some() {
        return false;
    }
    if let Some(list) = var_os("LOCKJUDGE_TEST_LEFT_OUT") {
        let mut list = File::options().append(true).open(list).unwrap();
        writeln!(list, "{}", language.name).unwrap();
    }
    true
}

fn modes_signature() -> Signature {
    "solution(mode: int, values: int[]) -> int".parse().unwrap()
}

/// The sum of the values at place `n` is `n + 100`.
fn input(place: usize, mode: i32) -> Arguments {
    Arguments::new(&[
        ("int", &mode.to_string()),
        ("int[]", &format!("[{place}, 100]")),
    ])
}

fn share(caller: &mut Caller, inputs: &[Arguments]) -> Vec<Value> {
    let inputs = Vec::from_iter(inputs.iter().map(|it| it as &dyn Input));
    caller.call_shared(&inputs).unwrap()
}

fn share_modes(caller: &mut Caller, modes: &[i32]) -> Vec<Value> {
    let inputs = modes.iter().enumerate();
    share(
        caller,
        &Vec::from_iter(inputs.map(|(at, &it)| input(at, it))),
    )
}

fn sums(count: usize) -> Vec<Value> {
    Vec::from_iter((100..100 + count).map(|sum| Value::of_json(sum.to_string())))
}

fn assert_calls_are_fresh(caller: &mut Caller) {
    let attempt = caller.call(query(&input(0, COUNT_CALLS))).unwrap().attempt;
    assert_eq!(attempt.ending, Ending::Answered(Value::of_json("1".into())));
    assert_eq!(attempt.detail.and_then(|it| it.output.clone()), None);
}

/// `kept_at_exit` is how many of two earlier answers outlive a call that ends the process.
fn check_modes(file: &str, source: &str, kept_at_exit: usize) {
    let context = context(Isolation::Fast);
    let program = context.build(&submission(file, source), &modes_signature());
    let program = program.unwrap();
    let caller = &mut Caller::new(Arc::clone(&program), &context);

    // A busy machine may reach the deadline, so only a few answers are demanded.
    for mode in [SUM, PRINT] {
        let answers = share_modes(caller, &[mode; 600]);
        assert!((2..=MOST_INPUTS).contains(&answers.len()), "{mode}");
        assert_eq!(answers, sums(answers.len()));
        assert_calls_are_fresh(caller);
    }
    for (mode, kept) in [(RAISE, 2), (HANG, 2), (NO_ANSWER, 2), (EXIT, kept_at_exit)] {
        let answers = share_modes(caller, &[SUM, SUM, mode, SUM]);
        assert_eq!(answers, sums(kept), "{mode}");
        assert_calls_are_fresh(caller);
        assert_eq!(share_modes(caller, &[SUM; 2]), sums(2), "{mode}");
    }
    let raised = caller.call(query(&input(0, RAISE))).unwrap().attempt;
    assert_eq!(raised.ending, Ending::Failed(Verdict::Crash));

    let reloads = program.freshness == Freshness::Reload;
    let other = &mut Caller::new(program, &context);
    assert_eq!(share_modes(other, &[COUNT_CALLS; 3]), []);
    if reloads {
        let answers = share_modes(caller, &[COUNT_CALLS; 3]);
        assert_eq!(Vec::from_iter(answers.iter().map(Value::json)), ["1"; 3]);
        assert_eq!(share_modes(caller, &[SUM, SUM, RAISE]), sums(2));
        assert_eq!(share_modes(other, &[COUNT_IN_RUNTIME; 3]), []);
    }
    assert!(!caller.can_share());
    assert_eq!(share_modes(caller, &[SUM; 2]), []);
    assert_calls_are_fresh(other);
}

/// The source returns its last argument, which shows that all before it were read whole.
fn check_types(file: &str, source: &str) {
    let context = context(Isolation::Fast);
    let signature = "solution(a: bool, b: int[][], c: long, d: string[]) -> string[]";
    let program = context.build(&submission(file, source), &signature.parse().unwrap());
    let texts = [r#"["열쇠", "a\nb"]"#, "[]", r#"["", "\u0000"]"#];
    let inputs = texts.map(|text| {
        Arguments::new(&[
            ("bool", "true"),
            ("int[][]", "[[1], [], [2, 3]]"),
            ("long", "5000000000"),
            ("string[]", text),
        ])
    });
    let answers = share(&mut Caller::new(program.unwrap(), &context), &inputs);
    assert_eq!(Vec::from_iter(answers.iter().map(Value::json)), texts);
}

fn python_caller(isolation: Isolation) -> Caller {
    let context = context(isolation);
    let program = context.build(&submission("a.py", PYTHON), &modes_signature());
    Caller::new(program.unwrap(), &context)
}

#[test]
fn python_shares_a_fork() {
    check_modes("a.py", PYTHON, 0);
    check_types("a.py", "def solution(a, b, c, d): return d");
}

#[test]
fn java_shares_a_class_loader() {
    if is_missing("a.java") {
        return;
    }
    check_modes("a.java", JAVA, 0);
    check_types(
        "a.java",
        "class Solution { String[] solution(boolean a, int[][] b, long c, String[] d) { return d; } }",
    );
}

#[test]
fn javascript_shares_a_context() {
    if is_missing("a.js") {
        return;
    }
    check_modes("a.js", JAVASCRIPT, 2);
    check_types("a.js", "const solution = (a, b, c, d) => d;");
}

#[test]
fn cpp_shares_a_fork() {
    if is_missing("a.cpp") {
        return;
    }
    check_modes("a.cpp", CPP, 2);
    check_types(
        "a.cpp",
        "#include <string>\n#include <vector>\nusing namespace std;\n\
         auto solution(bool a, vector<vector<int>> b, long long c, vector<string> d) { return d; }",
    );
}

#[test]
fn a_checked_build_stops_before_an_overrun() {
    if is_missing("a.cpp") {
        return;
    }
    let context = context(Isolation::Fast);
    let source = submission("a.cpp", &CPP.replace(".at(2)", "[2]"));
    let program = context.build_checked(&source, &modes_signature()).unwrap();
    let caller = &mut Caller::new(program.unwrap(), &context);
    assert_eq!(share_modes(caller, &[SUM, SUM, RAISE, SUM]), sums(2));
}

#[test]
fn c_shares_a_fork_unless_it_returns_a_bare_array() {
    if is_missing("a.c") {
        return;
    }
    check_modes("a.c", C, 2);
    let context = context(Isolation::Fast);
    let source = submission("a.c", "int* solution(int n) { return 0; }");
    let program = context.build(&source, &"solution(n: int) -> int[]".parse().unwrap());
    assert!(!Caller::new(program.unwrap(), &context).can_share());
}

#[test]
fn isolated_processes_are_never_shared() {
    let caller = &mut python_caller(Isolation::Process);
    assert!(!caller.can_share());
    assert_eq!(share_modes(caller, &[SUM; 2]), []);
}

#[test]
fn sharing_ends_where_no_batch_gets_past_its_first_call() {
    let caller = &mut python_caller(Isolation::Fast);
    for _ in 0..MOST_FALSE_STARTS {
        assert!(caller.can_share());
        share_modes(caller, &[SUM, RAISE]);
    }
    assert!(!caller.can_share());
}
