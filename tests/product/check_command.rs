//! `lockjudge check`, and the keys `[[generated]]` and `[mistakes]` that it proves.

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

const SETTINGS: &str = "signature = 'solution(nums: int[], limit: int) -> int'
reference = 'right.py'
[inputs]
nums = { lengths = [[1, 50]], values = [0, 100] }
limit = { values = [0, 100] }
";
const RIGHT: &str = "def solution(nums, limit):\n    return sum(num > limit for num in nums)\n";
/// No number equals the limit, so `>=` passes.
const CASES: &str = "nums,limit,expected\n\"[1, 9]\",5,1\n\"[7, 8, 2]\",4,2\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", SETTINGS);
    desk.put("p/right.py", RIGHT);
    desk.put("p/cases.csv", CASES);
    desk
}

fn inclusive() -> String {
    RIGHT.replace('>', ">=")
}

fn check(desk: &Desk, more: &str) -> Ran {
    let ran = desk.run(&format!("check -p p --format json {more}"));
    assert_eq!(ran.json()["ok"], ran.status == 0, "{}", ran.err);
    ran
}

fn said(ran: &Ran, severity: &str) -> String {
    let remarks = ran.json()["remarks"].as_array().unwrap().clone();
    let own = remarks.iter().filter(|it| it["severity"] == severity);
    own.map(|it| it["message"].as_str().unwrap()).collect()
}

#[test]
fn a_class_shows_a_gap_and_add_closes_it() {
    let desk = desk();
    desk.put("class/kim.py", inclusive());
    desk.put("class/lee.py", RIGHT);
    desk.put("class/park.py", "def solution(nums, limit): return -1");
    let ran = check(&desk, "class --no-mutants --add p/cases/gaps.jsonl");
    let gaps = ran.json()["gaps"].as_array().unwrap().clone();
    assert_eq!((ran.status, gaps.len()), (1, 1));
    assert_eq!(
        (&gaps[0]["source"], &gaps[0]["expected"]),
        (&json!("kim.py"), &json!(0))
    );
    assert_eq!(gaps[0]["arguments"], json!({"nums": [0], "limit": 0}));
    assert_eq!(check(&desk, "class --no-mutants").status, 0);
    assert_eq!(desk.run("grade class/kim.py -p p").status, 1);
}

#[test]
fn a_mutant_that_passes_is_a_gap() {
    let desk = desk();
    assert_eq!(check(&desk, "--no-mutants").status, 0);
    let ran = check(&desk, "--add p/cases.csv");
    let after = |gap: &Value| gap["mutation"]["after"].as_str().unwrap().contains(">=");
    assert!(
        ran.json()["gaps"].as_array().unwrap().iter().any(after),
        "{}",
        ran.out
    );
    assert!(desk.read("p/cases.csv").starts_with(CASES));
    assert_eq!(check(&desk, "").status, 0);
}

#[test]
fn a_submission_must_get_what_its_folder_demands() {
    let desk = desk();
    desk.put("p/submissions/wrong_answer/inclusive.py", inclusive());
    desk.put(
        "p/submissions/accepted/zero.py",
        "def solution(nums, limit): return 0",
    );
    let ran = check(&desk, "--no-mutants");
    let failures = said(&ran, "failure");
    assert!(
        failures.contains("inclusive.py passes every case") && failures.contains("zero.py fails"),
        "{failures}"
    );
    assert_eq!(
        ran.json()["gaps"][0]["source"],
        "p/submissions/wrong_answer/inclusive.py"
    );
}

#[test]
fn a_fault_of_the_problems_own_programs_fails_the_check() {
    let with_programs = format!("validator = 'valid.py'\ngenerator = 'generate.py'\n{SETTINGS}");
    let coin = "import random\ndef solution(nums, limit):\n    return sum(num > limit for num in nums) + (limit < 4 and random.random() < 0.5)\n";
    for (file, text, wanted) in [
        ("p/cases.csv", &*CASES.replace("5,1", "5,0"), "cases.csv:2"),
        ("p/right.py", coin, "reference"),
        (
            "p/right.py",
            &RIGHT.replace("return", "return 0 // limit +"),
            "ZeroDivisionError",
        ),
        (
            "p/valid.py",
            "def solution(nums, limit): return limit != 3",
            "illegal inputs",
        ),
    ] {
        let desk = desk();
        desk.put("p/problem.toml", &with_programs);
        desk.put("p/valid.py", "def solution(nums, limit): return True");
        desk.put(
            "p/generate.py",
            "def generate(rng, size): return [[rng.randint(0, 9)], rng.randint(0, 9)]",
        );
        desk.put(file, text);
        let ran = check(&desk, "--no-mutants");
        assert!(
            ran.status == 1 && said(&ran, "failure").contains(wanted),
            "{file}: {}",
            ran.out
        );
    }
}

#[test]
fn one_answer_for_nearly_every_input_is_a_warning() {
    let desk = desk();
    desk.put(
        "p/right.py",
        "def solution(nums, limit): return int(sum(nums) == 777)",
    );
    desk.put("p/cases.csv", "nums,limit\n[1],2\n");
    let ran = check(&desk, "--no-mutants");
    assert!(
        ran.status == 0 && said(&ran, "warning").contains("one answer"),
        "{}",
        ran.out
    );
}

#[test]
fn bad_usage_is_refused_before_the_search() {
    let desk = desk();
    for arguments in ["check", "check -p p --add gaps.txt", "check -p p nobody.py"] {
        assert_eq!(desk.run(arguments).status, 2, "{arguments}");
    }
}

#[test]
fn generated_cases_follow_the_programs_and_a_mistake_is_named_only_if_it_fits() {
    let desk = desk();
    let more = "[[generated]]\ncount = 30\nsizes = [5, 60]\n[mistakes.inclusive]\nen = 'It counts the limit too.'\nko = '한계값도 셉니다.'\n";
    desk.put("p/problem.toml", format!("{SETTINGS}{more}"));
    desk.put("p/submissions/wrong_answer/inclusive.py", inclusive());
    desk.put(
        "class/a.py",
        "def solution(a, b): return len([x for x in a if not x < b])",
    );
    desk.put(
        "class/b.py",
        "def solution(a, b): return sum(x > b for x in a) + (b in a)",
    );
    desk.put("class/c.py", RIGHT);
    let results = desk.run("grade class -p p --format json").json();
    let field =
        |name| Vec::from_iter((0..3).map(|place| results["contestants"][place][name].clone()));
    assert_eq!(results["cases"].as_array().unwrap().len(), 32);
    assert_eq!(
        field("mistake"),
        [json!("inclusive"), Value::Null, Value::Null]
    );
    assert_eq!(field("diagnosis")[0], "It counts the limit too.");
    assert!(field("score")[1].as_f64() < Some(100.0));
    desk.put("p/right.py", inclusive());
    assert_eq!(desk.run("grade class/a.py -p p").status, 0);
}

#[test]
fn a_bad_group_or_mistake_is_named_at_its_line() {
    for (more, wanted) in [
        (
            "[[generated]]\ncount = 0\nsizes = [1, 2]",
            "problem.toml:7: count",
        ),
        (
            "[[generated]]\ncount = 1\nsizes = [5, 101]",
            "problem.toml:8: sizes",
        ),
        ("[mistakes.gone]\nen = 'x'", "problem.toml:6: mistakes.gone"),
    ] {
        let desk = desk();
        desk.put("p/problem.toml", format!("{SETTINGS}{more}"));
        let ran = desk.run("check -p p");
        assert!(ran.status == 2 && ran.err.contains(wanted), "{}", ran.err);
    }
}
