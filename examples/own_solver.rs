//! Tests a solver of your own on the standard suite: `cargo run --example own_solver`.

use lockjudge::{Placement, Puzzle, Reading, Runner, Solver, Verdict, standard_suite};

/// Tries every placement, but with a bug: the key never hangs over the top or left edge.
struct Mine;

impl Solver for Mine {
    fn name(&self) -> &str {
        "mine"
    }

    fn solve(&self, puzzle: &Puzzle, reading: Reading) -> Option<Placement> {
        let side = puzzle.lock().side() as isize;
        (0..4)
            .flat_map(|turns| {
                (0..side * side).map(move |cell| Placement::new(turns, cell / side, cell % side))
            })
            .find(|&placement| puzzle.is_opened_by(placement, reading))
    }
}

fn main() -> Result<(), lockjudge::RunnerError> {
    let run = Runner::new().solver(&Mine).run(standard_suite())?;
    let mine = &run.scorecards()[0];
    for (index, result) in mine.results() {
        if result.verdict() == Verdict::Wrong {
            println!("wrong on {}", run.cases()[index].name());
        }
    }
    println!("{} of {} passed", mine.passed(), mine.scored());
    assert!(mine.passed() < mine.scored(), "the suite finds the bug");
    Ok(())
}
