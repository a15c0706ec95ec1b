//! Grading against a statement, and `lockjudge new`.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::installed_tools::{can_grade, needs};
use crate::support::Desk;

/// Writes rows as HTML. A semicolon separates cells.
fn table(rows: &[&str]) -> String {
    let row = |row: &&str| format!("<tr><td>{}</td></tr>\n", row.replace(';', "</td><td>"));
    format!(
        "<table>\n{}</table>\n",
        String::from_iter(rows.iter().map(row))
    )
}

fn readme(rows: &[&str]) -> String {
    format!(
        "# [level 1] 구슬 세기 - 7 \n\n<p>구슬을 셉니다.</p>\n<h5>입출력 예</h5>\n{}",
        table(rows)
    )
}

#[test]
fn new_takes_the_types_from_its_reference_and_reports_a_bad_row() {
    let desk = Desk::new();
    desk.put("s.md", readme(&["sizes;n;result", "[4];2;11", "[4;2;11"]));
    desk.put("a.cpp", "long long solution(int n, vector<int> sizes) {}");
    let ran = desk.run("new p --from s.md --reference a.cpp");
    let error = "s.md:8: example 2: column `sizes`: an array is not closed";
    assert!(ran.status == 2 && ran.err.contains(error), "{}", ran.err);
    let signature = "solution(n: int, sizes: int[]) -> long";
    assert!(desk.read("p/problem.toml").contains(signature));
    assert_eq!(
        desk.read("p/cases.csv"),
        "n,sizes,expected,family\n2,[4],11,example\n"
    );

    desk.put("t.txt", "a\tb\n1\t2\n");
    desk.put("a.py", "def solution(a, b): pass");
    let errors = desk.run("new q --from t.txt --reference a.py").err;
    assert!(errors.contains("no column for the answer"), "{errors}");
}

#[test]
fn the_title_comes_from_the_page_or_else_from_the_path() {
    let desk = Desk::new();
    let rows = ["a;result", "1;2"];
    let page = format!(
        "<html><title>코딩테스트 연습 - \"탑\" | 프로그래머스 스쿨</title>{}",
        table(&rows)
    );
    for (name, text, title) in [
        ("a/README.md", readme(&rows), "구슬 세기 - 7"),
        ("b/page.html", page, r#"\"탑\""#),
        ("c/README.md", table(&rows), "c"),
        ("d/table.txt", "a\tresult\n1\t2".to_owned(), "d/table"),
    ] {
        desk.put(name, text);
        desk.run(&format!("new {name}.out --from {name}"));
        let settings = desk.read(&format!("{name}.out/problem.toml"));
        assert!(
            settings.starts_with(&format!("title = \"{title}\"\n")),
            "{settings}"
        );
    }
}

#[test]
fn a_new_folder_grades_and_generates_once_its_bounds_are_uncommented() {
    let desk = Desk::new();
    desk.put(
        "s.md",
        readme(&[
            "name;grid;on;rate;result",
            r#""a, \"b\"";[[1, 2]];true;0.5;7"#,
        ]),
    );
    desk.put(
        "right.py",
        "def solution(name, grid, on, rate):\n    return len(name) + len(grid)\n",
    );
    let ran = desk.run("new p --from s.md --reference right.py");
    assert!(
        ran.out.contains("lockjudge grade SUBMISSIONS -p p"),
        "{}",
        ran.err
    );
    assert_eq!(desk.read("p/reference.py"), desk.read("right.py"));
    assert_eq!(desk.run("grade right.py -p p").status, 0);

    let settings = desk.read("p/problem.toml");
    let (head, bounds) = settings.split_once("# [inputs]").unwrap();
    desk.put(
        "p/problem.toml",
        format!("{head}[inputs]{}", bounds.replace("# ", "")),
    );
    let ran = desk.run("gen -p p --count 3 -o more.jsonl");
    assert_eq!(ran.status, 0, "{}", ran.err);
}

#[test]
fn new_overwrites_nothing() {
    let desk = Desk::new();
    desk.put("s.md", readme(&["a;result", "1;2"]));
    desk.put("p/cases.csv", "mine");
    let ran = desk.run("new p --from s.md");
    assert!(
        ran.status == 2 && ran.err.contains("cases.csv: already exists"),
        "{}",
        ran.err
    );
    assert_eq!(desk.read("p/cases.csv"), "mine");
    assert!(!desk.path().join("p/problem.toml").exists());
}

/// Grades the files together, and returns each one's score by its name.
fn scores(statement: &str, class: &[(String, &str)]) -> BTreeMap<String, f64> {
    let desk = Desk::new();
    desk.put("s.md", statement);
    for (name, source) in class {
        desk.put(&format!("class/{name}"), source);
    }
    let results = desk.run("grade class -p s.md --format json").json();
    let contestants = results["contestants"].as_array().unwrap().iter();
    let score = |it: &serde_json::Value| it["score"].as_f64().unwrap();
    contestants
        .map(|it| (it["name"].as_str().unwrap().to_owned(), score(it)))
        .collect()
}

#[test]
fn a_file_scores_the_same_alone_and_in_any_class() {
    let statement = readme(&["b;a;result", "2;7;5", "1;4;3"]);
    let files = [
        ("def solution(b, a): return len(range(b, a))", 100.0),
        ("def solution(a, b): return len(range(b, a))", 100.0),
        ("def solution(x, y): return len(range(x, y))", 100.0),
        (
            "def solution(b: float, a: float) -> float: return (a - b) / 1",
            100.0,
        ),
        (
            "def solution(a: str, b: str): return int(a, 10) - int(b, 10)",
            100.0,
        ),
        ("def solution(b, a): return str(a - b)", 0.0),
        ("def solution(b, a) -> str: return str(a - b)", 0.0),
        ("def solution(a): return 5", 0.0),
    ];
    let alone = (0..files.len()).map(|kind| vec![kind]);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Each class has a majority of one kind, which must sway nothing.
    let classes = (0..files.len()).map(|most| {
        let others = (0..2).map(|_| random.random_range(0..files.len()));
        others.chain([most; 3]).collect()
    });
    for kinds in alone.chain(classes) {
        let named = |(place, &kind): (usize, &usize)| (format!("s{place}.py"), files[kind].0);
        let class = Vec::from_iter(kinds.iter().enumerate().map(named));
        let wanted = Vec::from_iter(kinds.iter().map(|&kind| files[kind].1));
        let found = Vec::from_iter(scores(&statement, &class).into_values());
        assert_eq!(found, wanted, "{class:?}");
    }
}

#[test]
fn a_numeral_of_another_base_may_be_a_number_or_its_digits() {
    let statement = format!(
        "<p>n을 2진법으로 바꾼 값을 return 하세요.</p>{}",
        table(&["n;result", "5;101"])
    );
    let class = [
        ("a.py".to_owned(), "def solution(n): return bin(n)[2:]"),
        ("b.py".to_owned(), "def solution(n): return int(bin(n)[2:])"),
        (
            "c.py".to_owned(),
            "def solution(n): return '0' + bin(n)[2:]",
        ),
    ];
    let found = Vec::from_iter(scores(&statement, &class).into_values());
    assert_eq!(found, [100.0, 100.0, 0.0]);
}

#[test]
fn each_typed_language_is_called_in_its_own_order_and_types() {
    let statement = readme(&["tags;n;code;result", "[];3;120;6", "[];0;7;1"]);
    let mut class = Vec::from([
        ("a.java", "class Solution { double solution(long n, String[][] tags, String code) { return n + tags.length + code.length(); } }"),
        ("a.cpp", "#include <string>\n#include <vector>\ndouble solution(long long n, std::vector<std::string> tags, std::string code) { return n + tags.size() + code.size(); }"),
        ("a.c", "double solution(long long n, const char* tags[], size_t tags_len, const char* code) { return n + tags_len + strlen(code); }"),
        ("a.rs", "fn solution(n: i64, tags: Vec<Vec<String>>, code: &str) -> f64 { n as f64 + (tags.len() + code.len()) as f64 }"),
        ("a.go", "func solution(n int64, tags [][]string, code string) float64 { return float64(n) + float64(len(tags)+len(code)) }"),
        ("a.kt", "fun solution(n: Long, tags: Array<String>, code: String): Double = 0.0 + n + tags.size + code.length"),
        ("a.cs", "public class Solution { public double solution(long n, string[,] tags, string code) { return n + tags.Length + code.Length; } }"),
    ].map(|(name, source)| (name.to_owned(), source)));
    class.retain(|(name, _)| can_grade(name));
    let full_marks = class.iter().map(|(name, _)| (name.clone(), 100.0));
    assert_eq!(scores(&statement, &class), full_marks.collect());
}

#[test]
fn c_takes_fixed_rows_and_a_length_that_is_a_column() {
    needs!("c");
    let statement = readme(&[
        "words;words_len;grid;result",
        r#"["red", "green"];2;[[1, 2], [3, 4]];12"#,
        r#"["x"];1;[[0, 7]];8"#,
    ]);
    let source = |parameters: &str| {
        format!(
            "int solution({parameters}) {{ int sum = grid[rows - 1][1]; \
             while (words_len--) sum += strlen(words[words_len]); return sum; }}"
        )
    };
    let sources = [
        source("char* words[], int words_len, int grid[][2], int rows"),
        source(
            "const char words[][6], int words_len, const int (*grid)[9], size_t rows, size_t cols",
        ),
        source("char** words, int words_len, int** grid, size_t rows, size_t cols"),
        source("char words[][5], int words_len, int grid[][2], int rows"),
        source("char* words[], int words_len, int grid[][1], int rows"),
        "def solution(words, grid): return len(''.join(words)) + grid[-1][1]".to_owned(),
    ];
    let names = ["a.c", "b.c", "c.c", "d.c", "e.c", "f.py"].map(str::to_owned);
    let class = Vec::from_iter(names.into_iter().zip(sources.iter().map(String::as_str)));
    let found = Vec::from_iter(scores(&statement, &class).into_values());
    assert_eq!(found, [100.0, 100.0, 100.0, 50.0, 0.0, 100.0]);
}
