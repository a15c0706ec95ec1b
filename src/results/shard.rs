//! Which part of a larger run this is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MOST_SHARDS: usize = 100_000;

/// `index` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShardNumber {
    pub index: usize,
    pub count: usize,
}

impl ShardNumber {
    pub fn is_valid(self) -> bool {
        (1..=self.count).contains(&self.index) && self.count <= MOST_SHARDS
    }
}

impl FromStr for ShardNumber {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.split_once('/').and_then(|(index, count)| {
            Some(Self {
                index: index.parse().ok()?,
                count: count.parse().ok()?,
            })
        });
        number.filter(|number| number.is_valid()).ok_or_else(|| {
            format!("expected I/N, such as 1/4, with I from 1 to N and N at most {MOST_SHARDS}")
        })
    }
}

impl fmt::Display for ShardNumber {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.index, self.count)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Shard {
    #[serde(flatten)]
    pub number: ShardNumber,
    /// A hash of all of the whole run's contestants, and of the options that results do not record.
    pub run: String,
    /// The number of contestants in the whole run.
    pub contestants: usize,
    /// Where each of this shard's contestants stands among them, from 0.
    pub places: Vec<usize>,
}
