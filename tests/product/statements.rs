//! Statements in every form, and `lockjudge new`.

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

/// Returns the signature and then each case, or else the errors. `reference` is a name and a source.
fn read(statement: &str, reference: Option<(&str, &str)>) -> String {
    let desk = Desk::new();
    desk.put("s", statement);
    let mut command = "new p --from s".to_owned();
    if let Some((name, source)) = reference {
        desk.put(name, source);
        command += &format!(" --reference {name}");
    }
    let ran = desk.run(&command);
    if ran.status != 0 {
        assert_eq!(ran.status, 2, "{}", ran.err);
        return ran.err;
    }
    let settings = desk.read("p/problem.toml");
    let signature = settings.lines().nth(1).unwrap().split('"').nth(1).unwrap();
    let cases = desk.read("p/cases.csv");
    let rows = csv::Reader::from_reader(cases.as_bytes()).into_records();
    let rows = rows.map(|row| format!(" / {}", Vec::from_iter(&row.unwrap()).join(";")));
    format!("{signature}{}", String::from_iter(rows))
}

#[test]
fn every_form_of_one_table_reads_alike() {
    let rows = ["tags;n;result", r#"["a  b", "c|d"];1,500;2"#, "[];3;0"];
    let decoy = table(&["x;result", "8;9"]);
    let plain = table(&rows);
    let pasted = |gap: &str| rows.join("\r\n").replace(';', gap);
    let forms = [
        readme(&rows),
        format!("<html><body>{decoy}<h3><b>[입출력 예시]</b></h3>{plain}<h5>입출력 예 설명</h5>{decoy}"),
        format!("{decoy}<p>예제 입출력</p>{plain}"),
        plain.replace("<td>", "<td><code>").replace("</td>", "</code></td>"),
        readme(&["tags;n;return", "[<q>a  b</q>,<br><q>c|d</q>];1500;2", "[];3;0"]),
        readme(&["no;tags;n;answer;설명", "예1;['a  b', “c|d”,];1500;2;둘<sup>2</sup>", "예2;[];3;0;없음"]),
        readme(&["꼬리표(tags);개수(n);걸린 시간", rows[1], rows[2]]),
        readme(&["매개변수;값", r#"tags;["a  b", "c|d"]"#, "n;1500", "출력;2"])
            + &table(&["매개변수;값", "tags;[]", "n;3", "출력;0"]),
        "tags\t[\"a  b\", \"c|d\"]\t[]\nn\t1500\t3\nresult\t2\t0\n".to_owned(),
        pasted("\t"),
        pasted("    "),
        pasted(" "),
        pasted(" | "),
        format!("제한사항\nn은 자연수입니다.\n입출력 예\n{}\n입출력 예 설명\nx\tresult\n8\t9", pasted("\t")),
        "tags\tn\tresult\n[\"a  b\",\n\"c|d\"]\t1500\t2\n\n[]\t3\t0\n".to_owned(),
        "<p>구슬</p>\n\n## 입출력 예\n\n| tags | n | result |\n|:--|--|--|\n| `[\"a  b\", \"c\\|d\"]` | 1500 | 2 |\n| [] | 3 | 0 |\n".to_owned(),
    ];
    for form in forms {
        let wanted = r#"solution(tags: string[], n: int) -> int / ["a  b", "c|d"];1500;2 / [];3;0"#;
        assert_eq!(read(&form, None), wanted, "{form}");
    }
}

#[test]
fn the_table_alone_gives_types_that_hold_its_cells() {
    for (rows, wanted) in [
        (
            &["s;result", "a+b c;True"][..],
            r#"(s: string) -> bool / "a+b c";true"#,
        ),
        (
            &["s;result", "0110;5", "11;2.5"],
            r#"(s: string) -> double / "0110";5.0 / "11";2.5"#,
        ),
        (
            &["s;result", "[](){};1", "[];3000000000"],
            r#"(s: string) -> long / "[](){}";1 / "[]";3000000000"#,
        ),
        (
            &["result;answer", "[[1],[]];[]"],
            "(result: int[][]) -> int[] / [[1], []];[]",
        ),
    ] {
        assert_eq!(read(&readme(rows), None), format!("solution{wanted}"));
    }
    let labelled = "<h3>입출력 예제</h3><p>입력: [<br>4,<br>5]<br>출력: 9</p>";
    assert_eq!(
        read(labelled, None),
        "solution(arg1: int[]) -> int / [4, 5];9"
    );
}

#[test]
fn a_declaration_gives_the_order_and_the_types() {
    let statement = readme(&["sizes;n;result", "[4];2;11"]);
    for (name, source, wanted) in [
        (
            "a.py",
            "def solution(N, Sizes, memo={}): pass",
            "(n: int, sizes: int[]) -> int / 2;[4];11",
        ),
        (
            "a.py",
            "def solution(a, b): return str(b)",
            r#"(sizes: int[], n: int) -> string / [4];2;"11""#,
        ),
        (
            "a.cpp",
            "using ll = long long;\nll solution(ll a, vector<int> b) {}",
            "(n: long, sizes: int[]) -> long / 2;[4];11",
        ),
        (
            "a.java",
            "class Solution { String solution(long[] s, int n) {} }",
            r#"(sizes: long[], n: int) -> string / [4];2;"11""#,
        ),
        (
            "a.go",
            "func solution(sizes string) int {}",
            "(sizes: int[], n: int) -> int / [4];2;11",
        ),
    ] {
        assert_eq!(
            read(&statement, Some((name, source))),
            format!("solution{wanted}")
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    let with = |row| readme(&["a;result", "[1];1", row]);
    for (statement, wanted) in [
        (
            with("[1, 2;1"),
            "s:8: example 2: column `a`: an array is not closed",
        ),
        (
            with("[1, x];1"),
            "s:8: example 2: column `a`: expected int, found `x`",
        ),
        (with("[1, ..., 9];1"), "cut short"),
        (with("[1,200, 3,400];1"), "may separate thousands"),
        (with("[1];2<sup>3</sup>"), "formatting hides"),
        (
            with("[1]"),
            "the row has 1 cell, and the table has 2 headings",
        ),
        (
            readme(&["a;result", "\"1<em>2</em>3\";6"]),
            "formatting hides",
        ),
        (
            readme(&["1;2", "3;4"]),
            "s:6: the table's first row must name the columns",
        ),
        (
            "a\tresult\n1\t2\n3\n4\t5\n".to_owned(),
            "s:3: example 2: the row has 1 cell",
        ),
        (
            format!(
                "<h5>입출력 예</h5><p>없음</p><h5>입출력 예 설명</h5>{}",
                table(&["a;result", "1;2"])
            ),
            "not in a table",
        ),
        (
            table(&["a;result", "1;2"]) + &table(&["b;result", "1;2"]),
            "several tables",
        ),
        (String::new(), "s: found no table"),
    ] {
        let errors = read(&statement, None);
        assert!(errors.contains(wanted), "{statement}\n{errors}");
    }
    let errors = read("a\tb\n1\t2\n", Some(("a.py", "def solution(a, b): pass")));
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

#[test]
fn one_students_declaration_does_not_change_the_problem_for_the_class() {
    let desk = Desk::new();
    desk.put("s.md", readme(&["b;a;result", "2;7;5"]));
    desk.put("class/1.py", "def solution(b, a):\n    return a - b\n");
    desk.put("class/2.py", "def solution(a, b):\n    return str(a - b)\n");
    desk.put("class/3.py", "def solution(a, b):\n    return a - b\n");
    desk.put("class/4.py", "def solution(a):\n    return 5\n");
    let ran = desk.run("grade class -p s.md --format json");
    assert_eq!(
        ran.json()["problem"]["signature"],
        "solution(a: int, b: int) -> int"
    );
    let scores = ran.json()["contestants"].as_array().unwrap().clone();
    let passed = (0..scores.len()).filter(|&it| ran.column(it, "verdict") == ["pass"]);
    assert_eq!(passed.count(), 1, "{}", ran.out);
}
