//! From a course's export to its gradebook.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::sample_classes::{desk_with, python};
use crate::support::Desk;

/// A file passes all three cases, or two if its name holds `weak`.
fn class(names: &[&str]) -> Desk {
    let desk = desk_with(&[]);
    for name in names {
        let body = if name.contains("weak") {
            "return True"
        } else {
            ""
        };
        desk.put(&format!("class/{name}"), python("", body));
    }
    desk
}

fn cells(desk: &Desk) -> Vec<Vec<String>> {
    let text = desk.read("book.csv");
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(str::to_owned).collect())
        .collect()
}

/// Gives each row's id, name, grade and status.
fn book(desk: &Desk) -> Vec<String> {
    cells(desk).iter().map(|row| row[..4].join("|")).collect()
}

/// Grades the class, and checks that `report` makes the same gradebook from results saved without the options.
fn graded(desk: &Desk, options: &str) -> Vec<String> {
    desk.run("grade class -c cases.csv -o saved.json");
    let again = desk.run(&format!(
        "report saved.json --gradebook again.csv {options}"
    ));
    let ran = desk.run(&format!(
        "grade class -c cases.csv --gradebook book.csv {options}"
    ));
    assert!(
        ran.status < 2 && again.status < 2,
        "{}{}",
        ran.err,
        again.err
    );
    assert_eq!(desk.read("book.csv"), desk.read("again.csv"));
    book(desk)
}

#[test]
fn the_policy_chooses_among_resubmissions() {
    let desk = class(&[
        "a_101_9001_x.py",
        "a_LATE_101_9011_weak.py",
        "b_102_9002_weak.py",
        "b_LATE_102_9012_x.py",
        "c_103_9003_weak.py",
        "c_LATE_103_9013_x.pdf",
        "d_104_9004_x.hwp",
    ]);
    let grades = |options| {
        let rows = graded(&desk, options);
        assert_eq!(rows[2..], ["103|c||review", "104|d||review"]);
        [0, 1].map(|row| rows[row].split('|').nth(2).unwrap().to_owned())
    };
    assert_eq!(grades(""), ["100", "100"]);
    assert_eq!(grades("--keep latest --points 10"), ["6.67", "10"]);
    assert_eq!(grades("--late-penalty 50"), ["100", "66.67"]);
    assert_eq!(grades("--late-penalty 50 --all-or-nothing"), ["100", "50"]);
}

#[test]
fn people_are_never_merged_or_guessed() {
    let desk = class(&[
        "20240301_과제/0230001_학생가/a.py",
        "20240301_과제/학생나.py",
        "20240301_과제/\u{1112}\u{1161}\u{11a8}생다.py",
        "20240301_과제/학생마-0230005.py",
        "20240301_과제/0230009 외부인.py",
    ]);
    let roster = "명단\n번호;학번;이름\n1;230001;학생가\n2;0230002;학생나\n3;0230003;학생나\n4;0230004;학생다\n5;0230005;학생라\n6;0230006;학생마\n7;0230007;=1+1\n";
    desk.put("roster.csv", encoding_rs::EUC_KR.encode(roster).0);
    assert_eq!(
        graded(&desk, "--roster roster.csv"),
        [
            "230001|학생가|100|graded",
            "0230002|학생나||review",
            "0230003|학생나||review",
            "0230004|학생다|100|graded",
            "0230005|학생라||review",
            "0230006|학생마||review",
            "0230007|'=1+1||missing",
            "0230009|외부인||review",
            "|학생나||review",
            "|학생마||review",
        ]
    );
}

#[test]
fn an_ambiguous_canvas_name_is_settled_or_said_aloud() {
    let desk = class(&["team_1_103_9003_a.py"]);
    assert_eq!(graded(&desk, ""), ["|team_1_103_9003_a.py||review"]);
    assert!(
        desk.run("grade class -c cases.csv")
            .err
            .contains("1 or 103")
    );
    desk.put("roster.csv", "id,name\n103,Team One\n");
    assert_eq!(
        graded(&desk, "--roster roster.csv"),
        ["103|Team One|100|graded"]
    );
    desk.put("class/x_101_9001_20230001_a.py", python("", ""));
    desk.put("class/LATE_anon_a1B2c_9002_a.py", python("", ""));
    desk.put("class/_104_9004_a.py", python("", ""));
    assert_eq!(
        graded(&desk, ""),
        [
            "a1B2c|anon|100|graded",
            "104||100|graded",
            "103|team_1|100|graded",
            "101|x|100|graded"
        ]
    );
}

#[test]
fn other_names_take_a_pattern() {
    let desk = class(&["hw_3_20230001_a.py", "hw_3_20230002_weak.py"]);
    assert_eq!(graded(&desk, "").len(), 2);
    assert!(
        desk.run("grade class -c cases.csv")
            .err
            .contains("--name-pattern")
    );
    assert_eq!(
        graded(&desk, r"--name-pattern ^hw_3_(?<id>\d+)_(?<name>\w+)"),
        ["20230001|a|100|graded", "20230002|weak|66.67|graded"]
    );
}

#[test]
fn a_sheet_is_filled_in_and_otherwise_left_as_it_is() {
    let desk = class(&[
        "a_101_9001_weak.py",
        "b_102_9002_x.py",
        "c_103_9003_x.py",
        "d_104_9004_x.pdf",
        "학생가_7_assignsubmission_file/weak.py",
    ]);
    desk.run("grade class -c cases.csv -o saved.json");
    let canvas = |a, b| {
        format!(
            "Student,ID,Section,HW (1),HW 2 (2)\r\n    Points Possible,,,5,10.00\r\n\"학생, \"\"가\"\"\",101,\"A\nB\",1,{a}\r\n\r\n=b,102,A,, {b}\r\nc,103,A,,EX\r\nd,104,A,,3\r\ne,105,A"
        )
    };
    let moodle = |grade| {
        format!(
            "식별자\t이름\t상태\t성적\t최고 성적\n\"참가자 7\"\t학생가\t\t\"{grade}\"\t20,00\n\"참가자 8\"\t학생가\t\t\t20,00\n"
        )
    };
    let spellings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for (before, after, column) in [
        (
            canvas("", "2"),
            canvas("6.67", "10").replace(", 10", ",10"),
            &["--column", "hw 2"][..],
        ),
        (moodle(""), moodle("13,33"), &[]),
    ] {
        for spell in spellings {
            desk.put("sheet.csv", spell(&before));
            let mut command =
                desk.command("report saved.json --roster sheet.csv --gradebook book.csv");
            let output = command.args(column).output().unwrap();
            let filled = std::fs::read(desk.path().join("book.csv"));
            assert_eq!(filled.ok(), Some(spell(&after)), "{output:?}");
        }
    }
    let above = desk.run("report saved.json --roster sheet.csv --gradebook book.csv --points 21");
    assert!(
        above.status == 2 && above.err.contains("maximum"),
        "{}",
        above.err
    );
}

#[test]
fn bad_input_stops_the_run_before_it_starts() {
    let desk = class(&["a_101_9001_x.py"]);
    let (plain, canvas) = ("id,name\n101,a\n", "Student,ID,Section,HW (1)\na,101,A,\n");
    for (roster, options, message) in [
        (
            "id,name\n101,a\n101,b\n",
            "",
            "line 3: the id `101` is repeated from line 2",
        ),
        ("id,name\n7,z\n", "", "matches nobody"),
        ("id,name\n2.02E+09,z\n", "", "rounded"),
        ("id,name\n101,\"a\n", "", "never closed"),
        ("101,a\n", "", "headings"),
        (canvas, "--gradebook book.csv", "--column: `HW (1)`"),
        (canvas, "--column ID", "no column `ID`"),
        (plain, "--gradebook roster.csv", "not be overwritten"),
        (plain, "-o roster.csv", "not be overwritten"),
        (plain, "--gradebook book.csv -o book.csv", "another output"),
        (plain, "--gradebook book.csv --shard 1/2", "shard"),
        (plain, "--name-pattern (?<id>zzz)", "finds no student"),
        (plain, "--name-pattern zzz", "needs a group"),
    ] {
        desk.put("roster.csv", roster);
        let ran = desk.run(&format!(
            "grade class -c cases.csv --roster roster.csv {options}"
        ));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(message),
            "{message}: {}",
            ran.err
        );
        assert_eq!(desk.read("roster.csv"), roster);
    }
}

#[test]
fn a_doubtful_result_gets_no_grade_and_is_named_last() {
    let desk = class(&["a_101_9001_x.py"]);
    let saved = desk.run("grade class -c cases.csv --format json").json();
    let changes: [fn(&mut Value); 4] = [
        |run| run["contestants"][0]["fails_fresh_cases"] = json!(true),
        |run| run["contestants"][0]["results"][0]["verdict"] = json!("judge_error"),
        |run| run["contestants"][0]["results"] = json!([]),
        |run| run["interrupted"] = json!(true),
    ];
    for change in changes {
        let mut run = saved.clone();
        change(&mut run);
        desk.put("saved.json", run.to_string());
        desk.put("book.csv", "");
        let table = desk.run("report saved.json --gradebook book.csv");
        assert_eq!(book(&desk), ["101|a||review"]);
        let json = desk.run("report saved.json --gradebook /dev/null --format json");
        assert!(json.json().is_object());
        for text in [table.out, json.err] {
            assert!(
                text.lines().last().unwrap().starts_with("  101 a"),
                "{text}"
            );
        }
    }
}

#[test]
fn an_unfinished_run_replaces_no_grades() {
    let desk = class(&["a_101_9001_x.py", "b_102_9002_weak.py"]);
    let outputs = "--gradebook book.csv -o scores.csv --feedback pages";
    let saved = desk
        .run(&format!("grade class -c cases.csv --format json {outputs}"))
        .json();
    let files = [
        "book.csv",
        "scores.csv",
        "pages/a_101_9001_x.py.md",
        "pages/b_102_9002_weak.py.md",
    ];
    let finished = files.map(|file| desk.read(file));
    let changes: [fn(&mut Value); 2] = [
        |run| run["contestants"][0]["results"][0]["verdict"] = json!("judge_error"),
        |run| {
            run["interrupted"] = json!(true);
            run["contestants"][0]["results"] = json!([]);
            run["contestants"][1]["name"] = json!("renamed.py");
        },
    ];
    for change in changes {
        let mut run = saved.clone();
        change(&mut run);
        desk.put("saved.json", run.to_string());
        let ran = desk.run(&format!("report saved.json {outputs}"));
        assert!(
            ran.err.contains("book.csv was not replaced") && ran.err.contains("earlier page"),
            "{}",
            ran.err
        );
        assert_eq!(files.map(|file| desk.read(file)), finished);
    }
}

#[test]
fn a_class_that_solved_another_problem_gets_no_gradebook() {
    for (source, grade) in [
        ("def solution(n):\n    return n\n", "|review"),
        ("def solution(a, b):\n    return a - b\n", "0|graded"),
    ] {
        let desk = desk_with(&[]);
        desk.put("class/a.py", source);
        desk.put("class/b.py", source);
        desk.put("class/broken.py", "def solution(n:");
        let ran = desk.run("grade class -c cases.csv --gradebook book.csv");
        assert!(ran.status == 2 && ran.err.contains(" -p"), "{}", ran.err);
        assert!(!desk.path().join("book.csv").exists());
        desk.put("class/c.py", python("", ""));
        assert_eq!(
            graded(&desk, ""),
            [
                &format!("|a|{grade}"),
                &format!("|b|{grade}"),
                "|broken|0|graded",
                "|c|100|graded"
            ]
        );
    }
}

#[test]
fn a_bad_row_of_the_roster_is_an_error_that_spares_the_others() {
    let desk = class(&["20230001.py", "20230002.py"]);
    let sheet = |grade| format!("id,name,hw\n20230001,Kim, Ara,\n20230002,Lee,{grade}\n");
    desk.put("roster.csv", sheet(""));
    let ran =
        desk.run("grade class -c cases.csv --roster roster.csv --column hw --gradebook book.csv");
    assert!(
        ran.status == 2 && ran.err.contains("roster.csv: line 2"),
        "{}",
        ran.err
    );
    assert_eq!(desk.read("book.csv"), sheet("100"));
}

#[test]
fn every_student_and_every_file_is_accounted_for_once() {
    let desk = class(&["a.py"]);
    let mut run = desk.run("grade class -c cases.csv --format json").json();
    let model = run["contestants"][0].clone();
    for seed in 0..60 {
        let mut dice = StdRng::seed_from_u64(seed);
        let mut roster = "학번,이름\n".to_owned();
        let (mut cards, mut others, mut expected) = (Vec::new(), Vec::new(), BTreeMap::new());
        for number in 0..12 {
            let id = 2_023_000 + number;
            let name = ["team_1", "학생가", "a_2_3", "student_b"][dice.random_range(0..4)];
            let is_listed = number == 0 || dice.random_bool(0.8);
            if is_listed {
                roster += &format!("{id},{name}\n");
            }
            let solutions = dice.random_range(usize::from(number == 0)..4);
            let documents = dice.random_range(0..2);
            for file in 0..solutions + documents {
                let extension = if file < solutions { "py" } else { "pdf" };
                let (upload, late) = (
                    9000 + 10 * number + file,
                    ["", "_LATE"][dice.random_range(0..2)],
                );
                let path = match seed % 3 {
                    0 => format!("{name}{late}_{id}_{upload}_1_2_a.{extension}"),
                    1 => format!("{name}_{id}_assignsubmission_file/{file}.{extension}"),
                    _ => format!("week/{id} {name}/{file}.{extension}"),
                };
                let mut entry = if file < solutions {
                    model.clone()
                } else {
                    json!({"reason": "a document"})
                };
                (entry["location"]["root"], entry["location"]["path"]) =
                    (json!("class"), json!(path));
                entry["name"] = json!(path);
                if file < solutions {
                    &mut cards
                } else {
                    &mut others
                }
                .push(entry);
            }
            if is_listed || solutions + documents > 0 {
                expected.insert(id, (is_listed, solutions, documents));
            }
        }
        cards.shuffle(&mut dice);
        (run["contestants"], run["passed_over"]) = (json!(cards), json!(others));
        desk.put("saved.json", run.to_string());
        desk.put("roster.csv", roster);
        let ran = desk.run("report saved.json --roster roster.csv --gradebook book.csv");
        assert_eq!(ran.status, 0, "seed {seed}: {}", ran.err);
        let (rows, mut counted) = (cells(&desk), 0);
        for row in &rows {
            let best_of = row[5]
                .split("best of ")
                .nth(1)
                .map(|rest| rest[..1].parse().unwrap());
            let solutions = best_of.unwrap_or(usize::from(row[4].ends_with(".py")));
            counted += solutions;
            let Ok(id) = row[0].parse() else {
                assert_eq!(row[3], "review", "seed {seed}: {row:?}");
                continue;
            };
            let (is_listed, own, documents) = expected.remove(&id).expect("an id has one row");
            let is_right = match &*row[3] {
                "graded" => is_listed && own > 0 && row[4].contains(&row[0]),
                "missing" => own + documents == 0,
                _ => {
                    row[2].is_empty() && (!is_listed || own == 0 || row[5].contains("may be this"))
                }
            };
            // A stranger's ambiguous names have rows of their own.
            let has_its_files = solutions == own || !is_listed && solutions < own;
            assert!(is_right && has_its_files, "seed {seed}: {row:?}");
        }
        assert_eq!(counted, cards.len(), "seed {seed}");
        // Only a stranger's ambiguous name can lack its id, and then a row still shows the file.
        for (id, (is_listed, ..)) in expected {
            let is_shown = rows.iter().any(|row| row[4].contains(&id.to_string()));
            assert!(!is_listed && is_shown, "seed {seed}: {id}");
        }
    }
}

#[test]
fn a_sheet_without_a_readable_maximum_gets_a_warning() {
    let desk = desk_with(&[]);
    desk.put("class/kim_101_9001_a.py", python("", ""));
    for (points_row, grade, warns) in [
        ("Points\u{a0}Possible,,10.00", "10", false),
        ("Points Possible,,", "100", true),
    ] {
        desk.put(
            "export.csv",
            format!("Student,ID,Week (4711)\n{points_row}\nKim,101,\n"),
        );
        let ran = desk
            .run("grade class -c cases.csv --roster export.csv --column Week --gradebook up.csv");
        assert_eq!(ran.err.contains("no maximum"), warns, "{}", ran.err);
        assert!(desk.read("up.csv").ends_with(&format!("Kim,101,{grade}\n")));
    }
}
