//! How one contestant's times are spread over the cases.

use super::scorecard::Scorecard;

/// In milliseconds, over the calls that returned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spread {
    pub count: usize,
    pub minimum: f64,
    pub median: f64,
    /// By nearest rank, so it is a time that was measured.
    pub p95: f64,
    pub maximum: f64,
    pub total: f64,
    /// Case index and time, the slowest first.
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
        let lower_middle = below
            .iter()
            .max()
            .filter(|_| count % 2 == 0)
            .copied()
            .unwrap_or(upper_middle);
        Some(Self {
            count,
            minimum: milliseconds(minimum),
            median: milliseconds(lower_middle + upper_middle) / 2.0,
            p95: milliseconds(p95),
            maximum: milliseconds(slowest[0].1),
            total: milliseconds(total),
            slowest: slowest
                .into_iter()
                .map(|(index, time)| (index, milliseconds(time)))
                .collect(),
        })
    }
}
