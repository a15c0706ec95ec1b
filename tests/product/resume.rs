use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

use rustix::process::Resource;

use crate::installed_tools::needs;
use crate::sample_classes::{CASES, cpp, desk_with, python};
use crate::support::{Desk, Ran, eventually, limited, signal, untimed};

const GRADE: &str = "grade class -c cases.csv -c cases.csv -c cases.csv -t 0.2 --format json";

fn mixed_class() -> Desk {
    desk_with(&[
        ("right.py", python("import time", "time.sleep(0.01)"), ""),
        ("twin.py", python("import time", "time.sleep(0.01)"), ""),
        ("right.cpp", cpp("", ""), ""),
        ("true.py", python("", "print(key)\nreturn True"), ""),
        ("crash.py", python("", "key[9 * key[0][0]]"), ""),
        ("slow.py", python("", "while key[0][0]: pass"), ""),
        ("syntax.py", "(".into(), ""),
    ])
}

fn resuming() -> String {
    format!("{GRADE} --resume run.journal")
}

fn calls(desk: &Desk) -> usize {
    String::from_utf8_lossy(&fs::read(desk.path().join("run.journal")).unwrap_or_default())
        .matches("{\"call\"")
        .count()
}

fn under_limit(command: &mut Command, resource: Resource, bytes: u64) -> Ran {
    Ran::of(limited(command, resource, bytes))
}

fn start(desk: &Desk, arguments: &str) -> Child {
    desk.command(arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn a_run_that_is_killed_again_and_again_ends_as_an_unbroken_one() {
    needs!("cpp");
    let desk = mixed_class();
    let unbroken = desk.run(GRADE);
    let mut kills = 0;
    for point in (0..46).step_by(2) {
        let before = calls(&desk);
        let mut judge = start(&desk, &resuming());
        assert!(eventually(|| calls(&desk) >= point));
        signal(&judge, ["KILL", "INT", "KILL", "TERM"][point / 2 % 4]);
        kills += usize::from(judge.wait().unwrap().code() != Some(1));
        assert!(calls(&desk) >= before);
    }
    let resumed = desk.run(&resuming());
    assert_eq!(
        (resumed.status, untimed(&resumed)),
        (unbroken.status, untimed(&unbroken))
    );
    assert!(
        kills >= 5 && calls(&desk) <= 6 * 9,
        "{kills} kills, {} calls: nothing runs twice",
        calls(&desk)
    );
}

#[test]
fn a_finished_run_is_recalled_whole_and_only_what_changed_runs_again() {
    let desk = mixed_class();
    let first = desk.run(&resuming());
    let journal = desk.read("run.journal");
    let again = desk.run(&resuming());
    assert_eq!(
        (again.json(), desk.read("run.journal")),
        (first.json(), journal)
    );

    let more_calls = |arguments: &str| {
        let before = calls(&desk);
        (desk.run(arguments), calls(&desk) - before)
    };
    desk.put("class/true.py", python("", "pass"));
    fs::rename(
        desk.path().join("class/crash.py"),
        desk.path().join("class/a.py"),
    )
    .unwrap();
    let (resubmitted, new_calls) = more_calls(&resuming());
    assert_eq!(
        (untimed(&resubmitted), new_calls),
        (untimed(&desk.run(GRADE)), 9)
    );

    let one = "grade class/right.py -c cases.csv --resume run.journal";
    for (flags, expected) in [
        ("-t 0.2 --fail-fast", 0),
        ("-t 1", 3),
        ("-m 500", 3),
        ("", 3),
        ("--isolation process", 3),
        ("--no-sandbox", 3),
    ] {
        assert_eq!(more_calls(&format!("{one} {flags}")).1, expected, "{flags}");
    }
    desk.put(
        "cases.csv",
        format!("{CASES}new,100/000/000,011/111/111,true\n"),
    );
    assert_eq!(more_calls(one).1, 1);
}

#[test]
fn a_command_runs_again_when_a_file_that_it_can_read_changes() {
    let desk = desk_with(&[]);
    let answers = || {
        let mut command = desk
            .command("grade -c cases.csv --format json --resume run.journal --allow-read parts");
        Ran::of(command.arg("exec:sh main.sh")).column(0, "answer")
    };
    desk.put("main.sh", "cat parts/answer");
    desk.put("parts/answer", "true");
    assert_eq!(
        (answers(), answers(), calls(&desk)),
        (vec![true.into(); 3], vec![true.into(); 3], 3)
    );
    desk.put("parts/answer", "false");
    assert_eq!(answers(), [false; 3]);
    desk.put("main.sh", "echo true");
    assert_eq!(answers(), [true; 3]);
}

#[test]
fn what_may_not_be_the_students_fault_is_tried_again() {
    needs!("cpp");
    let desk = desk_with(&[
        ("a.py", python("import os", "os.kill(os.getpid(), 15)"), ""),
        ("b.cpp", cpp("", ""), ""),
    ]);
    let grade = "grade class -c cases.csv --format json --resume run.journal";
    let broken = desk.run(&format!("{grade} --toolchain cpp=/none"));
    assert_eq!(
        (broken.status, broken.column(0, "verdict"), calls(&desk)),
        (3, vec!["crash".into(); 3], 0)
    );
    assert_eq!(desk.run(grade).column(1, "verdict"), ["pass"; 3]);
}

#[test]
fn a_full_disk_stops_the_run_and_loses_nothing_that_was_written() {
    let desk = Desk::new();
    let run = "run -s xor -s bitboard --format json";
    for room in [0, 7, 300, 5000, 40_001] {
        let mut command = desk.command(&format!("{run} --resume run.journal"));
        let ran = under_limit(&mut command, Resource::Fsize, room);
        assert!(
            ran.status == 3 && ran.err.contains("run.journal: File too large"),
            "{room}: {}",
            ran.err
        );
    }
    let resumed = desk.run(&format!("{run} --resume run.journal"));
    assert_eq!(
        (resumed.status, untimed(&resumed)),
        (0, untimed(&desk.run(run)))
    );
    assert_eq!(calls(&desk), 2 * lockjudge::standard_suite().len());
}

#[test]
fn a_damaged_line_is_named_and_its_case_run_again() {
    let desk = desk_with(&[]);
    // Named so that it would be loaded as cases.
    let run = "run . --resume run.jsonl";
    desk.run(run);
    desk.put("run.jsonl", desk.read("run.jsonl").replace("false", "true"));
    let ran = desk.run(run);
    assert!(
        ran.status == 0 && ran.err.contains("1 damaged line") && ran.err.contains("holds 2 of 3"),
        "{}",
        ran.err
    );
}

#[test]
fn a_foreign_or_newer_file_is_refused_untouched() {
    let desk = desk_with(&[]);
    for (content, cause) in [
        (CASES, "not a lockjudge"),
        ("x", "not a lockjudge"),
        ("lockjudge journal 2\nx", "newer"),
    ] {
        desk.put("file", content);
        let ran = desk.run("run --resume file");
        assert!(
            ran.status == 2
                && ran.err.contains(cause)
                && ran.out.is_empty()
                && desk.read("file") == content
        );
    }
    assert_eq!(
        ["run --resume .", "run --resume a.json -o a.json"].map(|run| desk.run(run).status),
        [2, 2]
    );
}

#[test]
fn two_runs_cannot_share_a_journal() {
    let desk = desk_with(&[(
        "a.py",
        python("import time", "key[0][0] or time.sleep(15)"),
        "",
    )]);
    let mut first = start(&desk, "grade class -c cases.csv --resume run.journal");
    assert!(eventually(|| calls(&desk) > 0));
    let second = desk.run("run --resume run.journal");
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(
        second.status == 2 && second.err.contains("another run is using it"),
        "{}",
        second.err
    );
    assert_eq!(desk.run("run --resume run.journal").status, 0);
}

/// The stand-in for Python only states the journal's version of it, so every result must be recalled.
#[test]
fn a_version_1_journal_is_recalled_whole() {
    let desk = Desk::new();
    for file in fs::read_dir("tests/formats/journal-v1")
        .unwrap()
        .map(Result::unwrap)
    {
        desk.put(
            file.file_name().to_str().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    let answer = r#"{"executable": "/none", "version": [3, 11, 2], "prefix": "/none", "library": "/none/a/b"}"#;
    let python = desk.put("python", format!("#!/bin/sh\necho '{answer}'"));
    for program in [python, desk.path().join("true.sh")] {
        fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let before = desk.read("run.journal");
    let mut command = desk
        .command("grade crash.py syntax.py true.py builtin:xor -c cases.csv --resume run.journal");
    let ran = Ran::of(command.args([
        "exec:./true.sh",
        "--format=json",
        "--toolchain=python=./python",
    ]));
    let stored: serde_json::Value = serde_json::from_str(&desk.read("contestants.json")).unwrap();
    for (place, contestant) in stored.as_array().unwrap().iter().enumerate() {
        for field in ["score", "message", "mistake", "sandbox", "results"] {
            assert_eq!(
                ran.json()["contestants"][place][field],
                contestant[field],
                "{field}"
            );
        }
    }
    assert_eq!(desk.read("run.journal"), before);
}

#[test]
fn the_shells_own_limits_are_no_students_zero() {
    needs!("cpp");
    let desk = desk_with(&[("a.cpp", cpp("", ""), "")]);
    let grade = "grade class -c cases.csv --resume class/run.journal --format json";
    desk.run(grade);
    desk.put(
        "class/a.cpp",
        cpp(
            &format!("// {}\nchar table[1 << 20] = {{1}};", desk.path().display()),
            "++table[key.size()]",
        ),
    );
    for (resource, bytes) in [(Resource::Fsize, 100 << 10), (Resource::Data, 500 << 20)] {
        let ran = under_limit(&mut desk.command(grade), resource, bytes);
        assert!(
            ran.status == 3 && ran.err.contains("ulimit"),
            "{}{}",
            ran.out,
            ran.err
        );
    }
    let ran = desk.run(grade);
    assert_eq!(
        (ran.status, &ran.json()["passed_over"]),
        (0, &serde_json::json!([]))
    );
}

#[test]
fn a_command_runs_again_when_its_program_on_the_path_changes() {
    let desk = desk_with(&[]);
    for answer in [true, false] {
        let program = desk.put("bin/mine", format!("#!/bin/sh\necho {answer}"));
        fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command =
            desk.command("grade exec:mine -c cases.csv --format json --resume run.journal");
        assert_eq!(
            Ran::of(command.env("PATH", desk.path().join("bin"))).column(0, "answer"),
            [answer; 3]
        );
    }
}
