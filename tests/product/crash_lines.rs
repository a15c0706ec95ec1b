//! The lines of crashes, and what the terminal ends with.

use serde_json::json;

use crate::installed_tools::needs;
use crate::support::{Desk, KEY, LOCK};

const MISTAKES: &str = include_str!("../solutions/mistakes.py");
const MASKS: &str = include_str!("../solutions/masks.py");

#[test]
fn overruns_and_crashes_in_cpp_get_their_line() {
    needs!("cpp");
    let desk = Desk::new();
    desk.put("p/problem.toml", "signature = 'solution(n: int) -> int'\nreference = 'ref.py'\n[inputs]\nn = { values = [0, 12] }");
    desk.put("p/ref.py", "def solution(n):\n    return n\n");
    desk.put("p/cases.csv", "n\n12\n");
    let source = |line: &str| {
        format!(
            "#include <vector>\nint board[4][10];\nint solution(int n) {{\n  std::vector<int> v(10);\n  {line}\n  return n;\n}}\n"
        )
    };
    for (line, cause) in [
        ("board[0][n] = 1;", "index 10 out of bounds"),
        ("v.reserve(99); v[n] = 1;", "an index is out of bounds"),
    ] {
        desk.put("a.cpp", source(line));
        assert_eq!(desk.run("grade a.cpp -p p -c p/cases.csv").status, 0);
        let found = desk
            .run("stress a.cpp -p p --budget 300 --format json")
            .json();
        assert_eq!(
            (&found["line"], &found["arguments"]["n"]),
            (&json!(5), &json!(10)),
            "{found}"
        );
        assert!(
            found["message"].as_str().unwrap().contains(cause),
            "{found}"
        );
    }
    for line in ["*(volatile int*)(long)n = 1;", "v.at(n) = 1;"] {
        desk.put("a.cpp", source(line));
        let ran = desk.run("grade a.cpp -p p --format json");
        assert!(
            ran.column(0, "message")[0]
                .as_str()
                .unwrap()
                .contains("a.cpp:5: "),
            "{}",
            ran.out
        );
    }
}

#[test]
fn a_crash_on_locks_without_holes_does_not_hide_a_known_mistake() {
    let desk = Desk::new();
    desk.put("a.py", format!("{MISTAKES}\ndef solution(key, lock):\n    assert any(0 in row for row in lock)\n    return MISTAKES['stops-at-collision'](key, lock)\n"));
    let found = desk.run("stress a.py --budget 300 --format json").json();
    assert_eq!(
        (&found["mistake"], &found["verdict"]),
        (&json!("stops-at-collision"), &json!("wrong"))
    );
    assert!(
        found["diagnosis"]
            .as_str()
            .unwrap()
            .ends_with("also crashes on locks without a hole")
    );
}

#[test]
fn stress_names_the_line_of_an_exception_and_the_sizes_that_it_covered() {
    let desk = Desk::new();
    desk.put("a.py", "def solution(key, lock):\n\n    return key[9]\n");
    assert_eq!(
        desk.run("stress a.py --budget 300 --format json").json()["line"],
        3
    );
    let ran = desk.run("stress builtin:bitboard --budget 2");
    assert!(ran.out.contains("Sizes covered: N = 3"), "{}", ran.out);
}

#[test]
fn a_failing_grade_ends_with_its_cause_and_score() {
    let desk = Desk::new();
    desk.put("a.py", "def solution(key, lock):\n    return 'true'\n");
    let ran = desk.run("grade a.py -q");
    let lines: Vec<&str> = ran.out.lines().collect();
    let [.., cause, advice, score] = lines[..] else {
        panic!("{}", ran.out)
    };
    assert!(
        cause.starts_with("Cause: it returned 'true'")
            && advice.ends_with("lockjudge stress --fix a.py")
            && score.starts_with("Score 0.0: 0 of"),
        "{}",
        ran.out
    );
    assert!(
        lines.len() < 45 && ran.out.contains(" more\n"),
        "{}",
        ran.out
    );
    let ran = desk.run("grade a.py --fail-fast");
    assert!(
        ran.out
            .contains("Total: 0.0 / 100.0\nSkipped and counted as failed"),
        "{}",
        ran.out
    );
    for command in ["a.py", "run a.py"] {
        let ran = desk.run(command);
        assert!(
            ran.status == 2 && ran.err.contains("`lockjudge grade a.py`"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn markdown_has_a_table_for_each_variant_and_the_baselines_changes() {
    let desk = Desk::new();
    desk.put("cases.csv", format!("\"{KEY}\",\"{LOCK}\",true\n"));
    for name in ["a.py", "b.py", "c.py"] {
        desk.put(name, MASKS);
    }
    desk.run("grade a.py b.py c.py -c cases.csv -o old.json");
    desk.put("b.py", "def solution(key, lock):\n    return False\n");
    let ran = desk.run("grade a.py b.py -c cases.csv --baseline old.json -o new.md");
    let page = desk.read("new.md");
    assert_eq!(
        page.matches("| Test number | Result |").count(),
        4,
        "{page}"
    );
    assert!(
        page.contains("### Regressions\n\n- b.py, cases.csv:1: pass → wrong"),
        "{page}"
    );
    assert!(ran.err.contains("would go unseen: c.py"), "{}", ran.err);
}

#[test]
fn a_failing_grade_states_its_cause_once() {
    let desk = Desk::new();
    for (source, cause) in [
        (
            "def solution(key, lock):\n    return key[99]\n",
            "IndexError",
        ),
        ("def solution(key, lock)\n    return True\n", "SyntaxError"),
        (
            "import absent\ndef solution(key, lock):\n    return True\n",
            "No module named",
        ),
        (
            "def solution(key, lock):\n    return 'x'\n",
            "it returned 'x'",
        ),
        (
            "def solution(key, lock):\n    return True\n",
            "always answers true",
        ),
    ] {
        desk.put("a.py", source);
        let ran = desk.run("grade a.py");
        assert_eq!(ran.out.matches(cause).count(), 1, "{}", ran.out);
    }
}
