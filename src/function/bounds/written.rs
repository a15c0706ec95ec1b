//! Reads the entries of `[inputs]`, and proves that each range has something in it for every input.

use toml::Value;

use super::error::BoundsError;
use super::relation::{End, Measure, Range, Relation, saturated};
use super::{Bounds, Inputs, Leaves, MOST_GENERATED};
use crate::results::{Scalar, Signature, Type};
use crate::support::text::excerpt;

const KEYS: [&str; 4] = ["lengths", "values", "letters", "distinct"];

/// One entry, before it has been held against the others.
struct Entry {
    bounds: Bounds,
    ranges: Vec<WrittenRange>,
}

/// A range of whole numbers, or one that names a parameter.
struct WrittenRange {
    range: Range,
    ends: [End; 2],
    texts: [String; 2],
}

impl Inputs {
    /// Takes each entry with its parameter's place. An error comes with the place of its entry.
    pub(in crate::function) fn read(
        written: &[(usize, Value)],
        signature: &Signature,
    ) -> Result<Self, (usize, BoundsError)> {
        let mut entries = Vec::from_iter(signature.parameters.iter().map(|_| None));
        for &(place, ref value) in written {
            let kind = signature.parameters[place].kind;
            entries[place] = Some(entry(value, kind, signature).map_err(|error| (place, error))?);
        }
        let mut inputs = Self::implied(signature);
        inputs.order.clear();
        for place in 0..entries.len() {
            put_in_order(
                place,
                &entries,
                signature,
                &mut Vec::new(),
                &mut inputs.order,
            )?;
        }
        for place in inputs.order.clone() {
            if let Some(entry) = entries[place].take() {
                let bounds = inputs.checked(entry, signature.parameters[place].kind);
                inputs.entries[place] = Some(bounds.map_err(|error| (place, error))?);
            }
        }
        Ok(inputs)
    }

    /// The entries that this one names are already in place.
    fn checked(
        &self,
        Entry { mut bounds, ranges }: Entry,
        kind: Type,
    ) -> Result<Bounds, BoundsError> {
        for written in &ranges {
            self.check_range(written)?;
            for (side, end) in written.ends.into_iter().enumerate() {
                let range = written.range;
                let relation = |term| Relation {
                    range,
                    side,
                    term,
                    offset: end.offset,
                };
                bounds.relations.extend(end.term.map(relation));
                let widest = self.widest(end, side).map(saturated);
                if let (Range::Values, Scalar::Int, Some(end)) = (range, kind.scalar, widest)
                    && i32::try_from(end).is_err()
                {
                    return Err(BoundsError::BeyondInt { end });
                }
                if end.term.is_some() || range != Range::Values || kind.scalar != Scalar::Double {
                    bounds.set(range, side, widest.unwrap_or([i64::MIN, i64::MAX][side]));
                }
            }
        }
        let least_lengths = bounds.lengths.iter().map(|[least, _]| (*least).max(1));
        if least_lengths.fold(1, usize::saturating_mul) > MOST_GENERATED {
            return Err(BoundsError::TooManyValues {
                most: MOST_GENERATED,
            });
        }
        if bounds.distinct {
            let length = ranges
                .first()
                .filter(|first| first.range == Range::Length(0));
            let length = length.ok_or(BoundsError::DistinctScalar { kind })?;
            let values = ranges.last().filter(|last| last.range == Range::Values);
            if !self.has_enough_values(&bounds, length.ends[0], values) {
                return Err(BoundsError::TooFewDistinct {
                    least: length.texts[0].clone(),
                });
            }
        }
        Ok(bounds)
    }

    fn check_range(
        &self,
        WrittenRange { range, ends, texts }: &WrittenRange,
    ) -> Result<(), BoundsError> {
        for (end, text) in ends.iter().zip(texts) {
            if let Some(term) = end.term
                && matches!(term.measure, Measure::Min | Measure::Max)
                && let Some(named) = self.of(term.place)
                && named.lengths.iter().any(|[least, _]| *least == 0)
            {
                return Err(BoundsError::MayHaveNoValue {
                    text: excerpt(text),
                });
            }
        }
        let ([least, most], key) = (*ends, key_of(*range));
        let is_fixed = least.term.is_none() && most.term.is_none();
        let is_length = *range != Range::Values;
        if is_length && least.term.is_none() && least.offset < 0 {
            return Err(BoundsError::NegativeLength);
        }
        if self.is_at_most(least, most) && (!is_length || self.is_at_most(End::number(0), most)) {
            Ok(())
        } else if is_fixed {
            Err(BoundsError::NotARange { key })
        } else {
            let [least, most] = texts.clone();
            Err(BoundsError::MayBeEmpty { key, least, most })
        }
    }

    /// Says whether a list of distinct items can always reach its least length.
    fn has_enough_values(
        &self,
        bounds: &Bounds,
        length: End,
        values: Option<&WrittenRange>,
    ) -> bool {
        match (values, &bounds.leaves, bounds.lengths.len()) {
            (
                Some(WrittenRange {
                    ends: [least, most],
                    ..
                }),
                Leaves::Integers(..),
                1,
            ) => {
                let (fixed, other) = if length.term.is_none() {
                    (length, *least)
                } else {
                    (*least, length)
                };
                let most_of_fixed = self.widest(fixed, 1);
                most_of_fixed.is_none_or(|number| self.is_at_most(other.plus(number - 1), *most))
            }
            _ => self.is_at_most(length, End::number(bounds.most_items() as i128)),
        }
    }
}

/// Adds a parameter to `order`, after those that its bounds name. `path` holds the ones that wait for it.
fn put_in_order(
    place: usize,
    entries: &[Option<Entry>],
    signature: &Signature,
    path: &mut Vec<usize>,
    order: &mut Vec<usize>,
) -> Result<(), (usize, BoundsError)> {
    if let Some(start) = path.iter().position(|&waiting| waiting == place) {
        let circle = path[start..].iter().chain([&place]);
        let names = circle
            .map(|&place| signature.parameters[place].name.clone())
            .collect();
        return Err((place, BoundsError::Circle { names }));
    }
    if !order.contains(&place) {
        path.push(place);
        let ranges = entries[place].iter().flat_map(|entry| &entry.ranges);
        for term in ranges
            .flat_map(|range| range.ends)
            .filter_map(|end| end.term)
        {
            put_in_order(term.place, entries, signature, path, order)?;
        }
        order.extend(path.pop());
    }
    Ok(())
}

fn key_of(range: Range) -> &'static str {
    match range {
        Range::Length(_) => "lengths",
        Range::Values => "values",
    }
}

fn entry(value: &Value, kind: Type, signature: &Signature) -> Result<Entry, BoundsError> {
    let table = value.as_table().ok_or(BoundsError::NotATable)?;
    if let Some(key) = table.keys().find(|key| !KEYS.contains(&key.as_str())) {
        return Err(BoundsError::UnknownKey { text: excerpt(key) });
    }
    let levels = kind.depth.levels() + usize::from(kind.scalar == Scalar::String);
    let lengths = table
        .get("lengths")
        .map_or(Some(&[][..]), |it| Some(it.as_array()?));
    let has_each_level =
        |lengths: &&[Value]| lengths.len() == levels && lengths.iter().all(Value::is_array);
    let lengths = lengths
        .filter(has_each_level)
        .ok_or(BoundsError::Levels { kind, levels })?;
    let mut ranges = Vec::new();
    for (level, length) in lengths.iter().enumerate() {
        ranges.push(whole_range(length, Range::Length(level), signature)?);
    }
    let leaves = match (kind.scalar, table.get("values"), table.get("letters")) {
        (Scalar::Bool, None, None) => Leaves::Bools,
        (Scalar::Bool, ..) => return Err(BoundsError::BoundedBool { kind }),
        (Scalar::String, None, Some(Value::String(letters))) if !letters.is_empty() => {
            let mut letters: Vec<char> = letters.chars().collect();
            letters.sort_unstable();
            letters.dedup();
            Leaves::Letters(letters)
        }
        (Scalar::String, ..) => return Err(BoundsError::NeedsLetters { kind }),
        (Scalar::Double, Some(values), None) => doubles(values, signature, &mut ranges)?,
        (_, Some(values), None) => {
            ranges.push(whole_range(values, Range::Values, signature)?);
            Leaves::Integers(0, 0)
        }
        _ => return Err(BoundsError::NeedsValues { kind }),
    };
    let distinct = table.get("distinct").map_or(Some(false), Value::as_bool);
    let bounds = Bounds {
        lengths: vec![[0, 0]; levels],
        leaves,
        distinct: distinct.ok_or(BoundsError::DistinctNotBool)?,
        depth: kind.depth.levels(),
        relations: Vec::new(),
    };
    Ok(Entry { bounds, ranges })
}

fn pair(value: &Value, range: Range) -> Result<&[Value; 2], BoundsError> {
    let pair = value.as_array().and_then(|ends| ends[..].try_into().ok());
    pair.ok_or(BoundsError::NotARange { key: key_of(range) })
}

fn text_of(end: &Value) -> String {
    match end {
        Value::String(text) => text.clone(),
        _ => number(end)
            .map(|number| number.to_string())
            .unwrap_or_default(),
    }
}

fn number(value: &Value) -> Option<f64> {
    let whole = value.as_integer().map(|whole| whole as f64);
    value
        .as_float()
        .or(whole)
        .filter(|number| number.is_finite())
}

fn whole_range(
    value: &Value,
    range: Range,
    signature: &Signature,
) -> Result<WrittenRange, BoundsError> {
    let end = |value: &Value| match value {
        Value::String(text) => End::parse(text, signature),
        Value::Integer(number) => Ok(End::number(*number)),
        // TOML reads `1e9` as a float.
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 9e18 => {
            Ok(End::number(*number as i64))
        }
        _ => Err(BoundsError::NotWholeNumbers { key: key_of(range) }),
    };
    let written = pair(value, range)?;
    let ends = [end(&written[0])?, end(&written[1])?];
    Ok(WrittenRange {
        range,
        ends,
        texts: written.each_ref().map(text_of),
    })
}

/// A range that names a parameter joins `ranges`, with its other end rounded inwards for the proof.
fn doubles(
    value: &Value,
    signature: &Signature,
    ranges: &mut Vec<WrittenRange>,
) -> Result<Leaves, BoundsError> {
    let written = pair(value, Range::Values)?;
    let (mut numbers, mut ends) = ([0.0; 2], [End::number(0); 2]);
    for (side, round) in [f64::ceil, f64::floor].into_iter().enumerate() {
        if let Value::String(text) = &written[side] {
            ends[side] = End::parse(text, signature)?;
            numbers[side] = ends[side].offset as f64;
        } else {
            numbers[side] = number(&written[side]).ok_or(BoundsError::NotNumbers)?;
            ends[side] = End::number(round(numbers[side]) as i64);
        }
    }
    if ends.iter().any(|end| end.term.is_some()) {
        ranges.push(WrittenRange {
            range: Range::Values,
            ends,
            texts: written.each_ref().map(text_of),
        });
    } else if numbers[0] > numbers[1] {
        return Err(BoundsError::NotARange { key: "values" });
    }
    Ok(Leaves::Doubles(numbers[0], numbers[1]))
}
