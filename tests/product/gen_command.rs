use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use lockjudge::{Case, Placement, Reading, load, standard_suite};

use crate::support::{Desk, contents};

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn a_seed_gives_the_same_bytes_as_ever_at_any_jobs() {
    let pinned = fs::read_to_string(in_repository("tests/formats/generated-v1.csv")).unwrap();
    for jobs in [1, 5] {
        assert!(
            Desk::new()
                .run(&format!("gen --seed 7 --count 60 --size 3..6 -j{jobs}"))
                .out
                == pinned
        );
    }
    assert_ne!(
        Desk::new().run("gen --seed 8 --count 60 --size 3..6").out,
        pinned
    );
    assert_eq!(
        load([in_repository("tests/formats/generated-v1.csv")]).len(),
        60
    );
}

#[test]
fn every_output_form_reads_back_the_same_and_every_solver_agrees() {
    let desk = Desk::new();
    let forms = ["a.csv", "a.tsv", "a.json", "a.jsonl", "folder"].map(|name| {
        assert_eq!(
            desk.run(&format!("gen --count 120 --size 3..9 -o {name}"))
                .status,
            0
        );
        contents(&load([desk.path().join(name)]))
    });
    assert!(
        forms
            .iter()
            .all(|form| form.len() == 120 && *form == forms[0])
    );
    let ran = desk.run("run a.csv -s all -q");
    assert!(
        ran.status == 0 && !ran.out.contains("Not scored"),
        "contested cases come only when asked for"
    );
    desk.run("gen --family contested --count 5 -o contested.csv");
    assert_eq!(
        desk.run("run contested.csv -s xor --format json")
            .column(0, "verdict"),
        ["unscored"; 5]
    );
}

#[test]
fn any_sizes_can_be_generated() {
    for size in ["1", "2", "1..3", "3", "20", "64..65"] {
        let ran = Desk::new().run(&format!("gen --count 59 --size {size}"));
        assert_eq!(
            (ran.status, ran.out.lines().count()),
            (0, 60),
            "{size}: {}",
            ran.err
        );
    }
}

fn openings(case: &Case) -> Vec<Placement> {
    let all = (0..4).flat_map(|turns| {
        (0..15 * 15).map(move |cell| Placement::new(turns, cell / 15 - 7, cell % 15 - 7))
    });
    all.filter(|&placement| case.puzzle().is_opened_by(placement, Reading::Touch))
        .collect()
}

#[test]
fn families_are_what_their_names_say() {
    let desk = Desk::new();
    desk.run("gen --count 600 --size 3..7 -o a.csv");
    let mut checked = BTreeSet::new();
    for case in load([desk.path().join("a.csv")]).iter() {
        let (family, found) = (case.family().unwrap(), openings(case));
        let (m, n) = (
            case.puzzle().key().side() as isize,
            case.puzzle().lock().side() as isize,
        );
        let reaches = |offset: isize, before: &str, after: &str| match (
            family.contains(before),
            family.contains(after),
            family.starts_with("one-"),
        ) {
            (true, _, one) => offset < 0 && (!one || offset == 1 - m),
            (_, true, one) => offset > n - m && (!one || offset == n - 1),
            _ => (0..=n - m).contains(&offset),
        };
        let holds = match family.split_once('-').unwrap_or_default() {
            ("turn", degrees) => {
                !found.is_empty()
                    && found
                        .iter()
                        .all(|placement| (90 * u32::from(placement.turns())).to_string() == degrees)
            }
            ("overhang" | "one", _) => {
                !found.is_empty()
                    && found.iter().all(|at| {
                        reaches(at.row(), "top", "bottom") && reaches(at.column(), "left", "right")
                    })
            }
            ("collision" | "unfilled", _) => {
                let (lock, was_bump) = (case.puzzle().lock(), family.starts_with("collision"));
                let cells = (0..n * n).map(|cell| ((cell / n) as usize, (cell % n) as usize));
                let mut mended = cells
                    .filter(|&(row, column)| lock.is_bump(row, column) == was_bump)
                    .map(|cell| crate::seeded_puzzles::flipped(lock, cell));
                found.is_empty()
                    && mended.any(|lock| {
                        !openings(&Case::new(
                            "",
                            lockjudge::Puzzle::new(case.puzzle().key().clone(), lock),
                            None,
                        ))
                        .is_empty()
                    })
            }
            _ => continue,
        };
        assert!(holds, "{case:?}");
        checked.insert(family.to_owned());
    }
    assert_eq!(checked.len(), 4 + 16 + 14);
}

#[test]
fn bad_requests_get_their_cause_and_nothing_is_overwritten() {
    let desk = Desk::new();
    desk.put("old.csv", "mine");
    desk.put("full/x", "");
    for (arguments, cause) in [
        ("--family nope", "possible values"),
        ("--size 9..3", "the range is empty"),
        ("--size 0..3", "within 1..1024"),
        (
            "--family mirror-only --size 1..2 -o new.csv",
            "`mirror-only` cannot exist with sides from 1 to 2",
        ),
        ("-o old.csv", "--force"),
        ("-o full", "--force"),
    ] {
        let ran = desk.run(&format!("gen {arguments}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
    assert!(desk.read("old.csv") == "mine" && !desk.path().join("new.csv").exists());
    assert!(
        desk.run("gen -o old.csv --force").status == 0 && desk.read("old.csv").starts_with("name,")
    );
}

#[test]
fn the_committed_suite_is_what_the_script_builds() {
    let desk = Desk::new();
    assert!(
        desk.run("gen --standard").out
            == fs::read_to_string(in_repository("testcases/standard.csv")).unwrap(),
        "run scripts/build-testcases"
    );
    desk.run("gen --standard -o folder");
    let files = |folder: &Path| {
        let entries = fs::read_dir(folder)
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.file_name() != ".lockjudge-ignore");
        entries
            .map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap()))
            .collect::<BTreeSet<_>>()
    };
    assert!(
        files(&desk.path().join("folder")) == files(&in_repository("testcases/folder")),
        "run scripts/build-testcases"
    );
}

#[test]
fn the_suite_is_balanced_ordered_and_reaches_every_side_with_both_answers() {
    let suite = standard_suite();
    let sides: Vec<(usize, usize)> = suite
        .iter()
        .map(|case| (case.puzzle().lock().side(), case.puzzle().key().side()))
        .collect();
    assert!(
        suite.len() <= 300
            && sides.is_sorted()
            && sides.iter().all(|&(n, m)| 3 <= m && m <= n && n <= 20)
    );
    assert!(2 * sides.iter().filter(|&&(n, _)| n <= 6).count() > suite.len());
    for answer in [true, false] {
        let (locks, keys): (Vec<usize>, Vec<usize>) = suite
            .iter()
            .zip(&sides)
            .filter(|(case, _)| case.expected() == Some(answer))
            .map(|(_, sides)| *sides)
            .unzip();
        assert!(100 * locks.len() <= 55 * suite.len());
        assert!((3..=20).all(|side| locks.contains(&side) && keys.contains(&side)));
    }
}

#[test]
fn the_suite_needs_each_corner_at_each_turn() {
    let mut needed = BTreeSet::new();
    for case in standard_suite()
        .iter()
        .filter(|case| case.puzzle().lock().side() <= 6)
    {
        let room = (case.puzzle().lock().side() - case.puzzle().key().side()) as isize;
        let over = |offset: isize| (offset < 0 || offset > room).then_some(offset < 0);
        let ways: BTreeSet<_> = openings(case)
            .iter()
            .map(|at| Some((at.turns(), over(at.row())?, over(at.column())?)))
            .collect();
        needed.extend(ways.first().copied().flatten().filter(|_| ways.len() == 1));
    }
    assert_eq!(needed.len(), 16);
}
