//! The search, the shrinking and the gaps, on Lock and Key with solvers that run in this process.

use std::sync::Arc;

use super::gaps::{Demand, GapSearch};
use super::pool::CallerPool;
use super::search::Manner;
use crate::contestant::{Code, Contestant};
use crate::judge::Rules;
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Settings};
use crate::lock_and_key::puzzle::Puzzle;
use crate::lock_and_key::{AnySolver, LockAndKey};
use crate::problem::{Candidates, Problem};
use crate::sandbox::Sandbox;
use crate::{Builtin, Placement, Reading, Solver};

/// It finds no placement in a lock of this side or more.
struct BlindFrom(usize);

impl Solver for BlindFrom {
    fn name(&self) -> &str {
        "blind"
    }

    fn solve(&self, puzzle: &Puzzle, reading: Reading) -> Option<Placement> {
        let is_seen = puzzle.lock().side() < self.0;
        Builtin::default()
            .solve(puzzle, reading)
            .filter(|_| is_seen)
    }
}

fn context() -> BuildContext {
    let settings = Settings {
        limits: Rules::default().limits,
        isolation: Default::default(),
        toolchains: Vec::new(),
        allow_read: Vec::new(),
    };
    BuildContext::new(Sandbox::trusting(), settings).unwrap()
}

fn contestant(solver: &BlindFrom) -> Contestant<'_> {
    let configured = LockAndKey::default().configure(AnySolver::Own(solver));
    Contestant::unowned(String::new(), Code::Solver(Arc::new(configured)))
}

#[test]
fn the_first_wanted_failure_is_found_whatever_the_threads() {
    let (problem, context, solver) = (LockAndKey::default(), context(), BlindFrom(5));
    let contestant = contestant(&solver);
    let prepared = Prepared::new(&contestant, problem.signature(), &context).unwrap();
    let small = Candidates {
        count: 3000,
        ..problem.small_questions(1)
    };
    let must_fail = |&number: &usize| {
        let question = small.question(number).unwrap();
        question.is_some_and(|it| it.input.size()[0] == 6 && it.expectation.answer == true.into())
    };
    let first = (0..small.count).find(must_fail).unwrap();
    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let found = pool.unwrap().install(|| {
            let pool = CallerPool::new(&prepared);
            let found = pool.first_failure(&small, |it| it.question.input.size()[0] == 6, || true);
            found.unwrap().map(|(number, _)| number)
        });
        assert_eq!(found, Some(first));
    }
}

#[test]
fn a_gap_is_shrunk_to_the_least_size_that_shows_it() {
    let (problem, context) = (LockAndKey::default(), context());
    let search = GapSearch::new(&problem, &context);
    for side in [4, 7] {
        let (finding, _) = search
            .search(&contestant(&BlindFrom(side)), Demand::Everything)
            .unwrap();
        let finding = finding.unwrap();
        assert_eq!(
            (finding.input.size()[0], finding.manner),
            (side, Manner::Shrunk)
        );
    }
    let (finding, coverage) = search
        .search(&contestant(&BlindFrom(21)), Demand::Everything)
        .unwrap();
    assert!(finding.is_none() && coverage.questions > 1000);
}
