//! Several problems in one run: assignments, `--adjust` and `-p auto`.

use serde_json::{Value, json};

use crate::support::{Desk, Ran};

const DOUBLE: &str = "def solution(n): return 2 * n";
const ADD: &str = "def solution(a, b): return a + b";
const COUNT: &str = "def solution(s): return len(s)";
const OPENS: &str = "def solution(s): return s.count('(')";
const CANVAS: &str = "Student,ID,SIS User ID,Section,Week 5 (77)\nPoints Possible,,,,20\n\
    \"Kim, Ara\",5001,20230001,S,\n\"Lee, Bo\",5002,20230002,S,\n\"Park, Jun\",5003,20230003,S,\n";

/// The assignment `week.toml` has Double for 3 points and Add for 7.
fn desk() -> Desk {
    let desk = Desk::new();
    for (folder, title, signature, cases) in [
        ("double", "Double", "n: int", "n,expected\n0,0\n2,4\n"),
        (
            "add",
            "Add",
            "a: int, b: int",
            "a,b,expected\n2,2,4\n1,2,3\n",
        ),
        ("count", "Count", "s: string", "s,expected\n((,2\nab,2\n"),
        ("opens", "Opens", "s: string", "s,expected\n((,2\nab,0\n"),
    ] {
        let settings = format!("title = '{title}'\nsignature = 'solution({signature}) -> int'");
        desk.put(&format!("course/{folder}/problem.toml"), settings);
        desk.put(&format!("course/{folder}/cases.csv"), cases);
    }
    desk.put(
        "course/week.toml",
        "title = 'Week 5'\n[[problems]]\nproblem = 'double'\npoints = 3\n[[problems]]\nproblem = 'add/'\npoints = 7\n",
    );
    desk
}

/// Kim's Add is late and half right, and Lee left it out.
fn desk_with_class() -> Desk {
    let desk = desk();
    desk.put("class/kimara_5001_900101_one.py", DOUBLE);
    desk.put(
        "class/kimara_LATE_5001_900105_two.py",
        ADD.replace('+', "*"),
    );
    desk.put(
        "class/leebo_5002_900102_one.py",
        "def solution(n): return n +",
    );
    desk.put("class/leebo_5002_900103_one-1.py", DOUBLE);
    desk
}

const GRADE: &str = "grade class -p course/week.toml --gradebook g.csv";

/// Returns these columns of each row of `g.csv`.
fn gradebook(desk: &Desk, columns: &[&str]) -> Vec<String> {
    let text = desk.read("g.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let headings = reader.headers().unwrap().clone();
    let cells = |row: csv::StringRecord| {
        let cell =
            |name: &&str| row[headings.iter().position(|it| it == *name).unwrap()].to_owned();
        Vec::from_iter(columns.iter().map(cell)).join(" ")
    };
    reader.records().map(|row| cells(row.unwrap())).collect()
}

#[test]
fn the_gradebook_has_the_total_and_a_column_for_each_problem() {
    let desk = desk_with_class();
    let ran = desk.run(&format!(
        "{GRADE} --late-penalty 20 --keep latest --feedback pages"
    ));
    assert_eq!(ran.status, 1, "{}", ran.err);
    assert_eq!(
        gradebook(&desk, &["student_id", "grade", "Double", "Add"]),
        ["5001 5.8 3 2.8", "5002 3 3 0"]
    );
    assert_eq!(
        gradebook(&desk, &["note"]),
        [
            "Add: late, 20% off",
            "Double: latest of 2; Add: not handed in"
        ]
    );
    let page = desk.read("pages/5001 kimara.md");
    assert!(
        page.contains(
            "**Recorded grade: 5.8 / 10**\n\n- Double: 3 / 3\n- Add: 2.8 / 7 (late, 20% off)\n"
        ),
        "{page}"
    );
    assert_eq!(desk.path().join("pages").read_dir().unwrap().count(), 2);
}

#[test]
fn a_sheet_gets_the_total_on_its_own_scale() {
    let desk = desk_with_class();
    desk.put("canvas.csv", CANVAS);
    desk.run("grade class -p course/week.toml -o r.json");
    Ran::of(
        desk.command("report r.json --gradebook g.csv --roster canvas.csv --column")
            .arg("Week 5"),
    );
    let filled = CANVAS
        .replace("0001,S,", "0001,S,13")
        .replace("0002,S,", "0002,S,6");
    assert_eq!(desk.read("g.csv"), filled);

    desk.put("moodle/Ara Kim_11_assignsubmission_file_/a.py", DOUBLE);
    desk.put("sheet.csv", "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments\nParticipant 11,Ara Kim,Submitted,,10,Yes,-,\n");
    desk.run("grade moodle -p course/week.toml --roster sheet.csv --gradebook g.csv");
    assert!(
        desk.read("g.csv")
            .contains("Double: 3 / 3; Add: 0 / 7 (not handed in)"),
        "{}",
        desk.read("g.csv")
    );
}

#[test]
fn a_file_that_fits_two_problems_is_reviewed_until_something_tells() {
    let desk = desk();
    desk.put("class/20230001_Kim/count.py", COUNT);
    desk.put("class/20230001_Kim/opens.txt", OPENS);
    desk.put("class/20230001_Kim/notes.pdf", "%PDF");
    desk.put("class/20230002_Lee/q1.py", COUNT);
    desk.put("class/20230002_Lee/q2.py", OPENS);
    desk.run("grade class -p course/count -p course/opens --gradebook g.csv");
    assert_eq!(
        gradebook(&desk, &["status", "grade"]),
        ["graded 100", "review "]
    );
    assert!(gradebook(&desk, &["note"])[1].contains("--adjust"));
    desk.put("course/week.toml", "[[problems]]\nproblem = 'count'\nfiles = 'q1*'\n[[problems]]\nproblem = 'opens'\nfiles = '*Q2*'");
    desk.run(GRADE);
    assert_eq!(gradebook(&desk, &["grade"]), ["100", "100"]);
}

#[test]
fn folders_without_ids_and_problem_numbers_in_names_keep_their_students() {
    let desk = desk();
    for student in ["ara", "bo"] {
        desk.put(&format!("class/{student}/a.py"), DOUBLE);
        desk.put(&format!("class/{student}/b.py"), ADD);
        desk.put(&format!("flat/{student}_a.py"), DOUBLE);
    }
    desk.run(GRADE);
    assert_eq!(gradebook(&desk, &["student", "grade"]), ["ara 10", "bo 10"]);
    desk.run(&GRADE.replace("class", "flat"));
    assert_eq!(gradebook(&desk, &["status"]), ["review", "review"]);
    desk.put(
        "numbered/20230001_Kim/147355.py",
        include_str!("../../problems/147355/reference.py"),
    );
    desk.put("numbered/20230002_Lee/double.py", DOUBLE);
    desk.run("grade numbered -p 147355 -p course/double --gradebook g.csv");
    assert_eq!(
        gradebook(&desk, &["student_id", "grade"]),
        ["20230001 50", "20230002 50"]
    );
}

#[test]
fn with_one_problem_another_problems_file_earns_and_loses_nothing() {
    let desk = desk_with_class();
    desk.put("class/parkjun_5003_900104_two.py", ADD);
    desk.run("grade class -p course/double --keep latest --gradebook g.csv --feedback pages");
    assert_eq!(
        gradebook(&desk, &["status", "grade"]),
        ["graded 100", "graded 100", "review "]
    );
    desk.run("grade class -p course/add --points 10 --late-penalty 20 --feedback pages");
    assert!(
        desk.read("pages/kimara_5001_900101_one.py.md")
            .contains("Problem: Double")
    );
    assert!(
        desk.read("pages/kimara_LATE_5001_900105_two.py.md")
            .contains("Recorded grade: 4 / 10")
    );
    assert_eq!(desk.path().join("pages").read_dir().unwrap().count(), 5);
}

#[test]
fn saved_results_give_no_zero_for_another_problems_file() {
    let desk = desk_with_class();
    desk.put("loose/kim.py", ADD);
    // It takes two arguments too, so only its parameters' names show that it is for 구명보트.
    desk.put(
        "loose/lee.py",
        "def solution(people, limit):\n    return 1\n",
    );
    let wanted = ["graded 100", "review "];
    desk.run("grade loose -p course/add --gradebook g.csv");
    assert_eq!(gradebook(&desk, &["status", "grade"]), wanted);
    desk.run("grade loose -p course/add -o r.json");
    desk.put("g.csv", "");
    desk.run("report r.json --gradebook g.csv");
    assert_eq!(gradebook(&desk, &["status", "grade"]), wanted);
}

#[test]
fn a_regrade_of_one_student_says_nothing_of_a_problem_that_nobody_handed_in() {
    let desk = desk_with_class();
    desk.run("grade class -p course/week.toml -o r.json");
    desk.put("leebo_5002_900110_one.py", DOUBLE);
    let ran = desk.run("grade leebo_5002_900110_one.py -p course/week.toml --baseline r.json");
    assert!(
        ran.out.contains("Results compared: 2") && ran.out.contains("== Double =="),
        "{}",
        ran.out
    );
    assert!(!ran.out.contains("== Add =="), "{}", ran.out);
    assert!(!ran.err.contains("differs"), "{}", ran.err);
}

#[test]
fn adjustments_outlive_a_regrade_and_a_bad_one_is_named() {
    let desk = desk_with_class();
    desk.put("class/parkjun_5003_900104_all.pdf", "%PDF");
    let adjust = |rows: &str| {
        desk.put(
            "adjust.csv",
            format!("student_id,problem,grade,late,note\n{rows}"),
        );
        desk.run(&format!(
            "{GRADE} --late-penalty 20 --adjust adjust.csv -o r.json --feedback pages"
        ))
    };
    adjust("5001,,,no,\n5002,add,6.5,,Appeal upheld\n5003,,9,,\n");
    let wanted = ["6.5 3 3.5", "9.5 3 6.5", "9 0 0"];
    assert_eq!(gradebook(&desk, &["grade", "Double", "Add"]), wanted);
    assert!(desk.read("pages/5002 leebo.md").contains("Appeal upheld"));
    std::fs::remove_file(desk.path().join("g.csv")).unwrap();
    desk.run("report r.json --late-penalty 20 --adjust adjust.csv --gradebook g.csv");
    assert_eq!(gradebook(&desk, &["grade", "Double", "Add"]), wanted);
    for (rows, cause) in [
        ("5009,,1,,", "adjust.csv:2: no student"),
        ("5001,Triple,1,,", "adjust.csv:2: there is no problem"),
        ("5001,Double,4,,", "above full marks"),
        ("5001,,1,,\n5001,,2,,", "adjust.csv:3: line 2"),
    ] {
        let ran = adjust(rows);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
        assert_eq!(gradebook(&desk, &["grade", "Double", "Add"]), wanted);
    }
}

#[test]
fn a_problem_that_cannot_be_loaded_costs_only_itself() {
    let desk = desk_with_class();
    desk.put("course/add/problem.toml", "signature = 7");
    let ran = desk.run(&format!("{GRADE} --format json"));
    assert!(
        ran.status == 2 && ran.err.contains("problem.toml:1"),
        "{}",
        ran.err
    );
    assert_eq!(ran.json()["problems"].as_array().unwrap().len(), 1);
    assert_eq!(
        gradebook(&desk, &["status", "Double"]),
        ["review 3", "review 3"]
    );
}

#[test]
fn a_bad_assignment_is_named_at_its_line() {
    let desk = desk_with_class();
    for (text, cause) in [
        (
            "[[problems]]\nproblem = 'add'\npoints = -1",
            "week.toml:3: points",
        ),
        (
            "[[problems]]\nproblem = 'add'\npoint = 1",
            "week.toml:3: unknown field",
        ),
        (
            "[[problems]]\nproblem = 'add'\nfiles = '[a'",
            "week.toml:3: files",
        ),
        (
            "[[problems]]\nproblem = 'add'\npoints = 1\n[[problems]]\nproblem = 42862",
            "week.toml:5: this problem has no",
        ),
        (
            "[[problems]]\nproblem = 'add'\n[[problems]]\nproblem = 'add/'",
            "two problems are called Add",
        ),
    ] {
        desk.put("course/week.toml", text);
        let ran = desk.run(GRADE);
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
    assert_eq!(
        desk.run("stress a.py -p course/add -p course/double")
            .status,
        2
    );
}

#[test]
fn shards_and_journals_give_the_whole_runs_grades() {
    let desk = desk_with_class();
    desk.run(&format!("{GRADE} --resume j -o whole.json"));
    let (whole, journal) = (desk.read("g.csv"), desk.read("j"));
    desk.run(&format!("{GRADE} --resume j"));
    assert_eq!(
        (desk.read("g.csv"), desk.read("j")),
        (whole.clone(), journal)
    );
    for shard in 1..=3 {
        desk.run(&format!(
            "grade class -p course/week.toml --shard {shard}/3 -o {shard}.json"
        ));
    }
    assert!(
        desk.run("report 1.json 3.json")
            .err
            .contains("shard 2/3 is missing")
    );
    desk.run("report 3.json 1.json 2.json --gradebook merged.csv -o merged.json");
    assert_eq!(desk.read("merged.csv"), whole);
    let changes = desk.run("compare whole.json merged.json --format json");
    assert_eq!(
        (changes.status, &changes.json()["compared"]),
        (0, &json!(8))
    );
}

#[test]
fn every_format_names_the_problems_and_schema_2_still_opens() {
    let desk = Desk::new();
    desk.put("r.json", include_str!("../formats/assignment-v2.json"));
    for format in ["table", "markdown", "csv", "json", "junit", "html"] {
        let ran = desk.run(&format!("report r.json --format {format}"));
        assert!(
            ran.status == 1 && ran.out.contains("Double") && ran.out.contains("Add"),
            "{format}: {}",
            ran.err
        );
    }
    assert!(
        desk.run("report r.json --format junit")
            .out
            .contains("testsuite name=\"Add: kimara_LATE")
    );
    desk.run("report r.json --gradebook g.csv");
    assert_eq!(gradebook(&desk, &["grade"]), ["6.5", "3"]);
}

#[test]
fn gradescope_gets_one_students_total() {
    let desk = desk();
    desk.put("mine/a.py", DOUBLE);
    desk.put("mine/b.py", ADD.replace('+', "*"));
    let results = desk
        .run("grade mine -p course/week.toml --format gradescope")
        .json();
    assert_eq!(
        (&results["score"], &results["tests"][2]["max_score"]),
        (&json!(6.5), &json!(3.5))
    );
}

fn statement(title: &str, rows: &str) -> String {
    format!(
        "# [level 1] {title}\n\n<h5>입출력 예</h5><table><tr><th>n</th><th>result</th></tr>{rows}</table>"
    )
}

#[test]
fn a_repository_is_judged_by_each_solutions_own_problem() {
    let desk = Desk::new();
    let gym = include_str!("../../problems/42862/reference.py");
    desk.put("repo/프로그래머스/1/42862.\u{2005}체육복/체육복.py", gym);
    for number in 1..=20 {
        let rows = format!("<tr><td>{number}</td><td>{}</td></tr>", 2 * number);
        desk.put(
            &format!("repo/lv0/{number}. d/README.md"),
            statement(&format!("D - {number}"), &rows),
        );
        desk.put(&format!("repo/lv0/{number}. d/s.py"), DOUBLE);
    }
    desk.put("repo/프로그래머스/2/59034. all/all.sql", "SELECT 1");
    desk.put("repo/백준/Silver/1844. other/other.py", "print(input())");
    let ran = desk.run("grade repo -p auto -q -o main.json");
    let counts = "0 failed and 21 passed, 20 of those on examples only. Passed over: 1 SQL, 1 with standard input";
    assert!(
        ran.status == 0 && ran.out.contains(counts) && ran.out.contains("all.sql"),
        "{}{}",
        ran.out,
        ran.err
    );

    desk.put("repo/lv0/7. d/s.py", "def solution(n): return n");
    let ran = desk.run("grade repo -p auto -q --baseline main.json");
    assert!(
        ran.status == 1
            && ran
                .out
                .contains("lv0/7. d/s.py: 0/1, examples only: expected 14, got 7"),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("regressions: 1"));
    for shard in 1..=2 {
        desk.run(&format!(
            "grade repo -p auto --shard {shard}/2 -o {shard}.json"
        ));
    }
    let merged: Value = desk.run("report 1.json 2.json --format json").json();
    assert_eq!(
        (
            &merged["schema"],
            merged["problems"].as_array().unwrap().len()
        ),
        (&json!(2), 21)
    );
    assert!(desk.run("grade repo/lv0 -q").err.contains("-p auto"));
}

#[test]
fn a_solution_whose_extension_is_its_languages_name_is_graded() {
    let desk = Desk::new();
    let rows = "<tr><td>1</td><td>2</td></tr>";
    desk.put("repo/1. d/README.md", statement("D - 1", rows));
    desk.put("repo/1. d/old.python3", DOUBLE);
    desk.put("repo/1. d/other.Python", DOUBLE);
    let ran = desk.run("grade repo -p auto -q");
    assert!(ran.out.contains("0 failed and 2 passed"), "{}", ran.out);
}
