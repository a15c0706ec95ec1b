//! What a benchmark says about each contestant.

use std::collections::BTreeMap;

use super::statistics::{Interval, Pairing, Sample, Times, median};
use crate::results::{Run, Scorecard};

pub(crate) struct Standing {
    /// The sum of the per-case medians, in milliseconds.
    pub total: f64,
    /// Of the rounds' totals.
    pub spread: f64,
    pub outliers: usize,
    pub samples: usize,
    /// To the first contestant, on the cases that both were timed on.
    pub relative: Option<Interval>,
    /// The power of N with which a case's time grows.
    pub growth: Option<f64>,
    /// Only a contestant that got everything right is ranked.
    pub is_ranked: bool,
}

fn relative(card: &Scorecard, base: &Scorecard) -> Option<Interval> {
    let both = card
        .samples
        .iter()
        .zip(&base.samples)
        .filter(|(own, other)| !own.is_empty() && !other.is_empty());
    let (times, base_times): (Times, Times) = both
        .map(|(own, other)| (own.as_slice(), other.as_slice()))
        .unzip();
    Interval::between(&times, &base_times, Pairing::Together)
}

/// The median time of the cases with each N.
pub(crate) fn by_size<'a>(
    run: &Run,
    cards: impl IntoIterator<Item = &'a Scorecard>,
) -> Vec<(usize, f64)> {
    let sizes: Vec<usize> = run
        .cases
        .indices()
        .map(|index| run.cases.input(index).size()[0])
        .collect();
    let mut groups: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    for (index, result) in cards.into_iter().flat_map(Scorecard::results) {
        groups
            .entry(sizes[index])
            .or_default()
            .extend(result.time_ms().filter(|&time| time > 0.0));
    }
    groups
        .into_iter()
        .filter(|(_, times)| !times.is_empty())
        .map(|(size, mut times)| (size, median(&mut times)))
        .collect()
}

/// The least-squares slope on logarithmic axes, of points in order of size.
fn growth(points: &[(usize, f64)]) -> Option<f64> {
    // A case far smaller than the largest shows only a call's fixed costs, which would flatten the slope.
    let least = points.last()?.0 / 100;
    let tiny = points.partition_point(|&(size, _)| size < least);
    let points = &points[tiny.min(points.len().saturating_sub(3))..];
    let logs: Vec<(f64, f64)> = points
        .iter()
        .map(|&(size, time)| ((size as f64).ln(), time.ln()))
        .collect();
    let middle = logs.iter().map(|(x, _)| x).sum::<f64>() / logs.len() as f64;
    let (rise, run) = logs.iter().fold((0.0, 0.0), |(rise, run), (x, y)| {
        (rise + (x - middle) * y, run + (x - middle).powi(2))
    });
    (points.len() > 2).then(|| rise / run)
}

fn is_ranked(card: &Scorecard) -> bool {
    card.is_complete()
        && !card.has_failed()
        && !card.has_judge_error()
        && card.samples.iter().any(|times| !times.is_empty())
}

/// One for each contestant, or none for a run that is no benchmark.
pub(crate) fn standings(run: &Run) -> Vec<Standing> {
    let standing = |(index, card): (usize, &Scorecard)| {
        let timed: Vec<&Vec<f64>> = card
            .samples
            .iter()
            .filter(|times| !times.is_empty())
            .collect();
        let cases: Vec<Sample> = timed.iter().map(|times| Sample::of(times)).collect();
        let rounds = timed.first().map_or(0, |times| times.len());
        let totals: Vec<f64> = (0..rounds)
            .map(|round| timed.iter().map(|times| times[round]).sum())
            .collect();
        Standing {
            total: if cases.is_empty() {
                f64::NAN
            } else {
                cases.iter().map(|case| case.median).sum()
            },
            spread: Sample::of(&totals).spread,
            outliers: cases.iter().map(|case| case.outliers).sum(),
            samples: rounds * timed.len(),
            relative: if index == 0 {
                (rounds > 0).then_some(Interval::SAME)
            } else {
                relative(card, &run.scorecards[0])
            },
            growth: growth(&by_size(run, [card])),
            is_ranked: is_ranked(card),
        }
    };
    if run.rounds().is_none() {
        return Vec::new();
    }
    run.scorecards.iter().enumerate().map(standing).collect()
}

/// The fastest right contestant, then those that cannot be told from it.
pub(crate) fn fastest<'a>(run: &'a Run, standings: &[Standing]) -> Vec<&'a str> {
    let mut ranked: Vec<(&Scorecard, f64)> = run
        .scorecards
        .iter()
        .zip(standings)
        .filter(|(_, standing)| standing.is_ranked)
        .map(|(card, standing)| (card, standing.total))
        .collect();
    ranked.sort_by(|left, right| left.1.total_cmp(&right.1));
    // Two contestants are not called level where their own rows read differently, or have intervals that lie apart.
    let own_row = |card: &Scorecard| {
        let place = run
            .scorecards
            .iter()
            .position(|other| std::ptr::eq(other, card))?;
        if standings[0].is_ranked {
            standings[place].relative
        } else {
            None
        }
    };
    let rows_agree = |card: &Scorecard| {
        own_row(card)
            .zip(own_row(ranked[0].0))
            .is_none_or(|(own, best)| {
                own.is_significant() == best.is_significant()
                    && (!own.is_significant() || own.low <= best.high)
            })
    };
    let is_level = |card: &Scorecard| {
        rows_agree(card)
            && relative(card, ranked[0].0).is_none_or(|interval| !interval.is_significant())
    };
    ranked
        .iter()
        .filter(|(card, _)| is_level(card))
        .map(|(card, _)| card.name())
        .collect()
}
