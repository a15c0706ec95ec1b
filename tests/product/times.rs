//! What a shown time counts. Each bound holds on a machine of any speed; scripts/bench measures the effect of load.

use crate::class::{
    Member, c, contestant, cpp, csharp, desk_with, go, gradable, java, javascript, python, rust,
};
use crate::support::Ran;

fn shown_times(ran: &Ran, name: &str) -> Vec<f64> {
    let row = contestant(ran, name);
    let results = row["results"].as_array().unwrap().iter();
    results
        .map(|it| it["time_ms"].as_f64().expect(name))
        .collect()
}

#[test]
fn a_sleep_and_the_work_of_a_thread_count() {
    let class: [Member; 8] = [
        ("a.py", python("import time", "time.sleep(0.3)"), ""),
        ("a.c", c("#include <unistd.h>", "usleep(300000)"), ""),
        ("a.java", java("", "Thread.sleep(300)"), ""),
        (
            "a.js",
            javascript(
                "",
                "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)",
            ),
            "",
        ),
        (
            "a.go",
            go("import \"time\"", "time.Sleep(300 * time.Millisecond)"),
            "",
        ),
        ("a.cs", csharp("", "System.Threading.Thread.Sleep(300)"), ""),
        (
            "a.rs",
            rust(
                "",
                "std::thread::sleep(std::time::Duration::from_millis(300))",
            ),
            "",
        ),
        (
            "thread.cpp",
            cpp(
                "#include <ctime>\n#include <thread>",
                "thread([] { for (auto end = clock() + 200000; clock() < end;); }).join()",
            ),
            "",
        ),
    ];
    let ran = desk_with(&class).run("grade class -c cases.csv --format json -j1");
    for (name, ..) in gradable(&class) {
        let longest = shown_times(&ran, name).into_iter().fold(0.0, f64::max);
        assert!(longest >= 150.0, "{name}: {longest}");
    }
}

/// Each solution stops by its own CPU clock, so only waiting for the one core could lengthen its time.
#[test]
fn waiting_for_a_core_does_not_count() {
    let class: [Member; 3] = [
        (
            "a.py",
            python(
                "import time",
                "end = time.process_time() + 0.05\nwhile time.process_time() < end: pass",
            ),
            "",
        ),
        (
            "a.c",
            c(
                "#include <time.h>",
                "for (clock_t end = clock() + 50000; clock() < end;)",
            ),
            "",
        ),
        (
            "a.java",
            java(
                "static java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();",
                "for (long end = clock.getCurrentThreadCpuTime() + 50_000_000; clock.getCurrentThreadCpuTime() < end;)",
            ),
            "",
        ),
    ];
    let desk = desk_with(&class);
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    let mut one_core = rustix::thread::CpuSet::new();
    one_core.set((0..).find(|&core| allowed.is_set(core)).unwrap());
    // This thread's children inherit its one core.
    rustix::thread::sched_setaffinity(None, &one_core).unwrap();
    let ran = desk.run("grade class -c cases.csv --format json -j9");
    rustix::thread::sched_setaffinity(None, &allowed).unwrap();
    for (name, ..) in gradable(&class) {
        let shortest = shown_times(&ran, name).into_iter().fold(f64::MAX, f64::min);
        assert!((45.0..100.0).contains(&shortest), "{name}: {shortest}");
    }
}
