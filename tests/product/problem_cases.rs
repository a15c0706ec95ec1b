//! Problem folders: `problem.toml`, the forms of cases, and the author's programs.

use serde_json::json;

use crate::support::{Desk, desk_with_problems};

const SIGNATURE: &str = "signature = \"solution(nums: int[], name: string) -> string\"\n";

fn desk(more: &str) -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", format!("{SIGNATURE}{more}"));
    desk.put(
        "p/ref.py",
        "def solution(nums, name):\n    return name + str(sum(nums))\n",
    );
    desk.put(
        "p/cases.csv",
        "nums,name,expected\n\"[1, 2]\",a,a3\n[],b,b0\n",
    );
    desk
}

#[test]
fn cases_as_people_save_them_give_the_same_arguments() {
    let desk = desk("");
    let utf16 = |text: &str| {
        [0xfeff]
            .into_iter()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let forms: [(&str, Vec<u8>); 11] = [
        (
            "a.csv",
            "nums,name,expected\n\"[1, 2]\",가나,가나3\n".into(),
        ),
        (
            "a.csv",
            "\u{feff}Week 3\r\n\r\nName;NUMS;기댓값\r\n가나;[1,2];가나3\r\n;;\r\n".into(),
        ),
        ("a.csv", "\"[1, 2]\",\"\"\"가나\"\"\",가나3".into()),
        ("a.csv", "a,b,c\r\"[1, 2,]\",가나,가나3\r".into()),
        (
            "a.csv",
            b"nums,name,return\n\"[1, 2]\",\xb0\xa1\xb3\xaa,\xb0\xa1\xb3\xaa3\n".into(),
        ),
        (
            "a.tsv",
            "nums\tname\tresult\n[1, 2]\t\"\\uac00나\"\t\"가나3\"\n".into(),
        ),
        (
            "a.txt",
            utf16("nums\tname\tanswer\r\n\"[1, 2]\"\t가나\t가나3\r\n"),
        ),
        (
            "a.jsonl",
            "\n{\"nums\": [1, 2.0], \"name\": \"가나\", \"expected\": \"가나3\"}\r\n".into(),
        ),
        (
            "a.jsonl",
            "{'nums': [1, 2], 'name': '가나', 'return': '가나3'},".into(),
        ),
        (
            "a.json",
            "[{\"NUMS\": [1, 2], \"name\": \"가나\", \"expected\": \"가나3\"},]".into(),
        ),
        (
            "a.json",
            "{\"cases\": [{\"nums\": [1, 2], \"name\": \"가나\", \"expected\": \"가나3\"}]}".into(),
        ),
    ];
    for (number, (file, bytes)) in forms.into_iter().enumerate() {
        desk.put(file, bytes);
        let ran = desk.run(&format!("grade p/ref.py -p p -c {file} --format json"));
        assert_eq!(ran.status, 0, "form {number}: {}", ran.err);
        assert_eq!(
            ran.json()["cases"][0]["arguments"],
            json!({"nums": [1, 2], "name": "가나"}),
            "form {number}"
        );
        assert_eq!(ran.column(0, "answer"), ["가나3"]);
    }
}

#[test]
fn a_bad_cell_is_named_and_costs_no_other_case() {
    let desk = desk("");
    desk.put(
        "p/cases.csv",
        "nums,name,expected\n\"[1, 3000000000]\",a,x\n\n[1.5],a,x\n[1, 2],a,a3\n[5],a,a5\n",
    );
    let ran = desk.run("grade p/ref.py -p p --format json");
    for cause in [
        "cases.csv:2: nums: at [1]: 3000000000 is out of range for int",
        "cases.csv:4: nums: at [0]: expected int, found 1.5",
        "cases.csv:5: the row has 4 cells, not 3",
    ] {
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(
        (ran.status, ran.column(0, "verdict")),
        (2, vec![json!("pass")])
    );
}

#[test]
fn a_mistake_in_the_definition_names_its_line_and_cause() {
    for (more, cause) in [
        ("timelimit = 3", ":2: unknown field `timelimit`"),
        ("time_limit = -1", ":2: time_limit: expected a number"),
        ("reference = \"gone.py\"", ":2: reference: there is no file"),
        (
            "[inputs]\nnum = { values = [0, 1] }",
            ":3: inputs.num: the signature has no such parameter",
        ),
        (
            "[inputs]\nnums = { values = [0, 1] }",
            ":3: inputs.nums: int[] needs one range for each level",
        ),
        (
            "[inputs]\nnums = { lengths = [[1, 2]], values = [5, 1] }",
            "must be [least, most]",
        ),
        (
            "[inputs]\nnums = { lengths = [[1, 2]], values = [0, 4e9] }",
            "out of range for int",
        ),
        (
            "[inputs]\nnums = { lengths = [[3, 4]], values = [0, 1], distinct = true }",
            "no 3 distinct values",
        ),
    ] {
        let ran = desk(more).run("grade p/ref.py -p p");
        assert!(
            ran.status == 2 && ran.err.contains("problem.toml") && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}

#[test]
fn the_reference_and_the_validator_check_the_cases() {
    let desk = desk(
        "reference = \"ref.py\"\nvalidator = \"valid.py\"\n[inputs]\nnums = { lengths = [[1, 2]], values = [0, 5] }",
    );
    desk.put(
        "p/valid.py",
        "def solution(nums, name):\n    return name != 'bad'\n",
    );
    desk.put(
        "p/cases.csv",
        "nums,name,expected\n[1],a,\n[1],a,a2\n[1],bad,bad1\n[9],a,a9\n[8],a,\n",
    );
    let ran = desk.run("grade p/ref.py -p p --format json");
    assert_eq!(ran.column(0, "expected"), ["a1", "a9", "a8"]);
    for cause in [
        "cases.csv:3: expected: case `cases.csv:3` states \"a2\"",
        "cases.csv:4: the validator",
        "2 cases outside [inputs]",
    ] {
        assert_eq!(ran.err.matches(cause).count(), 1, "{}", ran.err);
    }
}

#[test]
fn a_broken_reference_counts_against_no_student() {
    let desk = desk("reference = \"broken.py\"\ntime_limit = 0.2");
    for (source, status) in [
        ("def solution(nums, name):\n    while True: pass", 3),
        ("def solution(:", 3),
        ("def solution(nums, name):\n    return 1 / 0", 2),
    ] {
        desk.put("p/broken.py", source);
        let ran = desk.run("grade p/ref.py -p p");
        assert!(
            ran.status == status
                && ran
                    .err
                    .contains("the problem's reference, p/broken.py, failed")
                && ran.out.is_empty(),
            "{}{}",
            ran.out,
            ran.err
        );
    }
}

#[test]
fn doubles_may_be_off_by_the_tolerance_and_integers_not_at_all() {
    let desk = Desk::new();
    desk.put("echo.py", "def solution(x):\n    return x\n");
    for (kind, rows, verdicts) in [
        (
            "double[]",
            "[5],[5.000001]\n[5],[5.0001]\n[1e12],[1000000000001]\n[0],[1e-7]",
            ["pass", "wrong", "pass", "pass"],
        ),
        (
            "long",
            "1,1.0\n1000000000000,1000000000001\n9007199254740993,9007199254740992\n0,-0",
            ["pass", "wrong", "wrong", "pass"],
        ),
    ] {
        desk.put(
            "p/problem.toml",
            format!("signature = 'solution(x: {kind}) -> {kind}'"),
        );
        desk.put("p/cases.csv", format!("x,expected\n{rows}"));
        assert_eq!(
            desk.run("grade echo.py -p p --format json")
                .column(0, "verdict"),
            verdicts
        );
    }
}

#[test]
fn every_example_problem_passes_its_own_reference() {
    let desk = desk_with_problems();
    for name in ["best-stretch", "two-bells", "partners"] {
        let ran = desk.run(&format!(
            "grade problems/{name}/reference.py -p problems/{name}"
        ));
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
}

#[test]
fn lock_and_key_as_a_problem_folder_gives_the_built_in_verdicts() {
    let desk = Desk::new();
    let root = env!("CARGO_MANIFEST_DIR");
    desk.put(
        "lock/problem.toml",
        "signature = 'solution(key: int[][], lock: int[][]) -> bool'",
    );
    desk.run("gen --count 80 --size 3..6 -o lock/cases.csv");
    let grade = |problem: &str| {
        desk.run(&format!("grade {root}/examples/class/buggy.py {root}/examples/class/every.js {problem} --format json"))
    };
    let (built_in, folder) = (grade("-c lock/cases.csv"), grade("-p lock"));
    assert!(built_in.column(0, "verdict").contains(&json!("wrong")));
    for contestant in 0..2 {
        assert_eq!(
            folder.column(contestant, "verdict"),
            built_in.column(contestant, "verdict")
        );
    }
}

#[test]
fn a_reference_that_answers_in_two_ways_is_blamed_by_every_command() {
    let desk = desk(
        "reference = \"coin.py\"\n[inputs]\nnums = { lengths = [[1, 2]], values = [0, 5] }\nname = { lengths = [[1, 2]], letters = \"a\" }",
    );
    desk.put(
        "p/coin.py",
        "import os\ndef solution(nums, name):\n    return os.urandom(8).hex()\n",
    );
    desk.put("p/cases.csv", "nums,name\n[1],a\n");
    for command in [
        "grade p/ref.py",
        "stress p/ref.py",
        "gen -o p/new/cases/a.jsonl",
    ] {
        let ran = desk.run(&format!("{command} -p p"));
        assert_eq!((ran.status, ran.out.as_str()), (3, ""), "{}", ran.err);
        assert!(
            ran.err.contains("reference, p/coin.py, answered"),
            "{}",
            ran.err
        );
    }
    assert!(!desk.path().join("p/new").exists());
}

#[test]
fn a_fresh_case_check_that_cannot_run_says_why() {
    let bounds = "[inputs]\nnums = { lengths = [[3, 4]], values = [0, 5] }\nname = { lengths = [[1, 2]], letters = \"a\" }";
    for (more, kind, status) in [
        (
            format!("reference = \"short.py\"\n{bounds}"),
            "broken",
            "review",
        ),
        (
            format!("reference = \"ref.py\"\nvalidator = \"picky.py\"\n{bounds}"),
            "broken",
            "review",
        ),
        (bounds.to_owned(), "no_means", "graded"),
    ] {
        let desk = desk(&more);
        desk.put("p/short.py", "def solution(nums, name):\n    assert len(nums) < 3\n    return name + str(sum(nums))\n");
        desk.put(
            "p/picky.py",
            "def solution(nums, name):\n    return len(nums) < 3\n",
        );
        desk.put("class/kim.py", desk.read("p/ref.py"));
        let ran = desk.run("grade class -p p -o r.json --gradebook g.csv");
        assert!(ran.out.contains("checked on fresh cases"), "{}", ran.out);
        assert_eq!(ran.err.contains("could not be checked"), kind == "broken");
        assert!(
            desk.read("g.csv").contains(status),
            "{}",
            desk.read("g.csv")
        );
        let saved = desk.run("report r.json --format json").json();
        assert_eq!(
            saved["contestants"][0]["fresh_cases_unchecked"]["kind"],
            kind
        );
    }
}

#[test]
fn a_small_case_after_three_timeouts_still_runs() {
    let desk = Desk::new();
    desk.put(
        "p/problem.toml",
        "signature = 'solution(n: int) -> int'\ntime_limit = 0.2",
    );
    desk.put(
        "p/cases.csv",
        "n,expected\n104,104\n101,101\n102,102\n103,103\n3,3\n",
    );
    desk.put(
        "s.py",
        "def solution(n):\n    while n > 100: pass\n    return n\n",
    );
    assert_eq!(
        desk.run("grade s.py -p p --format json")
            .column(0, "verdict"),
        ["skipped", "timeout", "timeout", "timeout", "pass"]
    );
}

#[test]
fn compare_lists_a_score_that_only_a_weight_changed() {
    let desk = desk("");
    for (weight, results) in [(9, "a.json"), (1, "b.json")] {
        desk.put(
            "p/cases.csv",
            format!("nums,name,expected,weight\n[1],a,a1,{weight}\n[2],a,x,1\n"),
        );
        desk.run(&format!("grade p/ref.py -p p -o {results}"));
    }
    let ran = desk.run("compare a.json b.json");
    assert!(
        ran.status == 0 && ran.out.contains("90.0 → 50.0"),
        "{}",
        ran.out
    );
    assert_eq!(
        desk.run("compare a.json b.json --format json").json()["scores"][0]["new"],
        50.0
    );
}

#[test]
fn errors_in_case_files_are_korean_on_request() {
    let desk = desk("");
    desk.put("p/cases.csv", "nums,name,expected\n[1.5],a,x\n[5],a,a5\n");
    desk.put(
        "grids.jsonl",
        "{\"key\": [[0, 1], [1]], \"lock\": [[1]]}\n{\"key\": \"1",
    );
    let ran = desk.run("grade p/ref.py -p p --locale ko --format json");
    assert!(
        ran.err
            .contains("cases.csv:2: nums: [0] 위치: int 자리에 1.5"),
        "{}",
        ran.err
    );
    assert!(
        ran.json()["invalid"][0]["message"]
            .as_str()
            .unwrap()
            .is_ascii()
    );
    let ran = desk.run("run grids.jsonl --locale ko");
    for cause in [":1: key: 2번째 행이 1칸", ":2: 올바른 JSON이 아닙니다"] {
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
