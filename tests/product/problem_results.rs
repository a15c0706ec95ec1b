//! Reports, saved results, journals and shards for problem folders.

use serde_json::json;

use crate::support::{Desk, desk_with_problems, untimed};

const SLOW: &str = "def solution(minutes, a, b):\n    return sum(t % a == 0 or t % b == 0 for t in range(1, minutes + 1))\n";

#[test]
fn efficiency_cases_have_their_own_limit_and_part_of_the_screen() {
    let desk = desk_with_problems();
    desk.put("slow.py", SLOW);
    let ran =
        desk.run("grade slow.py -p problems/two-bells --locale ko --max-timeouts 1 -o slow.json");
    let part = "효율성  테스트\n테스트 1 〉\t실패 (시간 초과)\n테스트 2 〉\t실패 (시간 초과)\n채점 결과\n정확성: 60.0\n효율성: 0.0\n합계: 60.0 / 100.0\n";
    assert!(ran.out.contains(part), "{}", ran.out);
    assert_eq!(desk.run("report slow.json --locale ko").out, ran.out);
}

#[test]
fn a_large_answer_shows_where_it_differs_and_survives_saving_and_resuming() {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(n: int) -> int[]'\nreference = 'ref.py'",
    );
    desk.put("p/ref.py", "def solution(n):\n    return list(range(n))\n");
    desk.put("p/cases.csv", "n\n3\n30000\n50000\n");
    desk.put(
        "bad.py",
        "def solution(n):\n    return [i + (i == 40000) for i in range(n)]\n",
    );
    let command = "grade bad.py -p p --resume j -o r.json -o r.xml -o r.md -o r.html -o r.csv --feedback pages";
    let ran = desk.run(command);
    assert!(
        ran.out
            .contains("first differs at [40000]: expected 40000, got 40001")
            && ran.out.len() < 9000,
        "{}",
        ran.out
    );
    let again = desk.run(command);
    assert!(
        again.err.contains("holds 3 of 3") && again.out == ran.out,
        "{}",
        again.err
    );
    assert_eq!(desk.run("report r.json").out, ran.out);
    assert!(desk.read("j").len() < 5000);
}

#[test]
fn results_and_journals_of_different_problems_never_mix() {
    let desk = Desk::new();
    desk.put("echo.py", "def solution(x):\n    return x\n");
    for name in ["a", "b"] {
        desk.put(
            &format!("{name}/problem.toml"),
            "signature = 'solution(x: int) -> int'",
        );
        desk.put(&format!("{name}/cases.csv"), "x,expected\n1,1\n");
    }
    desk.run("grade echo.py -p a -o a.json --resume j");
    assert!(
        desk.run("grade echo.py -p b -o b.json --resume j")
            .err
            .contains("holds 0 of 1")
    );
    desk.run("run -o lock.json");
    for command in [
        "compare a.json b.json",
        "report a.json b.json",
        "report lock.json a.json",
        "grade echo.py -p b --baseline a.json",
        "run --baseline a.json",
    ] {
        let ran = desk.run(command);
        assert!(
            ran.status == 2 && ran.err.contains("different problems"),
            "{command}: {}",
            ran.err
        );
    }
    assert_eq!(desk.run("grade echo.py -p a --baseline a.json").status, 0);
}

#[test]
fn shards_merge_into_the_whole_run_and_bench_shows_growth() {
    let desk = desk_with_problems();
    desk.put(
        "short.py",
        "def solution(changes):\n    return max(changes)\n",
    );
    let grade = "grade short.py -p problems/best-stretch";
    desk.run(&format!("{grade} --shard 1/2 -o 1.json"));
    desk.run(&format!("{grade} --shard 2/2 -o 2.json"));
    assert_eq!(
        untimed(&desk.run("report 1.json 2.json --format json")),
        untimed(&desk.run(&format!("{grade} --format json")))
    );
    desk.run("gen -p problems/best-stretch --count 12 --size 20..80 -o grown.jsonl");
    let ran = desk.run("bench problems/best-stretch/reference.py -p problems/best-stretch -c grown.jsonl -r 2 --format json");
    assert!(
        ran.status == 0 && ran.json()["contestants"][0]["growth"].is_f64(),
        "{}",
        ran.err
    );
}

#[test]
fn stored_results_still_open_and_a_seed_still_gives_its_bytes() {
    let (desk, stored) = (
        Desk::new(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/problem-v1"),
    );
    let ran = desk.run(&format!("report {stored}/results.json --format json"));
    assert_eq!(
        ran.column(0, "answer"),
        [json!([1, 0]), json!([5, 4, 3, 2, 1, 0])]
    );
    assert_eq!(ran.column(0, "verdict"), ["pass", "wrong"]);
    assert_eq!(
        ran.json()["cases"][1]["arguments"],
        json!({"brackets": "(())()"})
    );
    let generated = desk.run(&format!("gen -p {stored} --seed 7 --count 40 --size 1..40"));
    assert_eq!(
        generated.out,
        std::fs::read_to_string(format!("{stored}/generated.csv")).unwrap()
    );
}
