//! `[inputs]`: the values that each parameter may take.

mod error;
mod relation;
mod written;

use std::borrow::Cow;

use super::datum::Datum;
use crate::results::{Scalar, Signature, Type};
pub(crate) use error::{BoundsError, Breach};
use relation::{Range, Relation};

/// A generated argument holds at most this many values.
pub(super) const MOST_GENERATED: usize = 10_000_000;

/// The bounds of all parameters.
#[derive(Default)]
pub(super) struct Inputs {
    /// Each parameter has an entry, unless the problem came from saved results.
    entries: Vec<Option<Bounds>>,
    /// The parameters' places, each after those that its bounds name.
    order: Vec<usize>,
}

/// All ranges include both ends. An end that names a parameter is as wide here as it can ever be.
#[derive(Clone, Debug)]
pub(super) struct Bounds {
    /// Each level has a range, the outermost first. A string's letters are the last level.
    pub lengths: Vec<[usize; 2]>,
    pub leaves: Leaves,
    /// No item of the outermost level repeats.
    pub distinct: bool,
    /// The number of array levels, whose rows are generated equally long.
    pub depth: usize,
    relations: Vec<Relation>,
}

#[derive(Clone, Debug)]
pub(super) enum Leaves {
    Integers(i64, i64),
    Doubles(f64, f64),
    Bools,
    Letters(Vec<char>),
}

impl Inputs {
    /// Only a lone bool, which has two values, is bounded without an entry.
    pub fn implied(signature: &Signature) -> Self {
        let implied = |kind| {
            (kind == Type::of(Scalar::Bool)).then(|| Bounds {
                lengths: Vec::new(),
                leaves: Leaves::Bools,
                distinct: false,
                depth: 0,
                relations: Vec::new(),
            })
        };
        let parameters = &signature.parameters;
        Self {
            entries: parameters.iter().map(|it| implied(it.kind)).collect(),
            order: (0..parameters.len()).collect(),
        }
    }

    pub fn of(&self, place: usize) -> Option<&Bounds> {
        self.entries.get(place)?.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(Option::is_none)
    }

    /// Returns each parameter's place and bounds, in an order in which they can be drawn.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, &Bounds)> {
        let bounded = |&place: &usize| Some((place, self.of(place)?));
        self.order.iter().filter_map(bounded)
    }

    /// Says whether other bounds name this number itself, which then acts as a size.
    pub fn is_a_size(&self, place: usize) -> bool {
        let mut relations = self.entries.iter().flatten().flat_map(|it| &it.relations);
        relations.any(|relation| relation.names_value_of(place))
    }

    /// Returns the first argument that is outside its bounds, by its place.
    pub fn breach(&self, data: &[Datum]) -> Option<(usize, Breach)> {
        self.in_order()
            .find_map(|(place, bounds)| Some((place, bounds.given(data).breach(&data[place])?)))
    }
}

impl Bounds {
    pub fn is_relative(&self) -> bool {
        !self.relations.is_empty()
    }

    /// Returns the bounds that hold beside these arguments.
    pub fn given(&self, data: &[Datum]) -> Cow<'_, Self> {
        let mut bounds = Cow::Borrowed(self);
        for relation in &self.relations {
            if let Some(end) = relation.value_in(data) {
                bounds.to_mut().set(relation.range, relation.side, end);
            }
        }
        bounds
    }

    /// `side` is 0 for the least end, and 1 for the most.
    fn set(&mut self, range: Range, side: usize, end: i64) {
        match (range, &mut self.leaves) {
            (Range::Length(level), _) => self.lengths[level][side] = end.max(0) as usize,
            (Range::Values, Leaves::Integers(least, most)) => *[least, most][side] = end,
            (Range::Values, Leaves::Doubles(least, most)) => *[least, most][side] = end as f64,
            (Range::Values, Leaves::Bools | Leaves::Letters(_)) => {}
        }
    }

    /// Returns how many items the outermost level can have without a forbidden repeat.
    pub fn most_items(&self) -> usize {
        if !self.distinct || self.lengths.len() > 1 {
            return usize::MAX;
        }
        match &self.leaves {
            Leaves::Integers(least, most) => (most.abs_diff(*least) as usize).saturating_add(1),
            Leaves::Doubles(least, most) if least == most => 1,
            Leaves::Doubles(..) => usize::MAX,
            Leaves::Bools => 2,
            Leaves::Letters(letters) => letters.len(),
        }
    }

    fn breach(&self, datum: &Datum) -> Option<Breach> {
        let outside = self.breach_at(datum, 0);
        if outside.is_some() || !self.distinct {
            return outside;
        }
        let mut items = Vec::from_iter(datum.items());
        items.sort_unstable_by(|left, right| left.order(right));
        let repeats = items.windows(2).any(|pair| pair[0] == pair[1]);
        repeats.then_some(Breach::Repeat)
    }

    fn breach_at(&self, datum: &Datum, level: usize) -> Option<Breach> {
        fn check<T: PartialOrd + ToString>(number: T, least: T, most: T) -> Option<[String; 3]> {
            (number < least || number > most)
                .then(|| [number, least, most].map(|it| it.to_string()))
        }
        match (datum, &self.leaves) {
            (Datum::List(items), _) => {
                let [least, most] = self.lengths[level];
                let inner = || {
                    items
                        .iter()
                        .find_map(|item| self.breach_at(item, level + 1))
                };
                check(items.len(), least, most)
                    .map(Breach::Length)
                    .or_else(inner)
            }
            (Datum::Integer(number), Leaves::Integers(least, most)) => {
                check(number, least, most).map(Breach::Value)
            }
            (Datum::Double(number), Leaves::Doubles(least, most)) => {
                check(number, least, most).map(Breach::Value)
            }
            (Datum::Letter(letter), Leaves::Letters(letters)) => letters
                .binary_search(letter)
                .err()
                .map(|_| Breach::Letter(*letter)),
            _ => None,
        }
    }

    /// Returns the legal value that is nearest to nothing.
    pub fn simplest(&self) -> Datum {
        match &self.leaves {
            Leaves::Integers(least, most) => Datum::Integer(0.min(*most).max(*least)),
            Leaves::Doubles(least, most) => Datum::Double(0f64.min(*most).max(*least)),
            Leaves::Bools => Datum::Bool(false),
            Leaves::Letters(letters) => Datum::Letter(letters[0]),
        }
    }
}

#[cfg(test)]
mod tests;
