//! The ways to make a failing input smaller: first through a generator's draws, and then by its values.

pub(super) mod draws;
pub(super) mod values;

use std::ops::Range;

/// A stage lists at most this many steps, so that a huge input still gets to the later stages.
const MOST_STEPS: usize = 3000;

/// Lists everything, then halves, quarters and so on, with at most `most` places from each end for a width.
fn ranges(length: usize, most: usize) -> Vec<Range<usize>> {
    let widths = std::iter::successors(Some(length).filter(|&length| length > 0), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    let mut ranges = Vec::new();
    for width in widths {
        let count = length.div_ceil(width);
        let places = (0..count.min(most)).chain(count.saturating_sub(most).max(most)..count);
        ranges.extend(places.map(|place| place * width..length.min((place + 1) * width)));
    }
    ranges
}

/// Lists a distance, its half, its quarter and so on, down to 1.
fn halvings(distance: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(distance), |gap| Some(gap / 2)).take_while(|&gap| gap > 0)
}
