//! Resubmissions, feedback folders, Gradescope, and the cross-check on fresh cases.

use std::process::Command;

use serde_json::json;

use crate::support::{Desk, KEY, LOCK, Ran, desk_with_problems};

const RIGHT: &str = "def solution(key, lock):\n    return True\n";
const WRONG: &str = "# </table><b>mine\ndef solution(key, lock):\n    return 'maybe'\n";

fn class() -> Desk {
    let desk = Desk::new();
    desk.put("cases.csv", format!("\"{KEY}\",\"{LOCK}\",true\n"));
    desk.put("class/studenta_101_9001_a.py", RIGHT);
    desk.put("class/studentb_102_9002_b.py", WRONG);
    desk
}

fn pages(desk: &Desk) -> Vec<String> {
    let entries = desk.path().join("pages").read_dir().unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_resubmission_is_compared_with_the_same_student() {
    let desk = class();
    desk.run("grade class -c cases.csv -o old.json");
    desk.put("new/studenta_101_9007_again.py", WRONG);
    desk.put("new/studentb_102_9008_again.py", RIGHT);
    let ran = desk.run("grade new -c cases.csv --baseline old.json");
    assert!(
        ran.out
            .contains("Results compared: 2; regressions: 1; fixes: 1")
            && !ran.out.contains("Removed"),
        "{}",
        ran.out
    );
}

#[test]
fn a_feedback_folder_loses_only_outdated_pages_of_ours() {
    let desk = class();
    desk.put("pages/studenta_101_9001_a.py.md", "the teacher's own notes");
    desk.run("grade class -c cases.csv --feedback pages");
    assert_eq!(
        pages(&desk),
        [
            "studenta_101_9001_a.py-2.md",
            "studenta_101_9001_a.py.md",
            "studentb_102_9002_b.py.md"
        ]
    );

    desk.put("studentb_102_9009_b.py", RIGHT);
    desk.run("grade studentb_102_9009_b.py -c cases.csv --feedback pages");
    assert_eq!(
        pages(&desk),
        [
            "studenta_101_9001_a.py-2.md",
            "studenta_101_9001_a.py.md",
            "studentb_102_9009_b.py.md"
        ]
    );

    desk.put(
        "pages/studentb_102_9009_b.py.md",
        desk.read("pages/studentb_102_9009_b.py.md") + "Well done!",
    );
    desk.run("grade class -c cases.csv --feedback pages --feedback-format html");
    assert_eq!(
        pages(&desk),
        [
            "studenta_101_9001_a.py.html",
            "studenta_101_9001_a.py.md",
            "studentb_102_9002_b.py.html",
            "studentb_102_9009_b.py.md"
        ]
    );
    assert_eq!(
        desk.read("pages/studenta_101_9001_a.py.md"),
        "the teacher's own notes"
    );
}

#[test]
fn an_html_page_shows_the_numbered_source_and_names_nobody_else() {
    let desk = class();
    desk.put("class/studentc_103_9003_copy.py", WRONG);
    desk.run("grade class -c cases.csv -o saved.json");
    desk.run("report saved.json --feedback pages --feedback-format html");
    let page = desk.read("pages/studentb_102_9002_b.py.html");
    assert!(
        page.contains("1</th><td># &lt;/table&gt;&lt;b&gt;mine</td>")
            && page.contains("3</th><td>    return"),
        "{page}"
    );
    assert!(page.find("maybe").unwrap() < page.find("Your source").unwrap());
    assert!(!page.contains("studenta") && !page.contains("studentc"));
}

#[test]
fn the_example_autograder_writes_what_gradescope_reads() {
    let desk = Desk::new();
    desk.put("source/cases.csv", format!("key,lock,expected,weight\n\"{KEY}\",\"{LOCK}\",true,3\n000/000/000,111/110/101,false,1\n"));
    desk.put("results/results.json", "");
    let results = || {
        let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_lockjudge"))
            .parent()
            .unwrap();
        let mut script = Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/examples/gradescope/run_autograder"
        ));
        script.env(
            "PATH",
            format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()),
        );
        script
            .env("AUTOGRADER_ROOT", desk.path())
            .env("LOCKJUDGE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        let status = Ran::of(&mut script).status;
        (
            status,
            serde_json::from_str::<serde_json::Value>(&desk.read("results/results.json")).unwrap(),
        )
    };
    desk.put("submission/essay.pdf", "%PDF");
    let (status, nothing) = results();
    assert!(status != 0 && nothing.get("score").is_none(), "{nothing}");
    desk.put("submission/a.py", RIGHT);
    let (status, graded) = results();
    assert_eq!(
        (status, &graded["score"], &graded["test_output_format"]),
        (0, &json!(75.0), &json!("text"))
    );
    let test = &graded["tests"][1];
    assert_eq!(
        (&test["status"], &test["score"], &test["max_score"]),
        (&json!("failed"), &json!(0.0), &json!(25.0))
    );
    desk.put("submission/b.py", WRONG);
    let (status, two) = results();
    assert!(status != 0 && two.get("score").is_none(), "{two}");
    assert!(two["output"].as_str().unwrap().contains("one submission"));
}

#[test]
fn gradescope_shows_a_case_only_when_asked() {
    let desk = class();
    desk.put(
        "a.py",
        "def solution(key, lock):\n    print('seen', lock)\n    return False\n",
    );
    for (format, visibility) in [("gradescope", "hidden"), ("gradescope-visible", "visible")] {
        let results = desk
            .run(&format!("grade a.py -c cases.csv --format {format}"))
            .json();
        assert_eq!(results["tests"][0]["visibility"], visibility);
        let shows_input = results["output"].as_str().unwrap().contains("seen [[");
        assert_eq!(shows_input, visibility == "visible", "{results}");
    }
}

#[test]
fn a_table_of_the_public_answers_is_flagged_and_a_right_solution_is_not() {
    let desk = Desk::new();
    let suite = lockjudge::standard_suite();
    let open = suite.iter().filter(|case| case.expected() == Some(true));
    let table: Vec<String> = open
        .map(|case| format!("[{:#}, {:#}]", case.puzzle().key(), case.puzzle().lock()))
        .collect();
    desk.put(
        "class/table.py",
        format!(
            "OPEN = [{}]\ndef solution(key, lock):\n    return [key, lock] in OPEN\n",
            table.join(",")
        ),
    );
    desk.put(
        "class/right.js",
        include_str!("../../examples/class/every.js"),
    );
    desk.put("class/wrong.py", RIGHT);
    let flags = |ran: Ran| {
        Vec::from_iter(
            (0..3).map(|place| ran.json()["contestants"][place]["fails_fresh_cases"].clone()),
        )
    };
    let expected = [json!(false), json!(true), json!(null)];
    for _ in 0..2 {
        let ran = desk.run("grade class --resume j --format json");
        assert_eq!(ran.json()["contestants"][1]["score"], 100.0);
        assert_eq!(flags(ran), expected);
    }
    assert_eq!(desk.read("j").matches("cross_check").count(), 2);
    let ran = desk.run("grade class/table.py -q");
    assert!(
        ran.status == 0 && ran.out.contains("failed a fresh one"),
        "{}",
        ran.out
    );
}

#[test]
fn a_problem_folder_is_cross_checked_on_its_own_cases_only() {
    let desk = desk_with_problems();
    desk.put("table.py", "def solution(changes):\n    return {5: 6, 1: 7}.get(len(changes), max(sum(changes), -2))\n");
    let flag = |arguments: &str| {
        desk.run(&format!(
            "grade {arguments} -p problems/best-stretch --format json"
        ))
        .json()["contestants"][0]["fails_fresh_cases"]
            .clone()
    };
    assert_eq!(flag("table.py"), true);
    assert_eq!(flag("problems/best-stretch/reference.py"), false);
    assert_eq!(
        flag("table.py -c problems/best-stretch/cases.csv"),
        json!(null)
    );
}
