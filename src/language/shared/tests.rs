//! Builds one solution in each language, whose first argument chooses how it behaves.

use std::sync::Arc;
use std::time::Duration;

use super::{MOST_FALSE_STARTS, MOST_INPUTS, query};
use crate::language::{BuildContext, Caller, Language, Settings, Submission};
use crate::results::{Ending, Input, Isolation, Members, Signature, Value, Verdict, wire};
use crate::sandbox::{Limits, Sandbox};

const SUM: i32 = 0;
const RAISE: i32 = 1;
const HANG: i32 = 2;
const NO_ANSWER: i32 = 3;
const COUNT_CALLS: i32 = 4;
const PRINT: i32 = 5;
const EXIT: i32 = 6;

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

/// Each argument's JSON, with its type.
#[derive(Debug)]
struct Arguments(Vec<(&'static str, String)>);

impl Input for Arguments {
    fn encode(&self, request: &mut Vec<u8>) {
        for (kind, json) in &self.0 {
            wire::encode(json, kind.parse().unwrap(), request).unwrap();
        }
    }

    fn arguments(&self) -> Vec<String> {
        self.0.iter().map(|(_, json)| json.clone()).collect()
    }

    fn identity(&self) -> String {
        self.arguments().join(", ")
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

fn modes_signature() -> Signature {
    "solution(mode: int, values: int[]) -> int".parse().unwrap()
}

/// The sum of the values at place `n` is `n + 100`.
fn input(place: usize, mode: i32) -> Arguments {
    Arguments(vec![
        ("int", mode.to_string()),
        ("int[]", format!("[{place}, 100]")),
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

    // A busy machine may reach the deadline early, so only a few answers are demanded.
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

    let other = &mut Caller::new(program, &context);
    assert_eq!(share_modes(other, &[COUNT_CALLS; 3]), []);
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
        let kinds = ["bool", "int[][]", "long", "string[]"];
        let values = ["true", "[[1], [], [2, 3]]", "5000000000", text].map(str::to_owned);
        Arguments(kinds.into_iter().zip(values).collect())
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
