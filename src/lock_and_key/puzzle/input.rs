//! A puzzle as the judge sees it.

use std::any::Any;

use super::check::Puzzle;
use crate::results::{Input, Members};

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
            request.extend(format!(" {} ", grid.side()).bytes());
            let digit = |(row, column)| b'0' + u8::from(grid.is_bump(row, column));
            request.extend(grid.cells().map(digit));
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

    fn is_within_bounds(&self) -> bool {
        self.is_within_contest()
    }
}
