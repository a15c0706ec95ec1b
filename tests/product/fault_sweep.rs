//! Injects the machine's faults into right solutions in every language, and asserts one thing: each
//! gets 100 or a judge error, and 100 once the run is resumed without the fault.

use std::process::{Command, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustix::process::{Pid, Resource, Signal, kill_process};

use crate::installed_tools::needs;
use crate::sample_classes::{
    Member, c, cpp, csharp, desk_with, go, gradable, java, javascript, kotlin, python, rust, swift,
};
use crate::support::{Desk, ORDINARY_USER, Ran, limited};

const GRADE: &str = "grade class -c cases.csv -c cases.csv -j2 --format json --resume run.journal";

/// Each recurses deeply, starts a thread where its language has them, and takes a moment.
fn right_solutions() -> Vec<Member> {
    let class = [
        (
            "a.py",
            python(
                "import functools, sys, threading, time\nsys.setrecursionlimit(10**6)\ndown = functools.lru_cache(None)(lambda n: n and down(n - 1))",
                "down(30_000)\nthread = threading.Thread(target=time.sleep, args=[0.02])\nthread.start(); thread.join()",
            ),
        ),
        (
            "a.cpp",
            cpp(
                "#include <thread>\nint down(int n) { volatile int a[4] = {n}; return n ? down(n - 1) + a[1] : 0; }",
                "down(500000); std::thread([] { std::this_thread::sleep_for(20ms); }).join()",
            ),
        ),
        (
            "a.js",
            javascript(
                "const down = (n) => n && 1 + down(n - 1)",
                "down(200000); for (const end = Date.now() + 200; Date.now() < end;);",
            ),
        ),
        (
            "a.java",
            java(
                "int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }",
                "down(200000); Thread t = new Thread(); t.start(); t.join(); Thread.sleep(20)",
            ),
        ),
        (
            "a.kt",
            kotlin("", "kotlin.concurrent.thread { Thread.sleep(20) }.join()"),
        ),
        (
            "a.go",
            go("import \"time\"", "time.Sleep(20 * time.Millisecond)"),
        ),
        (
            "a.c",
            c(
                "#include <unistd.h>\nint down(int n) { volatile int a[4] = {n}; return n ? down(n - 1) + a[1] : 0; }",
                "down(500000); usleep(20000)",
            ),
        ),
        (
            "a.cs",
            csharp(
                "int Down(int n) => n == 0 ? 0 : 1 + Down(n - 1);",
                "Down(200000); for (var end = DateTime.UtcNow.AddMilliseconds(100); DateTime.UtcNow < end;)",
            ),
        ),
        (
            "a.rs",
            rust(
                "",
                "std::thread::spawn(|| std::thread::sleep(std::time::Duration::from_millis(20))).join().unwrap()",
            ),
        ),
    ];
    class.map(|(name, source)| (name, source, "pass")).into()
}

/// Gives the number of submissions that got a judge error.
fn assert_no_wrong_grade(desk: &Desk, faulted: Ran, mut resuming: Command, fault: &str) -> usize {
    let mut excused = 0;
    // The judge itself may be refused a thread or be killed by a limit, and then gives no grades at all.
    if faulted.out.is_empty() {
        assert!(
            ![0, 1, 2, 101].contains(&faulted.status),
            "{fault}: {} {}",
            faulted.status,
            faulted.err
        );
    } else {
        for row in faulted.json()["contestants"].as_array().unwrap() {
            let mut verdicts = row["results"]
                .as_array()
                .unwrap()
                .iter()
                .map(|result| &result["verdict"]);
            assert!(
                verdicts.all(|verdict| verdict == "pass" || verdict == "judge_error"),
                "{fault}: {row}"
            );
            excused += usize::from(row["score"] != 100.0);
        }
    }
    let resumed = Ran::of(&mut resuming);
    assert_eq!(
        resumed.status, 0,
        "{fault}: {}\n{}",
        resumed.err, resumed.out
    );
    std::fs::remove_file(desk.path().join("run.journal")).unwrap();
    excused
}

#[test]
fn no_inherited_limit_lowers_a_grade() {
    assert!(
        sweep_limits(&right_solutions()) > 0,
        "some limit must have been in the way"
    );
}

#[test]
fn no_inherited_limit_lowers_a_grade_in_swift() {
    needs!("swift");
    let top = "import Foundation\nfunc down(_ n: Int) -> [Int] { n == 0 ? [] : Array(down(n - 1).prefix(1)) + [n] }";
    let excused = sweep_limits(&[(
        "a.swift",
        swift(top, "print(down(300000)); usleep(20000)"),
        "pass",
    )]);
    assert!(excused > 0, "some limit must have been in the way");
}

/// Gives the number of judge errors.
fn sweep_limits(class: &[Member]) -> usize {
    let desk = desk_with(class);
    assert_eq!(desk.run("grade class -c cases.csv").status, 0);
    let mut random = ChaCha8Rng::seed_from_u64(10);
    let mut excused = 0;
    for (resource, range, draws) in [
        (Resource::Stack, 128 << 10..16 << 20, 2),
        (Resource::As, 1 << 30..5 << 30, 4),
        (Resource::Data, 1 << 30..2 << 30, 2),
        (Resource::Cpu, 1..2, 1),
        (Resource::Nofile, 12..40, 2),
    ] {
        for _ in 0..draws {
            let value: u64 = random.random_range(range.clone());
            let faulted = Ran::of(limited(&mut desk.command(GRADE), resource, value));
            assert!(
                faulted.status != 3 || faulted.err.contains("ulimit"),
                "{}",
                faulted.err
            );
            excused += assert_no_wrong_grade(
                &desk,
                faulted,
                desk.command(GRADE),
                &format!("{resource:?} {value}"),
            );
        }
    }
    excused
}

#[test]
fn no_lack_of_processes_lowers_a_grade() {
    // The limit counts all of a user's processes, so it takes a user that has no others.
    let user = ORDINARY_USER + 1;
    let desk = desk_with(&right_solutions()[..4]);
    assert_eq!(
        Ran::of(&mut desk.command_as(user, "grade class -c cases.csv")).status,
        0
    );
    let mut random = ChaCha8Rng::seed_from_u64(11);
    let mut refusals = 0;
    for least in [2, 7, 12, 20, 32] {
        let value = least + random.random_range(0..5);
        let faulted = Ran::of(limited(
            &mut desk.command_as(user, GRADE),
            Resource::Nproc,
            value,
        ));
        assert!(
            faulted.status != 3 || faulted.err.contains("ulimit -u"),
            "{}",
            faulted.err
        );
        refusals += usize::from(faulted.status == 3);
        assert_no_wrong_grade(
            &desk,
            faulted,
            desk.command_as(user, GRADE),
            &format!("{value} processes"),
        );
    }
    assert!(refusals > 0, "some limit must have been in the way");
}

fn descendants(process: u32) -> Vec<u32> {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    let children = lists.split_whitespace().map(|child| child.parse().unwrap());
    children
        .flat_map(|child| [vec![child], descendants(child)].concat())
        .collect()
}

#[test]
fn no_kill_from_outside_lowers_a_grade() {
    let mut class = right_solutions();
    let desk = desk_with(&class);
    assert_eq!(desk.run("grade class -c cases.csv").status, 0);
    let mut random = ChaCha8Rng::seed_from_u64(12);
    let mut kills = 0;
    for (round, isolation) in ["fast", "process", "fast", "fast"].into_iter().enumerate() {
        // New sources in the last round let the kills meet compilers too.
        if round == 3 {
            class.retain(|(name, ..)| *name != "a.kt");
            for (name, source, _) in gradable(&class).filter(|(name, ..)| *name != "a.py") {
                desk.put(
                    &format!("class/{name}"),
                    format!("{source}\n// {}", desk.path().display()),
                );
            }
        }
        let arguments = format!("{GRADE} --isolation {isolation} -o faulted.json");
        let mut judge = desk
            .command(&arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        for _ in 0..40 {
            std::thread::sleep(Duration::from_millis(random.random_range(1..120)));
            let victims = descendants(judge.id());
            if let Some(&victim) = victims.get(random.random_range(0..victims.len().max(1))) {
                let signal = [Signal::KILL, Signal::KILL, Signal::TERM, Signal::INT]
                    [random.random_range(0..4)];
                kills += usize::from(
                    kill_process(Pid::from_raw(victim as i32).unwrap(), signal).is_ok(),
                );
            }
        }
        let status = judge.wait().unwrap().code().unwrap();
        let faulted = Ran {
            status,
            out: desk.read("faulted.json"),
            err: String::new(),
        };
        assert_no_wrong_grade(
            &desk,
            faulted,
            desk.command(&arguments),
            &format!("round {round}"),
        );
    }
    assert!(kills > 20, "{kills}");
}
