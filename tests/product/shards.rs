use crate::sample_classes::{CASES, cpp, desk_with, python};
use crate::support::{Desk, Ran, untimed};

const MISTAKES: &str = include_str!("../solutions/mistakes.py");

fn run_shards(desk: &Desk, command: &str, count: usize) -> Vec<Ran> {
    (1..=count)
        .map(|index| {
            desk.run(&format!(
                "{command} --shard {index}/{count} -o {index}.json"
            ))
        })
        .collect()
}

fn assert_shards_make_the_whole(desk: &Desk, command: &str, counts: &[usize]) {
    let whole = desk.run(&format!("{command} --format json"));
    for &count in counts {
        let shards = run_shards(desk, command, count);
        assert!(
            shards.iter().all(|shard| shard.status <= whole.status),
            "{command} in {count}"
        );
        let files: Vec<String> = (1..=count)
            .rev()
            .map(|index| format!("{index}.json"))
            .collect();
        let merged = desk.run(&format!("report --format json {}", files.join(" ")));
        assert_eq!(
            (merged.status, &*merged.err),
            (whole.status, ""),
            "{command} in {count}"
        );
        assert_eq!(untimed(&merged), untimed(&whole), "{command} in {count}");
    }
}

#[test]
fn solvers_shards_make_the_whole_run() {
    let desk = Desk::new();
    assert_shards_make_the_whole(&desk, "run -s xor -s bitboard", &[1, 4]);
    let wrong = "100/010/000,111/101/011,false,false,1\n";
    desk.put(
        "cases.csv",
        format!(
            "{CASES}open,100/010/000,111/101/011,\nwrong,{wrong}bad,1,2,3\n{}",
            &CASES[23..]
        ),
    );
    assert_shards_make_the_whole(&desk, "run cases.csv -s all --fail-fast", &[2, 11]);
}

#[test]
fn a_class_merges_with_its_skipping_its_messages_and_its_order() {
    let desk = desk_with(&[
        ("a.cpp", cpp("", ""), ""),
        ("b.py", python("", "print(key)\nkey[9 * key[0][0]]"), ""),
        ("c.py", python("", "while key[0][0]: pass"), ""),
        ("d.py", "while True: pass".into(), ""),
        ("e.py", "(".into(), ""),
        ("notes.txt", String::new(), ""),
    ]);
    let command = "grade class builtin:dfs -c cases.csv -c cases.csv -t 0.1 --max-timeouts 2";
    assert_shards_make_the_whole(&desk, command, &[2, 7]);
}

#[test]
fn a_split_submission_keeps_its_diagnosis_its_expectation_and_its_page() {
    let desk = Desk::new();
    desk.run("gen --count 60 --size 3..6 -o cases.csv");
    for name in ["no-collision-check", "wraps-around"] {
        desk.put(
            &format!("wrong_answer/{name}.py"),
            format!("{MISTAKES}\nsolution = MISTAKES[{name:?}]"),
        );
    }
    assert_shards_make_the_whole(&desk, "grade wrong_answer -c cases.csv --expect", &[5]);
    let merged =
        desk.run("report 1.json 2.json 3.json 4.json 5.json --feedback pages --format json");
    assert_eq!(
        (merged.status, &merged.json()["contestants"][1]["mistake"]),
        (0, &"wraps-around".into())
    );
    assert!(
        desk.read("pages/wraps-around.py.md")
            .contains("behaves like")
    );
}

#[test]
fn a_missing_repeated_or_mismatched_shard_is_named() {
    let desk = desk_with(&[("a.py", python("", ""), "")]);
    let grade = "grade class -c cases.csv";
    run_shards(&desk, grade, 3);
    let refusal = |files: &str| {
        let ran = desk.run(&format!("report {files} -o out.csv"));
        assert!(ran.status == 2 && ran.out.is_empty() && !desk.path().join("out.csv").exists());
        ran.err
    };
    assert_eq!(refusal("3.json 1.json"), "error: shard 2/3 is missing\n");
    desk.put("copy.json", desk.read("2.json"));
    assert_eq!(
        refusal("1.json 2.json 3.json copy.json"),
        "error: copy.json: shard 2/3 is repeated: 2.json holds it too\n"
    );
    desk.put(
        "copy.json",
        desk.read("2.json")
            .replace("\"interrupted\":false", "\"interrupted\":true"),
    );
    assert!(refusal("1.json copy.json 3.json").contains("copy.json: shard 2/3 was interrupted"));
    desk.run(&format!(
        "{grade} --shard 1/3 --allow-read class -o odd.json"
    ));
    assert!(refusal("odd.json 2.json 3.json").contains("--allow-read"));
    let apart = desk.run("compare 1.json 2.json");
    assert!(
        apart.status == 2 && apart.err.contains("only shard 2/3"),
        "{}",
        apart.err
    );
    assert!(
        desk.run(&format!("{grade} --shard 1/3 --format csv"))
            .out
            .contains("incomplete: 1 of 3 cases")
    );
    desk.put("class/a.py", python("", "pass"));
    for (flags, cause) in [
        ("1/4", "number of shards"),
        ("1/3 -t 5", "limits"),
        ("1/3 -c cases.csv", "cases"),
        ("1/3", "sources"),
    ] {
        desk.run(&format!("{grade} --shard {flags} -o odd.json"));
        let said = refusal("odd.json 2.json 3.json");
        assert!(
            said.starts_with("error: odd.json: shard 1/") && said.contains(cause),
            "{said}"
        );
    }
    for bad in ["0/3", "4/3", "1/0", "1", "a/b"] {
        assert_eq!(desk.run(&format!("run --shard {bad}")).status, 2);
    }
}

#[test]
fn version_1_shards_still_merge() {
    let desk = Desk::new();
    desk.put("1.json", include_str!("../formats/shards-v1/1.json"));
    desk.put("2.json", include_str!("../formats/shards-v1/2.json"));
    let merged = desk.run("report 2.json 1.json --format json");
    assert_eq!(merged.column(0, "verdict"), ["crash", "pass", "crash"]);
    assert_eq!(merged.column(2, "verdict"), ["pass", "wrong", "pass"]);
}
