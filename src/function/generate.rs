//! Draws an argument within its bounds, aimed at what breaks code.
//!
//! `gen` promises the same bytes for a seed, so the order of the draws here never changes.

use std::collections::HashSet;

use super::bounds::{Bounds, Inputs, Leaves, MOST_GENERATED};
use super::datum::Datum;
use crate::support::dice::Dice;

/// Sizes run from 1, which is tiny, to this, which is the largest legal input.
pub(crate) const LARGEST_SIZE: usize = 100;

/// A style says how the values of one argument are chosen.
#[derive(Clone, Copy)]
enum ValueStyle {
    /// Small values collide and tie often.
    NearZero,
    /// The magnitudes grow with the size.
    Scaled,
    Anywhere,
    /// The bounds, their neighbours, zero, and the edges of 32 bits.
    Edges,
    /// Values at or near the upper bound make sums and products overflow.
    Highest,
    Lowest,
}

/// A shape is what the arguments of one input share, so that arrays are often equally long.
#[derive(Clone, Copy)]
struct Dimensions {
    size: usize,
    reach: usize,
}

impl Dimensions {
    fn draw(dice: &mut Dice, size: usize) -> Self {
        let reach = match dice.below(8) {
            _ if size == LARGEST_SIZE => 100,
            0 => 0,
            1..=3 => 100,
            _ => dice.below(101),
        };
        Self { size, reach }
    }

    /// Returns how much of `span` this size may use. It grows as a power, so most sizes are small.
    fn share(self, span: u64) -> u64 {
        let bits = u64::from(u64::BITS - span.leading_zeros()) * self.size as u64;
        let power = (u128::from(100 + bits % 100) << (bits / 100)) / 100;
        power.max(self.size as u128 / 2 + 1).min(span.into()) as u64
    }

    fn length(self, dice: &mut Dice, [least, most]: [usize; 2], room: usize) -> usize {
        let span = self.share((most.min(room).saturating_sub(least)) as u64) as usize;
        let reach = if self.size < LARGEST_SIZE && dice.percent(25) {
            dice.below(101)
        } else {
            self.reach
        };
        least + (span * reach).div_ceil(100)
    }
}

struct Drawer<'a> {
    dice: &'a mut Dice,
    bounds: &'a Bounds,
    shape: Dimensions,
    style: ValueStyle,
}

/// Draws every argument. All of them must have bounds.
pub(super) fn draw_all(dice: &mut Dice, inputs: &Inputs, size: usize) -> Vec<Datum> {
    let shared = Dimensions::draw(dice, size);
    let mut data = vec![Datum::Bool(false); inputs.in_order().count()];
    for (place, bounds) in inputs.in_order() {
        // With the shared reach, the longest list for a given `n` would always go with the largest `n`.
        let shape = if bounds.is_relative() {
            Dimensions::draw(dice, size)
        } else {
            shared
        };
        let bounds = bounds.given(&data);
        data[place] = match bounds.leaves {
            Leaves::Integers(least, most) if inputs.is_a_size(place) => {
                let span = most.abs_diff(least).min(1 << 56) as usize;
                Datum::Integer(least + shape.length(dice, [0, span], span) as i64)
            }
            _ => draw(dice, &bounds, shape),
        };
    }
    data
}

fn draw(dice: &mut Dice, bounds: &Bounds, shape: Dimensions) -> Datum {
    use ValueStyle::{Anywhere, Edges, Highest, Lowest, NearZero, Scaled};
    let styles = [
        NearZero, NearZero, Scaled, Scaled, Anywhere, Edges, Highest, Highest, Lowest,
    ];
    let is_lone_and_largest =
        bounds.lengths.is_empty() && shape.size == LARGEST_SIZE && dice.percent(50);
    let style = if is_lone_and_largest {
        Highest
    } else {
        styles[dice.below(styles.len())]
    };
    let (mut lengths, mut room) = (Vec::new(), MOST_GENERATED);
    for (level, &[least, most]) in bounds.lengths.iter().enumerate() {
        let most = if level == 0 {
            most.min(bounds.most_items())
        } else {
            most
        };
        let least_below: usize = bounds.lengths[level + 1..]
            .iter()
            .map(|[least, _]| (*least).max(1))
            .product();
        lengths.push(shape.length(dice, [least, most], room / least_below));
        room /= lengths[level].max(1);
    }
    let mut drawer = Drawer {
        dice,
        bounds,
        shape,
        style,
    };
    let Some((&count, inner)) = lengths.split_first() else {
        return drawer.leaf();
    };
    let mut items = if bounds.distinct {
        drawer.distinct(count, inner)
    } else {
        drawer.repeating(count, inner)
    };
    match drawer.dice.below(6) {
        0 => items.sort_by(Datum::order),
        1 => items.sort_by(|left, right| right.order(left)),
        _ => {}
    }
    Datum::List(items)
}

impl Drawer<'_> {
    /// `lengths` are those of the levels that are left.
    fn item(&mut self, lengths: &[usize]) -> Datum {
        let Some((&length, inner)) = lengths.split_first() else {
            return self.leaf();
        };
        let level = self.bounds.lengths.len() - lengths.len();
        // The strings of an array differ in length, but its rows do not.
        let is_free = level == self.bounds.depth && self.dice.percent(60);
        let least = if is_free {
            self.bounds.lengths[level][0]
        } else {
            length
        };
        let length = least + self.dice.below(length - least + 1);
        Datum::List((0..length).map(|_| self.item(inner)).collect())
    }

    fn repeating(&mut self, count: usize, inner: &[usize]) -> Vec<Datum> {
        if self.dice.percent(75) {
            return (0..count).map(|_| self.item(inner)).collect();
        }
        let few: Vec<Datum> = (0..=self.dice.below(3)).map(|_| self.item(inner)).collect();
        (0..count)
            .map(|_| few[self.dice.below(few.len())].clone())
            .collect()
    }

    /// Gives fewer than `count` items where it finds no more.
    fn distinct(&mut self, count: usize, inner: &[usize]) -> Vec<Datum> {
        if let (&Leaves::Integers(least, most), []) = (&self.bounds.leaves, inner) {
            return self.distinct_integers(count, least, most);
        }
        let (mut seen, mut items) = (HashSet::new(), Vec::new());
        for _ in 0..4 * count + 200 {
            if items.len() == count {
                break;
            }
            let item = self.item(inner);
            if seen.insert(format!("{item:?}")) {
                items.push(item)
            } else {
                self.style = ValueStyle::Anywhere
            }
        }
        items
    }

    /// Sorts the draws, pushes equal ones apart, and shuffles them again.
    fn distinct_integers(&mut self, count: usize, least: i64, most: i64) -> Vec<Datum> {
        let mut numbers: Vec<i64> = (0..count).map(|_| self.integer(least, most)).collect();
        numbers.sort_unstable();
        let mut floor = least;
        for (index, number) in numbers.iter_mut().enumerate() {
            *number = (*number).clamp(floor, most - (count - 1 - index) as i64);
            floor = number.saturating_add(1);
        }
        for index in 1..count {
            numbers.swap(index, self.dice.below(index + 1));
        }
        numbers.into_iter().map(Datum::Integer).collect()
    }

    fn leaf(&mut self) -> Datum {
        match &self.bounds.leaves {
            &Leaves::Integers(least, most) => Datum::Integer(self.integer(least, most)),
            Leaves::Bools => Datum::Bool(self.integer(0, 1) == 1),
            Leaves::Letters(letters) => {
                Datum::Letter(letters[self.integer(0, letters.len() as i64 - 1) as usize])
            }
            &Leaves::Doubles(least, most) => {
                let share = self.dice.between(0, 1_000_000) as f64 / 1e6;
                let number = match self.style {
                    ValueStyle::Anywhere => least * (1.0 - share) + most * share,
                    _ => {
                        self.integer(least.floor() as i64, most.ceil() as i64) as f64
                            + self.dice.below(4) as f64 / 4.0
                    }
                };
                Datum::Double(number.clamp(least, most))
            }
        }
    }

    fn integer(&mut self, least: i64, most: i64) -> i64 {
        let zero = 0.clamp(least, most);
        let (centre, radius) = match self.style {
            ValueStyle::NearZero => (zero, 2 + self.shape.size as u64 / 4),
            ValueStyle::Scaled => (zero, self.shape.share(most.abs_diff(least))),
            ValueStyle::Anywhere => (zero, u64::MAX),
            ValueStyle::Highest => (most, self.dice.below(3) as u64 / 2 * 3),
            ValueStyle::Lowest => (least, self.dice.below(3) as u64 / 2 * 3),
            ValueStyle::Edges => {
                let edges = [
                    least,
                    most,
                    least,
                    most,
                    0,
                    0,
                    i32::MAX.into(),
                    i32::MIN.into(),
                ];
                (
                    edges[self.dice.below(edges.len())].clamp(least, most),
                    self.dice.below(2) as u64,
                )
            }
        };
        self.dice.between(
            centre.saturating_sub_unsigned(radius).max(least),
            centre.saturating_add_unsigned(radius).min(most),
        )
    }
}
