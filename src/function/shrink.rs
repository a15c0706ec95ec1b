//! The steps that make arguments smaller. Each leaves fewer values, or values nearer to the simplest.

use std::ops::Range;

use super::bounds::Bounds;
use super::datum::Datum;

/// A stage lists at most this many steps, so that a huge input still gets to the later stages.
const MOST_STEPS: usize = 3000;

/// A path leads to a value. It starts with the parameter's place.
type Path = Vec<usize>;

pub(super) enum Step {
    /// The same items go from each of these lists. The parameters in `counts` state their length.
    Cut {
        lists: Vec<Path>,
        range: Range<usize>,
        counts: Vec<usize>,
    },
    /// Every value in this range of a list becomes the simplest.
    Flatten {
        list: Path,
        range: Range<usize>,
        to: Datum,
    },
    Set {
        leaf: Path,
        to: Datum,
    },
}

impl Step {
    pub fn apply(&self, data: &mut [Datum]) {
        match self {
            Self::Cut {
                lists,
                range,
                counts,
            } => {
                for path in lists {
                    if let Datum::List(items) = at(data, path) {
                        items.drain(range.clone());
                    }
                }
                for &place in counts {
                    if let Datum::Integer(count) = &mut data[place] {
                        *count -= range.len() as i64;
                    }
                }
            }
            Self::Flatten { list, range, to } => {
                if let Datum::List(items) = at(data, list) {
                    items[range.clone()]
                        .iter_mut()
                        .for_each(|item| flatten(item, to));
                }
            }
            Self::Set { leaf, to } => *at(data, leaf) = to.clone(),
        }
    }
}

fn at<'a>(data: &'a mut [Datum], path: &[usize]) -> &'a mut Datum {
    match (&mut data[path[0]], &path[1..]) {
        (Datum::List(items), rest @ [_, ..]) => at(items, rest),
        (datum, _) => datum,
    }
}

fn flatten(datum: &mut Datum, to: &Datum) {
    match datum {
        Datum::List(items) => items.iter_mut().for_each(|item| flatten(item, to)),
        leaf => *leaf = to.clone(),
    }
}

/// Lists one stage's steps, or `None` after the last. Only parameters that have bounds are changed.
pub(super) fn steps(data: &[Datum], bounds: &[Option<Bounds>], stage: usize) -> Option<Vec<Step>> {
    let bounded = bounds
        .iter()
        .enumerate()
        .filter_map(|(place, bounds)| Some((place, bounds.as_ref()?)));
    let bounded: Vec<(usize, &Bounds)> = bounded.collect();
    let mut steps = Vec::new();
    match stage {
        0 => cuts(data, &bounded, 4, &mut steps),
        1 => {
            for &(place, bounds) in &bounded {
                let flatten = |range| Step::Flatten {
                    list: vec![place],
                    range,
                    to: bounds.simplest(),
                };
                steps.extend(
                    ranges(data[place].items().len(), 4)
                        .into_iter()
                        .take(15)
                        .map(flatten),
                );
            }
        }
        2 => cuts(data, &bounded, 200, &mut steps),
        3 => {
            // Scalars come first, so that a long array cannot crowd them out.
            let (scalars, lists): (Vec<_>, Vec<_>) = bounded
                .iter()
                .partition(|(_, bounds)| bounds.lengths.is_empty());
            for &(place, bounds) in scalars.into_iter().chain(lists) {
                lowerings(
                    &data[place],
                    &mut vec![place],
                    &bounds.simplest(),
                    &mut steps,
                );
            }
        }
        _ => return None,
    }
    steps.truncate(MOST_STEPS);
    Some(steps)
}

/// Lists everything, then halves, quarters and so on, with at most `most` places from each end for a width.
fn ranges(length: usize, most: usize) -> Vec<Range<usize>> {
    let widths = std::iter::successors(Some(length).filter(|&length| length > 0), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    let mut ranges = Vec::new();
    for width in widths {
        let count = length.div_ceil(width);
        let places = (0..count.min(most)).chain(count.saturating_sub(most).max(most)..count);
        ranges.extend(places.map(|place| place * width..length.min((place + 1) * width)));
    }
    ranges
}

fn cuts(data: &[Datum], bounded: &[(usize, &Bounds)], most: usize, steps: &mut Vec<Step>) {
    // A group's lists are equally long, and are cut together: an array, or all of its rows.
    let (mut groups, mut strings): (Vec<(usize, Vec<Path>)>, Vec<_>) = Default::default();
    for &(place, bounds) in bounded {
        let rows = data[place].items();
        groups.push((rows.len(), vec![vec![place]]));
        let width = rows.first().map_or(0, |row| row.items().len());
        if width > 0 && rows.iter().all(|row| row.items().len() == width) {
            groups.push((width, (0..rows.len()).map(|row| vec![place, row]).collect()));
        }
        for (index, row) in rows.iter().enumerate().take(most) {
            if bounds.depth == 1 {
                strings.push((row.items().len(), vec![vec![place, index]]));
            } else {
                let cells = row.items().iter().enumerate().take(most);
                strings.extend(
                    cells.map(|(column, cell)| {
                        (cell.items().len(), vec![vec![place, index, column]])
                    }),
                );
            }
        }
    }
    let mut add = |length, lists: &[Path], counts: &[usize]| {
        // A step holds a path for each row, so many rows allow few steps.
        let room = (MOST_STEPS.saturating_sub(steps.len())).min(1 + 1_000_000 / lists.len());
        let cut = |range| Step::Cut {
            lists: lists.to_vec(),
            range,
            counts: counts.to_vec(),
        };
        steps.extend(ranges(length, most).into_iter().take(room).map(cut));
    };
    for (position, (length, lists)) in groups.iter().enumerate() {
        add(*length, lists, &[]);
        // A validator may tie lengths to each other, or to a number, so those also go together.
        let alike = groups.iter().filter(|(other, _)| other == length);
        let together: Vec<Path> = alike.flat_map(|(_, lists)| lists.clone()).rev().collect();
        let counts = bounded
            .iter()
            .map(|&(place, _)| place)
            .filter(|&place| data[place] == Datum::Integer(*length as i64));
        let counts: Vec<usize> = counts.collect();
        let is_first = groups[..position].iter().all(|(other, _)| other != length);
        if is_first && (together.len() > lists.len() || !counts.is_empty()) {
            add(*length, &together, &counts);
        }
    }
    for (length, lists) in strings {
        add(length, &lists, &[]);
    }
}

fn lowerings(datum: &Datum, path: &mut Path, simplest: &Datum, steps: &mut Vec<Step>) {
    let mut set = |to| {
        steps.push(Step::Set {
            leaf: path.clone(),
            to,
        })
    };
    match (datum, simplest) {
        (Datum::List(items), _) => {
            for (index, item) in items.iter().enumerate() {
                if steps.len() < MOST_STEPS {
                    path.push(index);
                    lowerings(item, path, simplest, steps);
                    path.pop();
                }
            }
        }
        _ if datum == simplest => {}
        (&Datum::Integer(number), &Datum::Integer(goal)) => {
            let mut gap = number - goal;
            while gap != 0 {
                set(Datum::Integer(number - gap));
                gap /= 2;
            }
        }
        (&Datum::Double(number), &Datum::Double(goal)) => {
            let rounder = [
                goal,
                (number / 2.0).trunc(),
                number.trunc(),
                (number * 100.0).trunc() / 100.0,
            ];
            let nearer = rounder
                .into_iter()
                .filter(|value| (value - goal).abs() < (number - goal).abs() - 1e-9);
            nearer.map(Datum::Double).for_each(set);
        }
        _ => set(simplest.clone()),
    }
}
