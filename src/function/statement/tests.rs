use std::path::Path;

use super::{Statement, StatementWarning, check, parse};
use crate::language::{Language, Submission};
use crate::results::Ambiguity;
use crate::support::dice::Dice;
use crate::support::locale::{Locale, Worded};

/// Writes rows as HTML, the first on line 2. A semicolon separates cells.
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

fn statement(text: &str) -> Statement {
    parse(text, Path::new("s")).unwrap()
}

fn shown(statement: &Statement) -> String {
    let examples = statement.examples.iter();
    let examples = examples.map(|it| format!(" / {};{}", it.arguments.join(";"), it.expected));
    let invalid = statement.invalid(Path::new("s"));
    let errors = invalid.iter().map(|it| format!(" ! {it}"));
    statement.signature.to_string() + &String::from_iter(examples.chain(errors))
}

/// Returns the signature, each example and each bad row, or else why the statement is refused.
fn read(text: &str) -> String {
    match parse(text, Path::new("s")) {
        Ok(statement) => shown(&statement),
        Err(error) => error.in_file(Path::new("s")).to_string(),
    }
}

fn forms_of_one_table() -> Vec<String> {
    let rows = ["tags;n;result", r#"["a  b", "c|d"];1,500;2"#, "[];3;0"];
    let decoy = table(&["x;result", "8;9"]);
    let plain = table(&rows);
    let pasted = |gap: &str| rows.join("\r\n").replace(';', gap);
    vec![
        readme(&rows),
        format!("<html><body>{decoy}<h3><b>[입출력 예시]</b></h3>{plain}<h5>입출력 예 설명</h5>{decoy}"),
        format!("{decoy}<p>예제 입출력</p>{plain}"),
        plain.replace("<td>", "<td><code>").replace("</td>", "</code></td>"),
        plain.replace("</td>", "").replace("</tr>", ""),
        readme(&["tags;n;return", "[<q>a  b</q>,<br><q>c|d</q>];15e2;2", "[];3;0"]),
        readme(&["no;tags;n;answer;설명", "예1;['a  b', “c|d”,];1500;2;둘<sup>2</sup>", "예2;[];3;0;없음"]),
        readme(&["꼬리표(tags);개수(n);걸린 시간", rows[1], rows[2]]),
        readme(&[rows[0], rows[1], rows[0], rows[2]]),
        readme(&[rows[0], rows[1], "N;tags;return", "3;[];0"]),
        readme(&rows[..2]) + &table(&["n;tags;result", "3;[];0"]),
        readme(&["매개변수;값", r#"tags;["a  b", "c|d"]"#, "n;1500", "출력;2"])
            + &table(&["매개변수;값", "tags;[]", "n;3", "출력;0"]),
        "tags\t[\"a  b\", \"c|d\"]\t[]\nn\t1500\t3\nresult\t2\t0\n".to_owned(),
        pasted("\t"),
        pasted("    "),
        "tags\tn\tresult\tby\n\"[\"\"a  b\"\", \"\"c|d\"\"]\"\t1500\t2\tme\n[]\t3\t0\tyou\n".to_owned(),
        pasted(" "),
        pasted(" ").replace("result", "reslut"),
        pasted(" | "),
        format!("제한사항\nn은 자연수입니다.\n입출력 예\n{}\n입출력 예 설명\nx\tresult\n8\t9", pasted("\t")),
        "tags\tn\tresult\n[\"a  b\",\n\"c|d\"]\t1500\t2\n\n[]\t3\t0\n".to_owned(),
        "<p>구슬</p>\n\n## 입출력 예\n\n| tags | n | result |\n|:--|--|--|\n| `[\"a  b\", \"c\\|d\"]` | 1500 | 2 |\n| [] | 3 | 0 |\n".to_owned(),
    ]
}

#[test]
fn every_form_of_one_table_reads_alike() {
    for form in forms_of_one_table() {
        let wanted = r#"solution(tags: string[], n: int) -> int / ["a  b", "c|d"];1500;2 / [];3;0"#;
        assert_eq!(read(&form), wanted, "{form}");
    }
}

#[test]
fn the_examples_give_types_that_hold_them() {
    for (rows, wanted) in [
        (
            &["s;result", "a+b c;True"][..],
            r#"(s: string) -> bool / "a+b c";true"#,
        ),
        (
            &["s;result", "1 2;1S2D"],
            r#"(s: string) -> string / "1 2";"1S2D""#,
        ),
        (
            &["s;result", "0110;5", "11;2.5"],
            r#"(s: string) -> double / "0110";5.0 / "11";2.5"#,
        ),
        (
            &["s;result", "a;1", "b;1", "7;1"],
            r#"(s: string) -> int / "a";1 / "b";1 / "7";1"#,
        ),
        (
            &["s;result", "[](){};1", "[];3000000000"],
            r#"(s: string) -> long / "[](){}";1 / "[]";3000000000"#,
        ),
        (
            &["result;answer", "[[1],[]];[]"],
            "(result: int[][]) -> int[] / [[1], []];[]",
        ),
        (
            &["a;result", "[];1", "[];2", "[[true]];3"],
            "(a: bool[][]) -> int / [];1 / [];2 / [[true]];3",
        ),
    ] {
        assert_eq!(read(&readme(rows)), format!("solution{wanted}"));
    }
    let labelled = "<h3>입출력 예제</h3><p>입력: [<br>4,<br>5]<br>출력: 9</p>";
    assert_eq!(read(labelled), "solution(arg1: int[]) -> int / [4, 5];9");
}

#[test]
fn one_bad_row_costs_only_itself_wherever_it_is() {
    let good = ["[1];\"a\";1", "[2];\"b\";2"];
    for (bad, cause) in [
        ("[1, 2;\"c\";3", "column `a`: an array is not closed"),
        ("[1, x];\"c\";3", "column `a`: expected int, found `x`"),
        ("[\"x\", 1];\"c\";3", "both strings and other values"),
        ("[[3]];\"c\";3", "expected int[], found `[[3]]`"),
        ("[1, ..., 9];\"c\";3", "cut short"),
        ("[1,200, 3,400];\"c\";3", "may separate thousands"),
        ("[3];\"c;3", "column `s`: a string is not closed"),
        ("[3];c\";3", "a quote without its pair"),
        ("[3];[\"c\"];3", "expected string"),
        ("[3];\"c\";10 (5+5)", "expected int, found `10 (5+5)`"),
        ("[3];\"c\";N/A", "expected int"),
        ("[3];\"c\";\"3\"", "expected int"),
        ("[3];\"c\";03", "expected int"),
        ("[3];\"c\";99999999999999999999", "expected int"),
        ("[3];\"c\";1.23457E+11", "rounded by a spreadsheet"),
        (
            "[3];\"c\"",
            "the row has 2 cells, and the table has 3 headings",
        ),
        ("[3];\"c\";3;4", "the row has 4 cells"),
    ] {
        for place in 0..=good.len() {
            let mut rows = vec!["a;s;result", good[0], good[1]];
            rows.insert(place + 1, bad);
            for text in [
                table(&rows),
                format!("\n{}", rows.join("\n").replace(';', "\t")),
            ] {
                let found = read(&text);
                let start = format!(
                    r#"solution(a: int[], s: string) -> int / [1];"a";1 / [2];"b";2 ! s:{}: example {}: "#,
                    place + 3,
                    place + 1
                );
                assert!(
                    found.starts_with(&start) && found.contains(cause),
                    "{text}\n{found}"
                );
            }
        }
    }
}

#[test]
fn a_short_row_neither_ends_the_table_nor_hides_its_numbering() {
    let found = read("s\tresult\nab\t1\ncd\nef\t3\n");
    assert!(found.contains(r#""ef";3 ! s:3: example 2"#), "{found}");
    let found = read(&table(&["no;n;result", "1;5", "2;6;7", "3;8;9"]));
    assert!(
        found.starts_with("solution(n: int) -> int / 6;7 / 8;9 !"),
        "{found}"
    );
}

#[test]
fn a_file_that_is_cut_anywhere_in_a_row_gives_no_wrong_example() {
    let html = table(&["a;result", "1;3", "100;300"]);
    let markdown = "| a | result |\n|--|--|\n| 1 | 3 |\n| 100 | 300 |\n";
    for text in [html.as_str(), markdown] {
        let start = text.find("100").unwrap();
        for end in start..=text.find("300").unwrap() + 3 {
            let found = read(&text[..end]);
            let is_lost_whole = text == markdown && end == start;
            let wanted = "solution(a: int) -> int / 1;3 ! s:4: example 2: the ";
            assert!(is_lost_whole || found.starts_with(wanted), "{end}: {found}");
        }
    }
    let found = read(html.strip_suffix("</table>\n").unwrap());
    assert!(
        found.contains("100;300 ! s:4: example 3: the file ends"),
        "{found}"
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_cause() {
    for (text, wanted) in [
        (
            table(&["a;result", "1;2<sup>3</sup>"]),
            "s:3: example 1: column `result`: the page's formatting",
        ),
        (
            table(&["a;result", "\"1<em>2</em>3\";6"]),
            "formatting hides",
        ),
        (
            table(&["a;result", "[[\"a\",1]];6"]),
            "both strings and other values",
        ),
        (
            table(&["1;2", "3;4"]),
            "s:2: the table's first row must name the columns",
        ),
        (
            table(&["a;result", "1;2", "one;2"]),
            "s:4: column `a` has both `1` and `one`",
        ),
        (
            table(&["a;result", "[1];2", "1;2"]),
            "s:4: column `a` has both",
        ),
        (
            table(&["이름;값", "n;1;2", "출력;3"]),
            "s:3: the row has 3 cells",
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
        (
            format!("\n{}", "<div>".repeat(200_000)),
            "s:2: the HTML is nested more than 512",
        ),
    ] {
        let found = read(&text);
        assert!(found.contains(wanted), "{wanted}\n{found}");
    }
    let deep = "<div>".repeat(500) + &table(&["a;result", "1;2"]);
    assert_eq!(read(&deep), "solution(a: int) -> int / 1;2");
}

#[test]
fn errors_are_worded_in_korean_too() {
    let refusal = parse("a\tresult\n[1\t2\n", Path::new("s")).err().unwrap();
    let words = refusal.error.words(Locale::Korean);
    assert_eq!(words, "입출력 예 1: `a` 열: 배열이 닫히지 않았습니다");
}

#[test]
fn only_the_statements_own_words_make_bare_digits_a_string() {
    let with = |prose: &str| statement(&format!("<p>{prose}</p>{}", table(&["n;result", "4;11"])));
    let returns = |it: &Statement| it.signature.leeway.as_ref().unwrap().returns;
    assert_eq!(
        shown(&with("문자열 n이 주어질 때 뒤집은 문자열을 return 하세요.")),
        r#"solution(n: string) -> string / "4";"11""#
    );
    assert_eq!(
        returns(&with("n을 3진법으로 바꾼 값을 return 하세요.")),
        Some(Ambiguity::Digits)
    );
    assert_eq!(
        returns(&with("3진법 n을 10진법으로 바꾼 값을 return 하세요.")),
        None
    );
    assert_eq!(returns(&with("합을 return 하세요.")), None);
}

#[test]
fn a_last_column_that_may_be_a_parameter_gets_a_warning() {
    let heading = "b".to_owned();
    let warning = StatementWarning::LastColumnIsAnswer { heading };
    assert_eq!(statement("a\tb\n1\t2\n").warnings, [warning]);
}

#[test]
fn strings_that_may_be_a_spreadsheets_numbers_or_arrays_get_a_warning() {
    for first in ["0,5", "10 (5+5)", "\"[1, 2]\""] {
        let warnings = statement(&format!("a\tresult\n{first}\t2\n")).warnings;
        let (heading, first) = ("a".to_owned(), first.to_owned());
        assert_eq!(
            warnings,
            [StatementWarning::DoubtfulStrings { heading, first }]
        );
    }
}

#[test]
fn one_decimal_does_not_turn_whole_arguments_into_doubles_in_silence() {
    let with = |cell: &str| statement(&format!("n\tresult\n3\t6\n{cell}\t15\n"));
    assert_eq!(shown(&with("5.0")), "solution(n: int) -> int / 3;6 / 5;15");
    let (heading, kind) = ("n".to_owned(), "double".parse().unwrap());
    assert_eq!(
        with("5.5").warnings,
        [StatementWarning::FractionsAmongIntegers { heading, kind }]
    );
}

#[test]
fn a_reference_names_the_columns_that_have_no_name() {
    let mut statement = statement(&table(&["크기;n;result", "[4];2;11"]));
    let source = Ok("def solution(sizes, k): pass".to_owned());
    let reference = Submission::Source(Language::of("a.py").unwrap(), source);
    statement.fit_to(&reference).unwrap();
    assert_eq!(Vec::from_iter(statement.signature.names()), ["sizes", "n"]);
}

#[test]
fn a_reference_gives_the_order_and_the_types() {
    for (name, source, wanted) in [
        (
            "a.py",
            "def solution(N, Sizes, memo={}): pass",
            "(n: int, sizes: int[]) -> int / 2;[4];11",
        ),
        (
            "a.py",
            "def solution(a, b) -> str: pass",
            r#"(sizes: int[], n: int) -> string / [4];2;"11""#,
        ),
        (
            "a.cpp",
            "using ll = long long;\nll solution(ll a, vector<int> b) {}",
            "(n: long, sizes: int[]) -> long / 2;[4];11",
        ),
        (
            "a.java",
            "class Solution { double solution(long[] s, String n) {} }",
            r#"(sizes: long[], n: string) -> double / [4];"2";11.0"#,
        ),
        (
            "a.go",
            "func solution(sizes string) int {}",
            "(sizes: int[], n: int) -> int / [4];2;11",
        ),
    ] {
        let mut statement = statement(&table(&["sizes;n;result", "[4];2;11"]));
        let reference = Submission::Source(Language::of(name).unwrap(), Ok(source.to_owned()));
        statement.fit_to(&reference).unwrap();
        assert_eq!(shown(&statement), format!("solution{wanted}"));
    }
}

#[test]
fn a_damaged_statement_gives_sound_examples_or_an_error() {
    let pieces = [
        "", "\"", "[", "]", "\n", "\t", "|", " ", "<tr>", "<td>", "</table>", "result", "1e400",
    ];
    for (number, form) in (0..).zip(forms_of_one_table()) {
        let mut dice = Dice::new(1, number);
        for _ in 0..100 {
            let mut letters = Vec::from_iter(form.chars());
            for _ in 0..=dice.below(3) {
                let start = dice.below(letters.len());
                let end = letters.len().min(start + dice.below(4));
                letters.splice(start..end, pieces[dice.below(pieces.len())].chars());
            }
            check(&String::from_iter(letters));
        }
    }
}
