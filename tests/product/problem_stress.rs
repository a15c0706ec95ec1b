//! `gen` and `stress` for problem folders.

use serde_json::{Value, json};

use crate::support::{Desk, desk_with_problems};

fn stress(desk: &Desk, problem: &str, source: &str) -> Value {
    desk.put("mine.py", source);
    let ran = desk.run(&format!(
        "stress mine.py -p {problem} --budget 120 --format json"
    ));
    assert_eq!(
        (ran.status, &ran.json()["status"]),
        (1, &json!("shrunk")),
        "{}{}",
        ran.out,
        ran.err
    );
    ran.json()
}

#[test]
fn generated_cases_keep_their_bounds_and_reach_every_edge() {
    let desk = Desk::new();
    let inputs = "nums = { lengths = [[2, 50]], values = [-1000000000, 1000000000], distinct = true }\n\
        grid = { lengths = [[1, 3], [2, 6]], values = [0, 9] }\ntag = { lengths = [[0, 4]], letters = '가\"' }";
    desk.put("p/problem.toml", format!("signature = 'solution(nums: int[], grid: long[][], tag: string) -> int'\n[inputs]\n{inputs}"));
    assert_eq!(desk.run("gen -p p --count 300 -o a.jsonl").status, 0);
    desk.run("gen -p p --count 300 -j1 -o b.jsonl");
    assert_eq!(desk.read("a.jsonl"), desk.read("b.jsonl"));
    let mut arrays: Vec<Vec<i64>> = Vec::new();
    for line in desk.read("a.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let nums: Vec<i64> = serde_json::from_value(case["nums"].clone()).unwrap();
        let grid: Vec<Vec<u8>> = serde_json::from_value(case["grid"].clone()).unwrap();
        let distinct = std::collections::HashSet::<&i64>::from_iter(&nums).len();
        assert!(
            (2..=50).contains(&distinct)
                && distinct == nums.len()
                && nums.iter().all(|n| n.abs() <= 1_000_000_000),
            "{line}"
        );
        assert!(
            grid.iter()
                .all(|row| row.len() == grid[0].len() && (2..=6).contains(&row.len())),
            "{line}"
        );
        assert!(case["tag"].as_str().unwrap().chars().count() <= 4);
        arrays.push(nums);
    }
    let aims: [fn(&Vec<i64>) -> bool; 8] = [
        |nums| nums.len() == 2,
        |nums| nums.len() == 50,
        |nums| nums.contains(&0),
        |nums| nums.contains(&1_000_000_000),
        |nums| nums.contains(&-1_000_000_000),
        |nums| nums.len() > 9 && nums.is_sorted(),
        |nums| nums.len() > 9 && nums.iter().rev().is_sorted(),
        |nums| nums.iter().sum::<i64>() > 1 << 32,
    ];
    assert_eq!(aims.map(|aim| arrays.iter().any(aim)), [true; 8]);
    assert!(arrays[..10].iter().all(|nums| nums.len() < 8));
}

#[test]
fn lengths_and_values_shrink_to_the_least() {
    let desk = desk_with_problems();
    let right = desk.read("problems/best-stretch/reference.py");
    let found = stress(
        &desk,
        "problems/best-stretch",
        &right.replace("return best", "return max(best, 0)"),
    );
    assert_eq!(
        (&found["arguments"], &found["expected"], &found["answer"]),
        (&json!({"changes": [-1]}), &json!(-1), &json!(0))
    );
    let found = stress(
        &desk,
        "problems/best-stretch",
        &right.replace("return best", "return min(best, 2**31 - 1)"),
    );
    assert_eq!(
        (
            found["arguments"]["changes"].as_array().unwrap().len(),
            &found["expected"]
        ),
        (3, &json!(1u32 << 31))
    );
}

#[test]
fn shrinking_never_leaves_the_legal_inputs() {
    let desk = desk_with_problems();
    let mirror = "def solution(brackets):\n    return list(range(len(brackets)))[::-1]\n";
    assert_eq!(
        stress(&desk, "problems/partners", mirror)["arguments"],
        json!({"brackets": "()()"})
    );

    desk.put("tied/problem.toml", "signature = 'solution(n: int, a: int[], b: int[]) -> int'\nreference = 'ref.py'\nvalidator = 'valid.py'\n[inputs]\n\
        n = { values = [1, 9] }\na = { lengths = [[1, 9]], values = [3, 9] }\nb = { lengths = [[1, 9]], values = [3, 9] }");
    desk.put("tied/ref.py", "def solution(n, a, b):\n    return n\n");
    desk.put(
        "tied/valid.py",
        "def solution(n, a, b):\n    return n == len(a) == len(b)\n",
    );
    let found = stress(
        &desk,
        "tied",
        "def solution(n, a, b):\n    return min(n, 2)\n",
    );
    assert_eq!(
        found["arguments"],
        json!({"n": 3, "a": [3, 3, 3], "b": [3, 3, 3]})
    );
}

#[test]
fn with_only_a_generator_nothing_is_edited() {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(a: int[]) -> int'\nreference = 'ref.py'\ngenerator = 'make.py'",
    );
    desk.put("p/ref.py", "def solution(a):\n    return len(a)\n");
    desk.put(
        "p/make.py",
        "def solution(seed, size):\n    return str([[size] * size])\n",
    );
    assert_eq!(
        stress(&desk, "p", "def solution(a):\n    return min(len(a), 3)\n")["arguments"],
        json!({"a": [4, 4, 4, 4]})
    );
}

#[test]
fn what_is_missing_or_broken_is_named_and_nothing_is_invented() {
    let desk = Desk::new();
    desk.put("p/ref.py", "def solution(a):\n    return a\n");
    desk.put("p/never.py", "def solution(a):\n    return False\n");
    desk.put(
        "p/text.py",
        "def solution(seed, size):\n    return '[\"x\"]'\n",
    );
    for (more, status, cause) in [
        (
            "reference = 'ref.py'",
            2,
            "add bounds for a under [inputs], or a `generator`",
        ),
        ("[inputs]\na = { values = [0, 9] }", 2, "add a `reference`"),
        (
            "reference = 'ref.py'\nvalidator = 'never.py'\n[inputs]\na = { values = [0, 9] }",
            3,
            "the validator, p/never.py, rejects",
        ),
        (
            "reference = 'ref.py'\ngenerator = 'text.py'",
            3,
            "the problem's generator, p/text.py, failed",
        ),
    ] {
        desk.put(
            "p/problem.toml",
            format!("signature = 'solution(a: int) -> int'\n{more}"),
        );
        let ran = desk.run("stress p/ref.py -p p --budget 120");
        assert!(
            ran.status == status && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}
