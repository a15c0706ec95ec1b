//! The recipe for the standard suite. It is written in families and sizes, and never looks at the
//! catalogue of mistakes, so that it does not fit itself to them.

use std::collections::HashSet;

use super::{Family, GenerateError, usual_families};
use crate::lock_and_key::puzzle::{Case, Grid, Puzzle};
use crate::lock_and_key::solve::openings;
use crate::support::text::unused_name;

const SEED: u64 = 60059;
const SMALL_SIZES: [(usize, usize); 9] = [
    (3, 4),
    (4, 5),
    (3, 5),
    (4, 4),
    (5, 6),
    (3, 6),
    (5, 5),
    (4, 6),
    (6, 6),
];
const CORNERS: [&str; 4] = [
    "overhang-top-left",
    "overhang-top-right",
    "overhang-bottom-left",
    "overhang-bottom-right",
];
const REACHING: [&str; 5] = [
    "one-cell-bottom-right",
    "one-row-bottom",
    "one-cell-top-right",
    "one-column-right",
    "one-cell-bottom-left",
];
const TURNING: [&str; 5] = [
    "turn-90",
    "turn-270",
    "turn-180",
    "inside",
    "overhang-bottom-right",
];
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
/// This holds the bounds, where arrays and machine words run out, and special grids at sizes that
/// are not small.
const EXTRAS: [(&str, usize, usize); 21] = [
    ("one-cell-top-right", 20, 20),
    ("one-cell-bottom-left", 20, 20),
    ("no-holes", 3, 7),
    ("no-holes", 9, 14),
    ("all-holes", 3, 16),
    ("one-cell-bottom-right", 19, 20),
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
    fn add(
        &mut self,
        name: &str,
        size: (usize, usize),
        answer: Option<bool>,
    ) -> Result<(), GenerateError> {
        self.add_where(name, size, |case| {
            answer.is_none_or(|answer| case.expected == Some(answer))
        })
    }

    /// Adds a case that is new and `wanted`.
    fn add_where(
        &mut self,
        name: &str,
        (m, n): (usize, usize),
        wanted: impl Fn(&Case) -> bool,
    ) -> Result<(), GenerateError> {
        let family = Family::named(name).expect("the recipe names known families");
        for _ in 0..1000 {
            self.draws += 1;
            let case = family.case_of_size(SEED, self.draws, m, n)?;
            if wanted(&case) && self.seen.insert(case.puzzle.clone()) {
                self.cases.push(case);
                return Ok(());
            }
        }
        Err(GenerateError::Impossible(family.name, m, n))
    }
}

/// Returns the official sample, then the cases from small to large.
pub(crate) fn standard_cases() -> Result<Vec<Case>, GenerateError> {
    let grid = |text: &str| text.parse::<Grid>().expect("the sample is valid");
    let sample = Case::new(
        "sample",
        Puzzle::new(grid("000/100/011"), grid("111/110/101")),
        Some(true),
    );
    let mut recipe = Recipe {
        seen: [sample.puzzle.clone()].into(),
        cases: vec![sample],
        draws: 0,
    };

    // Every family with a fixed answer: at the smallest size, and at up to three more.
    let mut sizes = SMALL_SIZES.iter().copied().cycle();
    let is_plain = |family: &&Family| {
        family.answer.is_some() && !CORNERS.contains(&family.name) && family.name != "planted"
    };
    for family in usual_families().filter(is_plain) {
        let is_about_an_edge = ["top", "bottom", "left", "right", "-cell"]
            .iter()
            .any(|edge| family.name.contains(edge));
        let more = if family.answer == Some(true) { 2 } else { 3 } - usize::from(is_about_an_edge);
        for size in [(3, 3)].into_iter().chain(sizes.by_ref().take(more)) {
            recipe.add(family.name, size, None)?;
        }
    }
    // Each corner at each turn, since a solution may treat the turns apart.
    for (name, turns) in CORNERS
        .iter()
        .flat_map(|name| (0..4).map(move |turns| (name, turns)))
    {
        let size = sizes.next().expect("the sizes repeat");
        recipe.add_where(name, size, |case| {
            openings(&case.puzzle).all(|placement| placement.turns() == turns)
        })?;
    }
    for name in ["all-holes", "empty-key", "full-key"] {
        for (size, answer) in [
            ((3, 3), true),
            ((3, 3), false),
            ((4, 4), true),
            ((3, 4), false),
        ] {
            recipe.add(name, size, Some(answer))?;
        }
    }
    // Every side, for the key and for the lock, with both answers. Large keys are what costs time.
    let (mut reaching, mut turning, mut missing) = (
        REACHING.iter().cycle(),
        TURNING.iter().cycle(),
        MISSING.iter().cycle(),
    );
    for n in 7..=20 {
        let (small, half) = (3 + n % 2, n / 2 + 1);
        // The first and the last offset with a large key cost little: one of them is tried at once.
        let extremes = [(n - 1, &"one-cell-top-left"), (n, &"one-cell-bottom-right")];
        let open = [small]
            .into_iter()
            .zip(&mut reaching)
            .chain([half, n].into_iter().zip(&mut turning))
            .chain(extremes);
        for (m, name) in open.chain([small, half, n].into_iter().zip(&mut missing)) {
            recipe.add(name, (m, n), None)?;
        }
    }
    recipe.add("empty-key", (5, 11), Some(false))?;
    for (name, m, n) in EXTRAS {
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
