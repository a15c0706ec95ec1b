use crate::function::definition::Definition;
use crate::function::load::{GivenCases, read_text};
use crate::results::Input;
use crate::support::dice::Dice;
use crate::support::locale::Locale;

const TEXTS: &str = "solution(s: string) -> string";
const NUMBERS: &str = "solution(a: long, b: int[]) -> long";

fn given(signature: &str, name: &str, text: &str) -> GivenCases {
    let definition = Definition::bare(String::new(), signature.parse().unwrap(), "p".as_ref());
    let mut given = GivenCases::default();
    read_text(text, name.as_ref(), name.into(), &definition, &mut given);
    given
}

/// Writes each case as its line, arguments and answer, and each invalid row as its line and `!`.
fn read(signature: &str, name: &str, text: &str) -> Vec<String> {
    let given = given(signature, name, text);
    let cases = given.cases.iter().map(|case| {
        let answer = case.stated.as_ref().map_or("?", |answer| answer.json());
        let arguments = case.arguments.arguments().join(" ");
        (case.line, format!(" {arguments} {answer}"))
    });
    let invalid = given.invalid.iter().map(|it| (it.line, "!".to_owned()));
    let mut all: Vec<_> = cases.chain(invalid).collect();
    all.sort();
    let shown = |(line, text): (Option<u64>, String)| format!("{}{text}", line.unwrap());
    all.into_iter().map(shown).collect()
}

fn warnings(signature: &str, text: &str) -> String {
    let warnings = given(signature, "a.csv", text).warnings;
    Vec::from_iter(warnings.iter().map(|it| it.text(Locale::English))).join("\n")
}

#[test]
fn spaces_are_padding_where_the_header_has_them_and_else_get_a_warning() {
    let padded = "s, expected\nabc, ABC\nx,   \" X, Y\"\n";
    assert_eq!(
        read(TEXTS, "a.csv", padded),
        [r#"2 "abc" "ABC""#, r#"3 "x" " X, Y""#]
    );
    assert_eq!(warnings(TEXTS, padded), "");
    let plain = "s,expected\nabc, ABC\n";
    assert_eq!(read(TEXTS, "a.csv", plain), [r#"2 "abc" " ABC""#]);
    assert!(warnings(TEXTS, plain).contains("line 2: the spaces around ` ABC`"));
}

#[test]
fn no_case_is_dropped_above_a_row_that_spells_a_name() {
    let cases = read("solution(s: string) -> int", "a.csv", "abc\nxy\ns\nq\n");
    assert_eq!(
        cases,
        [r#"1 "abc" ?"#, r#"2 "xy" ?"#, r#"3 "s" ?"#, r#"4 "q" ?"#]
    );
    let cases = read(TEXTS, "a.csv", "abc,ABC\nresult,RESULT\n");
    assert_eq!(cases, [r#"1 "abc" "ABC""#, r#"2 "result" "RESULT""#]);
}

#[test]
fn a_title_is_passed_over_with_a_warning() {
    let text = "Week 3, part 2\n\nB;A;result\n[1];2;3\n";
    assert_eq!(read(NUMBERS, "a.csv", text), ["4 2 [1] 3"]);
    assert!(warnings(NUMBERS, text).contains("line 1 was taken as a title"));
}

#[test]
fn a_header_of_other_words_is_no_case() {
    for header in ["input,output", "In 1,Out", "입력,출력", "word,answer"] {
        let text = format!("{header}\nabc,ABC\n{header}\n");
        assert_eq!(read(TEXTS, "a.csv", &text), [r#"2 "abc" "ABC""#]);
        assert!(warnings(TEXTS, &text).contains("taken by position"));
    }
    assert!(warnings(TEXTS, "word,upper\n").contains("line 1 is read as a case"));
}

#[test]
fn a_bad_first_row_is_no_header() {
    assert_eq!(
        read(NUMBERS, "a.csv", "1,[x],2\n3,[4],5\n"),
        ["1!", "2 3 [4] 5"]
    );
}

#[test]
fn a_later_header_orders_the_rows_below_it() {
    let text = "a,b,expected\n1,[2],3\n\u{feff}expected,b,a\n4,[5],6\n";
    assert_eq!(read(NUMBERS, "a.csv", text), ["2 1 [2] 3", "4 6 [5] 4"]);
    assert_eq!(
        read("solution(n: int) -> int", "a.csv", "n\n1\nn\n2\n"),
        ["2 1 ?", "4 2 ?"]
    );
    assert_eq!(
        read(TEXTS, "a.csv", "s\ns\n\"\"\"s\"\"\"\n\"\"\n"),
        ["2!", r#"3 "s" ?"#, r#"4 "" ?"#]
    );
}

#[test]
fn a_rounded_number_is_refused_and_a_long_one_keeps_its_digits() {
    let text = "a,expected\n1,1.23457E+11\n1.23457E+11,x\n1.23457e+11,x\n12345678901234567.0,a+1\n1e9,\"\"\"1E+9\"\"\"\n";
    assert_eq!(
        read("solution(a: long) -> string", "a.csv", text),
        [
            "2!",
            "3!",
            "4!",
            r#"5 12345678901234567 "a+1""#,
            r#"6 1000000000 "1E+9""#
        ]
    );
    let doubles = read(
        "solution(x: double) -> double",
        "a.csv",
        "1e+16,1.23457E+11\n1e+16,0.5\n",
    );
    assert_eq!(doubles, ["1!", "2 1e16 0.5"]);
}

#[test]
fn a_row_that_may_have_lost_a_cell_is_refused() {
    let text = "a,b,expected,weight\n1,[2],3\n1,[2],3,\n1,[2],3,4,5\n1\n";
    assert_eq!(
        read(NUMBERS, "a.csv", text),
        ["2!", "3 1 [2] 3", "4!", "5!"]
    );
    let text = "a,b,expected,family\n1,[2],3\n1,[2]\n";
    assert_eq!(read(NUMBERS, "a.csv", text), ["2 1 [2] 3", "3 1 [2] ?"]);
    assert_eq!(
        read(TEXTS, "a.csv", "s,expected,family\nABC,edge\n"),
        ["2!"]
    );
}

#[test]
fn tabs_take_json_strings_as_pasted_and_as_a_spreadsheet_quotes_them() {
    let text = "s\texpected\n\"a\\\\b\"\t\"[]\"\n\"a\\\"b\"\t\"\"\"c\"\"\"\n";
    assert_eq!(
        read(TEXTS, "a.tsv", text),
        [r#"2 "a\\b" "[]""#, r#"3 "a\"b" "c""#]
    );
}

#[test]
fn a_row_reads_the_same_whatever_rows_stand_beside_it() {
    let cells = [
        "abc",
        "",
        "\"[]\"",
        "\"a\\\\b\"",
        "\"\"\"x\"\"\"",
        "\"a,b\"",
        "\"open",
        "name",
        " x",
        "1E+5",
        "a;b",
        "a,b",
    ];
    for seed in 0..300 {
        let mut dice = Dice::new(seed, 0);
        let (name, delimiter) = [("a.csv", ","), ("a.tsv", "\t")][dice.below(2)];
        let mut row = || ["k", cells[dice.below(cells.len())]].join(delimiter);
        let rows: Vec<String> = (0..5).map(|_| row()).collect();
        let table = |rows: &[String]| {
            let text = format!("s{delimiter}expected\n{}\n", rows.join("\n"));
            Vec::from_iter(read(TEXTS, name, &text).iter().map(|it| it[1..].to_owned()))
        };
        let alone: Vec<String> = rows.chunks(1).flat_map(table).collect();
        assert_eq!(table(&rows), alone, "{rows:?}");
    }
}
