//! One entry of `[inputs]`: the values that a parameter may take.

use serde::Deserialize;

use super::datum::Datum;
use crate::results::{Scalar, Type};

/// A generated argument holds at most this many values.
pub(super) const MOST_GENERATED: usize = 10_000_000;

/// This is an entry as `problem.toml` spells it.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenBounds {
    #[serde(default)]
    lengths: Vec<Vec<usize>>,
    values: Option<Vec<toml::Value>>,
    letters: Option<String>,
    #[serde(default)]
    distinct: bool,
}

/// All ranges include both ends.
#[derive(Clone, Debug)]
pub(super) struct Bounds {
    /// Each level has a range, the outermost first. A string's letters are the last level.
    pub lengths: Vec<[usize; 2]>,
    pub leaves: Leaves,
    /// This says that no item of the outermost level repeats.
    pub distinct: bool,
    /// This is the number of array levels, whose rows are generated equally long.
    pub depth: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Leaves {
    Integers(i64, i64),
    Doubles(f64, f64),
    Bools,
    Letters(Vec<char>),
}

#[derive(Debug, PartialEq)]
pub(crate) enum BoundsError {
    /// `lengths` needs a range for each of these levels.
    Levels {
        kind: Type,
        levels: usize,
    },
    NotARange {
        key: &'static str,
    },
    TooManyValues {
        most: usize,
    },
    DistinctScalar {
        kind: Type,
    },
    TooFewDistinct {
        least: usize,
    },
    BoundedBool {
        kind: Type,
    },
    NeedsLetters {
        kind: Type,
    },
    NeedsValues {
        kind: Type,
    },
    NotNumbers,
    NotWholeNumbers,
    BeyondInt {
        end: i64,
    },
}

impl WrittenBounds {
    pub fn into_bounds(self, kind: Type) -> Result<Bounds, BoundsError> {
        let levels = kind.depth.levels() + usize::from(kind.scalar == Scalar::String);
        if self.lengths.len() != levels {
            return Err(BoundsError::Levels { kind, levels });
        }
        let lengths = self.lengths.iter().map(|range| ends(range, "lengths"));
        let lengths: Vec<[usize; 2]> = lengths.collect::<Result<_, _>>()?;
        if lengths.iter().fold(1usize, |product, [least, _]| {
            product.saturating_mul((*least).max(1))
        }) > MOST_GENERATED
        {
            return Err(BoundsError::TooManyValues {
                most: MOST_GENERATED,
            });
        }
        let bounds = Bounds {
            lengths,
            leaves: self.leaves(kind)?,
            distinct: self.distinct,
            depth: kind.depth.levels(),
        };
        match bounds.lengths.first() {
            None if bounds.distinct => Err(BoundsError::DistinctScalar { kind }),
            Some(&[least, _]) if least > bounds.most_items() => {
                Err(BoundsError::TooFewDistinct { least })
            }
            _ => Ok(bounds),
        }
    }

    fn leaves(&self, kind: Type) -> Result<Leaves, BoundsError> {
        match (kind.scalar, &self.values, &self.letters) {
            (Scalar::Bool, None, None) => Ok(Leaves::Bools),
            (Scalar::Bool, ..) => Err(BoundsError::BoundedBool { kind }),
            (Scalar::String, None, Some(letters)) if !letters.is_empty() => {
                let mut letters: Vec<char> = letters.chars().collect();
                letters.sort_unstable();
                letters.dedup();
                Ok(Leaves::Letters(letters))
            }
            (Scalar::String, ..) => Err(BoundsError::NeedsLetters { kind }),
            (Scalar::Double, Some(values), None) => {
                let numbers = values.iter().map(|value| {
                    value
                        .as_float()
                        .or(value.as_integer().map(|whole| whole as f64))
                        .filter(|number| number.is_finite())
                });
                let [least, most] = ends(
                    &numbers
                        .collect::<Option<Vec<_>>>()
                        .ok_or(BoundsError::NotNumbers)?,
                    "values",
                )?;
                Ok(Leaves::Doubles(least, most))
            }
            (_, Some(values), None) => {
                let numbers = values.iter().map(whole_number).collect::<Option<Vec<_>>>();
                let [least, most] = ends(&numbers.ok_or(BoundsError::NotWholeNumbers)?, "values")?;
                match [least, most]
                    .into_iter()
                    .find(|&end| kind.scalar == Scalar::Int && i32::try_from(end).is_err())
                {
                    Some(end) => Err(BoundsError::BeyondInt { end }),
                    None => Ok(Leaves::Integers(least, most)),
                }
            }
            _ => Err(BoundsError::NeedsValues { kind }),
        }
    }
}

/// Takes `1e9` too, which TOML reads as a float.
fn whole_number(value: &toml::Value) -> Option<i64> {
    let float = value
        .as_float()
        .filter(|number| number.fract() == 0.0 && number.abs() < 9e18);
    value.as_integer().or(float.map(|number| number as i64))
}

fn ends<T: Copy + PartialOrd>(range: &[T], key: &'static str) -> Result<[T; 2], BoundsError> {
    match *range {
        [least, most] if least <= most => Ok([least, most]),
        _ => Err(BoundsError::NotARange { key }),
    }
}

impl Bounds {
    /// Returns how many items the outermost level can have without a forbidden repeat.
    pub fn most_items(&self) -> usize {
        match &self.leaves {
            _ if !self.distinct || self.lengths.len() > 1 => usize::MAX,
            Leaves::Integers(least, most) => (most.abs_diff(*least) as usize).saturating_add(1),
            Leaves::Doubles(least, most) if least == most => 1,
            Leaves::Doubles(..) => usize::MAX,
            Leaves::Bools => 2,
            Leaves::Letters(letters) => letters.len(),
        }
    }

    /// Says how a value is outside these bounds, if it is.
    pub fn breach(&self, datum: &Datum) -> Option<String> {
        self.breach_at(datum, 0).or_else(|| {
            let mut items: Vec<&Datum> = datum.items().iter().filter(|_| self.distinct).collect();
            items.sort_unstable_by(|left, right| left.order(right));
            items
                .windows(2)
                .any(|pair| pair[0] == pair[1])
                .then(|| "a value repeats".to_owned())
        })
    }

    fn breach_at(&self, datum: &Datum, level: usize) -> Option<String> {
        match (datum, &self.leaves) {
            (Datum::List(items), _) => match self.lengths[level] {
                [least, most] if !(least..=most).contains(&items.len()) => Some(format!(
                    "the length {} is not from {least} to {most}",
                    items.len()
                )),
                _ => items
                    .iter()
                    .find_map(|item| self.breach_at(item, level + 1)),
            },
            (Datum::Integer(number), Leaves::Integers(least, most))
                if number < least || number > most =>
            {
                Some(format!("{number} is not from {least} to {most}"))
            }
            (Datum::Double(number), Leaves::Doubles(least, most))
                if number < least || number > most =>
            {
                Some(format!("{number} is not from {least} to {most}"))
            }
            (Datum::Letter(letter), Leaves::Letters(letters))
                if letters.binary_search(letter).is_err() =>
            {
                Some(format!("{letter:?} is not among the letters"))
            }
            _ => None,
        }
    }

    /// Returns the legal value that is nearest to nothing.
    pub fn simplest(&self) -> Datum {
        match &self.leaves {
            Leaves::Integers(least, most) => Datum::Integer(0.clamp(*least, *most)),
            Leaves::Doubles(least, most) => Datum::Double(0f64.clamp(*least, *most)),
            Leaves::Bools => Datum::Bool(false),
            Leaves::Letters(letters) => Datum::Letter(letters[0]),
        }
    }
}
