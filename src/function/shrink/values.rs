//! The steps that make arguments smaller. Each leaves fewer values, or values nearer to the simplest.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::{MOST_STEPS, halvings, ranges};
use crate::function::datum::Datum;

/// Steps are tried in pairs only for an input with at most this many values.
const FEW_VALUES: usize = 60;

/// A parameter whose values may be changed.
pub(in crate::function) struct Editable {
    pub place: usize,
    pub depth: usize,
    pub simplest: Datum,
    pub may_be_empty: bool,
}

/// A path leads to a value. It starts with the parameter's place.
type Path = Vec<usize>;

#[derive(Clone)]
pub(in crate::function) enum Step {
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
    /// Every whole number of these parameters that lies in the range falls by the same amount.
    Lower {
        places: Vec<usize>,
        within: RangeInclusive<i64>,
        by: i64,
    },
    Both(Box<[Step; 2]>),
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
            Self::Lower { places, within, by } => places
                .iter()
                .for_each(|&place| lower(&mut data[place], within, *by)),
            Self::Both(steps) => steps.iter().for_each(|step| step.apply(data)),
        }
    }
}

fn lower(datum: &mut Datum, within: &RangeInclusive<i64>, by: i64) {
    match datum {
        Datum::List(items) => items.iter_mut().for_each(|item| lower(item, within, by)),
        Datum::Integer(number) if within.contains(number) => *number -= by,
        _ => {}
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

/// Lists one stage's steps, or `None` after the last.
pub(in crate::function) fn steps(
    data: &[Datum],
    editable: &[Editable],
    stage: usize,
) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    match stage {
        0 => cuts(data, editable, 4, &mut steps),
        1 => {
            for &Editable {
                place,
                ref simplest,
                ..
            } in editable
            {
                let flatten = |range| Step::Flatten {
                    list: vec![place],
                    range,
                    to: simplest.clone(),
                };
                steps.extend(
                    ranges(data[place].items().len(), 4)
                        .into_iter()
                        .take(15)
                        .map(flatten),
                );
            }
        }
        2 => cuts(data, editable, 200, &mut steps),
        3 => {
            // Scalars come first, so that a long array cannot crowd them out.
            let (scalars, lists): (Vec<_>, Vec<_>) = editable
                .iter()
                .partition(|it| !matches!(data[it.place], Datum::List(_)));
            for &Editable {
                place,
                ref simplest,
                ..
            } in scalars.into_iter().chain(lists)
            {
                lowerings(&data[place], &mut vec![place], simplest, &mut steps);
            }
        }
        4 => steps = renumberings(data, editable),
        5 => steps = cuts_with_renumbering(data, editable),
        _ => return None,
    }
    steps.truncate(MOST_STEPS);
    Some(steps)
}

/// Lowers numbers that a failure may tie to each other: equal ones, and all from some value up.
fn renumberings(data: &[Datum], editable: &[Editable]) -> Vec<Step> {
    let places = Vec::from_iter(editable.iter().map(|it| it.place));
    let mut numbers = BTreeSet::new();
    for &place in &places {
        data[place].for_each_leaf(&mut |leaf| {
            if let Datum::Integer(number @ 1..) = *leaf {
                numbers.insert(number);
            }
        });
    }
    let mut steps = Vec::new();
    for number in numbers.into_iter().take(FEW_VALUES) {
        for by in halvings(number as u128).map(|by| by as i64) {
            let lower = |within| Step::Lower {
                places: places.clone(),
                within,
                by,
            };
            steps.extend([number..=i64::MAX, number..=number].map(lower));
        }
    }
    steps
}

/// A vertex or a student can only go if the count and the higher labels fall with it.
fn cuts_with_renumbering(data: &[Datum], editable: &[Editable]) -> Vec<Step> {
    let (mut values, mut cutting) = (0, Vec::<Step>::new());
    data.iter()
        .for_each(|datum| datum.for_each_leaf(&mut |_| values += 1));
    if values <= FEW_VALUES {
        cuts(data, editable, FEW_VALUES, &mut cutting);
    }
    cutting.retain(|step| matches!(step, Step::Cut { range, .. } if range.len() == 1));
    let mut lowerings = renumberings(data, editable);
    lowerings.retain(|step| matches!(step, Step::Lower { by: 1, .. }));
    let with_each = |cut: &Step| {
        Vec::from_iter(
            lowerings
                .iter()
                .map(|lowering| Step::Both(Box::new([cut.clone(), lowering.clone()]))),
        )
    };
    cutting.iter().flat_map(with_each).collect()
}

fn cuts(data: &[Datum], editable: &[Editable], most: usize, steps: &mut Vec<Step>) {
    // A group's lists are equally long, and are cut together: an array, or all of its rows.
    let (mut groups, mut strings): (Vec<(usize, Vec<Path>)>, Vec<_>) = Default::default();
    for &Editable { place, depth, .. } in editable {
        let rows = data[place].items();
        groups.push((rows.len(), vec![vec![place]]));
        let width = rows.first().map_or(0, |row| row.items().len());
        if width > 0 && rows.iter().all(|row| row.items().len() == width) {
            groups.push((width, (0..rows.len()).map(|row| vec![place, row]).collect()));
        }
        for (index, row) in rows.iter().enumerate().take(most) {
            if depth == 1 {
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
    let mut add = |length: usize, lists: &[Path], counts: &[usize]| {
        // A step holds a path for each row, so many rows allow few steps.
        let room = (MOST_STEPS.saturating_sub(steps.len())).min(1 + 1_000_000 / lists.len());
        let cut = |range| Step::Cut {
            lists: lists.to_vec(),
            range,
            counts: counts.to_vec(),
        };
        let may_be_empty = |list: &Path| {
            editable
                .iter()
                .any(|it| it.place == list[0] && it.may_be_empty)
        };
        let longest = if lists.iter().all(may_be_empty) {
            length
        } else {
            length.saturating_sub(1)
        };
        let fitting = ranges(length, most)
            .into_iter()
            .filter(|range| range.len() <= longest);
        steps.extend(fitting.take(room).map(cut));
    };
    for (position, (length, lists)) in groups.iter().enumerate() {
        add(*length, lists, &[]);
        // A validator may tie lengths to each other, or to a number, so those also go together.
        let alike = groups.iter().filter(|(other, _)| other == length);
        let together: Vec<Path> = alike.flat_map(|(_, lists)| lists.clone()).rev().collect();
        let counts = editable
            .iter()
            .map(|it| it.place)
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
