use std::time::Duration;

use lockjudge::{
    Builtin, Case, Placement, Puzzle, Reading, Runner, Solver, Verdict, load, standard_suite,
};

use crate::seeded_puzzles::grid;
use crate::support::{contents, names};

/// Misbehaves according to the key's side.
struct Moody;

impl Solver for Moody {
    fn name(&self) -> &str {
        "moody"
    }

    fn solve(&self, puzzle: &Puzzle, reading: Reading) -> Option<Placement> {
        match puzzle.key().side() {
            2 => panic!("side two"),
            3 => return Some(Placement::new(0, 50, 50)),
            4 => return None,
            5 => std::thread::sleep(Duration::from_millis(1100)),
            _ => {}
        }
        Builtin::default().solve(puzzle, reading)
    }
}

#[test]
fn a_panic_a_false_placement_and_an_overrun_each_fail_one_case() {
    let case = |side| {
        Case::new(
            "",
            Puzzle::new(grid(side, |_, _| true), grid(1, |_, _| false)),
            None,
        )
    };
    let run = Runner::new()
        .solver(&Moody)
        .time_limit(Duration::from_secs(1))
        .run((1..=6).map(case).collect())
        .unwrap();
    let card = &run.scorecards()[0];
    let results: Vec<_> = card.results().map(|(_, result)| result).collect();
    let verdicts: Vec<_> = results.iter().map(|result| result.verdict()).collect();
    assert_eq!(
        verdicts,
        [
            Verdict::Pass,
            Verdict::Crash,
            Verdict::Wrong,
            Verdict::Wrong,
            Verdict::Timeout,
            Verdict::Pass
        ]
    );
    assert_eq!(results[1].message(), Some("panicked: side two"));
    assert!(results[2].message().unwrap().contains("does not open"));
    assert_eq!((card.passed(), card.scored()), (2, 6));
}

#[test]
fn the_standard_suite_is_the_testcases_folder_in_both_forms() {
    let standard = standard_suite();
    assert!(standard.len() > 38 && standard.invalid().is_empty());
    assert_eq!(
        (&*names(&standard)[0], &*contents(&standard)[0]),
        ("sample", "000/100/011 111/110/101 true")
    );
    for path in ["testcases", "testcases/standard.csv", "testcases/folder"] {
        assert_eq!(
            contents(&load([format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))])),
            contents(&standard),
            "{path}"
        );
    }
}

#[test]
fn a_solver_that_only_answers_needs_no_placement() {
    let right = |puzzle: &Puzzle, reading| Builtin::default().solve(puzzle, reading).is_some();
    let run = Runner::new()
        .answering("right", &right)
        .answering("never", &|_, _| false)
        .run(standard_suite())
        .unwrap();
    let [right, never] = run.scorecards() else {
        panic!()
    };
    assert!(right.score() == Some(100.0) && never.score() < Some(70.0));
    assert!(
        right
            .results()
            .all(|(_, result)| result.placement().is_none())
    );
}
