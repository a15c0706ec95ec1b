//! How one contestant's times are spread over the cases.

use serde::Serialize;

use super::scorecard::Scorecard;

/// A spread covers the calls that returned.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Spread {
    pub cases: usize,
    pub min_ms: f64,
    pub median_ms: f64,
    /// It goes by nearest rank, so it is a time that was measured.
    pub p95_ms: f64,
    pub max_ms: f64,
    pub total_ms: f64,
    /// Case indices and times, the slowest first.
    #[serde(skip)]
    pub slowest: Vec<(usize, f64)>,
}

const SLOWEST_SHOWN: usize = 3;

impl Spread {
    pub fn of(card: &Scorecard) -> Option<Self> {
        let mut times = Vec::with_capacity(card.finished());
        let mut slowest: Vec<(usize, u64)> = Vec::new();
        for (index, time) in card
            .results()
            .filter_map(|(index, result)| Some((index, result.nanoseconds()?)))
        {
            times.push(time);
            if slowest
                .get(SLOWEST_SHOWN - 1)
                .is_none_or(|&(_, least)| time > least)
            {
                slowest.insert(
                    slowest.partition_point(|&(_, other)| other >= time),
                    (index, time),
                );
                slowest.truncate(SLOWEST_SHOWN);
            }
        }
        let milliseconds = |nanoseconds: u64| nanoseconds as f64 / 1e6;
        let count = times.len();
        let (minimum, total) = (*times.iter().min()?, times.iter().sum());
        let p95 = *times.select_nth_unstable((count * 95).div_ceil(100) - 1).1;
        let (below, &mut upper_middle, _) = times.select_nth_unstable(count / 2);
        let lower_middle = if count % 2 == 0 {
            *below.iter().max()?
        } else {
            upper_middle
        };
        Some(Self {
            cases: count,
            min_ms: milliseconds(minimum),
            median_ms: milliseconds(lower_middle + upper_middle) / 2.0,
            p95_ms: milliseconds(p95),
            max_ms: milliseconds(slowest[0].1),
            total_ms: milliseconds(total),
            slowest: slowest
                .into_iter()
                .map(|(index, time)| (index, milliseconds(time)))
                .collect(),
        })
    }
}
