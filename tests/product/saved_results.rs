//! `report`, `compare`, `--baseline`, `--expect` and `--watch`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sample_classes::{CASES, contestant, desk_with, python};
use crate::support::{Desk, signal};

const SAVED_V1: [&str; 3] = [
    include_str!("../formats/run-v1.json"),
    include_str!("../formats/grade-v1.json"),
    include_str!("../formats/bench-v1.json"),
];

#[test]
fn report_renders_every_format_as_the_run_did() {
    let desk = desk_with(&[
        (
            "a.py",
            python("", "print('\\x00<b>')\nif key[0][1]: key[9]"),
            "",
        ),
        ("b.py", python("", "return True"), ""),
        ("c.py", "(".into(), ""),
        ("d.txt", String::new(), ""),
    ]);
    let outputs = |stem: &str| {
        ["txt", "md", "csv", "json", "xml", "html"].map(|extension| format!("{stem}.{extension}"))
    };
    for command in [
        "run cases.csv -s all",
        "grade class -c cases.csv",
        "grade class/a.py -c cases.csv --expect",
        "bench class builtin:xor -c cases.csv -r 3",
    ] {
        let first = desk.run(&format!(
            "{command} --locale ko -o {}",
            outputs("first").join(" -o ")
        ));
        let again = desk.run(&format!(
            "report first.json --locale ko -o {}",
            outputs("again").join(" -o ")
        ));
        assert_eq!(
            (first.status, first.out),
            (again.status, again.out),
            "{}",
            again.err
        );
        for (first, again) in outputs("first").iter().zip(outputs("again")) {
            assert_eq!(desk.read(first), desk.read(&again), "{command}");
        }
    }
}

/// Whether `now` still has everything that `then` had.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, value)| now.get(name).is_some_and(|found| holds(found, value))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        (Value::Number(now), Value::Number(then)) => {
            (now.as_f64().unwrap() - then.as_f64().unwrap()).abs() < 1e-9
        }
        _ => now == then,
    }
}

#[test]
fn results_of_schema_1_open_whole() {
    for saved in SAVED_V1 {
        let desk = Desk::new();
        desk.put("old.json", saved);
        assert!(holds(
            &desk.run("report old.json --format json").json(),
            &serde_json::from_str(saved).unwrap()
        ));
    }
}

#[test]
fn a_damaged_foreign_or_newer_file_gets_its_cause() {
    let saved = SAVED_V1[2];
    for (text, cause) in [
        (saved[..saved.len() / 2].to_owned(), "cut short"),
        (
            r#"{"name": "x"}"#.to_owned(),
            "not a lockjudge results file",
        ),
        (CASES.to_owned(), "not a lockjudge results file"),
        (r#"{"schema": 3}"#.to_owned(), "newer lockjudge"),
        (
            saved.replacen("\"test\":1", "\"test\":99", 1),
            "test 99 is damaged",
        ),
        (
            saved.replacen("\"samples_ms\":[", "\"samples_ms\":[1,", 1),
            "damaged",
        ),
        (saved.replacen("\"key\":\"1", "\"key\":\"0", 1), "damaged"),
    ] {
        let desk = Desk::new();
        desk.put("x.json", text);
        for command in [
            "report x.json",
            "compare x.json x.json",
            "run --baseline x.json",
        ] {
            let ran = desk.run(command);
            assert!(
                ran.status == 2
                    && ran.out.is_empty()
                    && ran.err.contains("x.json: ")
                    && ran.err.contains(cause),
                "{command}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn report_merges_contestants_on_the_same_cases() {
    let desk = desk_with(&[]);
    for command in [
        "run cases.csv -s xor -o a.json",
        "run cases.csv -s dfs -o b.json",
        "run -s sets -o c.json",
    ] {
        desk.run(command);
    }
    assert_eq!(
        contestant(&desk.run("report a.json b.json --format json"), "dfs")["passed"],
        3
    );
    assert_eq!(
        [
            "report a.json a.json",
            "report a.json c.json",
            "report a.json -o a.json"
        ]
        .map(|command| desk.run(command).status),
        [2; 3]
    );
}

#[test]
fn compare_matches_cases_by_content_and_only_regressions_fail() {
    let desk = desk_with(&[
        ("a.py", python("", "return True"), ""),
        ("gone.py", python("", ""), ""),
    ]);
    desk.run("grade class -c cases.csv -o old.json");
    let mut renamed: Vec<String> = CASES
        .lines()
        .skip(1)
        .map(|row| format!("new-{row}"))
        .collect();
    renamed.reverse();
    desk.put(
        "cases.csv",
        format!(
            "name,key,lock,expected\n{}\nadded,000/100/011,111/110/101,true",
            renamed.join("\n")
        ),
    );
    assert_eq!(
        desk.run("grade class -c cases.csv --baseline old.json")
            .status,
        0,
        "a.py fails only where it did before"
    );
    assert_eq!(
        desk.run("grade class -c cases.csv --baseline old.json -o old.json")
            .status,
        2
    );

    desk.put(
        "class/a.py",
        python("", "return key[0][0] and not key[2][2]"),
    );
    std::fs::rename(
        desk.path().join("class/gone.py"),
        desk.path().join("class/come.py"),
    )
    .unwrap();
    let ran = desk.run("grade class -c cases.csv -t 5 --baseline old.json -o new.json");
    assert!(
        ran.status == 1
            && ran.out.contains("a.py  new-again  pass → wrong")
            && ran.err.contains("limits differs"),
        "{}{}",
        ran.out,
        ran.err
    );
    let ran = desk.run("compare old.json new.json --format json");
    let change = |case, old, new| json!([{"contestant": "a.py", "case": case, "kind": "verdict", "old": old, "new": new}]);
    let expected = json!({
        "regressions": change("new-again", "pass", "wrong"), "fixes": change("new-no", "wrong", "pass"),
        "added_cases": ["added"], "removed_cases": [], "added_contestants": ["come.py"], "removed_contestants": ["gone.py"],
    });
    assert!(
        ran.status == 1 && holds(&ran.json(), &expected),
        "{}",
        ran.out
    );
    desk.run("run -o other.json");
    assert_eq!(
        desk.run("compare old.json other.json").status,
        2,
        "nothing in common"
    );
}

#[test]
fn a_slowdown_counts_only_beyond_the_noise_and_the_threshold() {
    let desk = Desk::new();
    let with_times = |name: &str, times: [f64; 5], repeated: bool| {
        let mut saved: Value = serde_json::from_str(SAVED_V1[2]).unwrap();
        saved["rounds"] = if repeated { json!(5) } else { Value::Null };
        for result in saved["contestants"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .flat_map(|card| card["results"].as_array_mut().unwrap())
        {
            (result["time_ms"], result["samples_ms"]) = (
                json!(times[0]),
                if repeated { json!(times) } else { json!([]) },
            );
        }
        desk.put(name, saved.to_string());
    };
    with_times("old.json", [1.0, 1.01, 0.99, 1.0, 1.0], true);
    with_times("slower.json", [1.3, 1.31, 1.29, 1.3, 1.3], true);
    with_times("noisy.json", [1.3, 0.5, 3.0, 0.9, 2.0], true);
    with_times("once.json", [9.0; 5], false);
    let status = |arguments: &str| desk.run(&format!("compare {arguments}")).status;
    assert_eq!(
        [
            "old.json slower.json",
            "old.json slower.json --threshold 50",
            "old.json noisy.json",
            "old.json once.json",
            "slower.json old.json"
        ]
        .map(status),
        [1, 0, 0, 0, 0]
    );
}

#[test]
fn expect_holds_each_submission_to_its_folder() {
    let [right, wrong, slow, crashing] = [
        "",
        "return True",
        "while key[0][1]: pass",
        "assert key[0][0]",
    ]
    .map(|body| python("", body));
    let desk = desk_with(&[
        ("accepted/a.py", right.clone(), ""),
        ("wrong_answer/a.py", wrong.clone(), ""),
        ("time_limit_exceeded/a.py", slow.clone(), ""),
        ("brute_force/a.py", slow, ""),
        ("brute_force/b.py", crashing.clone(), ""),
        ("run_time_error/a.py", crashing.clone(), ""),
        ("rejected/a.py", crashing.clone(), ""),
    ]);
    let ran = desk.run("grade class -c cases.csv --expect -t 0.2 --format junit");
    assert!(
        ran.status == 0 && !ran.out.contains("<failure"),
        "{}",
        ran.out
    );
    desk.run("grade class -c cases.csv -t 0.2 -o before.json");
    desk.put("class/wrong_answer/a.py", &right);
    let ran =
        desk.run("grade class -c cases.csv --expect -t 0.2 --fail-fast --baseline before.json");
    assert!(
        ran.status == 1
            && ran.out.contains("regressions: 0")
            && ran.err.contains("skipped 1 case that it passed before"),
        "{}",
        ran.err
    );
    for (folder, source) in [
        ("accepted", &wrong),
        ("wrong_answer", &right),
        ("wrong_answer", &crashing),
        ("time_limit_exceeded", &wrong),
        ("brute_force", &wrong),
        ("brute_force", &right),
        ("rejected", &right),
        ("rejected", &"(".to_owned()),
    ] {
        desk.put(&format!("odd/{folder}/a.py"), source);
        let ran = desk.run(&format!(
            "grade odd/{folder} -c cases.csv --expect --format json"
        ));
        assert_eq!(
            (ran.status, &contestant(&ran, "a.py")["expect_met"]),
            (1, &json!(false)),
            "{folder}"
        );
    }
}

#[test]
fn watch_runs_again_after_a_save_by_rename_with_the_last_failure_first() {
    let desk = desk_with(&[("a.py", python("", "return True"), "")]);
    // `timeout` ends the wait if a save is missed. The report lies in the watched folder, and must not set it off.
    let mut command = std::process::Command::new("timeout");
    command.args([
        "60",
        env!("CARGO_BIN_EXE_lockjudge"),
        "grade",
        "class",
        "-c",
        "cases.csv",
        "--watch",
        "--format",
        "json",
        "-o",
        "class/r.md",
    ]);
    let mut judge = command
        .current_dir(desk.path())
        .env("LOCKJUDGE_CACHE_DIR", desk.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut passes = BufReader::new(judge.stdout.take().unwrap())
        .lines()
        .map(|line| {
            serde_json::from_str::<Value>(&line.unwrap()).unwrap()["contestants"][0].clone()
        });
    assert_eq!(passes.next().unwrap()["passed"], 2);
    assert!(crate::support::eventually(|| desk
        .path()
        .join("class/r.md")
        .exists()));
    std::fs::rename(
        desk.put("class/.a.py.swp", python("", "")),
        desk.path().join("class/a.py"),
    )
    .unwrap();
    let second = passes.next().unwrap();
    assert_eq!(
        (&second["passed"], &second["results"][0]["case"]),
        (&json!(3), &json!("no"))
    );
    signal(&judge, "INT");
    assert_eq!(
        (judge.wait().unwrap().code(), passes.count()),
        (Some(130), 0)
    );
}
