//! What a shown time counts. Each bound holds on a machine of any speed; scripts/bench measures the effect of load.

use crate::sample_classes::{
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
