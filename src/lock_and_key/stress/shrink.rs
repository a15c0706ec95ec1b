//! The steps that make a puzzle smaller: a row, a column or a cell goes.

use std::collections::HashSet;

use crate::lock_and_key::puzzle::{Grid, Puzzle};

type Position = (usize, usize);

/// The cheap, bold steps come before the thorough ones.
pub(crate) const STAGES: [fn(&Puzzle) -> Vec<Puzzle>; 4] =
    [edge_cuts, cleared_rows, cleared_cells, every_cut];

/// Removes one row and one column.
fn cut(grid: &Grid, (row, column): Position) -> Grid {
    let skipping = |gone: usize, at: usize| at + usize::from(at >= gone);
    Grid::build(grid.side() - 1, |r, c| {
        grid.is_bump(skipping(row, r), skipping(column, c))
    })
}

fn cuts(grid: &Grid, places: impl Iterator<Item = Position>) -> Vec<Grid> {
    let mut seen = HashSet::new();
    places
        .map(|place| cut(grid, place))
        .filter(|smaller| seen.insert(smaller.clone()))
        .collect()
}

fn corners(grid: &Grid) -> impl Iterator<Item = Position> + use<> {
    let last = grid.side() - 1;
    [(last, last), (0, 0), (0, last), (last, 0)].into_iter()
}

/// Changes both grids, then the lock alone, then the key alone.
fn combined(puzzle: &Puzzle, keys: &[Grid], locks: &[Grid], together: bool) -> Vec<Puzzle> {
    let pairs = keys
        .iter()
        .filter(|_| together)
        .flat_map(|key| locks.iter().map(move |lock| (key, lock)));
    let alone = locks
        .iter()
        .map(|lock| (puzzle.key(), lock))
        .chain(keys.iter().map(|key| (key, puzzle.lock())));
    pairs
        .chain(alone)
        .map(|(key, lock)| Puzzle::new(key.clone(), lock.clone()))
        .collect()
}

fn edge_cuts(puzzle: &Puzzle) -> Vec<Puzzle> {
    let [keys, locks] = [puzzle.key(), puzzle.lock()].map(|grid| cuts(grid, corners(grid)));
    combined(puzzle, &keys, &locks, true)
}

/// Pairs are tried only while they are few.
const MOST_PAIRS: usize = 700;

fn every_cut(puzzle: &Puzzle) -> Vec<Puzzle> {
    let [keys, locks] = [puzzle.key(), puzzle.lock()].map(|grid| cuts(grid, grid.cells()));
    combined(
        puzzle,
        &keys,
        &locks,
        keys.len() * locks.len() <= MOST_PAIRS && puzzle.lock().side() <= 8,
    )
}

/// Clears everything, then half of the rows, then a quarter, and so on.
fn cleared_rows(puzzle: &Puzzle) -> Vec<Puzzle> {
    let cleared = |grid: &Grid, to: bool| -> Vec<Grid> {
        let heights = std::iter::successors(Some(grid.side()), |&height| {
            (height > 3).then(|| height.div_ceil(2))
        });
        let bands = heights.flat_map(|height| {
            (0..grid.side())
                .step_by(height)
                .map(move |top| top..top + height)
        });
        let grids = bands.map(|band| {
            Grid::build(grid.side(), |row, column| {
                if band.contains(&row) {
                    to
                } else {
                    grid.is_bump(row, column)
                }
            })
        });
        grids.filter(|changed| changed != grid).collect()
    };
    combined(
        puzzle,
        &cleared(puzzle.key(), false),
        &cleared(puzzle.lock(), true),
        false,
    )
}

/// Clears one key bump, one lock hole, or one of each, since a fit needs both to go together.
fn cleared_cells(puzzle: &Puzzle) -> Vec<Puzzle> {
    let without = |grid: &Grid, bump: bool| -> Vec<Grid> {
        grid.cells()
            .filter(|&(row, column)| grid.is_bump(row, column) == bump)
            .map(|cell| grid.flipped(cell))
            .collect()
    };
    let (keys, locks) = (without(puzzle.key(), true), without(puzzle.lock(), false));
    let mut candidates = combined(puzzle, &keys, &locks, false);
    if let Some(placement) = crate::lock_and_key::solve::openings(puzzle).next() {
        let turned = puzzle.key().turned(placement.turns());
        let holes = puzzle
            .lock()
            .cells()
            .filter(|&(row, column)| !puzzle.lock().is_bump(row, column));
        candidates.extend(holes.map(|(row, column)| {
            let key = turned.flipped((
                row.wrapping_add_signed(-placement.row()),
                column.wrapping_add_signed(-placement.column()),
            ));
            Puzzle::new(
                key.turned(4 - placement.turns()),
                puzzle.lock().flipped((row, column)),
            )
        }));
    } else if keys.len() * locks.len() <= MOST_PAIRS / 10 {
        candidates = combined(puzzle, &keys, &locks, true);
    }
    candidates
}
