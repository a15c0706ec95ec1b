use lockjudge::load;

use crate::support::{Desk, KEY, LOCK, contents, faults, names};

const SAMPLE: &str = "000/100/011 111/110/101 true";

fn object(extra: &str) -> String {
    format!(r#"{{"key": {KEY}, "lock": {LOCK}, "expected": true{extra}}}"#)
}

#[test]
fn every_form_is_found_in_natural_order_and_litter_is_not() {
    let desk = Desk::new();
    desk.put("10.json", object(""));
    desk.put("2.IN", format!("{KEY}\n{LOCK}\n"));
    desk.put("2.ans", "True\r\n");
    desk.put(
        "a/list.json",
        format!("[{},\n{}]", object(""), object(r#", "name": "second""#)),
    );
    desk.put(
        "a/more.jsonl",
        format!("{}\n\n{}\n", object(""), object("")),
    );
    desk.put("b/key.txt", "000\n100\n011\n");
    desk.put("b/Lock.txt", LOCK);
    desk.put("b/expected.txt", "1");
    desk.put("c.txt", format!("key\tlock\tresult\n{KEY}\t{LOCK}\ttrue\n"));
    for litter in [
        ".DS_Store",
        "._10.json",
        "__MACOSX/x.json",
        "10.json~",
        "~$c.xlsx",
        "#c.csv#",
        ".git/x.json",
        "Thumbs.db",
        "c.xlsx",
        "a.out",
    ] {
        desk.put(litter, b"\0\x01junk");
    }
    desk.put("results.csv", "\u{feff}contestant,test,case\n");
    desk.put(
        "README.txt",
        format!("key, lock, expected\nThe sample is {KEY} on {LOCK}.\n"),
    );
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path(), desk.path().join("a/loop")).unwrap();
    let suite = load([desk.path()]);
    assert_eq!(faults(&suite), [""; 0]);
    assert_eq!(
        names(&suite),
        [
            "2",
            "10",
            "a/list.json:1",
            "second",
            "a/more.jsonl:1",
            "a/more.jsonl:3",
            "b",
            "c.txt:2"
        ]
    );
    assert_eq!(contents(&suite), [SAMPLE; 8]);
}

fn input(text: &str) -> lockjudge::Suite {
    let desk = Desk::new();
    desk.put("x.out", "true");
    load([desk.put("x.in", text)])
}

#[test]
fn in_files_take_each_layout() {
    for text in [
        "3\n0 0 0\n1 0 0\n0 1 1\n3\n1 1 1\n1 1 0\n1 0 1\n",
        "000\r\n100\r\n011\r\n\r\n111\r\n110\r\n101",
        "000\n100\n011\n3\n111\n110\n101",
        "\u{feff}3\n\n000\n\n100\n\n011\n\n3\n\n111\n\n110\n\n101\n",
        "000/100/011 111/110/101",
        "3\n000/100/011\n111/110/101\n",
        &format!("{KEY}, {LOCK}"),
        &format!("3\n{KEY}\n3\n{LOCK}").replace("], ", "],\n"),
    ] {
        assert_eq!(
            contents(&input(text)),
            [SAMPLE],
            "{text:?}: {:?}",
            faults(&input(text))
        );
    }
}

#[test]
fn a_side_that_looks_like_a_row_is_told_apart() {
    let sides = |text: &str| {
        input(text)
            .iter()
            .map(|case| (case.puzzle().key().side(), case.puzzle().lock().side()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        sides(&format!(
            "10\n{}11\n{}",
            "1010101010\n".repeat(10),
            "11111111111\n".repeat(11)
        )),
        [(10, 11)]
    );
    assert_eq!(sides("10\n11\n11\n10\n"), [(2, 2)]);
    assert_eq!(sides("1\n1\n1\n0\n"), [(1, 1)]);
}

#[test]
fn a_broken_in_file_gets_its_line() {
    for (text, fault) in [
        (
            "3\n000\n100\n011\n3\n111\n1101\n101\n",
            "7: lock: row 2 has 4 cells, expected 3",
        ),
        (
            "000\n120\n011\n\n111\n110\n101\n",
            "2: key: row 2, cell 2 is `2`, expected 0 or 1",
        ),
        (
            "000\n100\n\n111\n110\n101\n111\n",
            "1: key: the grid is not square: 2 rows of 3 cells",
        ),
        ("000/100/011\n", "1: lock: the grid is missing"),
        (
            "4\n000/100/011\n111/110/101",
            "2: key: its side is given as 4, but is 3",
        ),
        (
            "000/100/011\n111/110/101\ntrue",
            "3: `true` follows the lock",
        ),
        ("", "1: key: the grid is missing"),
    ] {
        assert_eq!(faults(&input(text)), [fault]);
    }
}

#[test]
fn broken_twins_and_strays_are_named() {
    let desk = Desk::new();
    for name in ["1", "2", "3", "4"] {
        desk.put(&format!("{name}.in"), format!("{KEY}\n{LOCK}\n"));
    }
    for (name, text) in [
        ("1.out", ""),
        ("2.out", "perhaps"),
        ("3.out", "true"),
        ("3.ans", "false"),
        ("5.out", "true"),
        ("6/key.txt", KEY),
        ("7.xlsx", "PK"),
    ] {
        desk.put(name, text);
    }
    let suite = load([desk.path()]);
    assert_eq!(contents(&suite), [SAMPLE.replace("true", "?")]);
    let expected = [
        ("1.out", "empty"),
        ("2.out", "`perhaps`"),
        ("3.out", "twice"),
        ("5.out", "no .in"),
        ("6", "lock.txt is missing"),
        ("7.xlsx", "save it as CSV"),
    ];
    assert_eq!(suite.invalid().len(), expected.len());
    for (invalid, (file, cause)) in suite.invalid().iter().zip(expected) {
        assert!(
            invalid.source().ends_with(file) && invalid.message().contains(cause),
            "{invalid}"
        );
    }
}

#[test]
fn json_is_taken_as_people_type_it() {
    for text in [
        format!(
            "// mine\n{{'KEY': {KEY},\u{a0}lock: {LOCK}, 'result': True, /* it's */ 'note': 'it\\'s \"ok\"',}}"
        ),
        r#"[{"열쇠": "000/100/011", "자물쇠": ["111", "110", "101",], "정답": "TRUE"},]"#
            .to_owned(),
        format!(r#"{{"cases": [{}]}}"#, object(r#", "meta": {"by": ["x"]}"#)),
    ] {
        let suite = load([Desk::new().put("x.json", &text)]);
        assert_eq!(
            (contents(&suite), faults(&suite)),
            (vec![SAMPLE.to_owned()], vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_bad_json_case_costs_only_itself() {
    let deep = format!(r#"{{"key": {}, "lock": 1}}"#, "[".repeat(100_000));
    for (bad, cause) in [
        (
            r#"{"key": [[0,1],[1]], "lock": [[1]]}"#,
            "key: row 2 has 1 cell, expected 2",
        ),
        (r#"{"key": [[0]]}"#, "no \"lock\""),
        (
            r#"{"key": [[0]], "lock": [[1]], "key": [[1]]}"#,
            "given twice",
        ),
        (
            r#"{"key": [[0]], "lock": [[1]], "expected": 2}"#,
            "not an answer",
        ),
        (r#"{"key": [[0]], "lock": [[1"#, "not valid JSON"),
        (r#"{"key": [[0]], "lock":"#, "not valid JSON"),
        (r#"{"key": "0"#, "not valid JSON"),
        (&deep, "not valid JSON"),
        ("7", "expected an object"),
    ] {
        for (name, text) in [
            ("x.jsonl", format!("{0}\n{bad}\n{0}\n", object(""))),
            ("x.json", format!("[{0},\n{bad},\n{0}]", object(""))),
        ] {
            let suite = load([Desk::new().put(name, text)]);
            let faults = faults(&suite);
            assert_eq!(contents(&suite), [SAMPLE; 2], "{cause}");
            assert!(
                faults.len() == 1 && faults[0].starts_with("2: ") && faults[0].contains(cause),
                "{faults:?}"
            );
        }
    }
}

#[test]
fn nothing_that_was_meant_as_a_case_or_an_answer_is_dropped_in_silence() {
    let desk = Desk::new();
    desk.put("1.in.txt", format!("{KEY}\n{LOCK}\n"));
    desk.put("2.txt", format!("키,락,답\n{KEY},{LOCK},false\n"));
    desk.put("3.json", object("").replace("expected", "output"));
    for (name, text) in [("key", KEY), ("lock", LOCK), ("answer", "true")] {
        desk.put(&format!("4/{name}.txt"), text);
    }
    desk.put("5.jsonl", "{\"a\":[\n".repeat(20_000));
    let suite = load([desk.path()]);
    assert_eq!(
        contents(&suite),
        [SAMPLE.replace("true", "?"), SAMPLE.to_owned()]
    );
    assert_eq!(suite.invalid().len(), 2 + 20_000);
    assert!(suite.warnings()[0].contains("ignored: `output`"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_a_broken_one_is_reported() {
    use std::os::unix::fs::symlink;
    let desk = Desk::new();
    let row = format!("{KEY},{LOCK},true\n");
    desk.put("top/set/own.csv", &row);
    desk.put("elsewhere/far.csv", &row);
    let set = desk.path().join("top/set");
    symlink("../../elsewhere", set.join("linked")).unwrap();
    symlink("..", set.join("up")).unwrap();
    symlink("nowhere", set.join("gone.csv")).unwrap();
    symlink("nowhere", set.join(".#own.csv")).unwrap();
    let suite = load([set]);
    assert_eq!(names(&suite), ["linked/far.csv:1", "own.csv:1"]);
    assert_eq!(
        faults(&suite),
        ["0: cannot be read: No such file or directory"]
    );
    assert!(
        matches!(suite.warnings(), [only] if only.contains("set/up: passed over: it links back"))
    );
}
