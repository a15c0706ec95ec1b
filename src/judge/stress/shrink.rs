//! Makes a failing puzzle smaller, one step at a time, until no row, column or cell can go.

use std::collections::HashSet;

use super::is_fair;
use super::panel::{Asked, Panel};
use crate::language::Halt;
use crate::lock_and_key::puzzle::{Grid, Puzzle};

type Cell = (usize, usize);

/// Shrinks in place, so that what was reached is kept when the budget ends. The verdict stays the same.
pub(super) fn shrink(panel: &Panel, best: &mut Asked) -> Result<(), Halt> {
    let verdict = best.1.verdict();
    let mut tried = HashSet::new();
    // The cheap, bold steps run out before the thorough ones start. Those go on from where they last helped.
    let stages: [fn(&Puzzle) -> Vec<Puzzle>; 4] =
        [edge_cuts, cleared_rows, cleared_cells, every_cut];
    let (mut stage, mut resume_at) = (0, [0; 4]);
    while stage < stages.len() {
        let mut candidates = stages[stage](&best.0);
        let start = if stage < 2 {
            0
        } else {
            resume_at[stage] % candidates.len().max(1)
        };
        candidates.rotate_left(start);
        let mut fresh = HashSet::new();
        let is_new: Vec<bool> = candidates
            .iter()
            .map(|puzzle| is_fair(puzzle) && !tried.contains(puzzle) && fresh.insert(puzzle))
            .collect();
        let found = panel.first(
            candidates.len(),
            |number| is_new[number].then(|| candidates[number].clone()),
            |result| result.verdict() == verdict,
        )?;
        let passed = found
            .as_ref()
            .map_or(candidates.len(), |(number, _)| *number);
        tried.extend(candidates.drain(..passed));
        stage = match found {
            Some((number, smaller)) => {
                (*best, resume_at[stage]) = (smaller, start + number);
                0
            }
            None => stage + 1,
        };
    }
    Ok(())
}

/// Without one row and one column.
fn cut(grid: &Grid, (row, column): Cell) -> Grid {
    let skipping = |gone: usize, at: usize| at + usize::from(at >= gone);
    Grid::build(grid.side() - 1, |r, c| {
        grid.is_bump(skipping(row, r), skipping(column, c))
    })
}

fn cuts(grid: &Grid, places: impl Iterator<Item = Cell>) -> Vec<Grid> {
    let mut seen = HashSet::new();
    places
        .map(|place| cut(grid, place))
        .filter(|smaller| seen.insert(smaller.clone()))
        .collect()
}

fn corners(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let last = grid.side() - 1;
    [(last, last), (0, 0), (0, last), (last, 0)].into_iter()
}

/// Both grids cut, then the lock alone, then the key alone.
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

/// Everything, then half of the rows, then a quarter, and so on.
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

/// One key bump, one lock hole, or one of each, since a fit needs both to go together.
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
