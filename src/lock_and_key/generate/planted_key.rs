//! A key at a known place, and the lock cut for it: what most families start from.

use std::ops::RangeInclusive;

use crate::lock_and_key::puzzle::{Grid, Puzzle};
use crate::support::dice::Dice;

pub(super) type Position = (usize, usize);

/// A `Reach` says how a key lies along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Anywhere,
    /// At least half of the key lies over the lock.
    Mostly,
    Inside,
    /// The key hangs over the top or left edge.
    Before,
    /// The key hangs over the bottom or right edge.
    After,
    /// The key hangs so far over that edge that one row or column is left.
    First,
    Last,
}

impl Reach {
    pub fn offsets(self, m: usize, n: usize) -> RangeInclusive<isize> {
        let (m, n) = (m as isize, n as isize);
        match self {
            Self::Anywhere => 1 - m..=n - 1,
            Self::Mostly => -m / 2..=n - m + m / 2,
            Self::Inside => 0..=n - m,
            Self::Before => 1 - m..=-1,
            Self::After => n - m + 1..=n - 1,
            Self::First => 1 - m..=1 - m,
            Self::Last => n - 1..=n - 1,
        }
    }
}

pub(super) struct PlantedKey {
    /// The key is stored as it lies on the lock.
    pub key: Grid,
    pub lock: Grid,
    down: isize,
    right: isize,
}

pub(super) fn noise(dice: &mut Dice, side: usize, percent: usize) -> Grid {
    Grid::build(side, |_, _| dice.percent(percent))
}

pub(super) fn random_key(dice: &mut Dice, m: usize) -> Grid {
    let percent = [25, 50, 50, 70][dice.below(4)];
    noise(dice, m, percent)
}

impl PlantedKey {
    pub fn new(dice: &mut Dice, m: usize, n: usize, reach: [Reach; 2]) -> Option<Self> {
        let key = random_key(dice, m);
        Self::with_key(dice, key, n, reach)
    }

    /// Plants this key, or returns `None` where it has no such place, or leaves no hole there.
    pub fn with_key(
        dice: &mut Dice,
        key: Grid,
        n: usize,
        [vertical, horizontal]: [Reach; 2],
    ) -> Option<Self> {
        let (down, right) = (
            dice.within(vertical.offsets(key.side(), n))?,
            dice.within(horizontal.offsets(key.side(), n))?,
        );
        let lock = Grid::build(n, |row, column| {
            !key.is_bump(
                row.wrapping_add_signed(-down),
                column.wrapping_add_signed(-right),
            )
        });
        lock.has_hole().then_some(Self {
            key,
            lock,
            down,
            right,
        })
    }

    pub fn is_under_key(&self, (row, column): Position) -> bool {
        row.wrapping_add_signed(-self.down)
            .max(column.wrapping_add_signed(-self.right))
            < self.key.side()
    }

    /// Returns the lock cell under one of the key's four corners.
    pub fn corner(&self, which: usize) -> Option<Position> {
        let along =
            |offset: isize, far: usize| (far * (self.key.side() - 1)).checked_add_signed(offset);
        Some((along(self.down, which / 2)?, along(self.right, which % 2)?))
    }

    pub fn holes(&self) -> Vec<Position> {
        self.lock
            .cells()
            .filter(|&(row, column)| !self.lock.is_bump(row, column))
            .collect()
    }

    /// Changes one lock cell, of those that are a `bump` (or a hole) and are `wanted`.
    pub fn flip(
        &mut self,
        dice: &mut Dice,
        bump: bool,
        wanted: impl Fn(&Self, Position) -> bool,
    ) -> Option<Position> {
        let choices: Vec<Position> = self
            .lock
            .cells()
            .filter(|&cell| self.lock.is_bump(cell.0, cell.1) == bump && wanted(self, cell))
            .collect();
        let cell = dice.one_of(&choices)?;
        self.lock = self.lock.flipped(cell);
        Some(cell)
    }

    /// Returns the puzzle in which the key needs `turns` to lie as it does here.
    pub fn needing(self, turns: u8) -> Puzzle {
        Puzzle::new(self.key.turned(4 - turns), self.lock)
    }

    pub fn turned_at_random(self, dice: &mut Dice) -> Puzzle {
        self.needing(dice.below(4) as u8)
    }
}
