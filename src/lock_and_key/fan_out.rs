//! Chooses which cases get all of the threads to themselves.

use crate::lock_and_key::puzzle::{Case, Suite};
use crate::lock_and_key::solve::Builtin;

/// How a built-in solver's work is spread over threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FanOut {
    /// Over placements for a case that would hold the run up, and over cases for the rest.
    #[default]
    Auto,
    /// Each thread takes whole cases.
    Cases,
    /// One case at a time, each thread taking some of its rotations and offsets.
    Placements,
}

/// Waking the threads takes tens of microseconds, which a shorter search would not win back.
const LEAST_NANOSECONDS: f64 = 1e6;

impl FanOut {
    /// The indices, in order, of the cases to spread over placements.
    pub(super) fn over_placements(
        self,
        solver: Builtin,
        cases: &Suite,
        threads: usize,
    ) -> Vec<usize> {
        match self {
            Self::Placements => (0..cases.len()).collect(),
            Self::Auto
                if threads > 1
                    && solver.cost(cases.largest_side, cases.largest_side) >= LEAST_NANOSECONDS =>
            {
                let cost =
                    |case: &Case| solver.cost(case.puzzle.key().side(), case.puzzle.lock().side());
                // Started last, a case leaves the other threads idle for its whole length.
                let tolerable = cases.iter().map(cost).sum::<f64>() / (8 * threads) as f64;
                let holds_up =
                    |(_, case): &(usize, &Case)| cost(case) >= tolerable.max(LEAST_NANOSECONDS);
                cases
                    .iter()
                    .enumerate()
                    .filter(holds_up)
                    .map(|(index, _)| index)
                    .collect()
            }
            Self::Auto | Self::Cases => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lock_and_key::puzzle::{Grid, Puzzle};

    fn chosen(solver: &str, sides: &[usize], threads: usize) -> Vec<usize> {
        let case = |&side: &usize| {
            Case::new(
                "",
                Puzzle::new(
                    Grid::build(side, |_, _| true),
                    Grid::build(side, |_, _| true),
                ),
                None,
            )
        };
        FanOut::Auto.over_placements(
            Builtin::named(solver).unwrap(),
            &sides.iter().map(case).collect(),
            threads,
        )
    }

    #[test]
    fn auto_spreads_only_cases_that_would_hold_the_run_up() {
        assert_eq!(chosen("xor", &[3, 100, 5], 2), [1]);
        assert!(chosen("xor", &[100], 1).is_empty());
        assert!(chosen("xor", &[40; 100], 2).is_empty());
        assert!(chosen("bitboard", &[20], 2).is_empty());
    }
}
