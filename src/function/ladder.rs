//! Adds cases of doubling sizes to a benchmark whose own are too small to show how times grow.

use std::any::Any;
use std::cmp::Reverse;
use std::sync::Arc;

use super::arguments::Arguments;
use super::generate::LARGEST_SIZE;
use super::notes::SuiteNote;
use super::problem::FunctionProblem;
use crate::language::Halt;
use crate::results::{Cases, Input, PlainCase};

const LADDER: &str = "ladder";

/// Below this many values, a call's fixed costs can hide the gap between O(n²) and O(n log n).
const LEAST_TELLING: usize = 1000;
/// At this many values that gap is plain, and a quadratic solution in Python still ends in seconds.
const TOP: usize = 10_000;
const MOST_RUNGS: usize = 6;
const DRAWS_FOR_EACH_SIZE: usize = 2;
/// The climb ends once so many inputs were above the top.
const MOST_ABOVE: usize = 4;

/// Adds a ladder where one is needed and can be made. Returns what the user must be warned of.
pub(super) fn extend(problem: &FunctionProblem, cases: &mut Arc<dyn Cases>) -> Vec<SuiteNote> {
    let (definition, own) = (&problem.definition, largest(&**cases));
    let can_generate = definition.has_own_cases && definition.lack_for_answers().is_none();
    let mut warnings = Vec::new();
    if too_small(&**cases).is_some() && can_generate {
        match rungs(problem, own) {
            Ok(rungs) => *cases = with_rungs(&**cases, rungs),
            Err(Halt::Failed(failure)) => warnings.push(SuiteNote::LadderFailed(failure.cause)),
            Err(Halt::Interrupted) => return warnings,
        }
    }
    warnings.extend(too_small(&**cases));
    warnings
}

pub(super) fn notes(cases: &dyn Cases) -> impl Iterator<Item = SuiteNote> + use<> {
    let is_rung = |&index: &usize| cases.case(index).family == Some(LADDER);
    let (rungs, largest) = (cases.indices().filter(is_rung).count(), largest(cases));
    let ladder = (rungs > 0).then_some(SuiteNote::Ladder { rungs, largest });
    ladder.into_iter().chain(too_small(cases))
}

fn largest(cases: &dyn Cases) -> usize {
    let sizes = cases.indices().map(|index| cases.input(index).size()[0]);
    sizes.max().unwrap_or(0)
}

fn too_small(cases: &dyn Cases) -> Option<SuiteNote> {
    let largest = largest(cases);
    (cases.len() > 0 && largest < LEAST_TELLING).then_some(SuiteNote::TooSmallToTime { largest })
}

fn with_rungs(cases: &dyn Cases, rungs: Vec<PlainCase>) -> Arc<dyn Cases> {
    let own = (cases as &dyn Any).downcast_ref::<Vec<PlainCase>>();
    let own = own.expect("a problem is only given its own cases");
    let (accuracy, efficiency) = own.split_at(cases.first_efficiency());
    Arc::new([accuracy, &rungs, efficiency].concat())
}

/// Only drawing tells how large an input a size gives. The seed is fixed, so that runs can be compared.
fn rungs(problem: &FunctionProblem, floor: usize) -> Result<Vec<PlainCase>, Halt> {
    let (mut drawn, mut above) = (Vec::new(), 0);
    for number in 0..LARGEST_SIZE * DRAWS_FOR_EACH_SIZE {
        let input = problem.legal_input(0, number as u64, 1 + number / DRAWS_FOR_EACH_SIZE)?;
        above += usize::from(input.size()[0] > TOP);
        drawn.push((input.size()[0], input));
        if above == MOST_ABOVE {
            break;
        }
    }
    let case = |(size, input): (usize, Arguments)| {
        Ok(PlainCase {
            name: format!("{LADDER} {size}"),
            stated: problem.answer(&input)?,
            input: Arc::new(input),
            family: Some(LADDER.to_owned()),
            weight: 1.0,
        })
    };
    spaced(drawn, floor).into_iter().map(case).collect()
}

/// Picks items above `floor` whose sizes at least double, the smallest first.
fn spaced<T>(mut drawn: Vec<(usize, T)>, floor: usize) -> Vec<(usize, T)> {
    let sizes = drawn.iter().map(|(size, _)| *size);
    // Where the sizes leap from too small to beyond the top, the least of those beyond must serve.
    let least_telling = sizes.filter(|&size| size >= LEAST_TELLING).min();
    let mut most = TOP.max(least_telling.unwrap_or(0));
    drawn.sort_by_key(|(size, _)| Reverse(*size));
    let mut rungs = Vec::new();
    for (size, item) in drawn {
        if floor < size && size <= most && rungs.len() < MOST_RUNGS {
            rungs.insert(0, (size, item));
            most = size / 2;
        }
    }
    rungs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rungs_double_up_to_the_top_or_to_the_first_size_that_tells() {
        let rungs = |sizes: &[usize], floor| {
            let drawn = sizes.iter().map(|&size| (size, ())).collect();
            Vec::from_iter(spaced(drawn, floor).into_iter().map(|(size, ())| size))
        };
        let steady = Vec::from_iter((1..=200).map(|step| 100 * step));
        assert_eq!(rungs(&steady, 4), [300, 600, 1200, 2500, 5000, 10_000]);
        assert_eq!(rungs(&[3, 40, 90_000, 50_000], 4), [40, 50_000]);
        assert!(rungs(&[10, 30], 30).is_empty());
    }
}
