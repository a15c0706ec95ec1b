use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::sample_classes::{contestant, desk_with, python};
use crate::support::Ran;

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        match name.split_once(" -> ") {
            Some((name, target)) => archive
                .add_symlink(name, target, SimpleFileOptions::default())
                .unwrap(),
            None => archive
                .start_file(*name, SimpleFileOptions::default())
                .and_then(|()| Ok(archive.write_all(content)?))
                .unwrap(),
        }
    }
    archive.finish().unwrap().into_inner()
}

fn rows(ran: &Ran, list: &str, fields: &[&str]) -> Value {
    ran.json()[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| {
            fields
                .iter()
                .map(|field| row[field].clone())
                .collect::<Value>()
        })
        .collect()
}

#[test]
fn students_are_read_from_each_layout_and_nobody_vanishes() {
    let right = python("", "");
    let right = right.as_bytes();
    let desk = desk_with(&[]);
    let inner = zipped(&[
        ("src/main.py", right),
        ("src/util.py", b"X = 1"),
        ("__MACOSX/src/._main.py", b"\0"),
    ]);
    desk.put(
        "canvas.zip",
        zipped(&[
            ("kimminsu_LATE_101_9001_my_solution-1.py", right),
            ("leejia_102_9002_code.zip", &inner),
            ("parkjun_103_9003_essay.pdf", b"%PDF"),
            ("seoyun_105_9005_empty.zip", &zipped(&[])),
            ("seoyun_104_9004_a.py", b"# def solution(key, lock):"),
        ]),
    );
    desk.put("moodle/Han Sol_77_assignsubmission_file_/a.py", right);
    desk.put("moodle/Han Sol_77_assignsubmission_file_/b.py", right);
    desk.put(
        "moodle/\u{1100}\u{1175}\u{11b7} Bo_78_assignsubmission_file_a.py",
        right,
    );
    desk.put("hw-1-submissions/hw-1-octo-cat/src/a.py", right);
    desk.put(
        "hw-1-submissions/hw-1-octo-cat/test_a.py",
        "from a import solution\nassert solution([[1]], [[0]])",
    );
    let ran = desk
        .run("grade canvas.zip moodle hw-1-submissions -c cases.csv --format json -o grades.csv");
    assert!(desk.read("grades.csv").contains("empty.zip,seoyun,105,,,,"));
    assert_eq!(
        rows(
            &ran,
            "contestants",
            &["name", "student", "student_id", "late", "score"]
        ),
        json!([
            [
                "kimminsu_LATE_101_9001_my_solution-1.py",
                "kimminsu",
                "101",
                true,
                100.0
            ],
            [
                "leejia_102_9002_code.zip/src/main.py",
                "leejia",
                "102",
                false,
                100.0
            ],
            ["seoyun_104_9004_a.py", "seoyun", "104", false, 0.0],
            [
                "Han Sol_77_assignsubmission_file_/a.py",
                "Han Sol",
                "77",
                null,
                100.0
            ],
            [
                "Han Sol_77_assignsubmission_file_/b.py",
                "Han Sol",
                "77",
                null,
                100.0
            ],
            [
                "김 Bo_78_assignsubmission_file_a.py",
                "김 Bo",
                "78",
                null,
                100.0
            ],
            ["hw-1-octo-cat/src/a.py", "octo-cat", null, null, 100.0],
        ])
    );
    assert_eq!(
        rows(&ran, "passed_over", &["name"]),
        json!([
            ["leejia_102_9002_code.zip/__MACOSX"],
            ["leejia_102_9002_code.zip/src/util.py"],
            ["parkjun_103_9003_essay.pdf"],
            ["seoyun_105_9005_empty.zip"],
            ["hw-1-octo-cat/test_a.py"],
        ])
    );
    assert!(
        ran.status == 1
            && ran.err.contains("Han Sol handed in 2 files")
            && ran.err.contains("parkjun handed in no source"),
        "{}",
        ran.err
    );
}

#[test]
fn plain_folders_are_taken_as_one_student_each_and_names_are_unique() {
    let desk = desk_with(&[
        ("kim/a.py", python("", ""), ""),
        ("kim/util.py", "X = 1".into(), ""),
        ("lee/a.py", "X = 1".into(), ""),
    ]);
    desk.put("more/kim/a.py", python("", ""));
    let ran = desk.run("grade class more class/kim/a.py class/kim/a.py -c cases.csv --format json");
    assert_eq!(
        rows(&ran, "contestants", &["name"]),
        json!([
            ["class/kim/a.py"],
            ["lee/a.py"],
            ["more/kim/a.py"],
            ["class/kim/a.py #2"],
            ["class/kim/a.py #3"]
        ])
    );
}

#[test]
fn cp949_names_in_a_zip_are_decoded() {
    let mut archive = zipped(&[("XXXX.py", python("", "").as_bytes())]);
    for start in memchr::memmem::find_iter(&archive.clone(), b"XXXX") {
        archive[start..start + 4].copy_from_slice(&encoding_rs::EUC_KR.encode("열쇠").0);
    }
    let desk = desk_with(&[]);
    desk.put("a.zip", archive);
    assert_eq!(
        contestant(
            &desk.run("grade a.zip -c cases.csv --format json"),
            "열쇠.py"
        )["score"],
        100.0
    );
}

#[test]
fn hostile_entries_cost_only_themselves() {
    let right = python("", "");
    let nested = (0..5).fold(zipped(&[("a.py", right.as_bytes())]), |inner, _| {
        zipped(&[("n.zip", &inner)])
    });
    let megabyte = vec![b'#'; 1 << 20];
    let names: Vec<String> = (0..10).map(|index| format!("{index}.py")).collect();
    let bomb = zipped(
        &names
            .iter()
            .map(|name| (name.as_str(), &megabyte[..]))
            .collect::<Vec<_>>(),
    );
    let desk = desk_with(&[]);
    desk.put(
        "class/all.zip",
        zipped(&[
            ("../up.py", right.as_bytes()),
            ("/root.py", right.as_bytes()),
            ("link.py -> ../../cases.csv", b""),
            ("bomb.zip", &bomb),
            ("broken.zip", b"PK"),
            ("nested.zip", &nested),
            ("z.py", right.as_bytes()),
        ]),
    );
    std::os::unix::fs::symlink(
        desk.path().join("cases.csv"),
        desk.path().join("class/out.py"),
    )
    .unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(desk.path().join("class/pipe.py"))
            .status()
            .unwrap()
            .success()
    );
    let ran = desk.run("grade class -c cases.csv --format json");
    assert_eq!(
        (ran.status, &contestant(&ran, "all.zip/z.py")["score"]),
        (2, &json!(100.0))
    );
    for refusal in [
        "up.py: the entry's path points outside",
        "root.py: the entry's path",
        "link.py: the entry is a link",
        "9.py: the archive unpacks to more",
        "broken.zip: not a readable zip",
        "nest more than 4 deep",
        "out.py: the link points outside",
    ] {
        assert!(ran.err.contains(refusal), "{refusal}\n{}", ran.err);
    }
    assert_eq!(rows(&ran, "passed_over", &["name"]), json!([["pipe.py"]]));
}

#[test]
fn no_submission_is_status_2() {
    let desk = desk_with(&[("a.rb", "def solution(key, lock) true end".into(), "")]);
    let ran = desk.run("grade class");
    assert!(
        ran.status == 2 && ran.out.contains("a.rb") && ran.out.contains("exec:"),
        "{}",
        ran.out
    );
    assert_eq!(
        [
            desk.run("grade missing.py").status,
            desk.run("grade builtin:nope").status
        ],
        [2, 2]
    );
}

#[test]
fn a_class_gets_a_score_table() {
    let desk = desk_with(&[
        ("=김철수.py", python("", ""), ""),
        ("copy.py", python("", ""), ""),
        ("always.py", python("", "return True"), ""),
        ("broken.py", python("", "if"), ""),
        ("notes.docx", String::new(), ""),
    ]);
    let ran = desk.run("grade class -c cases.csv -o grades.csv -o grades.md");
    let steady = |text: &str| {
        let measured =
            regex::Regex::new(r" *[\d.]+(ms|MB)|\d+\.\d\d+|(?m)^Sandbox.*|SyntaxError.*").unwrap();
        measured.replace_all(text, " _").into_owned()
    };
    insta::assert_snapshot!(
        "score_table",
        steady(&[ran.out, desk.read("grades.csv"), desk.read("grades.md")].join("\n"))
    );
    assert!(desk.read("grades.csv").starts_with('\u{feff}'));
}
