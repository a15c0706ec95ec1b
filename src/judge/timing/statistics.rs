//! Robust statistics. Timings have a long tail, so everything rests on medians.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Serialize;

/// NaN for no values.
pub(crate) fn median(values: &mut [f64]) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values.get(values.len() / 2).map_or(f64::NAN, |upper| {
        (upper + values[(values.len() - 1) / 2]) / 2.0
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub median: f64,
    /// The median absolute deviation, scaled to match a standard deviation.
    pub spread: f64,
    /// Values more than 3.5 spreads, and 5%, from the median.
    pub outliers: usize,
}

impl Sample {
    pub fn of(values: &[f64]) -> Self {
        let middle = median(&mut values.to_vec());
        let mut deviations: Vec<f64> = values.iter().map(|value| (value - middle).abs()).collect();
        let spread = 1.4826 * median(&mut deviations);
        Self {
            median: middle,
            spread,
            outliers: deviations
                .iter()
                .filter(|&&deviation| deviation > (3.5 * spread).max(0.05 * middle))
                .count(),
        }
    }
}

/// A ratio of times, with its 99% confidence interval. One round gives no interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Interval {
    pub ratio: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

/// Each case's times, by round.
pub(crate) type Times<'a> = Vec<&'a [f64]>;

const RESAMPLES: usize = 200;
/// Where code and data happen to lie shifts a time by about this much, in a way that no repeat reveals.
const LAYOUT_NOISE: f64 = 0.015;

/// Rounds that were taken together are resampled together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pairing {
    Together,
    Apart,
}

impl Interval {
    pub const SAME: Self = Self {
        ratio: 1.0,
        low: Some(1.0),
        high: Some(1.0),
    };

    pub fn is_significant(&self) -> bool {
        self.low > Some(1.0) || self.high.is_some_and(|high| high < 1.0)
    }

    /// The sum of `times`' medians over the sum of `base`'s. Whole rounds are resampled, since a
    /// disturbance hits many cases at once.
    pub(crate) fn between(times: &Times, base: &Times, pairing: Pairing) -> Option<Self> {
        let (rounds, base_rounds) = (times.first()?.len(), base.first()?.len());
        let total = |times: &Times, rounds: &[usize]| -> f64 {
            times
                .iter()
                .map(|case| {
                    median(&mut rounds.iter().map(|&round| case[round]).collect::<Vec<_>>())
                })
                .sum()
        };
        let ratio =
            total(times, &Vec::from_iter(0..rounds)) / total(base, &Vec::from_iter(0..base_rounds));
        let mut generator = ChaCha8Rng::seed_from_u64(0);
        let mut draw = |count: usize| -> Vec<usize> {
            (0..count)
                .map(|_| generator.next_u32() as usize % count)
                .collect()
        };
        let squared_error = |_| {
            let drawn = draw(rounds);
            let base_drawn = if pairing == Pairing::Together && rounds == base_rounds {
                drawn.clone()
            } else {
                draw(base_rounds)
            };
            (total(times, &drawn) / total(base, &base_drawn) / ratio)
                .ln()
                .powi(2)
        };
        let error = ((0..RESAMPLES).map(squared_error).sum::<f64>() / RESAMPLES as f64).sqrt();
        let margin = student_t(rounds.min(base_rounds) - 1)
            .map(|t| (t * error).hypot(LAYOUT_NOISE).exp())
            .filter(|margin| margin.is_finite());
        (ratio.is_finite() && ratio > 0.0).then(|| Self {
            ratio,
            low: margin.map(|margin| ratio / margin),
            high: margin.map(|margin| ratio * margin),
        })
    }
}

/// The two-sided 99% point of Student's t: exact for few degrees of freedom, and then by its expansion.
fn student_t(freedom: usize) -> Option<f64> {
    let v = freedom as f64;
    let few = [63.66, 9.925, 5.841, 4.604, 4.032];
    Some(
        few.get(freedom.checked_sub(1)?)
            .copied()
            .unwrap_or(2.576 + 4.917 / v + 8.835 / (v * v) + 12.14 / (v * v * v)),
    )
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_sample_shrugs_off_its_outlier() {
        assert_eq!(
            Sample::of(&[9.0, 10.0, 11.0, 10.0, 500.0]),
            Sample {
                median: 10.0,
                spread: 1.4826,
                outliers: 1
            }
        );
        assert!((student_t(9).unwrap() - 3.250).abs() < 0.01 && student_t(0).is_none());
    }

    #[test]
    fn simulated_noise_is_rarely_a_difference_and_a_real_one_mostly_is() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut claims = |factor: f64| {
            let trial = |_: &usize| {
                let drift: Vec<f64> = (0..10).map(|_| rng.random_range(1.0..1.3)).collect();
                let mut case = |factor: f64| -> Vec<f64> {
                    drift
                        .iter()
                        .map(|drift| {
                            factor
                                * drift
                                * rng.random_range(1.0..1.1)
                                * if rng.random_bool(0.05) { 4.0 } else { 1.0 }
                        })
                        .collect()
                };
                let [times, base] =
                    [factor, 1.0].map(|factor| (0..5).map(|_| case(factor)).collect::<Vec<_>>());
                let interval = Interval::between(
                    &times.iter().map(Vec::as_slice).collect(),
                    &base.iter().map(Vec::as_slice).collect(),
                    Pairing::Together,
                );
                interval.unwrap().is_significant()
            };
            (0..100).filter(trial).count()
        };
        assert!(claims(1.0) <= 3);
        assert!(claims(1.4) >= 85);
    }
}
