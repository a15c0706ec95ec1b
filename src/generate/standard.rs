//! The recipe for the standard suite. It is written in families and sizes, and never looks at the
//! catalogue of mistakes, so that it does not fit itself to them.

use std::collections::HashSet;

use super::{Family, GenerateError, usual_families};
use crate::puzzle::{Case, Grid, Puzzle};
use crate::text::unused_name;

const SEED: u64 = 60059;
const SMALL_SIZES: [(usize, usize); 9] = [(3, 4), (4, 5), (3, 5), (4, 4), (5, 6), (3, 6), (5, 5), (4, 6), (6, 6)];
/// Between them they need every turn, and the first and last offset along both axes.
const REACHING: [&str; 7] = [
    "one-cell-bottom-right",
    "one-row-bottom",
    "one-cell-top-left",
    "one-column-right",
    "one-cell-top-right",
    "overhang-bottom-right",
    "one-cell-bottom-left",
];
const TURNING: [&str; 4] = ["turn-90", "turn-270", "turn-180", "inside"];
const MISSING: [&str; 9] = [
    "collision-last-cell",
    "unfilled-last-cell",
    "collision-far",
    "unfilled-first-cell",
    "collision-near",
    "mirror-only",
    "moved-hole",
    "unfilled-far",
    "collision-first-cell",
];
/// The bounds, where arrays and machine words run out.
const AT_THE_BOUNDS: [(&str, usize, usize); 16] = [
    ("one-cell-bottom-right", 20, 20),
    ("one-cell-top-left", 20, 20),
    ("collision-last-cell", 20, 20),
    ("slow", 20, 20),
    ("no-holes", 20, 20),
    ("inside", 20, 20),
    ("unfilled-first-cell", 19, 20),
    ("one-cell-top-right", 3, 20),
    ("one-cell-bottom-left", 3, 20),
    ("one-cell-bottom-right", 3, 20),
    ("one-cell-top-left", 3, 20),
    ("unfilled-last-cell", 3, 20),
    ("unfilled-top-right", 4, 20),
    ("unfilled-bottom-left", 5, 20),
    ("wrap-into-next-row", 6, 20),
    ("collision-far", 10, 20),
];

struct Recipe {
    cases: Vec<Case>,
    seen: HashSet<Puzzle>,
    draws: u64,
}

impl Recipe {
    /// Adds a case that is new, and has `answer` if one is wanted.
    fn add(&mut self, name: &str, (m, n): (usize, usize), answer: Option<bool>) -> Result<(), GenerateError> {
        let family = Family::named(name).expect("the recipe names known families");
        for _ in 0..100 {
            self.draws += 1;
            let case = family.case_of_size(SEED, self.draws, m, n)?;
            if answer.is_none_or(|answer| case.expected == Some(answer)) && self.seen.insert(case.puzzle.clone()) {
                self.cases.push(case);
                return Ok(());
            }
        }
        Err(GenerateError::Impossible(family.name, m, n))
    }
}

/// The official sample, then the cases from small to large.
pub(crate) fn standard_cases() -> Result<Vec<Case>, GenerateError> {
    let grid = |text: &str| text.parse::<Grid>().expect("the sample is valid");
    let sample = Case::new("sample", Puzzle::new(grid("000/100/011"), grid("111/110/101")), Some(true));
    let mut recipe = Recipe { seen: [sample.puzzle.clone()].into(), cases: vec![sample], draws: 0 };

    // Every family with a fixed answer: at the smallest size, and at two or three more.
    let mut sizes = SMALL_SIZES.iter().copied().cycle();
    for family in usual_families().filter(|family| family.answer.is_some()) {
        recipe.add(family.name, (3, 3), None)?;
        for size in sizes.by_ref().take(if family.answer == Some(true) { 2 } else { 3 }) {
            recipe.add(family.name, size, None)?;
        }
    }
    for name in ["all-holes", "empty-key", "full-key"] {
        for (size, answer) in [((3, 3), true), ((3, 3), false), ((4, 4), true), ((3, 4), false)] {
            recipe.add(name, size, Some(answer))?;
        }
    }
    // Every side, for the key and for the lock, with both answers. Large keys are what costs time.
    let (mut reaching, mut turning, mut missing) =
        (REACHING.iter().cycle(), TURNING.iter().cycle(), MISSING.iter().cycle());
    for n in 7..=20 {
        let keys = [3 + n % 2, n / 2 + 1, n];
        for (m, name) in keys[..2]
            .iter()
            .zip(&mut reaching)
            .chain([n - 1, n].iter().zip(&mut turning))
            .chain(keys.iter().zip(&mut missing))
        {
            recipe.add(name, (*m, n), None)?;
        }
    }
    for (name, m, n) in AT_THE_BOUNDS {
        recipe.add(name, (m, n), None)?;
    }
    recipe.add("all-holes", (20, 20), Some(true))?;

    let mut cases = recipe.cases;
    cases[1..].sort_by_key(|case| (case.puzzle.lock().side(), case.puzzle.key().side()));
    let mut names = HashSet::new();
    for case in &mut cases {
        case.name = unused_name(&case.name, "-", |name| names.insert(name.to_owned())).into();
    }
    Ok(cases)
}
