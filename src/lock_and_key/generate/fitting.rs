//! Families that open, and only in the way that their name says.

use super::planted_key::{PlantedKey, Reach, noise};
use crate::lock_and_key::puzzle::{Grid, Placement, Puzzle};
use crate::lock_and_key::solve::openings;
use crate::support::dice::Dice;

pub(super) fn planted(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    Some(PlantedKey::new(dice, m, n, [Reach::Anywhere; 2])?.turned_at_random(dice))
}

pub(super) fn only_turn(dice: &mut Dice, m: usize, n: usize, turns: u8) -> Option<Puzzle> {
    let puzzle = PlantedKey::new(dice, m, n, [Reach::Mostly; 2])?.needing(turns);
    let is_the_only = openings(&puzzle).all(|placement| placement.turns() == turns);
    is_the_only.then_some(puzzle)
}

/// Draws a puzzle in which every placement that opens the lock lies this way, and a key bump hangs
/// outside if the key does.
pub(super) fn only_at(dice: &mut Dice, m: usize, n: usize, reach: [Reach; 2]) -> Option<Puzzle> {
    let puzzle = PlantedKey::new(dice, m, n, reach)?.turned_at_random(dice);
    let all_bumps_land = m * m - puzzle.key().hole_count() == puzzle.lock().hole_count();
    let [rows, columns] = reach.map(|reach| reach.offsets(m, n));
    let lies_so = |placement: Placement| {
        rows.contains(&placement.row()) && columns.contains(&placement.column())
    };
    (all_bumps_land == (reach == [Reach::Inside; 2]) && openings(&puzzle).all(lies_so))
        .then_some(puzzle)
}

/// Draws a key with few bumps, so that the holes say little about where the key goes.
pub(super) fn sparse(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let key = noise(dice, m, (300 / (m * m)).max(1));
    Some(PlantedKey::with_key(dice, key, n, [Reach::Mostly; 2])?.turned_at_random(dice))
}

/// Draws a lock with one hole away from the edge, which only a bump with room around it can fill.
pub(super) fn single_hole(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let hole = (
        dice.within(1..=n as isize - 2)? as usize,
        dice.within(1..=n as isize - 2)? as usize,
    );
    let bumps: Vec<_> = (0..=dice.below(3))
        .map(|_| (dice.below(m), dice.below(m)))
        .collect();
    let key = Grid::build(m, |row, column| bumps.contains(&(row, column)));
    Some(Puzzle::new(
        key,
        Grid::build(n, |row, column| (row, column) != hole),
    ))
}

/// Makes a puzzle for a key that looks the same after a turn in some cheap test, and fits only
/// after two turns or three.
fn deceptive(dice: &mut Dice, key: Grid, n: usize) -> Option<Puzzle> {
    let puzzle =
        PlantedKey::with_key(dice, key, n, [Reach::Mostly; 2])?.needing(2 + dice.below(2) as u8);
    let needs_late_turn = openings(&puzzle).all(|placement| placement.turns() >= 2);
    needs_late_turn.then_some(puzzle)
}

/// Draws a key that is its own mirror image, across the middle or a diagonal.
pub(super) fn symmetric(dice: &mut Dice, m: usize, n: usize, diagonal: bool) -> Option<Puzzle> {
    let half = noise(dice, m, 50);
    let twin = |row: usize, column: usize| {
        if diagonal {
            (row.min(column), row.max(column))
        } else {
            (row, column.min(m - 1 - column))
        }
    };
    let key = Grid::build(m, |row, column| {
        half.is_bump(twin(row, column).0, twin(row, column).1)
    })
    .turned(dice.below(4) as u8);
    deceptive(dice, key, n)
}

/// Draws a key in which every row and column has the same sum.
pub(super) fn equal_sums(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let mut order: Vec<usize> = (0..m).collect();
    (1..m).for_each(|index| order.swap(index, dice.below(index + 1)));
    let is_dense = dice.percent(50);
    deceptive(
        dice,
        Grid::build(m, |row, column| (order[row] == column) != is_dense),
        n,
    )
}
