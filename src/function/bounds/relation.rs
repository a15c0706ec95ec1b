//! An end of a range that names another parameter, such as `"len(lost) - 1"`.

use std::sync::LazyLock;

use regex::Regex;

use super::error::BoundsError;
use super::{Bounds, Inputs, Leaves};
use crate::function::datum::Datum;
use crate::results::{Scalar, Signature};
use crate::support::text::excerpt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Range {
    Length(usize),
    Values,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Value,
    Length,
    Min,
    Max,
}

/// A term is a measure of the parameter at `place`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Term {
    pub place: usize,
    pub measure: Measure,
}

/// An end is a number, or a term plus a number.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub term: Option<Term>,
    pub offset: i128,
}

/// A relation ties one end of a range to a term. `side` is 0 for the least end, and 1 for the most.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relation {
    pub range: Range,
    pub side: usize,
    pub term: Term,
    pub offset: i128,
}

impl End {
    pub fn number(offset: impl Into<i128>) -> Self {
        Self {
            term: None,
            offset: offset.into(),
        }
    }

    pub fn plus(self, more: i128) -> Self {
        Self {
            offset: self.offset + more,
            ..self
        }
    }

    pub fn parse(text: &str, signature: &Signature) -> Result<Self, BoundsError> {
        static FORM: LazyLock<Regex> = LazyLock::new(|| {
            let form = r"^(?:(len|min|max)\s*\(\s*(\w+)\s*\)|(\w+))\s*(?:([+-])\s*([0-9]{1,18}))?$";
            Regex::new(form).expect("the pattern is valid")
        });
        if let Ok(number) = text.trim().parse::<i64>() {
            return Ok(Self::number(number));
        }
        let quoted = || excerpt(text);
        let parts = FORM
            .captures(text.trim())
            .ok_or_else(|| BoundsError::NotAnEnd { text: quoted() })?;
        let part = |index| parts.get(index).map_or("", |found| found.as_str());
        let name = [part(2), part(3)].concat();
        let Some(place) = signature.names().position(|known| known == name) else {
            let names = Vec::from_iter(signature.names()).join(", ");
            return Err(BoundsError::UnknownName {
                text: excerpt(&name),
                names,
            });
        };
        let kind = signature.parameters[place].kind;
        let is_whole = matches!(kind.scalar, Scalar::Int | Scalar::Long);
        let (measure, fits) = match part(1) {
            "len" => (
                Measure::Length,
                kind.is_array() || kind.scalar == Scalar::String,
            ),
            "min" => (Measure::Min, is_whole && kind.is_array()),
            "max" => (Measure::Max, is_whole && kind.is_array()),
            _ => (Measure::Value, is_whole && !kind.is_array()),
        };
        if !fits {
            return Err(BoundsError::NoSuchMeasure {
                text: quoted(),
                kind,
            });
        }
        let offset = [part(4), part(5)].concat().parse().unwrap_or(0);
        Ok(Self {
            term: Some(Term { place, measure }),
            offset,
        })
    }
}

impl Relation {
    pub fn names_value_of(&self, place: usize) -> bool {
        self.term.place == place && self.term.measure == Measure::Value
    }

    /// An empty array has no least or greatest value.
    pub fn value_in(&self, data: &[Datum]) -> Option<i64> {
        let (datum, mut extreme) = (&data[self.term.place], None);
        if self.term.measure == Measure::Length {
            return Some(saturated(datum.items().len() as i128 + self.offset));
        }
        let better = if self.term.measure == Measure::Min {
            i64::min
        } else {
            i64::max
        };
        datum.for_each_leaf(&mut |leaf| {
            if let Datum::Integer(number) = *leaf {
                extreme = Some(extreme.map_or(number, |so_far| better(so_far, number)));
            }
        });
        Some(saturated(i128::from(extreme?) + self.offset))
    }
}

pub(super) fn saturated(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Bounds {
    /// Returns one end of a range of whole numbers, as it was written.
    fn end(&self, range: Range, side: usize) -> Option<End> {
        let is_it = |relation: &&Relation| relation.range == range && relation.side == side;
        if let Some(&Relation { term, offset, .. }) = self.relations.iter().find(is_it) {
            return Some(End {
                term: Some(term),
                offset,
            });
        }
        match (range, &self.leaves) {
            (Range::Length(level), _) => Some(End::number(self.lengths[level][side] as i128)),
            (Range::Values, &Leaves::Integers(least, most)) => {
                Some(End::number([least, most][side]))
            }
            (Range::Values, _) => None,
        }
    }
}

impl Inputs {
    /// Puts a term's own least or most end in its place. A parameter without bounds has none.
    fn widened(&self, end: End, side: usize) -> Option<End> {
        let Term { place, measure } = end.term?;
        let range = if measure == Measure::Length {
            Range::Length(0)
        } else {
            Range::Values
        };
        Some(self.of(place)?.end(range, side)?.plus(end.offset))
    }

    /// Returns the least or the most that an end can ever be, if that is known.
    pub(super) fn widest(&self, mut end: End, side: usize) -> Option<i128> {
        while end.term.is_some() {
            end = self.widened(end, side)?;
        }
        Some(end.offset)
    }

    /// Says whether `low` is at most `high` for every input. What only a generator bounds is trusted.
    pub(super) fn is_at_most(&self, low: End, high: End) -> bool {
        let is_no_greater = match (low.term, high.term) {
            (Some(low), Some(high)) if low.place == high.place && low.measure != high.measure => {
                (low.measure, high.measure) == (Measure::Min, Measure::Max)
            }
            (low, high) => low == high,
        };
        if is_no_greater {
            return low.offset <= high.offset;
        }
        // The later parameter's bounds may name the earlier one, and so lead to a common term.
        let turn = |end: End| {
            self.order
                .iter()
                .position(|&place| Some(place) == end.term.map(|it| it.place))
        };
        if turn(low) >= turn(high) {
            self.widened(low, 1)
                .is_none_or(|low| self.is_at_most(low, high))
        } else {
            self.widened(high, 0)
                .is_none_or(|high| self.is_at_most(low, high))
        }
    }
}
