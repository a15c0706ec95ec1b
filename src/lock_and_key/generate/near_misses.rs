//! Families that would open but for one cell, or but for one misreading of the rules.

use super::planted_key::{PlantedKey, Position, Reach, random_key};
use crate::lock_and_key::puzzle::{Grid, Puzzle};
use crate::support::dice::Dice;

/// A `Distance` says where the spoiling cell lies among the lock's holes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Distance {
    /// It lies within their bounding box.
    Near,
    /// It lies in no row and no column of that box.
    Far,
}

fn distance(holes: &[Position], (row, column): Position) -> Option<Distance> {
    let spans = |part: fn(&Position) -> usize, at| {
        holes.iter().any(|hole| part(hole) <= at) && holes.iter().any(|hole| part(hole) >= at)
    };
    match (spans(|hole| hole.0, row), spans(|hole| hole.1, column)) {
        (true, true) => Some(Distance::Near),
        (false, false) => Some(Distance::Far),
        _ => None,
    }
}

/// Draws a near miss in which one key bump meets a bump of the lock.
pub(super) fn collision(dice: &mut Dice, m: usize, n: usize, wanted: Distance) -> Option<Puzzle> {
    let mut key = random_key(dice, m);
    if wanted == Distance::Far {
        // One bump in a corner, and the others clear of its row and column.
        let gap = 1 + dice.below(m.div_ceil(2));
        key = Grid::build(m, |row, column| {
            row + column == 0 || row.min(column) >= gap && key.is_bump(row, column)
        })
        .turned(dice.below(4) as u8);
    }
    let mut planted = PlantedKey::with_key(dice, key, n, [Reach::Mostly; 2])?;
    let is_corner = |planted: &PlantedKey, cell: Position| {
        [0, 1, 2, 3]
            .into_iter()
            .any(|corner| planted.corner(corner) == Some(cell))
    };
    let cell = planted.flip(dice, false, |planted, cell| {
        wanted == Distance::Near || is_corner(planted, cell)
    })?;
    let holes = planted.holes();
    (!holes.is_empty() && distance(&holes, cell) == Some(wanted))
        .then(|| planted.turned_at_random(dice))
}

/// Draws a near miss in which one hole is left empty.
pub(super) fn unfilled(dice: &mut Dice, m: usize, n: usize, wanted: Distance) -> Option<Puzzle> {
    let mut planted = PlantedKey::new(
        dice,
        m,
        n,
        [if wanted == Distance::Near {
            Reach::Mostly
        } else {
            Reach::Anywhere
        }; 2],
    )?;
    let holes = planted.holes();
    let columns = holes.iter().map(|hole| hole.1);
    let box_corners = [
        (holes[0].0, columns.clone().min()?),
        (holes[holes.len() - 1].0, columns.max()?),
    ];
    planted.flip(dice, true, |planted, cell| {
        distance(&box_corners, cell) == Some(wanted)
            && planted.is_under_key(cell) == (wanted == Distance::Near)
    })?;
    Some(planted.turned_at_random(dice))
}

/// Draws a near miss whose one bad cell is on the lock's edge or corner, which a loop that is one
/// short leaves out.
pub(super) fn at_edge(
    dice: &mut Dice,
    m: usize,
    n: usize,
    edge: [Reach; 2],
    is_collision: bool,
) -> Option<Puzzle> {
    let towards = edge.map(|reach| match reach {
        Reach::First if is_collision => {
            if dice.percent(50) {
                Reach::Before
            } else {
                Reach::Mostly
            }
        }
        Reach::Last if is_collision => {
            if dice.percent(50) {
                Reach::After
            } else {
                Reach::Mostly
            }
        }
        _ => Reach::Mostly,
    });
    let mut planted = PlantedKey::new(dice, m, n, towards)?;
    let is_on = |reach, at| {
        if reach == Reach::First {
            at == 0
        } else if reach == Reach::Last {
            at == n - 1
        } else {
            0 < at && at < n - 1
        }
    };
    planted.flip(dice, !is_collision, |_, (row, column)| {
        is_on(edge[0], row) && is_on(edge[1], column)
    })?;
    Some(planted.turned_at_random(dice))
}

/// Draws a near miss with a collision and an empty hole, which cancel out in a sum or a count.
pub(super) fn moved_hole(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let mut planted = PlantedKey::new(dice, m, n, [Reach::Mostly; 2])?;
    let filled = planted.flip(dice, false, |_, _| true)?;
    planted.flip(dice, true, |planted, cell| {
        cell != filled && planted.is_under_key(cell)
    })?;
    Some(planted.turned_at_random(dice))
}

/// Draws a near miss in which any one cell under the key is changed.
pub(super) fn any(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let mut planted = PlantedKey::new(dice, m, n, [Reach::Anywhere; 2])?;
    let bump = dice.percent(50);
    planted.flip(dice, bump, PlantedKey::is_under_key)?;
    Some(planted.turned_at_random(dice))
}

pub(super) fn mirror_only(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let mut planted = PlantedKey::new(dice, m, n, [Reach::Mostly; 2])?;
    planted.key = planted.key.mirrored();
    Some(planted.turned_at_random(dice))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wrap {
    /// Bumps wrap into the next row, as flat indices do.
    IntoNextRow,
    /// Bumps wrap to the opposite edge, as with `%` or Python's negative indices.
    ToOppositeEdge,
}

/// Draws a lock whose holes are where the key's bumps would land if they wrapped.
pub(super) fn wrapped(dice: &mut Dice, m: usize, n: usize, wrap: Wrap) -> Option<Puzzle> {
    let key = random_key(dice, m);
    let (over, along) = (
        dice.within(Reach::Before.offsets(m, n))?,
        dice.within(Reach::Inside.offsets(m, n))?,
    );
    let (down, right) = if wrap == Wrap::ToOppositeEdge && dice.percent(50) {
        (over, along)
    } else {
        (along, over)
    };
    let side = n as isize;
    let mut is_hole = vec![false; n * n];
    for (row, column) in key
        .cells()
        .filter(|&(row, column)| key.is_bump(row, column))
    {
        let (row, column) = (row as isize + down, column as isize + right);
        let flat = if wrap == Wrap::IntoNextRow {
            row * side + column
        } else {
            row.rem_euclid(side) * side + column.rem_euclid(side)
        };
        if let Some(cell) = is_hole.get_mut(flat as usize) {
            *cell = true;
        }
    }
    Some(Puzzle::new(
        key.turned(dice.below(4) as u8),
        Grid::build(n, |row, column| !is_hole[row * n + column]),
    ))
}

/// Draws a lock that is cut for two placements at once, as a key that is never taken off would
/// leave it.
pub(super) fn two_keys(dice: &mut Dice, m: usize, n: usize) -> Option<Puzzle> {
    let first = PlantedKey::new(dice, m, n, [Reach::Anywhere; 2])?;
    let second = PlantedKey::with_key(dice, first.key.clone(), n, [Reach::Anywhere; 2])?;
    let holes = first.holes();
    let lock = Grid::build(n, |row, column| {
        first.lock.is_bump(row, column) && second.lock.is_bump(row, column)
    });
    holes
        .iter()
        .all(|&(row, column)| second.lock.is_bump(row, column))
        .then(|| Puzzle::new(first.key, lock))
}
