use lockjudge::{
    Builtin, Case, FanOut, Grid, Holeless, Placement, Puzzle, Reading, Runner, Solver, Suite,
    Verdict,
};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::seeded_puzzles::{flipped, grid, planted, seeded};

/// The rules, word for word, sharing nothing with the product.
fn naive(puzzle: &Puzzle, reading: Reading) -> bool {
    let (mut key, lock) = (puzzle.key().to_rows(), puzzle.lock().to_rows());
    let (m, n) = (key.len() as isize, lock.len() as isize);
    let first = if reading == Reading::Touch { 1 - m } else { -m };
    let mut cells: Vec<(isize, isize)> = (0..n * n).map(|cell| (cell / n, cell % n)).collect();
    // Holes first, only so that large cases fail early.
    cells.sort_by_key(|&(row, column)| lock[row as usize][column as usize]);
    (0..4).any(|_| {
        key = (0..key.len())
            .map(|column| key.iter().rev().map(|row| row[column]).collect())
            .collect();
        let at = |row: isize, column: isize| {
            key.get(row as usize)
                .and_then(|cells| cells.get(column as usize))
                .map_or(0, |&cell| cell)
        };
        let fits = |down, right| {
            cells.iter().all(|&(row, column)| {
                lock[row as usize][column as usize] + at(row - down, column - right) == 1
            })
        };
        (first..n).any(|down| (first..n).any(|right| fits(down, right)))
    })
}

fn varied(rng: &mut ChaCha8Rng, m: usize, n: usize) -> Puzzle {
    let density = [0.03, 0.2, 0.5, 0.9, 1.0][rng.random_range(0..5)];
    let mut key = grid(m, |_, _| rng.random_bool(density));
    let mut cell = |side: usize| (rng.random_range(0..side), rng.random_range(0..side));
    let (in_key, in_lock, period) = (cell(m), cell(n), cell(3));
    if rng.random_bool(0.3) {
        key = flipped(
            &grid(m, |row, column| {
                key.is_bump(row % (period.0 + 1), column % (period.1 + 1))
            }),
            in_key,
        );
    }
    let kind = rng.random_range(0..8);
    let puzzle = planted(rng, key.clone(), n, kind < 2);
    match kind {
        2 => Puzzle::new(
            flipped(&key, ((in_key.0 + 1) % m, in_key.1)),
            puzzle.lock().clone(),
        ),
        3 => Puzzle::new(key, flipped(puzzle.lock(), in_lock)),
        4 => Puzzle::new(key, grid(n, |_, _| true)),
        _ => puzzle,
    }
}

fn assert_right(solvers: &[Builtin], puzzle: &Puzzle) -> bool {
    let answers = [Reading::Open, Reading::Touch].map(|reading| {
        let expected = naive(puzzle, reading);
        for solver in solvers {
            let found = solver.solve(puzzle, reading);
            assert_eq!(
                found.is_some(),
                expected,
                "{solver:?} {reading:?} {puzzle:?}"
            );
            assert!(
                found.is_none_or(|placement| puzzle.is_opened_by(placement, reading)),
                "{solver:?} {found:?} {puzzle:?}"
            );
        }
        expected
    });
    answers[1]
}

fn assert_right_on(solvers: &[Builtin], sides: impl Iterator<Item = (usize, usize)>, each: usize) {
    let mut rng = seeded(1);
    let answers: Vec<bool> = sides
        .flat_map(|sides| vec![sides; each])
        .map(|(m, n)| assert_right(solvers, &varied(&mut rng, m, n)))
        .collect();
    assert!(answers.contains(&true) && answers.contains(&false));
}

fn pairs(sides: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    sides
        .iter()
        .flat_map(move |&m| sides.iter().map(move |&n| (m, n)))
}

#[test]
fn all_agree_with_the_naive_reference() {
    assert_right_on(Builtin::all(), pairs(&[1, 2, 3, 4, 5, 7, 10]), 12);
    assert_right_on(
        Builtin::all(),
        [(3, 20), (20, 20), (19, 21), (21, 4)].into_iter(),
        2,
    );
}

#[test]
fn all_agree_around_word_sizes() {
    let sides = [31, 32, 33, 63, 64, 65, 127, 128, 129];
    assert_right_on(
        Builtin::all(),
        sides
            .into_iter()
            .flat_map(|side| [(3, side), (side.min(65), 3)]),
        1,
    );
}

#[test]
fn bitboard_agrees_at_every_small_size() {
    assert_right_on(&[Builtin::default()], pairs(&Vec::from_iter(1..=22)), 16);
}

#[test]
fn bitboard_agrees_around_word_sizes() {
    assert_right_on(
        &[Builtin::default()],
        pairs(&[5, 31, 32, 33, 63, 64, 65, 127, 128, 129]),
        3,
    );
}

#[test]
fn bitboard_finds_planted_keys_at_the_largest_side() {
    let mut rng = seeded(2);
    for (m, n) in [(1024, 1024), (1000, 1024), (1024, 70)] {
        let key = grid(m, |_, _| rng.random_bool(0.5));
        let puzzle = planted(&mut rng, key, n, false);
        assert!(puzzle.is_opened_by(
            Builtin::default().solve(&puzzle, Reading::Touch).unwrap(),
            Reading::Touch
        ));
    }
}

fn every_grid(side: usize) -> impl Iterator<Item = Grid> {
    (0..1u32 << (side * side))
        .map(move |bits| grid(side, |row, column| bits >> (row * side + column) & 1 == 1))
}

fn open_pairs(solver: &Builtin, lock_side: usize, reading: Reading) -> usize {
    let keys: Vec<Grid> = every_grid(3).collect();
    let opened_by = |lock: Grid| {
        keys.iter()
            .filter(|&key| {
                solver
                    .solve(&Puzzle::new(key.clone(), lock.clone()), reading)
                    .is_some()
            })
            .count()
    };
    every_grid(lock_side).map(opened_by).sum()
}

#[test]
fn bitboard_opens_the_known_number_of_3x3_pairs() {
    assert_eq!(open_pairs(&Builtin::default(), 3, Reading::Open), 20_470);
    // The contested keys have four corner bumps and five free cells.
    assert_eq!(
        open_pairs(&Builtin::default(), 3, Reading::Touch),
        20_470 - 32
    );
}

#[test]
fn every_solver_opens_the_known_number_of_3x3_pairs() {
    for solver in Builtin::all() {
        assert_eq!(open_pairs(solver, 3, Reading::Open), 20_470, "{solver:?}");
    }
}

#[test]
fn bitboard_answers_do_not_change_when_either_grid_turns() {
    let mut rng = seeded(3);
    for (m, n) in pairs(&[3, 8, 20, 33, 65]).flat_map(|sides| [sides; 6]) {
        let puzzle = varied(&mut rng, m, n);
        let answers = pairs(&[0, 1, 2, 3]).map(|(key_turns, lock_turns)| {
            let turned = Puzzle::new(
                puzzle.key().turned(key_turns as u8),
                puzzle.lock().turned(lock_turns as u8),
            );
            Builtin::default().solve(&turned, Reading::Touch).is_some()
        });
        assert!(
            [0, 16].contains(&answers.filter(|&open| open).count()),
            "{puzzle:?}"
        );
    }
}

#[test]
fn placements_are_the_same_for_any_jobs_and_fan_out() {
    let mut rng = seeded(4);
    let puzzles: Vec<Puzzle> = pairs(&[2, 4, 9, 23])
        .flat_map(|sides| [sides; 2])
        .map(|(m, n)| varied(&mut rng, m, n))
        .collect();
    let suite: Suite = puzzles
        .iter()
        .map(|puzzle| Case::new("", puzzle.clone(), Some(naive(puzzle, Reading::Touch))))
        .collect();
    let placements = |jobs, fan_out| -> Vec<Option<Placement>> {
        let runner = Builtin::all()
            .iter()
            .copied()
            .fold(Runner::new(), Runner::builtin);
        let run = runner
            .jobs(jobs)
            .fan_out(fan_out)
            .holeless(Holeless::Touch)
            .run(suite.clone())
            .unwrap();
        let results = run.scorecards().iter().flat_map(|card| card.results());
        results
            .inspect(|(_, result)| assert_eq!(result.verdict(), Verdict::Pass))
            .map(|(_, result)| result.placement())
            .collect()
    };
    let alone = placements(1, FanOut::Cases);
    assert_eq!(alone.len(), 7 * puzzles.len());
    for (jobs, fan_out) in [
        (1, FanOut::Placements),
        (5, FanOut::Placements),
        (3, FanOut::Cases),
        (2, FanOut::Auto),
    ] {
        assert_eq!(placements(jobs, fan_out), alone);
    }
}

#[test]
fn the_check_accepts_only_the_samples_placement() {
    let puzzle = Puzzle::new(
        "000/100/011".parse().unwrap(),
        "111/110/101".parse().unwrap(),
    );
    let all = (0..4).flat_map(|turns| {
        (0..81).map(move |cell| Placement::new(turns, cell / 9 - 4, cell % 9 - 4))
    });
    let opening: Vec<Placement> = all
        .filter(|&placement| puzzle.is_opened_by(placement, Reading::Open))
        .collect();
    assert_eq!(opening, [Placement::new(1, 1, 1)]);
}
