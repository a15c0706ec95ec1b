//! Families at the extremes: empty and full grids, and the slowest searches.

use super::planted_key::{PlantedKey, Reach, noise, random_key};
use super::{fitting, near_misses};
use crate::lock_and_key::puzzle::{Grid, Puzzle};
use crate::support::dice::Dice;

fn solid(side: usize, bump: bool) -> Grid {
    Grid::build(side, |_, _| bump)
}

/// Draws a fit or a near miss, for the families that are about sizes alone.
pub(super) fn either(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    if dice.percent(50) {
        fitting::planted(dice, m, n)
    } else {
        near_misses::any(dice, m, n)
    }
}

pub(super) fn no_holes(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    Some(Puzzle::new(random_key(dice, m), solid(n, true)))
}

pub(super) fn all_holes(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let key = if dice.percent(60) {
        solid(m, true)
    } else {
        solid(m, true).flipped((dice.below(m), dice.below(m)))
    };
    Some(Puzzle::new(key, solid(n, false)))
}

pub(super) fn empty_key(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let lock = if dice.percent(40) {
        solid(n, true)
    } else {
        solid(n, true).flipped((dice.below(n), dice.below(n)))
    };
    Some(Puzzle::new(solid(m, false), lock))
}

pub(super) fn full_key(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let mut planted = PlantedKey::with_key(dice, solid(m, true), n, [Reach::Anywhere; 2])?;
    if dice.percent(50) {
        planted.flip(dice, false, |_, _| true)?;
    }
    Some(planted.needing(0))
}

/// Draws a dense key, and a lock whose only holes are near its end, so that no loop is left early.
pub(super) fn slow(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let last = n.checked_sub(2)?;
    let percent = [5, 90][dice.below(2)];
    Some(Puzzle::new(
        noise(dice, m, percent),
        solid(n, true)
            .flipped((last, last))
            .flipped((n - 1, dice.below(n))),
    ))
}

/// Draws two grids with nothing planted. These nearly never open, except at the smallest sizes.
pub(super) fn random(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let percent = 50 + dice.below(45);
    Some(Puzzle::new(random_key(dice, m), noise(dice, n, percent)))
}
