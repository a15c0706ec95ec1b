//! What a problem folder's suite says of itself: examples, the efficiency part, and sizes for `bench`.

use serde_json::{Value, json};

use crate::support::Desk;

const SUM: &str = "def solution(a):\n    return sum(a)\n";
const BOUNDS: &str =
    "reference = 'sum.py'\n[inputs]\na = { lengths = [[1, 3000]], values = [1, 9] }";

fn desk_with_sums(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        format!("signature = 'solution(a: int[]) -> int'\n{settings}"),
    );
    desk.put("p/cases.csv", "a,expected\n[1],1\n[2],2\n");
    desk.put("p/sum.py", SUM);
    desk.put("sum.py", SUM);
    desk
}

fn saved(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.read(name)).unwrap()
}

#[test]
fn a_folder_made_from_a_baekjoonhub_folder_says_that_it_has_only_examples() {
    let desk = Desk::new();
    desk.put(
        "hub/README.md",
        "# Double\n### 제한사항\nn < 10\n### 입출력 예\n|n|result|\n|-|-|\n|1|2|\n",
    );
    desk.put("a.py", "def solution(n):\n    return 2 * n\n");
    let made = desk.run("new p --from hub");
    assert!(made.out.ends_with("lockjudge check -p p\n"), "{}", made.err);
    assert!(desk.read("p/problem.toml").contains("# > n < 10\n"));
    assert!(desk.read("p/generate.py").ends_with("return [n]\n"));

    let ran = desk.run("grade a.py -p p -o r.json");
    assert!(
        ran.status == 0 && ran.out.contains("Only the statement's examples"),
        "{}",
        ran.out
    );
    assert_eq!(saved(&desk, "r.json")["problem"]["examples_only"], true);
    assert_eq!(desk.run("report r.json").out, ran.out);
}

#[test]
fn a_few_unmarked_cases_get_a_note_and_stay_hidden_from_students() {
    let desk = desk_with_sums("");
    let ran = desk.run("grade sum.py -p p -o r.json");
    assert!(
        ran.out
            .contains("just 2 cases, perhaps only the statement's examples"),
        "{}",
        ran.out
    );
    let tests = &desk.run("report r.json --format gradescope").json()["tests"];
    assert_eq!(tests[0]["visibility"], "hidden");
}

#[test]
fn generated_efficiency_cases_earn_their_share_through_shards_and_journals() {
    let desk = desk_with_sums(&format!("efficiency_share = 30\n{BOUNDS}"));
    desk.put("short.py", "def solution(a):\n    return sum(a[:9])\n");
    let ran = desk.run("grade short.py -p p --resume j");
    assert!(
        ran.out.contains("there is no efficiency case"),
        "{}",
        ran.out
    );

    desk.run("gen -p p --family efficiency -o p/cases/large.csv");
    let parts = "Accuracy: 70.0\nEfficiency: 0.0\nTotal: 70.0 / 100.0\n";
    let ran = desk.run("grade short.py -p p --resume j -o whole.json");
    assert!(ran.out.contains(parts), "{}{}", ran.out, ran.err);
    let cases = &saved(&desk, "whole.json")["cases"];
    assert_eq!(cases.as_array().unwrap().len(), 2 + 5);
    assert_eq!(cases[6]["arguments"]["a"].as_array().unwrap().len(), 3000);

    desk.run("grade short.py -p p --shard 1/2 -o 1.json");
    desk.run("grade short.py -p p --shard 2/2 -o 2.json");
    assert!(
        desk.run("report 1.json 2.json -o merged.json")
            .out
            .contains(parts)
    );
    let compared = desk.run("compare whole.json merged.json --format json");
    assert_eq!(compared.json()["scores"], json!([]));
}

#[test]
fn gen_warns_once_of_a_validator_that_rejects_nine_in_ten() {
    let desk = desk_with_sums(
        "validator = 'valid.py'\n[inputs]\na = { lengths = [[9, 9]], values = [1, 9999] }",
    );
    desk.put(
        "p/valid.py",
        "def solution(a):\n    return hash(tuple(a)) % 20 == 0\n",
    );
    let ran = desk.run("gen -p p --count 16 -j 1");
    assert_eq!(ran.err.matches("were rejected").count(), 1, "{}", ran.err);
    assert!(
        ran.status == 0 && ran.err.contains("rejects solution(["),
        "{}",
        ran.err
    );
}

#[test]
fn bench_adds_a_ladder_to_small_cases_or_says_that_they_are_small() {
    let command = "bench sum.py -p p -r 1 -w 0 --format json";
    let ran = desk_with_sums(BOUNDS).run(command);
    let cases = ran.json()["cases"].as_array().unwrap().clone();
    assert_eq!(cases.len(), 2 + 6, "{}", ran.err);
    assert_eq!(cases[7]["name"], "ladder 3000");
    assert!(!ran.err.contains("too small"), "{}", ran.err);
    assert!(
        desk_with_sums("")
            .run(command)
            .err
            .contains("too small to tell")
    );
}

#[test]
fn a_verdict_close_to_its_own_limit_is_marked_in_every_report() {
    let desk = desk_with_sums("efficiency_time_limit = 5");
    desk.put(
        "p/cases.csv",
        "a,expected,family\n[1],1,\n[2],2,efficiency\n",
    );
    desk.run("grade sum.py -p p -o r.json");
    let mut results = saved(&desk, "r.json");
    for place in 0..2 {
        results["contestants"][0]["results"][place]["time_ms"] = json!(4500.0);
    }
    desk.put("r.json", results.to_string());
    let marks = desk.run("report r.json --format json").column(0, "close");
    assert_eq!(marks, [Value::Null, json!(true)]);
    assert!(
        desk.run("report r.json")
            .out
            .contains("may change: sum.py (Efficiency test 1)")
    );
    desk.run("report r.json --gradebook g.csv");
    let gradebook = desk.read("g.csv");
    assert!(
        gradebook.contains("close to the time limit on 1 case"),
        "{gradebook}"
    );
}
