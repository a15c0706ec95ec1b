use std::process::Stdio;

use crate::installed_tools::needs;
use crate::sample_classes::{CASES, check, contestant, cpp, desk_with, java, javascript, python};
use crate::support::{Ran, eventually, signal};

#[test]
fn time_is_cpu_time_with_a_backstop() {
    check(
        &[
            (
                "spins.py",
                python(
                    "import signal\nsignal.signal(signal.SIGXCPU, signal.SIG_IGN)",
                    "while True: pass",
                ),
                "timeout",
            ),
            (
                "spins.cpp",
                cpp("", "for (volatile int i = 0;; i++)"),
                "timeout",
            ),
            ("spins.js", javascript("", "for (;;)"), "timeout"),
            ("spins.java", java("", "while (key != null)"), "timeout"),
            ("naps.py", python("import time", "time.sleep(0.4)"), "pass"),
            (
                "sleeps_early.py",
                python("import time\ntime.sleep(600)", ""),
                "timeout: asleep",
            ),
            ("spins_early.js", javascript("for (;;);", ""), "timeout"),
        ],
        "-t 0.3",
    );
}

#[test]
fn real_overuse_is_memory_and_runtimes_fit_in_256_mb() {
    check(
        &[
            ("fits.py", python("", "x = b'x' * (100 << 20)"), "pass"),
            (
                "fits.js",
                javascript("", "new Uint8Array(100 << 20).fill(1)"),
                "pass",
            ),
            (
                "fits.java",
                java(
                    "",
                    "for (int i = 0; i < 20; i++) java.util.Arrays.fill(new byte[60 << 20], (byte) 1)",
                ),
                "pass",
            ),
            ("hog.py", python("", "x = b'x' * (400 << 20)"), "memory"),
            ("absurd.py", python("", "[0] * 10**12"), "memory"),
            (
                "shared.py",
                python("import mmap", "mmap.mmap(-1, 400 << 20).write(b'x' * 1000)"),
                "memory",
            ),
            ("early.py", python("x = b'x' * (400 << 20)", ""), "memory"),
            (
                "hog.cpp",
                cpp(
                    "",
                    "vector<char> x(400 << 20, 1); if (x[key.size()] == 9) return false",
                ),
                "memory",
            ),
            (
                "typed.js",
                javascript("", "new Uint8Array(400 << 20).fill(1)"),
                "memory",
            ),
            (
                "heap.js",
                javascript(
                    "const all = []",
                    "for (let i = 0; i < 100; i++) all.push(new Array(1e6).fill(0.5))",
                ),
                "memory",
            ),
            (
                "hog.java",
                java("", "key = new int[1000][100000]"),
                "memory",
            ),
        ],
        "-m 256",
    );
}

#[test]
fn a_small_case_reads_small_after_a_large_one_and_beside_a_large_judge() {
    needs!("java", "javascript");
    let class = [
        (
            "a.py",
            python("", "x = b'x' * (key[0][1] or 200 << 20)"),
            "",
        ),
        (
            "a.js",
            javascript("", "new Uint8Array(key[0][1] || 200 << 20).fill(1)"),
            "",
        ),
        (
            "a.java",
            java(
                "",
                "java.util.Arrays.fill(new byte[key[0][1] > 0 ? 1 : 200 << 20], (byte) 1)",
            ),
            "",
        ),
    ];
    let desk = desk_with(&class);
    // Sources are held in memory, so these make the judge large. Without a compiler they cost no time.
    (0..400)
        .for_each(|index| _ = desk.put(&format!("class/ballast{index}.cpp"), "/".repeat(1 << 20)));
    for mode in ["fast", "process"] {
        let ran = desk.run(&format!(
            "grade class -c cases.csv --toolchain cpp=/none -j1 --format json --isolation {mode}"
        ));
        for index in 0..3 {
            let memory: Vec<f64> = ran
                .column(index, "memory_mb")
                .iter()
                .map(|memory| memory.as_f64().unwrap())
                .collect();
            assert!(
                memory[0] > 200.0 && memory[1] < 80.0 && memory[1] > 1.0,
                "{mode} {index} {memory:?}"
            );
        }
    }
}

#[test]
fn load_does_not_turn_passes_into_timeouts() {
    let desk = desk_with(&[(
        "busy.py",
        python(
            "import time",
            "start = time.process_time()\nwhile time.process_time() - start < 0.2: pass",
        ),
        "",
    )]);
    let ran = desk.run("grade class -c cases.csv -c cases.csv -c cases.csv -c cases.csv -t 0.35 -j12 --format json");
    assert_eq!(ran.column(0, "verdict"), ["pass"; 12]);
}

#[test]
fn a_case_is_skipped_after_three_timeouts_that_are_no_larger() {
    let desk = desk_with(&[("slow.py", python("", "while key[0][0]: pass"), "")]);
    for jobs in [1, 6] {
        let ran = desk.run(&format!(
            "grade class -c cases.csv -c cases.csv -t 0.1 -j{jobs} --format json"
        ));
        assert_eq!(
            ran.column(0, "verdict"),
            ["timeout", "pass", "timeout", "timeout", "pass", "skipped"]
        );
    }
}

#[test]
fn a_wrong_stated_answer_is_an_invalid_case_and_no_mark_against_a_student() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    desk.put(
        "cases.csv",
        format!(
            "{CASES}posted,100/010/000,111/101/011,false\ncontested,101/000/101,111/111/111,false\n"
        ),
    );
    let ran = desk.run("grade class -c cases.csv --format json");
    assert!(
        ran.status == 2
            && ran.err.contains(
                "cases.csv:5: expected: case `posted` states false, but the answer is true"
            ),
        "{}",
        ran.err
    );
    assert_eq!(
        (
            ran.column(0, "verdict").len(),
            &contestant(&ran, "a.py")["score"]
        ),
        (4, &100.0.into())
    );
}

#[test]
fn a_source_cannot_stall_the_compiler() {
    check(
        &[("zero.cpp", "#include \"/dev/zero\"".into(), "compile_error")],
        "",
    );
}

/// The processes whose command line holds `mark`.
fn marked(mark: &str) -> usize {
    let lines = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|entry| std::fs::read(entry.path().join("cmdline")).ok());
    lines
        .filter(|line| line.starts_with(b"sleep\0") && String::from_utf8_lossy(line).contains(mark))
        .count()
}

#[test]
fn nothing_outlives_the_judge() {
    for (round, (flags, ending)) in ["", "--no-sandbox"]
        .into_iter()
        .flat_map(|flags| ["INT", "TERM", "KILL", "timeout"].map(|ending| (flags, ending)))
        .enumerate()
    {
        let desk = desk_with(&[]);
        let (mark, scratch) = (
            format!("60.{round}{}", std::process::id()),
            desk.put("tmp/.keep", "").with_file_name(""),
        );
        let script = format!(
            "exec:sh -c 'head -c3 | grep -q 0 && echo false && exit; (setsid sleep {mark} || sleep {mark}) & sleep {mark}'"
        );
        let limit = if ending == "timeout" { 0.3 } else { 60.0 };
        let mut command = desk.command(&format!(
            "grade -c cases.csv -j1 --format json -t {limit} {flags}"
        ));
        let judge = command
            .arg(script)
            .env("TMPDIR", &scratch)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(eventually(|| marked(&mark) == 2), "{flags} {ending}");
        if ending != "timeout" {
            signal(&judge, ending);
        }
        let ran = Ran::from(judge.wait_with_output().unwrap());
        let is_clean = || marked(&mark) == 0 && std::fs::read_dir(&scratch).unwrap().count() == 1;
        assert!(
            if ending == "KILL" {
                eventually(is_clean)
            } else {
                is_clean()
            },
            "{flags} {ending}"
        );
        if ending == "INT" {
            assert_eq!(
                (ran.status, ran.column(0, "verdict")),
                (130, vec!["pass".into()])
            );
        }
    }
}

#[test]
fn a_leftover_child_that_holds_the_pipes_does_not_hold_up_the_case() {
    let desk = desk_with(&[(
        "a.py",
        python(
            "import os, time",
            "if os.fork() == 0: time.sleep(60); os._exit(0)",
        ),
        "",
    )]);
    assert_eq!(
        desk.run("grade class -c cases.csv --no-sandbox --format json")
            .column(0, "verdict"),
        ["pass"; 3]
    );
    let ran = Ran::of(
        desk.command("grade -c cases.csv --format json")
            .arg("exec:sh -c 'sleep 60 & echo true'"),
    );
    assert_eq!(ran.column(0, "verdict"), ["pass", "wrong", "pass"]);
}

#[test]
fn a_limit_below_the_bare_runtime_is_nobodys_zero() {
    check(
        &[
            ("a.py", python("", ""), "judge_error: raise --memory-limit"),
            ("a.java", java("", ""), "judge_error: raise"),
        ],
        "-m 4",
    );
}
