//! Seeds to cases. Each case depends only on the seed and its own number, so any of them can be
//! made alone, on any thread and platform.

mod families;
mod fitting;
mod near_misses;
mod planted_key;
mod series;
mod special;
mod standard;

use std::ops::RangeInclusive;

use crate::support::dice::Dice;
pub(crate) use families::{FAMILIES, Family};
pub(crate) use series::PuzzleSeries;
use standard::standard_cases;

use crate::lock_and_key::puzzle::{Case, CaseGroups, Puzzle, Reading};
use crate::lock_and_key::solve::{self, Builtin, Solver};

#[derive(Debug)]
pub(crate) enum GenerateError {
    /// The family has no case with sides between these two.
    Impossible(&'static str, usize, usize),
    Disagreement(Box<Puzzle>),
}

/// Draws before a family is taken to be impossible. The rarest succeeds about once in a hundred.
const MOST_DRAWS: usize = 5000;

impl Family {
    /// Generates case `number` of a seed, with M and N drawn from `sides`.
    pub fn case(
        &self,
        seed: u64,
        number: u64,
        sides: &RangeInclusive<usize>,
    ) -> Result<Case, GenerateError> {
        let found = self.draw(Dice::new(seed, number), |dice| self.sizes.pick(dice, sides));
        self.confirmed(found.ok_or(GenerateError::Impossible(
            self.name,
            *sides.start(),
            *sides.end(),
        ))?)
    }

    /// Generates a case with exactly these sides.
    pub fn case_of_size(
        &self,
        seed: u64,
        number: u64,
        m: usize,
        n: usize,
    ) -> Result<Case, GenerateError> {
        self.confirmed(
            self.draw(Dice::new(seed, number), |_| (m, n))
                .ok_or(GenerateError::Impossible(self.name, m, n))?,
        )
    }

    fn draw(
        &self,
        mut dice: Dice,
        mut sizes: impl FnMut(&mut Dice) -> (usize, usize),
    ) -> Option<Puzzle> {
        (0..MOST_DRAWS).find_map(|_| {
            let (m, n) = sizes(&mut dice);
            let puzzle = (self.draw_puzzle)(&mut dice, m, n)?;
            let has_its_answer = self
                .answer
                .is_none_or(|answer| answer == solve::opens(&puzzle, Reading::Open));
            (has_its_answer && solve::is_contested(&puzzle) == self.is_contested())
                .then_some(puzzle)
        })
    }

    fn confirmed(&self, puzzle: Puzzle) -> Result<Case, GenerateError> {
        let (m, n, answer) = (
            puzzle.key().side(),
            puzzle.lock().side(),
            solve::opens(&puzzle, Reading::Open),
        );
        // `pattern` takes M⁴ steps, so large cases get a plain search within the holes' bounding box.
        let second = match Builtin::named("pattern").filter(|_| n <= 48) {
            Some(pattern) => pattern.solve(&puzzle, Reading::Open).is_some(),
            None => !puzzle.lock().has_hole() || solve::openings(&puzzle).next().is_some(),
        };
        if second != answer {
            return Err(GenerateError::Disagreement(Box::new(puzzle)));
        }
        // Left blank, a contested answer follows `--holeless`.
        let expected = (!self.is_contested()).then_some(answer);
        Ok(Case {
            group: CaseGroups::default().get(self.name, 1.0),
            ..Case::new(&format!("{}-{m}x{n}", self.name), puzzle, expected)
        })
    }
}

/// Returns the families that come without being asked for.
pub(crate) fn usual_families() -> impl Iterator<Item = &'static Family> + Clone {
    FAMILIES.iter().filter(|family| !family.is_contested())
}

/// Generates case `number` of an endless mix with exactly these sides: even numbers open and odd
/// ones do not.
pub(crate) fn mixed(seed: u64, number: u64, m: usize, n: usize) -> Option<Case> {
    let suited: Vec<&Family> = usual_families()
        .filter(|family| {
            family.answer == Some(number.is_multiple_of(2)) || n <= 6 && family.answer.is_none()
        })
        .collect();
    let first = Dice::new(!seed, number).below(suited.len());
    suited
        .iter()
        .cycle()
        .skip(first)
        .take(suited.len())
        .find_map(|family| family.case_of_size(seed, number, m, n).ok())
}
