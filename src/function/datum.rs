//! An argument as a tree, which generating, shrinking and checking work on.

use crate::results::{Scalar, Type};

#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(super) enum Datum {
    Integer(i64),
    Double(f64),
    Bool(bool),
    Letter(char),
    /// A string is a list of letters, so that it is bounded and cut as an array is.
    List(Vec<Datum>),
}

impl Datum {
    /// Takes one value off the front of bytes in the harnesses' encoding.
    pub fn decode(bytes: &mut &[u8], kind: Type) -> Self {
        use crate::results::wire::take;
        if let Some(element) = kind.element() {
            let count = u32::from_le_bytes(take(bytes));
            return Self::List((0..count).map(|_| Self::decode(bytes, element)).collect());
        }
        match kind.scalar {
            Scalar::Int => Self::Integer(i32::from_le_bytes(take(bytes)).into()),
            Scalar::Long => Self::Integer(i64::from_le_bytes(take(bytes))),
            Scalar::Double => Self::Double(f64::from_le_bytes(take(bytes))),
            Scalar::Bool => Self::Bool(take(bytes) == [1]),
            Scalar::String => {
                let length = u32::from_le_bytes(take(bytes)) as usize;
                let text = String::from_utf8_lossy(bytes.split_off(..length).unwrap_or_default());
                Self::List(text.chars().map(Self::Letter).collect())
            }
        }
    }

    pub fn encode(&self, kind: Type, out: &mut Vec<u8>) {
        match self {
            Self::Integer(number) if kind.scalar == Scalar::Int => {
                out.extend((*number as i32).to_le_bytes())
            }
            Self::Integer(number) => out.extend(number.to_le_bytes()),
            Self::Double(number) => out.extend(number.to_le_bytes()),
            Self::Bool(value) => out.push((*value).into()),
            Self::Letter(letter) => out.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
            Self::List(items) => {
                let start = out.len();
                out.extend([0; 4]);
                for item in items {
                    item.encode(kind.element().unwrap_or(kind), out);
                }
                let length = if kind.is_array() {
                    items.len()
                } else {
                    out.len() - start - 4
                };
                out[start..start + 4].copy_from_slice(&(length as u32).to_le_bytes());
            }
        }
    }

    /// A scalar has no items.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.for_each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    /// Returns the value that is nearest to nothing among those that this holds.
    pub fn least_leaf(&self) -> Option<Self> {
        let mut least: Option<Self> = None;
        self.for_each_leaf(&mut |leaf| {
            if least
                .as_ref()
                .is_none_or(|it| leaf.magnitude() < it.magnitude())
            {
                least = Some(leaf.clone());
            }
        });
        least
    }

    pub fn magnitude(&self) -> usize {
        match *self {
            Self::Integer(number) => number.unsigned_abs() as usize,
            Self::Double(number) => number.abs() as usize,
            Self::Bool(value) => value.into(),
            Self::Letter(letter) => letter as usize,
            Self::List(_) => 0,
        }
    }

    pub fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.partial_cmp(other).expect("no argument holds a NaN")
    }
}
