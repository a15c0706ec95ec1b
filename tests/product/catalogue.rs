//! The built-in problems. `scripts/check-catalogue` proves all of them, and these tests sample a few.

use std::path::Path;

use serde_json::json;

use crate::support::{Desk, Ran};

const UNSORTED: &str = include_str!("../../problems/42862/submissions/wrong_answer/unsorted.py");

#[test]
fn every_problem_is_listed_and_has_all_its_parts() {
    let listed = Desk::new().run("problems --format json").json();
    let listed = listed.as_array().unwrap();
    let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems");
    assert!(listed.len() >= 100 && listed.len() == folders.read_dir().unwrap().count());
    for problem in listed {
        let folder = folders.join(problem["id"].to_string());
        let count = |kind: &str| {
            folder
                .join("submissions")
                .join(kind)
                .read_dir()
                .map_or(0, Iterator::count)
        };
        let settings = std::fs::read_to_string(folder.join("problem.toml")).unwrap();
        let cases = std::fs::read_to_string(folder.join("cases.csv")).unwrap();
        assert!(
            problem["link"]
                .as_str()
                .unwrap()
                .ends_with(&format!("/{}", problem["id"]))
        );
        assert!(
            count("accepted") + count("brute_force") > 0 && count("wrong_answer") >= 2,
            "{problem}"
        );
        assert_eq!(
            settings.matches("\nko = ").count(),
            count("wrong_answer"),
            "{problem}"
        );
        assert_eq!(
            settings.contains("efficiency_time_limit"),
            count("time_limit_exceeded") > 0,
            "{problem}"
        );
        assert!(
            cases.contains(",example") && settings.contains("model-written"),
            "{problem}"
        );
    }
}

#[test]
fn a_sample_passes_its_check() {
    for problem in ["42862", "17682", "60057"] {
        let ran = Desk::new().run(&format!("check -p {problem} --no-mutants"));
        assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
    }
}

#[test]
fn stress_gives_a_small_legal_input_and_names_the_mistake() {
    let desk = Desk::new();
    desk.put("mine.py", UNSORTED);
    let found = desk
        .run("stress mine.py -p 체육복 --budget 120 --format json")
        .json();
    assert_eq!(
        (&found["mistake"], &found["legal_by"]),
        (&json!("unsorted"), &json!("validator"))
    );
    assert_eq!(
        (&found["arguments"]["n"], &found["expected"]),
        (&json!(4), &json!(4))
    );
}

#[test]
fn a_feedback_page_names_the_problem_and_shows_a_shrunk_case() {
    let desk = Desk::new();
    let right = include_str!("../../problems/42862/reference.py");
    let wrong = format!(
        "{}\ndef solution(n, a, b): return right(n, a, b) - (n > 11)",
        right.replace("def solution", "def right")
    );
    desk.put("class/kim.py", wrong);
    desk.run("grade class -p 42862 --feedback pages -o r.json");
    desk.run("report r.json --feedback again");
    for page in ["pages", "again"].map(|folder| desk.read(&format!("{folder}/kim.py.md"))) {
        assert!(
            page.contains("체육복") && page.contains("n        12\n    lost     [1]\n"),
            "{page}"
        );
    }
    let damaged = desk
        .read("r.json")
        .replace("\"source_hash\":", "\"late\": 7, \"source_hash\":");
    desk.put("r.json", damaged);
    assert_eq!(desk.run("report r.json").status, 2);
}

#[test]
fn a_copy_is_an_ordinary_folder_and_a_path_wins() {
    let desk = Desk::new();
    assert_eq!(desk.run("new 42885 --from 42862").status, 0);
    assert_eq!(desk.run("new 42885 --from 42862").status, 2);
    let ran = desk.run("grade 42885/reference.py -p 42885 --format json");
    assert_eq!(
        (ran.status, &ran.json()["problem"]["title"]),
        (0, &json!("체육복"))
    );
}

#[test]
fn a_wrong_or_missing_problem_gets_advice() {
    let desk = Desk::new();
    desk.put("체육복.py", UNSORTED);
    desk.put("a.js", "function solution(n, lost, reserve) { return 0 }");
    let unknown = desk.run("grade 체육복.py -p 체육");
    assert!(
        unknown.status == 2
            && unknown.err.contains("42862 체육복")
            && unknown.err.contains("lockjudge new")
    );
    for command in ["grade", "stress"] {
        assert!(
            desk.run(&format!("{command} 체육복.py"))
                .err
                .contains("-p 42862")
        );
    }
    assert_eq!(desk.run("grade builtin:xor -p 60059").status, 0);
    let ran = Ran::of(desk.command("grade a.js -p 42862").env("PATH", desk.path()));
    assert!(
        ran.status == 3 && ran.err.contains("needs Python"),
        "{}",
        ran.err
    );
}
