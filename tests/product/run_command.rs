use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::seeded_puzzles::grid;
use crate::support::{Desk, Ran};

const SAMPLE: &str = "000/100/011,111/110/101";
const CONTESTED: &str = "101/000/101,111/111/111";

/// A closed case that `xor` would take hours over.
fn endless() -> String {
    format!(
        "{},{},false",
        grid(400, |_, _| false),
        grid(400, |row, _| row > 0)
    )
}

#[test]
fn the_standard_suite_prints_the_sites_screen() {
    let ran = Ran::of(Desk::new().command("run").env("LC_ALL", "ko_KR.UTF-8"));
    let screen = r"^정확성  테스트\n(테스트 \d+ 〉\t통과 \(\d+\.\d{2,}ms, 0MB\)\n){39,}채점 결과\n정확성: 100.0\n합계: 100.0 / 100.0\n";
    assert!(
        regex::Regex::new(screen).unwrap().is_match(&ran.out),
        "{}",
        ran.out
    );
    assert_eq!((ran.status, &*ran.err), (0, ""));
}

#[test]
fn json_holds_verdicts_weights_and_invalid_cases() {
    let desk = Desk::new();
    desk.put(
        "c.csv",
        format!(
            "key,lock,expected,weight\n{SAMPLE},true,2\n{SAMPLE},false\n0,2,true\n{SAMPLE},,3\n"
        ),
    );
    let ran = desk.run("run c.csv -s bitboard -s sets --format json");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("c.csv:4: lock: row 1, cell 1 is `2`"));
    let document = ran.json();
    assert_eq!(
        (&document["schema"], &document["invalid"][0]["line"]),
        (&json!(1), &json!(4))
    );
    assert_eq!(ran.column(0, "verdict"), ["pass", "wrong", "unscored"]);
    assert_eq!(ran.column(1, "verdict"), ["pass", "wrong", "pass"]);
    assert_eq!(
        [
            &document["contestants"][0]["score"],
            &document["contestants"][1]["score"]
        ],
        [66.7, 83.3]
    );
    assert_eq!(
        ran.column(0, "placement")[0],
        json!({"turns": 1, "row": 1, "column": 1})
    );
}

#[test]
fn memory_is_each_calls_own_peak_heap() {
    let desk = Desk::new();
    let large = format!("000/000/000,{},false", grid(1000, |row, _| row > 0));
    desk.put("c.csv", format!("{large}\n{SAMPLE},true\n"));
    for fan_out in ["cases", "placements"] {
        let memory = desk
            .run(&format!(
                "run c.csv -s pattern --format json -j2 --fan-out {fan_out}"
            ))
            .column(0, "memory_mb");
        let [large, small] = [0, 1].map(|index| memory[index].as_f64().unwrap());
        assert!(
            (8.5..9.0).contains(&large) && small > 0.0 && small < 0.01,
            "{memory:?}"
        );
    }
    assert_eq!(
        desk.run("run c.csv -s pattern --format json -m 4")
            .column(0, "verdict"),
        ["memory", "pass"]
    );
}

#[test]
fn the_contested_family_follows_holeless() {
    let desk = Desk::new();
    // The last two have a key larger than the lock, and only one of them has room for it between its bumps.
    desk.put(
        "c.csv",
        format!("{CONTESTED},\n001/000/101,111/111/111,\n111/101/111,1,\n111/101/111,11/11,\n"),
    );
    for (flag, verdicts, answers) in [
        (
            "unscored",
            ["unscored", "pass", "pass", "unscored"],
            [true; 4],
        ),
        ("open", ["pass"; 4], [true; 4]),
        ("touch", ["pass"; 4], [false, true, true, false]),
    ] {
        let ran = desk.run(&format!("run c.csv -s all --format json --holeless {flag}"));
        assert_eq!(
            (
                ran.status,
                ran.err.matches("outside the contest's bounds").count()
            ),
            (0, 1)
        );
        assert!(
            (0..6).all(|solver| ran.column(solver, "verdict") == verdicts)
                && (0..7).all(|solver| ran.column(solver, "answer") == answers)
        );
        assert_eq!(ran.json()["contestants"][6]["score"], Value::Null);
    }
}

#[test]
fn an_overrun_fails_its_own_case_alone() {
    let desk = Desk::new();
    desk.put(
        "c.csv",
        format!("{0}\n{0}\n{0}\n{0}\n{SAMPLE},true\n", endless()),
    );
    for fan_out in ["cases", "placements"] {
        let ran = desk.run(&format!(
            "run c.csv -s xor -t 0.3 --format json --fan-out {fan_out}"
        ));
        assert_eq!(
            (ran.status, ran.column(0, "verdict")),
            (
                1,
                ["timeout", "timeout", "timeout", "timeout", "pass"]
                    .map(Value::from)
                    .into()
            )
        );
    }
}

#[test]
fn fail_fast_skips_what_follows_and_a_timeout_only_what_is_no_smaller() {
    let desk = Desk::new();
    let endless = endless();
    desk.put(
        "c.csv",
        format!("{SAMPLE},true\n{endless}\n{SAMPLE},true\n{endless}\n"),
    );
    for (flag, third, score) in [
        ("--fail-fast", "skipped", 25.0),
        ("--max-timeouts 1", "pass", 50.0),
    ] {
        let ran = desk.run(&format!(
            "run c.csv -s xor -t 0.3 -j4 --fan-out cases --format json {flag}"
        ));
        assert_eq!(
            ran.column(0, "verdict"),
            ["pass", "timeout", third, "skipped"]
        );
        assert_eq!(ran.json()["contestants"][0]["score"], score);
    }
}

#[test]
fn nothing_to_run_and_bad_usage_are_status_2() {
    let desk = Desk::new();
    for arguments in [
        "run .",
        "run missing.csv",
        "run -",
        "run -s nope",
        "run -j0",
        "run -t 0",
        "run -t nan",
        "run -o x.pdf",
    ] {
        let ran = desk.run(arguments);
        assert!(
            ran.status == 2 && ran.err.contains("error"),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[test]
fn reports_are_checked_first_and_never_replace_an_input() {
    let desk = Desk::new();
    desk.put("in/c.csv", format!("{SAMPLE},true\n"));
    assert_eq!(desk.run("run in -o in/../in/c.csv").status, 2);
    assert_eq!(desk.read("in/c.csv"), format!("{SAMPLE},true\n"));
    let ran = desk.run("run in -o nowhere/r.json");
    assert_eq!((ran.status, &*ran.out), (3, ""));
    assert_eq!(desk.run("run in -o r.json -o r.md -o r.csv").status, 0);
    assert!(
        desk.read("r.json").contains("\"passed\":1")
            && desk.read("r.md").contains("| Test 1 | Passed |")
            && desk.read("r.csv").contains(",pass,")
    );
}

#[test]
fn standard_input_is_read_and_a_closed_pipe_is_quiet() {
    for format in ["table", "csv", "json", "markdown"] {
        let desk = Desk::new();
        let mut command = desk.command(&format!("run - --format {format}"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(format!("{SAMPLE},true\n").repeat(20_000).as_bytes())
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!((ran.status, &*ran.err), (0, ""), "{format}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_finished() {
    let desk = Desk::new();
    desk.put("c.csv", format!("{SAMPLE},true\n{}\n", endless()));
    let mut child = desk
        .command("run c.csv -s xor -t 60 -j1 --format json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The warning about the bounds comes just before the run starts.
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    // Only the endless case can use up 20 ticks of the processor.
    let user_ticks = || {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        status.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
    };
    assert!(crate::support::eventually(|| user_ticks() > 20));
    crate::support::signal(&child, "INT");
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!(
        (ran.status, ran.column(0, "verdict")),
        (130, vec![json!("pass")])
    );
    assert_eq!(ran.json()["contestants"][0]["score"], Value::Null);
}
