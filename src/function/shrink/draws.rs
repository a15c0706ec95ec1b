//! Changes to a generator's draws. Whatever they make is an input that the generator can make.
//!
//! A draw is its distance from the simplest value of its range. A change need not make the input smaller:
//! the caller keeps only those that do.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{MOST_STEPS, halvings, ranges};
use crate::function::arguments::Recipe;
use crate::support::dice::Dice;

pub(in crate::function) const STAGES: usize = 7;

/// Lengths are nearly always among the first draws.
const HEAD: usize = 4;
/// One item, such as an edge with its weight, takes at most this many draws.
const WIDEST_ITEM: usize = 4;
/// Up to this many draws, any of them may be a length, and changes are also tried in combination.
const FEW: usize = 80;

/// The highest value may be the simpler one, as in `rng.random() < 0.5`. A replay cuts this down to it.
const HIGHEST: u128 = u64::MAX as u128;

#[derive(Clone)]
pub(in crate::function) enum Change {
    Size(usize),
    Lower {
        at: usize,
        by: u128,
    },
    Set {
        at: usize,
        to: u128,
    },
    Zero(Range<usize>),
    Remove(Range<usize>),
    /// One column goes from rows of this width, which start at `from`.
    RemoveColumn {
        from: usize,
        width: usize,
        column: usize,
    },
    /// Every draw from this value up is lowered by one, which renumbers labels.
    LowerAll {
        from: u128,
    },
    Swap(usize, usize),
}

/// A step is some changes, which are made in order.
pub(in crate::function) type Step = Vec<Change>;

pub(in crate::function) fn changed(recipe: &Recipe, step: &Step) -> Recipe {
    let Recipe {
        seed,
        mut size,
        mut draws,
    } = recipe.clone();
    for change in step {
        let (length, within) = (draws.len(), |range: &Range<usize>, length: usize| {
            range.start.min(length)..range.end.min(length)
        });
        match *change {
            Change::Size(smaller) => size = smaller,
            Change::Lower { at, by } if at < length => draws[at] = draws[at].saturating_sub(by),
            Change::Set { at, to } if at < length => draws[at] = to,
            Change::Swap(one, other) if one.max(other) < length => draws.swap(one, other),
            Change::Lower { .. } | Change::Set { .. } | Change::Swap(..) => {}
            Change::Zero(ref range) => draws[within(range, length)].fill(0),
            Change::Remove(ref range) => _ = draws.drain(within(range, length)),
            Change::RemoveColumn {
                from,
                width,
                column,
            } => {
                let is_kept = |&(at, _): &(usize, u128)| at < from || (at - from) % width != column;
                draws = draws
                    .into_iter()
                    .enumerate()
                    .filter(is_kept)
                    .map(|(_, draw)| draw)
                    .collect();
            }
            Change::LowerAll { from } => draws
                .iter_mut()
                .for_each(|draw| *draw -= u128::from(*draw >= from)),
        }
    }
    Recipe { seed, size, draws }
}

/// The stages that cut the most come first.
pub(in crate::function) fn steps(recipe: &Recipe, stage: usize) -> Vec<Step> {
    let draws = &recipe.draws[..];
    // Each replay of a huge input is dear.
    let most = (3_000_000 / draws.len().max(1)).clamp(50, MOST_STEPS);
    let steps: Box<dyn Iterator<Item = Step>> = match stage {
        0 => {
            let sizes = halvings(recipe.size as u128 - 1)
                .map(|by| vec![Change::Size(recipe.size - by as usize)]);
            Box::new(lowerings(draws, HEAD).chain(sizes))
        }
        1 => Box::new(shortenings(draws)),
        2 => {
            let blocks = ranges(draws.len(), 40).into_iter();
            Box::new(blocks.flat_map(|block| {
                [
                    vec![Change::Remove(block.clone())],
                    vec![Change::Zero(block)],
                ]
            }))
        }
        3 => Box::new(columns(draws)),
        4 => Box::new(
            lowerings(draws, draws.len())
                .chain((0..draws.len()).map(|at| vec![Change::Set { at, to: HIGHEST }])),
        ),
        5 => Box::new(together(draws)),
        _ if draws.len() > FEW => Box::new(std::iter::empty()),
        _ => Box::new(mixed(recipe)),
    };
    steps.take(most).collect()
}

fn lowerings(draws: &[u128], count: usize) -> impl Iterator<Item = Step> {
    let lowerings = |(at, &draw)| halvings(draw).map(move |by| vec![Change::Lower { at, by }]);
    draws.iter().enumerate().take(count).flat_map(lowerings)
}

/// Lowers what may be a length, and removes as many items from somewhere after it.
fn shortenings(draws: &[u128]) -> impl Iterator<Item = Step> {
    let places = if draws.len() <= FEW {
        draws.len()
    } else {
        HEAD
    };
    let lengths = (0..places).filter(move |&at| draws[at] < draws.len() as u128);
    lengths.flat_map(move |at| {
        let amounts =
            halvings(draws[at]).flat_map(|by| (1..=WIDEST_ITEM).map(move |width| (by, width)));
        // A length that is drawn late belongs to the items right after it.
        let reach = if at < HEAD { 64 } else { 6 };
        amounts.flat_map(move |(by, width)| {
            let count = by as usize * width;
            let stride = if draws.len() <= FEW { 1 } else { count };
            let starts = (at + 1..=draws.len().saturating_sub(count))
                .step_by(stride)
                .take(reach);
            starts.map(move |start| {
                vec![
                    Change::Remove(start..start + count),
                    Change::Lower { at, by },
                ]
            })
        })
    })
}

/// Lowers what may be a grid's height or width, and removes one of its rows or columns.
fn columns(draws: &[u128]) -> impl Iterator<Item = Step> {
    let sides = (0..HEAD.min(draws.len())).filter(move |&at| draws[at] > 0);
    let starts = sides.flat_map(|at| (at + 1..=HEAD).map(move |from| (at, from)));
    starts.flat_map(move |(at, from)| {
        let cells = draws.len().saturating_sub(from);
        let widths = (2..=cells / 2)
            .filter(move |width| cells % width == 0)
            .take(24);
        widths.flat_map(move |width| {
            let (lower, row) = (Change::Lower { at, by: 1 }, move |row: usize| {
                from + row * width..from + (row + 1) * width
            });
            let mut steps = Vec::new();
            for column in 0..width.min(32) {
                let remove = Change::RemoveColumn {
                    from,
                    width,
                    column,
                };
                steps.push(vec![remove.clone(), lower.clone()]);
                if width * width == cells {
                    steps.push(vec![Change::Remove(row(column)), remove, lower.clone()]);
                }
            }
            let rows = 0..(cells / width).min(32);
            steps.extend(rows.map(|index| vec![Change::Remove(row(index)), lower.clone()]));
            steps
        })
    })
}

/// Moves draws that a failure may tie to each other: equal ones, neighbours, and all from some value up.
fn together(draws: &[u128]) -> impl Iterator<Item = Step> {
    let values = BTreeSet::from_iter(draws.iter().copied().filter(|&draw| draw > 0));
    let renumberings = values
        .clone()
        .into_iter()
        .map(|from| vec![Change::LowerAll { from }]);
    let equals = values.into_iter().flat_map(move |value| {
        let places = Vec::from_iter((0..draws.len()).filter(|&at| draws[at] == value));
        let amounts = halvings(if places.len() > 1 { value } else { 0 });
        amounts.map(move |by| Vec::from_iter(places.iter().map(|&at| Change::Lower { at, by })))
    });
    let pairs = (0..draws.len()).flat_map(move |one| {
        (one + 1..draws.len())
            .take(WIDEST_ITEM)
            .map(move |other| (one, other))
    });
    let neighbours = pairs.flat_map(move |(one, other)| {
        let both = move |by| Vec::from([one, other].map(|at| Change::Lower { at, by }));
        let swap = (draws[one] > draws[other]).then(|| vec![Change::Swap(one, other)]);
        halvings(draws[one].min(draws[other])).map(both).chain(swap)
    });
    equals.chain(renumberings).chain(neighbours)
}

/// Follows a cut with other changes at random, for a failure that no single step keeps.
fn mixed(recipe: &Recipe) -> impl Iterator<Item = Step> {
    let stages = [0, 1, 3, 4, 5].map(|stage| steps(recipe, stage));
    let (mut dice, length) = (Dice::new(0, 0), recipe.draws.len());
    (0..MOST_STEPS).map(move |_| {
        let mut step = Vec::new();
        for _ in 0..2 + dice.below(2) {
            let stage = &stages[dice.below(stages.len())];
            match stage.get(dice.below(stage.len())) {
                Some(changes) if step.is_empty() || dice.percent(50) => {
                    step.extend(changes.iter().cloned())
                }
                _ => step.push(Change::Set {
                    at: dice.below(length),
                    to: [0, 1, 2, 3, HIGHEST][dice.below(5)],
                }),
            }
        }
        step
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(draws: &[u128], stage: usize) -> Vec<Vec<u128>> {
        let recipe = Recipe {
            seed: 0,
            size: 5,
            draws: draws.to_vec(),
        };
        let steps = steps(&recipe, stage);
        steps
            .iter()
            .map(|step| changed(&recipe, step).draws)
            .collect()
    }

    #[test]
    fn an_item_goes_along_with_its_count() {
        let pairs = [2, 11, 12, 21, 22, 31, 32];
        assert!(offered(&pairs, 1).contains(&vec![1, 11, 12, 31, 32]));
    }

    #[test]
    fn a_grid_loses_a_column_or_a_row_along_with_its_side() {
        let grid = [1, 2, 11, 12, 13, 21, 22, 23];
        assert!(offered(&grid, 3).contains(&vec![1, 1, 11, 13, 21, 23]));
        assert!(offered(&grid, 3).contains(&vec![0, 2, 21, 22, 23]));
        assert!(offered(&[1, 11, 12, 21, 22], 3).contains(&vec![0, 22]));
    }

    #[test]
    fn equal_draws_fall_together() {
        assert!(offered(&[900, 1, 2, 3, 4, 900], 5).contains(&vec![0, 1, 2, 3, 4, 0]));
    }

    #[test]
    fn no_stage_fails_on_few_draws_or_lists_too_much_for_many() {
        for length in [0, 1, 2, 3, 7, 200] {
            let draws = Vec::from_iter((0..length).map(|at| at * 7 % 5));
            assert!((0..STAGES).all(|stage| offered(&draws, stage).len() <= MOST_STEPS));
        }
    }
}
