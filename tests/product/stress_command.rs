use lockjudge::{Builtin, Grid, Puzzle, Reading, Solver};
use serde_json::{Value, json};

use crate::sample_classes::contestant;
use crate::support::{Desk, Ran};

const MISTAKES: &str = include_str!("../solutions/mistakes.py");
const RIGHT: &str = include_str!("../solutions/masks.py");

fn mistaken(name: &str) -> String {
    format!("{MISTAKES}\nsolution = MISTAKES[{name:?}]")
}

/// A right solution, but for `first`, which runs before it.
fn right_but(first: &str) -> String {
    format!(
        "import random, time\n{}",
        RIGHT.replace("    full =", &format!("    {first}\n    full ="))
    )
}

fn stress(source: &str, flags: &str) -> Ran {
    let desk = Desk::new();
    desk.put("a.py", source);
    desk.run(&format!("stress a.py {flags}"))
}

fn puzzle_in(found: &Value) -> Puzzle {
    let [key, lock] = ["key", "lock"].map(|grid| found[grid].to_string().parse::<Grid>().unwrap());
    Puzzle::new(key, lock)
}

#[test]
fn mistakes_are_found_shrunk_to_the_smallest_size_and_named() {
    for (name, lock_side) in [
        ("mirrors", 3),
        ("no-top-left-overhang", 3),
        ("hole-rows-only", 3),
        ("m-for-n-in-offsets", 4),
        ("false-without-holes", 3),
    ] {
        let ran = stress(&mistaken(name), "--budget 300 --format json");
        let (found, puzzle) = (ran.json(), puzzle_in(&ran.json()));
        assert_eq!(
            (ran.status, &found["mistake"], &found["status"]),
            (1, &json!(name), &json!("shrunk"))
        );
        assert_eq!(
            (puzzle.key().side(), puzzle.lock().side()),
            (3, lock_side),
            "{name}"
        );
        let answers = [Reading::Open, Reading::Touch]
            .map(|reading| json!(Builtin::default().solve(&puzzle, reading).is_some()));
        assert!(
            answers
                .iter()
                .all(|right| found["expected"] == *right && found["answer"] != *right),
            "{found}"
        );
    }
}

#[test]
fn a_crash_at_one_size_shrinks_to_one_hole_and_gets_no_guess() {
    let found = stress(
        &right_but("assert (m, n) != (7, 13)"),
        "--budget 300 --format json",
    )
    .json();
    let puzzle = puzzle_in(&found);
    let lock = puzzle.lock().to_rows().concat();
    let holes = lock.iter().filter(|&&cell| cell == 0).count();
    assert_eq!(
        (puzzle.key().to_rows(), lock.len(), holes),
        (vec![vec![0; 7]; 7], 13 * 13, 1)
    );
    assert_eq!(
        (&found["verdict"], &found["diagnosis"]),
        (&json!("crash"), &Value::Null)
    );
    assert!(
        found["message"]
            .as_str()
            .unwrap()
            .contains("a.py\", line 4")
    );
}

#[test]
fn the_finding_is_the_same_at_any_jobs_drawn_and_ready_to_paste() {
    let [one, three] = ["-j1", "-j3"].map(|jobs| {
        let out = stress(
            &mistaken("no-top-left-overhang"),
            &format!("--budget 300 {jobs}"),
        )
        .out;
        out.split_once('\n').unwrap().1.to_owned()
    });
    assert_eq!(one, three);
    insta::assert_snapshot!("stress", one);
    let desk = Desk::new();
    desk.put(
        "pasted.csv",
        one.split("For a manifest\n")
            .nth(1)
            .unwrap()
            .split("\n\n")
            .next()
            .unwrap(),
    );
    assert_eq!(desk.run("run pasted.csv").status, 0);
}

#[test]
fn a_right_solution_is_left_alone() {
    for ran in [
        stress(RIGHT, "--budget 2 --format json"),
        Desk::new().run("stress builtin:pattern --budget 0.5 --format json"),
    ] {
        assert_eq!(
            (ran.status, &ran.json()["found"], &ran.json()["diagnosis"]),
            (0, &json!(false), &Value::Null)
        );
    }
}

#[test]
fn flaky_hanging_and_broken_contestants_are_reported_as_such() {
    for (source, flags, status) in [
        (
            right_but("if random.random() < 0.2: return None"),
            "--budget 300",
            "flaky",
        ),
        (
            right_but("while True: pass"),
            "--budget 1.5 -t 600",
            "hanging",
        ),
        (
            right_but("while n == 4: pass"),
            "--budget 300 -t 0.2",
            "hanging",
        ),
        (right_but("if"), "", "unloadable"),
    ] {
        let ran = stress(&source, &format!("{flags} --format json"));
        assert_eq!(
            (ran.status, &ran.json()["status"], &ran.json()["diagnosis"]),
            (1, &json!(status), &Value::Null)
        );
    }
}

#[test]
fn grade_diagnoses_each_student_and_writes_their_pages() {
    let desk = Desk::new();
    desk.put("class/김/a.py", mistaken("no-collision-check"));
    desk.put("class/right.py", RIGHT);
    desk.put("class/odd.py", right_but("if n == 5: return False"));
    desk.run("gen --count 150 --size 3..6 -o small.csv");
    let ran = desk
        .run("grade class -c small.csv --locale ko --format json --feedback pages -o grades.csv");
    let diagnoses =
        ["김/a.py", "right.py", "odd.py"].map(|name| contestant(&ran, name)["diagnosis"].clone());
    let sentence = "돌기끼리 부딪치는지 확인하지 않는 풀이처럼 동작합니다";
    assert_eq!(diagnoses, [json!(sentence), Value::Null, Value::Null]);
    assert_eq!(
        contestant(&ran, "odd.py")["failures_share"],
        "모든 실패의 공통점: 정답이 true, N = 5"
    );
    let page = desk.read("pages/김_a.py.md");
    assert!(
        desk.read("grades.csv").contains(sentence)
            && page.contains(sentence)
            && page.contains("겹친 모습")
            && !page.contains("odd.py")
    );
    assert!(!desk.read("pages/right.py.md").contains("진단"));
    let alone = desk.run("grade class/김/a.py -c small.csv").out;
    assert!(
        alone.contains("Smallest failing case")
            && alone
                .contains("It behaves like a solution that never checks for bumps that meet.\n"),
        "{alone}"
    );
}
