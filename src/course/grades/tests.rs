//! Each file here earns its own number of points, so a grade shows which file it came from.

use std::sync::Arc;

use super::*;
use crate::course::roster::Roster;
use crate::results::{CaseResult, Entrant, Grading, Location, Mode, Run, Scorecard, Verdict};
use crate::support::dice::Dice;
use crate::{Case, Puzzle, Suite};

const CASES: usize = 20;
const MOODLE: &str = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n";
const TEAMS: &str = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n";
const CANVAS: &str = "Student,ID,SIS User ID,Section,HW (1)\n";

/// The first file earns 1, the second 2, and so on.
fn run_of(paths: &[impl AsRef<str>]) -> Results {
    let puzzle = Puzzle::new("1".parse().unwrap(), "0".parse().unwrap());
    let cases: Suite = (0..CASES)
        .map(|_| Case::new("", puzzle.clone(), Some(true)))
        .collect();
    let card = |(place, path): (usize, &str)| {
        let result = |case| {
            let verdict = if case <= place {
                Verdict::Pass
            } else {
                Verdict::Wrong
            };
            Some(CaseResult::new(verdict, (true.into(), None), None, None))
        };
        let location = Location {
            root: "class".to_owned(),
            path: path.to_owned(),
        };
        let entrant = Entrant {
            location: Some(location),
            ..Entrant::default()
        };
        Scorecard::new(
            path.to_owned(),
            entrant,
            (0..CASES).map(result).collect(),
            &cases,
        )
    };
    Results::One(Run {
        scorecards: paths
            .iter()
            .map(AsRef::as_ref)
            .enumerate()
            .map(card)
            .collect(),
        problem: Default::default(),
        cases: Arc::new(cases),
        example_evidence: None,
        invalid: Vec::new(),
        mode: Mode::Grading(Grading::default()),
        conditions: Default::default(),
        interrupted: false,
        shard: None,
    })
}

/// An empty text stands for no roster.
fn rows_of<'a>(run: &'a Results, roster: &str) -> Vec<StudentGrade<'a>> {
    let roster = (!roster.is_empty()).then(|| Roster::parse(roster.as_bytes()).unwrap());
    let column = roster.as_ref().and_then(|it| {
        it.grade_column(Some("HW"))
            .or_else(|_| it.grade_column(None))
            .unwrap()
    });
    let naming = Naming {
        pattern: None,
        roster: roster.as_ref(),
        ..Naming::default()
    };
    let policy = Policy {
        points: CASES as f64,
        keep: Keep::Best,
        late_penalty: 0.0,
        all_or_nothing: false,
    };
    rows(run, naming, column, policy, &Adjustments::default()).unwrap()
}

/// Shows each row as its id and its grade, with `?` for review and `-` for missing.
fn shown(paths: &[&str], roster: &str) -> String {
    let run = run_of(paths);
    let show = |row: &StudentGrade| {
        let id = row.id.as_deref().unwrap_or_default();
        match row.status() {
            Status::Graded(grade) => format!("{id}={grade}"),
            Status::Missing => format!("{id}-"),
            Status::Review => format!("{id}?"),
        }
    };
    Vec::from_iter(rows_of(&run, roster).iter().map(show)).join(" ")
}

#[test]
fn names_that_only_look_like_canvas_join_nobody() {
    for (paths, expected) in [
        (
            ["20230001_3_1_a.py", "20230002_3_1_a.py"],
            "20230001=1 20230002=2",
        ),
        (["kim_3_1_a.py", "lee_3_2_a.py"], "=1 =2"),
        (["hw_3_1_kim.py", "hw_3_1_lee.py"], "=1 =2"),
        (["kim/hw_3_1_a.py", "lee/hw_3_1_a.py"], "=1 =2"),
        (
            ["20230001/hw_3_1_a.py", "20230002/lab_4_2_a.py"],
            "20230001=1 20230002=2",
        ),
        (["cs_101_20230001_a.py", "cs_101_20230002_a.py"], "? ?"),
        (["kim_101_9001_a.py", "kim_LATE_101_9002_a.py"], "101=2"),
    ] {
        assert_eq!(shown(&paths, ""), expected, "{paths:?}");
    }
}

#[test]
fn every_part_of_a_path_must_agree() {
    let roster = "id,name\n20230001,김철수\n20230002,Lee Younghee\n";
    for (path, expected) in [
        ("20230001/20230002.py", "20230001? 20230002? ?"),
        ("김철수/20230002.py", "20230001? 20230002? ?"),
        ("20230001_hw_Younghee_Lee.py", "20230001? 20230002? ?"),
        (
            "김철수_7_assignsubmission_file/20230002.py",
            "20230001? 20230002? ?",
        ),
        ("김철수_101_9001_20230002.py", "20230001? 20230002? ?"),
        ("20230001/20239999_stranger.py", "20230001? 20230002- ?"),
        ("20230001/20240301_김철수.py", "20230001=1 20230002-"),
        ("20240301_hw/20230001.py", "20230001=1 20230002-"),
    ] {
        assert_eq!(shown(&[path], roster), expected, "{path}");
    }
    let paths = [
        "20230001/a.py",
        "20230002/20230001.py",
        "20230002/20230002.py",
    ];
    assert_eq!(shown(&paths, ""), "20230001? ? 20230002?");
}

#[test]
fn one_id_in_two_peoples_folders_is_reviewed() {
    let roster = "id,name\n20230001,a\n20230002,b\n";
    let paths = ["kim/20230001.py", "lee/20230001.py"];
    assert_eq!(shown(&paths, roster), "20230001? 20230002-");
    let paths = ["first/20230001.py", "first/20230002.py", "late/20230001.py"];
    assert_eq!(shown(&paths, roster), "20230001=3 20230002=2");
    assert_eq!(
        shown(&["20230001_이수.py", "20230001_이수민.py"], ""),
        "20230001?"
    );
}

#[test]
fn a_listed_id_with_a_strangers_name_is_reviewed() {
    let roster = "id,name\n20230001,김철수\n20230002,이영희\n";
    for (names, expected) in [
        (["김철수", "홍길동"], "20230001=1 20230002? ?"),
        (["김철수", "Gildong Hong"], "20230001=1 20230002? ?"),
        (["김철수", "이영히"], "20230001=1 20230002=2"),
        (["김철수", "solution"], "20230001=1 20230002=2"),
        (["자물쇠", "자물쇠"], "20230001=1 20230002=2"),
    ] {
        let paths = [0, 1].map(|it| format!("2023000{}_{}.py", it + 1, names[it]));
        assert_eq!(
            shown(&[&paths[0], &paths[1]], roster),
            expected,
            "{names:?}"
        );
    }
}

#[test]
fn a_moodle_team_shares_its_grade() {
    let members = [
        (11, "Team_1-1"),
        (12, "Team 11"),
        (13, "Team_1-1"),
        (14, "Default group"),
        (15, "Default group"),
    ];
    let rows = members.map(|(id, team)| format!("Participant {id},Name {id},,{team},,20\n"));
    let paths = [
        "Team 1-1_12_assignsubmission_file/a.py",
        "Team 11_13_assignsubmission_file/a.py",
        "Default group_assignsubmission_file/a.py",
    ];
    assert_eq!(
        shown(&paths, &(TEAMS.to_owned() + &rows.concat())),
        "11=1 12=2 13=1 14? 15? ?"
    );
    let without_teams = format!("{MOODLE}Participant 12,Kim,,,20\n");
    assert_eq!(shown(&paths[..1], &without_teams), "12? ?");
}

#[test]
fn moodle_may_write_a_username_or_no_name() {
    let paths = [
        "u 11 Mina Park_11_assignsubmission_file/a.py",
        "Participant_12_assignsubmission_file/a.py",
    ];
    let roster = format!("{MOODLE}Participant 11,Mina Park,,,20\nParticipant 12,Jun Choi,,,20\n");
    assert_eq!(shown(&paths, &roster), "11=1 12=2");
    assert_eq!(
        shown(&paths[..1], "id,name\n20230001,Mina Park\n"),
        "20230001=1"
    );
}

#[test]
fn a_grade_that_would_be_discarded_or_overwrite_words_is_reviewed() {
    let paths = ["a_101_9001_x.py", "b_102_9002_x.py", "c_103_9003_x.py"];
    let roster = format!(
        "{CANVAS}a,101,,A,N/A\nb,102,,A,see me\nc,103,,A,9\nd,104,,A,N/A\n\"Student, Test\",199,,A,\n"
    );
    assert_eq!(shown(&paths, &roster), "101? 102? 103=3 104-");
    let paths = [
        "a_1_assignsubmission_file/x.py",
        "b_2_assignsubmission_file/x.py",
    ];
    let roster = format!("{MOODLE}Participant 1,a,,,20,No\nParticipant 2,b,,2.00,20,No\n");
    assert_eq!(shown(&paths, &roster), "1? 2=2");
}

#[test]
fn nobody_is_called_missing_beside_a_canvas_group() {
    let roster = format!("{CANVAS}\"Kim, Ara\",101,,A,\n\"Lee, Bo\",102,,A,\n");
    assert_eq!(shown(&["teamred_101_9001_a.py"], &roster), "101=1 102?");
    assert_eq!(shown(&["kimara_101_9001_a.py"], &roster), "101=1 102-");
}

#[test]
fn a_bad_row_keeps_its_file_from_a_namesake() {
    let roster = "id,name,hw\n20230001,Kim, Ara,\n20230002,Kim Ara,\n20230003,Lee,\n";
    assert_eq!(
        shown(&["Kim Ara.py", "20230003.py"], roster),
        "20230001? 20230002? 20230003=2 ?"
    );
}

#[test]
fn classroom_handles_are_ids() {
    let roster = "username,first_name,last_name\nara,Ara,Kim\nbo,Bo,Lee\n";
    let paths = [
        "cs-hw_submissions_2026_09_01/cs-hw-ara/a.py",
        "cs-hw-submissions/cs-hw-bo-lee/a.py",
    ];
    assert_eq!(shown(&paths, roster), "ara=1 bo? ?");
}

struct Person {
    name: &'static str,
    number: usize,
    /// The id in Canvas or Moodle.
    user: usize,
    team: usize,
}

/// A layout's paths, and the headings and rows of the roster that goes with it.
const LAYOUTS: [(&str, &str, &str); 14] = [
    ("SLUG_USER_UPLOAD_FILE", CANVAS, "\"NAME\",USER,NUMBER,A,"),
    (
        "SLUG_LATE_USER_UPLOAD_a.zip/FILE",
        CANVAS,
        "\"NAME\",USER,NUMBER,A,",
    ),
    ("SLUG_USER_UPLOAD_FILE", PLAIN, PLAIN_ROW),
    (
        "NAME_USER_assignsubmission_file/FILE",
        MOODLE,
        "Participant USER,\"NAME\",,,20",
    ),
    (
        "uNUMBER NAME_USER_assignsubmission_file_FILE",
        MOODLE,
        "Participant USER,\"NAME\",,,20",
    ),
    ("NAME_USER_assignsubmission_file/FILE", PLAIN, PLAIN_ROW),
    (
        "Team TEAM_TEAM_assignsubmission_file/FILE",
        TEAMS,
        "Participant USER,\"NAME\",,Team TEAM,,20",
    ),
    (
        "hw-submissions/hw-uUSER/FILE",
        "github,name\n",
        "uUSER,\"NAME\"",
    ),
    ("NUMBER_NAME/FILE", PLAIN, PLAIN_ROW),
    ("20240301_hw/NAME-NUMBER.zip/FILE", PLAIN, PLAIN_ROW),
    ("NUMBER_3_1_NAME.py", PLAIN, PLAIN_ROW),
    ("hw_3_NUMBER_NAME.py", CANVAS, "\"NAME\",USER,NUMBER,A,"),
    ("NUMBER/NAME/FILE", PLAIN, PLAIN_ROW),
    ("NAME/NUMBER_2_a.py", PLAIN, PLAIN_ROW),
];
const PLAIN: &str = "학번,이름\n";
const PLAIN_ROW: &str = "NUMBER,\"NAME\"";
const NAMES: [&str; 10] = [
    "김철수",
    "이수",
    "이수민",
    "Kim Min",
    "Kim Min Su",
    "Min, Kim",
    "Team 1",
    "O'Neil 3 1",
    "Late",
    "Anon",
];

impl Person {
    fn fill(&self, template: &str) -> String {
        let slug = self
            .name
            .to_lowercase()
            .replace([',', '\''], "")
            .replace(' ', "_");
        (template.replace("SLUG", &slug).replace("NAME", self.name))
            .replace("NUMBER", &self.number.to_string())
            .replace("USER", &self.user.to_string())
            .replace("UPLOAD", &(9000 + self.user).to_string())
            .replace("TEAM", &self.team.to_string())
    }
}

#[test]
fn each_student_gets_their_own_grade_or_is_under_review() {
    let (mut graded, mut files) = (0, 0);
    for seed in 0..100 * LAYOUTS.len() {
        let mut dice = Dice::new(seed as u64, 0);
        let (layout, headings, line) = LAYOUTS[seed % LAYOUTS.len()];
        // The first of each look like dates, and like the numbers of exercises and teams.
        let first_number: usize = dice
            .one_of(&[20_230_101, 20_231_501, 2_023_000_001])
            .unwrap();
        let first_user: usize = dice.one_of(&[1, 101, 1_234_567]).unwrap();
        let person = |place: usize| Person {
            name: dice.one_of(&NAMES).unwrap(),
            number: first_number + place,
            user: first_user + place,
            team: 1 + dice.below(3),
        };
        let class: Vec<Person> = (0..6).map(person).collect();
        let is_for_teams = headings == TEAMS;
        let is_owner = |one: &Person, author: &Person| {
            one.user == author.user || is_for_teams && one.team == author.team
        };
        let (mut authors, mut paths) = (Vec::<&Person>::new(), Vec::new());
        for author in &class {
            if dice.percent(20) || authors.iter().any(|it| is_owner(author, it)) {
                continue;
            }
            let names = [
                "a.py",
                "hw_3_1_a.py",
                "1_2_a.py",
                "NUMBER_NAME.py",
                "src/NAME.py",
            ];
            let mut file = author.fill(dice.one_of(&names).unwrap());
            if dice.percent(10) {
                file = class[dice.below(class.len())].fill("NUMBER_NAME.py");
            }
            if layout.contains("_FILE") {
                file = file.replace('/', "_");
            }
            paths.push(author.fill(layout).replace("FILE", &file));
            authors.push(author);
        }
        let run = run_of(&paths);
        let roster =
            headings.to_owned() + &String::from_iter(class.iter().map(|it| it.fill(line) + "\n"));
        let (listed, unlisted) = (rows_of(&run, &roster), rows_of(&run, ""));
        for (person, row) in class.iter().zip(&listed) {
            let own = authors.iter().position(|author| is_owner(person, author));
            let due = own.map_or(Status::Missing, |place| Status::Graded(place as f64 + 1.0));
            let status = row.status();
            assert!(
                status == due || status == Status::Review,
                "seed {seed}: {} is {status:?} in {paths:#?}{roster}",
                person.user
            );
            graded += usize::from(own.is_some() && status == due);
            files += usize::from(own.is_some());
        }
        for path in &paths {
            for rows in [&listed, &unlisted] {
                assert!(
                    rows.iter()
                        .any(|row| row.files.iter().any(|file| file.name == path))
                );
            }
        }
        // Without a roster, a row that has a grade has one author's file, and no classmate's id.
        for row in unlisted.iter().filter(|row| row.status() != Status::Review) {
            let author = authors[row.earned.unwrap() as usize - 1];
            let is_a_classmates = |id: &String| {
                let mut others = class
                    .iter()
                    .filter(|it| !is_for_teams && it.user != author.user);
                others.any(|it| *id == it.number.to_string() || *id == it.user.to_string())
            };
            assert!(
                row.files.len() == 1 && !row.id.iter().any(is_a_classmates),
                "seed {seed}: {:?} in {paths:#?}",
                row.id
            );
        }
    }
    assert!(
        graded * 10 > files * 7,
        "only {graded} of {files} were graded"
    );
}
