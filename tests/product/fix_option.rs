//! `stress --fix`.

use serde_json::json;

use crate::installed_tools::{needs, swift_root_entry};
use crate::support::{Desk, desk_with_problems};

#[test]
fn a_slip_is_repaired_and_the_file_is_left_alone() {
    let desk = desk_with_problems();
    let slipped = desk
        .read("problems/best-stretch/reference.py")
        .replace("changes[1:]", "changes[2:]");
    desk.put("mine.py", &slipped);
    let ran = desk.run("stress --fix mine.py -p problems/best-stretch --budget 600 --format json");
    let fix = &ran.json()["fix"];
    assert_eq!(
        fix["edits"],
        json!([{"line": 3, "before": "    for change in changes[2:]:", "after": "    for change in changes[1:]:"}])
    );
    assert!(fix["cases"].as_u64() > Some(1000) && ran.status == 1);
    assert_eq!(desk.read("mine.py"), slipped);
    let graded = desk.run("grade mine.py -p problems/best-stretch -q").out;
    let hint = "lockjudge stress --fix mine.py -p problems/best-stretch\n";
    assert!(graded.contains(hint), "{graded}");

    desk.put(
        "mine.py",
        "def solution(changes):\n    print('tried', changes)\n    return 0\n",
    );
    let ran = desk.run("stress --fix mine.py -p problems/best-stretch --budget 600");
    assert!(
        ran.out.contains("No fix was found among") && ran.out.contains("  | tried ["),
        "{}",
        ran.out
    );
}

#[test]
fn the_same_slip_in_a_row_and_a_column_loop_is_one_repair() {
    let desk = Desk::new();
    desk.put("p/problem.toml", "signature = 'solution(n: int) -> int'\nreference = 'ref.py'\n[inputs]\nn = { values = [1, 30] }");
    let right = "def solution(n):\n    total = 0\n    for r in range(n):\n        for c in range(n):\n            total += r * c + 1\n    return total\n";
    desk.put("p/ref.py", right);
    desk.put("mine.py", right.replace("range(n)", "range(n - 1)"));
    let ran = desk.run("stress --fix mine.py -p p --budget 600");
    assert!(
        ran.out.contains(
            "@@ -3 +3 @@\n-    for r in range(n - 1):\n+    for r in range(n):\n@@ -4 +4 @@"
        ),
        "{}",
        ran.out
    );
}

#[test]
fn a_loop_that_must_start_below_zero_is_repaired() {
    let desk = Desk::new();
    let right = "def solution(changes):\n    n = len(changes)\n    return sum(shift for shift in range(1 - n, n) if shift < 0)\n";
    desk.put("p/problem.toml", "signature = 'solution(changes: int[]) -> int'\nreference = 'ref.py'\n[inputs]\nchanges = { lengths = [[1, 9]], values = [0, 9] }");
    desk.put("p/ref.py", right);
    desk.put("mine.py", right.replace("1 - n, n", "n"));
    let ran = desk.run("stress --fix mine.py -p p --budget 600 --format json");
    assert_eq!(
        ran.json()["fix"]["edits"][0]["after"],
        right.lines().last().unwrap()
    );
}

#[test]
fn a_loop_that_ends_a_size_early_and_swapped_arguments_are_repaired() {
    let desk = Desk::new();
    let right = "def solution(a, b):\n    m = len(a)\n    n = len(b)\n    return pow(m, n) + sum(range(m + n))\n";
    desk.put("p/problem.toml", "signature = 'solution(a: int[], b: int[]) -> int'\nreference = 'ref.py'\n[inputs]\na = { lengths = [[1, 6]], values = [0, 9] }\nb = { lengths = [[1, 6]], values = [0, 9] }");
    desk.put("p/ref.py", right);
    for (meant, slip) in [("m + n", "m"), ("m + n", "m + 1"), ("m, n", "n, m")] {
        desk.put("mine.py", right.replace(meant, slip));
        let ran = desk.run("stress --fix mine.py -p p --budget 600 --format json");
        let repaired = &ran.json()["fix"]["edits"][0]["after"];
        assert_eq!(repaired, right.lines().last().unwrap(), "{slip}");
    }
}

#[test]
fn a_break_that_rejects_nothing_is_repaired() {
    needs!("javascript");
    let desk = Desk::new();
    desk.put("p/problem.toml", "signature = 'solution(a: int[]) -> bool'\nreference = 'ref.py'\n[inputs]\na = { lengths = [[1, 6]], values = [0, 3] }");
    desk.put(
        "p/ref.py",
        "def solution(a):\n    return 0 not in a and sum(a) > 2\n",
    );
    let python = "def solution(a):\n  total = 0\n  for x in a:\n    if not x: break\n    total += x\n  return total > 2\n";
    let javascript = "function solution(a) {\n  for (const x of a)\n    if (!x) break;\n  if (a.reduce((sum, x) => sum + x) > 2) return true;\n  return false;\n}\n";
    let counting = "function solution(a) {\n  let total = 0;\n  for (const x of a) {\n    if (!x) break;\n    total += x;\n  }\n  return total > 2;\n}\n";
    for (name, source, repaired) in [
        ("a.py", python, "    if not x: total = -1000000; break"),
        ("a.js", javascript, "    if (!x) return false;"),
        ("b.js", counting, "    if (!x) { total = -1000000; break; }"),
    ] {
        desk.put(name, source);
        let command = format!("stress --fix {name} -p p --budget 600 --format json");
        let found = desk.run(&command).json();
        assert_eq!(found["fix"]["edits"][0]["after"], repaired, "{found}");
    }
}

/// The problem is a grid's number of columns, plus the sum of `a[i] * i` once `a` is sorted.
const PROBLEM: &str = "signature = 'solution(g: int[][], a: int[]) -> long'
[inputs]
g = { lengths = [[1, 4], [1, 4]], values = [0, 1] }
a = { lengths = [[1, 6]], values = [0, 900000000] }";
const PYTHON: &str = "def solution(g, a):
    a = sorted(a)
    return len(g[0]) + sum(a[i] * i for i in range(len(a)))
";

/// Checks that a source with a slip in the place of what was meant is made right again.
fn check_repair(extension: &str, right: &str, meant: &str, slip: &str) {
    let mut desk = Desk::new();
    let (mut reference, mut text) = ("reference.py", PYTHON);
    // No other language is installed where Swift is.
    if extension == "swift" {
        (desk.entry, reference, text) = (swift_root_entry(), "reference.swift", right);
    }
    desk.put(
        "p/problem.toml",
        format!("reference = '{reference}'\n{PROBLEM}"),
    );
    desk.put(&format!("p/{reference}"), text);
    let slipped = right.replacen(meant, slip, 1);
    desk.put(&format!("mine.{extension}"), &slipped);
    let ran = desk.run(&format!(
        "stress --fix mine.{extension} -p p --budget 900 --format json"
    ));
    let found = ran.json();
    let mut lines = Vec::from_iter(slipped.split('\n'));
    for edit in found["fix"]["edits"].as_array().expect(&ran.out) {
        lines[edit["line"].as_u64().unwrap() as usize - 1] = edit["after"].as_str().unwrap();
    }
    assert_eq!(lines.join("\n"), right);
}

#[test]
fn a_missing_sort_is_added_in_python() {
    check_repair("py", PYTHON, "    a = sorted(a)\n", "");
}

#[test]
fn a_narrow_product_is_widened_in_java() {
    needs!("java");
    let right = "class Solution { public long solution(int[][] g, int[] a) {
    java.util.Arrays.sort(a);
    long total = g[0].length;
    for (int i = 0; i < a.length; i++) total += a[i] * 1L * i;
    return total;
} }";
    check_repair("java", right, "* 1L ", "");
}

#[test]
fn rows_for_columns_are_repaired_in_cpp() {
    needs!("cpp");
    let right = "#include <algorithm>\n#include <vector>\nusing namespace std;
long long solution(vector<vector<int>> g, vector<int> a) {
    sort(a.begin(), a.end());
    long long total = g[0].size();
    for (size_t i = 0; i < a.size(); i++) total += a[i] * i;
    return total;
}";
    check_repair("cpp", right, "g[0]", "g");
}

#[test]
fn rows_for_columns_are_repaired_in_c() {
    needs!("c");
    let right = "int order(const void* p, const void* q) { return *(int*)p - *(int*)q; }
long long solution(int** g, size_t g_rows, size_t g_cols, int a[], size_t a_len) {
    qsort(a, a_len, sizeof(int), order);
    long long total = g_cols;
    for (size_t i = 0; i < a_len; i++) total += a[i] * i;
    return total;
}";
    check_repair("c", right, "= g_cols", "= g_rows");
}

#[test]
fn rows_for_columns_are_repaired_in_csharp() {
    needs!("csharp");
    let right = "public class Solution { public long solution(int[,] g, int[] a) {
    System.Array.Sort(a);
    long total = g.GetLength(1);
    for (long i = 0; i < a.Length; i++) total += a[i] * i;
    return total;
} }";
    check_repair("cs", right, "GetLength(1)", "GetLength(0)");
}

#[test]
fn a_sort_by_text_is_repaired_in_javascript() {
    needs!("javascript");
    let right = "function solution(g, a) {
    a.sort((a, b) => a - b);
    return a.reduce((total, item, i) => total + item * i, g[0].length);
}";
    check_repair("js", right, "(a, b) => a - b", "");
}

#[test]
fn a_range_with_its_end_is_repaired_in_kotlin() {
    needs!("kotlin");
    let right = "class Solution { fun solution(g: Array<IntArray>, a: IntArray): Long {
    a.sort()
    var total = g[0].size.toLong()
    for (i in 0 until a.size) total += a[i].toLong() * i
    return total
} }";
    check_repair("kt", right, " until ", "..");
}

#[test]
fn a_bound_with_its_end_is_repaired_in_go() {
    needs!("go");
    let right = "import \"sort\"
func solution(g [][]int, a []int) int64 {
    sort.Ints(a)
    total := len(g[0])
    for i := 0; i < len(a); i++ { total += a[i] * i }
    return int64(total)
}";
    check_repair("go", right, "i <", "i <=");
}

#[test]
fn min_for_max_is_repaired_in_rust() {
    let right = "fn solution(g: Vec<Vec<i32>>, mut a: Vec<i32>) -> i64 {
    a.sort();
    let columns = g.iter().map(Vec::len).fold(1, usize::max);
    a.iter().enumerate().map(|(i, &item)| item as i64 * i as i64).sum::<i64>() + columns as i64
}";
    check_repair("rs", right, "max", "min");
}

#[test]
fn a_range_with_its_end_is_repaired_in_swift() {
    needs!("swift");
    let right = "func solution(_ g: [[Int]], _ a: [Int]) -> Int64 {
    let a = a.sorted()
    var total = g[0].count
    for i in 0..<a.count { total += a[i] * i }
    return Int64(total)
}";
    check_repair("swift", right, "..<", "...");
}

/// `stress` draws small numbers first.
fn desk_with_reference(answer: &str) -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", "signature = 'solution(n: int) -> int'\nreference = 'ref.py'\n[inputs]\nn = { values = [1, 100000] }");
    desk.put(
        "p/ref.py",
        format!("def solution(n):\n    return {answer}\n"),
    );
    desk.put("mine.py", "def solution(n):\n    return n + 1\n");
    desk
}

#[test]
fn a_repair_is_called_evidence() {
    let ran = desk_with_reference("n").run("stress --fix mine.py -p p --budget 600");
    let wanted = ["+    return n\n", "evidence, not proof"];
    assert!(wanted.iter().all(|it| ran.out.contains(it)), "{}", ran.out);
}

#[test]
fn the_counterexample_is_shown_though_the_reference_fails_later() {
    let desk = desk_with_reference("[][0] if 500 < n < 99000 else n");
    let ran = desk.run("stress --fix mine.py -p p --budget 600 --format json");
    assert_eq!(ran.json()["arguments"], json!({"n": 1}));
    assert!(
        ran.status == 3 && ran.err.contains("IndexError"),
        "{}",
        ran.err
    );
}

#[test]
fn an_edit_that_leaves_a_rare_bug_is_no_repair() {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(n: int, lost: int[], spare: int[]) -> int'
reference = 'ref.py'\nvalidator = 'valid.py'\n[inputs]\nn = { values = [2, 30] }
lost = { lengths = [[1, 30]], values = [1, 30], distinct = true }
spare = { lengths = [[1, 30]], values = [1, 30], distinct = true }",
    );
    desk.put(
        "p/valid.py",
        "def solution(n, lost, spare):\n    return max(lost + spare) <= n\n",
    );
    let lending = |kept: &str, order: &str| {
        format!(
            "def solution(n, lost, spare):
    free = set(spare) - set(lost)
    need = set(lost) - set({kept})
    for lender in sorted(free):
        need -= {{{order}(need & {{lender - 1, lender + 1}}, default=0)}}
    return n - len(need)\n"
        )
    };
    desk.put("p/ref.py", lending("spare", "min"));
    desk.put("mine.py", lending("free", "max"));
    let found = desk
        .run("stress --fix mine.py -p p --budget 600 --format json")
        .json();
    assert!(found["found"] == true && found["fix"].is_null(), "{found}");
}
