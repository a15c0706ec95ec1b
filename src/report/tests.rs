//! Snapshots of every format, from a run with fixed measurements.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::*;
use crate::course::grades::Keep;
use crate::course::{Course, CourseOptions};
use crate::judge::Rules;
use crate::results::Conditions;
use crate::results::{Attempt, Detail, Ending, Expectation, Fault, Mode, Run, Scorecard, Verdict};
use crate::results::{Grading, Student};
use crate::support::locale::Locale;
use crate::{Case, Puzzle, Suite};

fn answered(answer: bool, milliseconds: f64, megabytes: f64) -> Attempt {
    let time = Some(Duration::from_nanos((milliseconds * 1e6).round() as u64));
    Attempt {
        ending: Ending::Answered(answer.into()),
        time,
        memory: Some((megabytes * 1_048_576.0) as u64),
        detail: None,
    }
}

fn run(contestants: &[&str]) -> Run {
    let puzzle = Puzzle::new(
        "000/100/011".parse().unwrap(),
        "111/110/101".parse().unwrap(),
    );
    let names = [
        "sample",
        "한글 이름",
        "=1+1",
        "a|b <i>*c*</i>",
        "bell\u{7}\u{1b}[31m",
        "fast",
        "last",
    ];
    let cases: Suite = names
        .iter()
        .map(|name| Case::new(name, puzzle.clone(), Some(true)))
        .collect();
    let attempts = [
        answered(true, 0.4, 52.1),
        answered(false, 0.01, 75.3),
        Attempt::failed(Verdict::Timeout, None),
        Attempt::failed(
            Verdict::Crash,
            Detail::of(Fault::Raised {
                text: "panicked: no".into(),
            })
            .shared(),
        ),
        Attempt::failed(Verdict::Memory, None),
        answered(true, 0.000_123, 0.0),
        Attempt::failed(Verdict::Skipped, None),
    ];
    let card = |(shift, name): (usize, &&str)| {
        let attempts = attempts
            .iter()
            .cycle()
            .skip(shift)
            .take(names.len())
            .cloned();
        Scorecard::new(
            name.to_string(),
            Default::default(),
            attempts
                .map(|attempt| Some(attempt.judge(Expectation::scored(true))))
                .collect(),
            &cases,
        )
    };
    let scorecards = contestants.iter().enumerate().map(card).collect();
    Run {
        example_evidence: None,
        problem: Default::default(),
        cases: std::sync::Arc::new(cases),
        invalid: Vec::new(),
        scorecards,
        mode: Mode::Solvers,
        conditions: Conditions {
            limits: Rules::default().conditions().limits,
            ..Conditions::default()
        },
        interrupted: false,
        shard: None,
    }
}

fn render(format: &str, run: &Run, look: Look) -> String {
    let mut bytes = Vec::new();
    let format = FORMATS.iter().find(|known| known.name == format).unwrap();
    let problem = crate::problems::default_problem();
    let subject = Subject::One(View::new(run, &*problem, Default::default()));
    format.write(&subject, look, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn korean() -> Look {
    Look {
        locale: Locale::Korean,
        ..Look::default()
    }
}

#[test]
fn the_korean_screen_is_the_sites() {
    let screen = "정확성  테스트\n테스트 1 \u{3009}\t통과 (0.40ms, 52.1MB)\n테스트 2 〉\t실패 (0.01ms, 75.3MB)\n테스트 3 〉\t실패 (시간 초과)\n\
        테스트 4 〉\t실패 (런타임 에러)\n테스트 5 〉\t실패 (메모리 초과)\n테스트 6 〉\t통과 (0.00012ms, 0MB)\n테스트 7 〉\t건너뜀\n\
        채점 결과\n정확성: 28.6\n합계: 28.6 / 100.0\n";
    assert_eq!(
        render("table", &run(&["one"]), korean())[..screen.len()],
        *screen
    );
}

#[test]
fn snapshots() {
    let (one, two) = (run(&["one"]), run(&["one", "둘째"]));
    insta::assert_snapshot!("table_en", render("table", &one, Look::default()));
    insta::assert_snapshot!("table_ko", render("table", &one, korean()));
    insta::assert_snapshot!(
        "table_quiet",
        render("table", &one, Look::brief(Locale::English))
    );
    insta::assert_snapshot!("side_by_side_ko", render("table", &two, korean()));
    insta::assert_snapshot!("markdown_ko", render("markdown", &one, korean()));
    insta::assert_snapshot!("csv", render("csv", &one, korean()));
}

#[test]
fn side_by_side_columns_line_up_and_fit_the_terminal() {
    let text = render(
        "table",
        &run(&["one", "둘째", "three"]),
        Look {
            width: Some(70),
            ..korean()
        },
    );
    let screen: Vec<&str> = text.lines().filter(|line| line.contains('〉')).collect();
    assert_eq!(
        screen.len(),
        14,
        "two contestants fit, and the third follows"
    );
    assert!(screen.iter().all(|line| line.width() <= 70));
    let second_column = |line: &&str| line[..line.rfind("  ").unwrap()].width();
    assert!(
        screen[..7]
            .iter()
            .all(|line| second_column(line) == second_column(&screen[0]))
    );
}

#[test]
fn no_format_lets_control_characters_through() {
    for format in FORMATS {
        assert!(
            !render(format.name, &run(&["\u{1b}[2J", "two"]), Look::default())
                .contains(['\u{1b}', '\u{7}']),
            "{}",
            format.name
        );
    }
}

fn graded(contestants: &[&str]) -> Run {
    let mut run = run(contestants);
    let layers = "namespaces landlock seccomp fork-gate unprivileged-user no-capabilities";
    let sandbox = Vec::from_iter(layers.split(' ').map(str::to_owned));
    for card in &mut run.scorecards {
        card.entrant.language = "python".to_owned();
        card.entrant.sandbox = sandbox.clone();
        card.entrant.student = Some(Student {
            name: card.name.clone(),
            id: None,
            late: Some(true),
        });
    }
    run.mode = Mode::Grading(Grading {
        sandbox,
        ..Grading::default()
    });
    run
}

#[test]
fn no_line_of_a_classs_summary_is_wider_than_the_terminal() {
    let long = "2024123456_아주 긴 이름을 가진 학생_".repeat(4);
    let mut run = graded(&["one", "둘째", &long]);
    run.interrupted = true;
    for (locale, width) in [Locale::English, Locale::Korean]
        .into_iter()
        .flat_map(|locale| [40, 60, 80].map(|width| (locale, width)))
    {
        let look = Look {
            width: Some(width),
            ..Look::plain(locale)
        };
        let mut text = render("table", &run, look).into_bytes();
        let course = Course::open(CourseOptions {
            adjust: None,
            gradebook: Some("grades.csv".into()),
            roster: None,
            column: None,
            points: None,
            keep: Keep::Best,
            late_penalty: 10.0,
            all_or_nothing: false,
            pattern: None,
        });
        let results = crate::results::Results::One(run.clone());
        let rows = course.unwrap().grades(&results).unwrap();
        students::write_summary(&rows, look, &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(
            text.contains("no-capabilities") && text.contains("2024123456"),
            "{text}"
        );
        assert!(text.lines().all(|line| line.width() <= width), "{text}");
    }
}
