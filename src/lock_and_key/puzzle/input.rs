//! Puzzles, suites and placements as the judge sees them.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use super::check::Puzzle;
use super::placement::Placement;
use super::suite::Suite;
use crate::results::{CaseRef, CaseResult, Cases, Input, Members, Value, Witness};

impl Puzzle {
    /// Returns the puzzle behind an input that this problem made.
    pub(crate) fn of(input: &dyn Input) -> &Self {
        let puzzle = (input as &dyn Any).downcast_ref();
        puzzle.expect("a problem is only given its own inputs")
    }

    /// Reads what [`Input::saved`] wrote.
    pub(crate) fn from_saved(members: &Members) -> Option<Self> {
        let grid = |name: &str| members.get(name)?.as_str()?.parse().ok();
        Some(Self::new(grid("key")?, grid("lock")?))
    }
}

impl Input for Puzzle {
    fn encode(&self, request: &mut Vec<u8>) {
        for grid in [self.key(), self.lock()] {
            let side = (grid.side() as u32).to_le_bytes();
            request.extend(side);
            for (row, column) in grid.cells() {
                if column == 0 {
                    request.extend(side);
                }
                request.extend(i32::from(grid.is_bump(row, column)).to_le_bytes());
            }
        }
    }

    fn arguments(&self) -> Vec<String> {
        vec![format!("{:#}", self.key()), format!("{:#}", self.lock())]
    }

    fn identity(&self) -> String {
        format!("{},{}", self.key(), self.lock())
    }

    fn saved(&self) -> Members {
        let grids = [("key", self.key()), ("lock", self.lock())];
        Members::from_iter(grids.map(|(name, grid)| (name.to_owned(), grid.to_string().into())))
    }

    /// Returns N, M, and the number of key bumps and lock holes.
    fn size(&self) -> [usize; 3] {
        let (key, lock) = (self.key(), self.lock());
        let features = key.side().pow(2) - key.hole_count() + lock.hole_count();
        [lock.side(), key.side(), features]
    }

    fn is_special(&self) -> bool {
        !self.lock().has_hole()
    }

    fn is_within_bounds(&self) -> bool {
        self.is_within_contest()
    }
}

impl Cases for Suite {
    fn len(&self) -> usize {
        self.len()
    }

    fn name(&self, index: usize) -> Cow<'_, str> {
        self[index].name()
    }

    fn case(&self, index: usize) -> CaseRef<'_> {
        let case = &self[index];
        CaseRef {
            input: &case.puzzle,
            stated: case.expected.map(Value::from),
            family: case.family(),
            weight: case.weight(),
        }
    }

    fn is_weighted(&self) -> bool {
        self.is_weighted
    }

    fn reordered(&self, order: &[usize]) -> Arc<dyn Cases> {
        Arc::new(Self::from_iter(
            order.iter().map(|&index| self[index].clone()),
        ))
    }
}

impl From<Placement> for Witness {
    #[inline]
    fn from(placement: Placement) -> Self {
        Self {
            turns: placement.turns(),
            row: placement.row() as i16,
            column: placement.column() as i16,
        }
    }
}

impl CaseResult {
    /// The answer that was stated, or else the one that `bitboard` supplied.
    pub fn expected(&self) -> bool {
        *self.right_answer() == true.into()
    }

    /// The contestant's answer, if it gave one.
    pub fn answer(&self) -> Option<bool> {
        self.given_answer()?.as_bool()
    }

    /// The placement that a solver found.
    pub fn placement(&self) -> Option<Placement> {
        let Witness { turns, row, column } = self.witness?;
        Some(Placement::new(turns, row.into(), column.into()))
    }
}
