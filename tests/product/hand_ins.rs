//! Hand-ins that are not ordinary source files, and the files that must not be taken for one.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::installed_tools::can_grade;
use crate::sample_classes::{contestant, desk_with};
use crate::support::{Desk, Ran};

const RIGHT: &str = "def solution(key, lock):\n    return key[0][0] == 1\n";
const WRONG: &str = "def solution(key, lock):\n    return False\n";

fn desk_of(files: &[(&str, &str)]) -> Desk {
    let desk = desk_with(&[]);
    for (name, content) in files {
        desk.put(&format!("class/{name}"), content);
    }
    desk
}

fn grade(desk: &Desk, arguments: &str) -> Ran {
    desk.run(&format!("grade {arguments} -c cases.csv --format json"))
}

fn by_name(ran: &Ran, list: &str, pointer: &str) -> Value {
    let results = ran.json();
    let field = |row: &Value| row.pointer(pointer).cloned().unwrap_or_default();
    let rows = results[list].as_array().unwrap().iter();
    rows.map(|row| (row["name"].as_str().unwrap().to_owned(), field(row)))
        .collect()
}

fn scores(ran: &Ran) -> Value {
    by_name(ran, "contestants", "/score")
}

fn reasons(ran: &Ran) -> Value {
    by_name(ran, "passed_over", "/cause/kind")
}

fn fenced(label: &str, code: &str) -> String {
    format!("# 풀이\n\n```{label}\n{code}```\n")
}

fn notebook(cells: &[&str]) -> String {
    let title = json!({"cell_type": "markdown", "source": WRONG});
    let code = cells.iter().map(
        |cell| json!({"cell_type": "code", "source": Vec::from_iter(cell.split_inclusive('\n'))}),
    );
    json!({"cells": Vec::from_iter([title].into_iter().chain(code))}).to_string()
}

fn zipped(entries: &[(String, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in entries {
        archive.start_file(name, stored).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_form_is_graded_and_says_what_was_taken() {
    let cells = notebook(&[
        "!pip install \\\n  numpy\n%matplotlib inline\nfiles = !ls\nlen?\nif files:\n    !ls",
        "%%bash\necho it's not Python",
        WRONG,
        "%time ONE = (7\n% 6)\nNOTE = '''\n!kept'''\nassert (ONE\n!= 2) and 'kept' in NOTE",
        "%%time\ndef solution(key, lock):\n    return key[0][0] == ONE",
    ]);
    let error = "File \"a.py\", line 1\n  def solution(key, lock)\n";
    let write_up = [fenced("py", WRONG), fenced("jsx", RIGHT), fenced("", error)].concat();
    let desk = desk_of(&[
        ("a.ipynb", &cells),
        ("b.md", &write_up),
        ("c.py.txt", RIGHT),
        ("d.txt", &RIGHT.replace('\n', "\r\n")),
        ("1. no extension", RIGHT),
        (
            "f_107_text.html",
            "<title>Hw</title><h1>Hw: f</h1><p>My answer:</p><pre>def solution(key, lock):<br>    return 0 &lt; key[0][0]</pre>",
        ),
        (
            "g_7_assignsubmission_onlinetext_/onlinetext.html",
            "<p>def solution(key, lock):</p>\n<p>&nbsp; one = 1<br>\n&nbsp; <b>return</b> key[0][0] &gt;= one</p>",
        ),
    ]);
    let ran = grade(&desk, "class -o saved.json --feedback pages");
    assert_eq!(
        by_name(&ran, "contestants", "/taken"),
        json!({
            "a.ipynb": {"kind": "notebook", "code_cells": 5},
            "b.md": {"kind": "block", "first_line": 10, "last_line": 11},
            "c.py.txt": {"kind": "text"},
            "d.txt": {"kind": "text"},
            "1. no extension": {"kind": "text"},
            "f_107_text.html": {"kind": "block", "first_line": 2, "last_line": 3},
            "g_7_assignsubmission_onlinetext_/onlinetext.html": {"kind": "text_entry"},
        })
    );
    assert_eq!(ran.status, 0, "{}", scores(&ran));
    assert!(desk.run("report saved.json").out.contains("lines 10 to 11"));
    let mut pages = std::fs::read_dir(desk.path().join("pages")).unwrap();
    assert!(pages.any(|page| {
        let text = std::fs::read_to_string(page.unwrap().path()).unwrap();
        text.contains("lines 10 to 11")
    }));
}

#[test]
fn line_numbers_point_into_what_the_student_wrote() {
    let crash = "def solution(key, lock):\n    return 1 // 0\n";
    let listed =
        "1. Try this:\n\n   ```\n   def solution(key, lock):\n       return 1 // 0\n   ```\n";
    let desk = desk_of(&[
        ("a.md", listed),
        ("b.ipynb", &notebook(&["!ls\nX = 1", crash])),
    ]);
    let ran = grade(&desk, "class");
    for (name, place, line) in [
        ("a.md", "a.md\", line 5,", 5),
        ("b.ipynb", "b.ipynb\", line 6 (cell 3, line 2),", 6),
    ] {
        let graded = contestant(&ran, name);
        let trace = graded["results"][0]["trace"].as_str().unwrap();
        assert!(trace.contains(place), "{trace}");
        let source = graded["source"].as_str().unwrap();
        assert!(source.lines().nth(line - 1).unwrap().ends_with("1 // 0"));
    }
}

#[test]
fn what_cannot_be_read_as_code_gets_a_reason_and_no_zero() {
    let page = format!("<!-- lockjudge feedback -->\n{}", fenced("py", RIGHT));
    let report = "| Test number | Result |\n\n### Error\n\n    def solution(key, lock):\n";
    let ruby = "def solution(key, lock)\n  true\nend\n";
    let files = [
        ("a_1_9_essay.pdf", "%PDF", "document"),
        ("b.hwpx", "PK", "document"),
        ("c_108_link.html", "<a href=x>x</a>", "link_entry"),
        (
            "README.md",
            "Write `def solution(key, lock):`.",
            "no_solution",
        ),
        ("case.txt", "[[1]]\n[[0]]\ntrue\n", "no_solution"),
        ("program", &format!("\x7fELF\0\0\n{RIGHT}"), "not_source"),
        ("d.ipynb", "{\"cells\": [", "damaged_notebook"),
        ("e.txt", &format!("제 답입니다.\n{RIGHT}"), "not_only_code"),
        (
            "f_1_text.html",
            "<p>def solution(key, lock):</p><p>return True</p>",
            "not_only_code",
        ),
        (
            "g.md",
            &(fenced("py", WRONG) + &fenced("ruby", ruby)),
            "other_language",
        ),
        (
            "h.txt",
            "int solution(int n) { return n; }",
            "unknown_language",
        ),
        ("page.md", &page, "feedback"),
        ("report.md", report, "no_solution"),
        (
            "SolutionTest.java",
            "import org.junit.Test;\nclass T { @Test public void solution() {} }",
            "unit_test",
        ),
    ];
    let ran = grade(
        &desk_of(&files.map(|(name, text, _)| (name, text))),
        "class",
    );
    assert_eq!(scores(&ran), json!({}));
    assert_eq!(
        reasons(&ran),
        Value::from_iter(files.map(|(name, _, why)| (name, why)))
    );
    assert_eq!(
        by_name(&ran, "passed_over", "/student_id")["a_1_9_essay.pdf"],
        "1"
    );
}

#[test]
fn a_write_up_counts_only_where_there_is_no_source() {
    let (template, right) = (fenced("python", WRONG), fenced("python", RIGHT));
    let with_tests = format!("import unittest\n{RIGHT}");
    let desk = desk_of(&[
        ("README.md", &template),
        ("a/README.md", &template),
        ("a/notes.md", &template),
        ("a/src/main.py", RIGHT),
        ("b/README.md", &right),
        ("c/README.md", &template),
        ("c/answer.pdf", ""),
        ("d/test.py", &with_tests),
    ]);
    assert_eq!(
        scores(&grade(&desk, "class")),
        json!({"a/src/main.py": 100.0, "b/README.md": 100.0, "d/test.py": 100.0})
    );
}

#[test]
fn the_language_option_settles_an_unclear_text() {
    let source = "#define ROWS vector<vector<int>>\nauto solution(ROWS key, ROWS lock) { return key[0][0] == 1; }";
    let desk = desk_of(&[("a", source)]);
    assert!(desk.run("stress class/a").err.contains("--language"));
    assert!(
        desk.run("bench class/a --language cobol")
            .err
            .contains("python, java")
    );
    if can_grade("a.cpp") {
        assert_eq!(
            scores(&grade(&desk, "class --language c++")),
            json!({"a": 100.0})
        );
    }
}

#[test]
fn environments_and_tests_are_no_submissions_and_use_up_no_limit() {
    let test = format!("import pytest\n#{}", "x".repeat(1_000_000));
    let mut entries = vec![
        ("my env/pyvenv.cfg".to_owned(), ""),
        ("my env/bin/tool.py".to_owned(), WRONG),
        ("z.py".to_owned(), RIGHT),
    ];
    let desk = desk_with(&[]);
    for (name, content) in &entries {
        desk.put(&format!("folder/{name}"), content);
    }
    for index in 0..10_001 {
        entries.push((format!("my env/lib/{index}.py"), ""));
        entries.push((format!("node_modules/{index}.js"), ""));
    }
    entries.extend((0..9).map(|index| (format!("test_{index}.py"), test.as_str())));
    let mut outer = ZipWriter::new(Cursor::new(Vec::new()));
    outer
        .start_file("a.zip", SimpleFileOptions::default())
        .unwrap();
    outer.write_all(&zipped(&entries)).unwrap();
    desk.put("class.zip", outer.finish().unwrap().into_inner());
    let ran = grade(&desk, "class.zip folder");
    assert_eq!(
        (ran.status, scores(&ran)),
        (0, json!({"a.zip/z.py": 100.0, "z.py": 100.0}))
    );
}

#[test]
fn a_repeated_zip_entry_is_reported() {
    let mut archive = zipped(&[
        ("a/one.py".to_owned(), WRONG),
        ("a/two.py".to_owned(), RIGHT),
    ]);
    for start in memchr::memmem::find_iter(&archive.clone(), b"two.py") {
        archive[start..start + 3].copy_from_slice(b"one");
    }
    let desk = desk_with(&[]);
    desk.put("class.zip", archive);
    let ran = grade(&desk, "class.zip");
    assert_eq!((ran.status, scores(&ran)), (2, json!({"a/one.py": 100.0})));
    assert!(
        ran.err.contains("a/one.py: the archive repeats"),
        "{}",
        ran.err
    );
}
