//! Who runs which cases in one shard. It depends on the contestants and cases alone, so every
//! machine works out the same split without asking another.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::contestant::{Contestant, Kind};
use crate::judge::Portion;
use crate::language::Submission;
use crate::lock_and_key::puzzle::Suite;
use crate::results::ShardNumber;

/// Submissions stay whole as long as that gives no shard more than this many times its share.
const MOST_IMBALANCE: f64 = 1.25;

/// The contestants that have work in this shard, by their places and in order.
pub(crate) fn deal(
    contestants: &[Contestant],
    cases: &Suite,
    shard: ShardNumber,
) -> Vec<(usize, Portion)> {
    let (own, count) = (shard.index - 1, shard.count);
    let heaps = heaps(cases, count);
    let some_heaps = |range| Portion::Heaps(Arc::clone(&heaps), range);

    // Alike submissions cost alike, so they are dealt one after another. Those that need no compiler
    // come last, since the last may be split.
    let likeness = |(place, contestant): (usize, &Contestant)| match &contestant.kind {
        Kind::Submission(Submission::Source(language, text)) => Some((
            !language.is_compiled,
            language.name,
            text.as_ref().map_or(0, String::len),
            place,
        )),
        _ => None,
    };
    let mut submissions: Vec<_> = contestants
        .iter()
        .enumerate()
        .filter_map(likeness)
        .collect();
    submissions.sort_unstable();
    let is_even = (submissions.len().div_ceil(count) * count) as f64
        <= MOST_IMBALANCE * submissions.len() as f64;
    let (whole, split) = submissions.split_at(
        submissions.len()
            - if is_even {
                0
            } else {
                submissions.len() % count
            },
    );

    let own_whole = whole
        .iter()
        .enumerate()
        .filter(|(turn, _)| to_and_fro(*turn, count) == own);
    let mut hand: Vec<(usize, Portion)> = own_whole
        .map(|(_, &(.., place))| (place, Portion::All))
        .collect();
    // The split submissions' heaps lie in one row, of which each shard takes an equal stretch.
    for (turn, &(.., place)) in split.iter().enumerate() {
        let [start, end] =
            [own, own + 1].map(|shard| (shard * split.len()).saturating_sub(turn * count));
        hand.push((place, some_heaps(start..end)));
    }
    // Solvers and commands are not built, and differ widely in cost.
    let others = contestants.iter().enumerate().filter(|(_, contestant)| {
        !matches!(contestant.kind, Kind::Submission(Submission::Source(..)))
    });
    for (turn, (place, _)) in others.enumerate() {
        let heap = (own + count - turn % count) % count;
        hand.push((place, some_heaps(heap..heap + 1)));
    }
    hand.retain(|(_, portion)| (0..cases.len()).any(|index| portion.includes(index)));
    hand.sort_by_key(|(place, _)| *place);
    hand
}

/// Each case's heap, of `count` heaps that cost about the same. A false answer takes the whole search.
fn heaps(cases: &Suite, count: usize) -> Arc<[usize]> {
    let sizes = cases.iter().map(|case| {
        Reverse((
            case.puzzle.lock().side(),
            case.expected,
            case.puzzle.key().side(),
        ))
    });
    let mut by_size: Vec<_> = sizes.zip(0..).collect();
    by_size.sort_unstable();
    let mut heaps = vec![0; cases.len()];
    by_size
        .iter()
        .enumerate()
        .for_each(|(turn, &(_, index))| heaps[index] = to_and_fro(turn, count));
    heaps.into()
}

/// 0, 1, 2, 2, 1, 0, 0, 1 and so on, so that nobody always gets the largest of a round.
fn to_and_fro(turn: usize, count: usize) -> usize {
    if (turn / count).is_multiple_of(2) {
        turn % count
    } else {
        count - 1 - turn % count
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::LANGUAGES;
    use crate::lock_and_key::load::standard_suite;

    #[test]
    fn every_call_is_dealt_once_evenly_and_with_few_splits() {
        let cases = standard_suite();
        for (size, count) in (1..=24)
            .chain([100])
            .flat_map(|size| (1..=9).map(move |count| (size, count)))
        {
            let submission = |number: usize| {
                Contestant::unowned(
                    number.to_string(),
                    Kind::Submission(Submission::Source(
                        LANGUAGES[number % 4],
                        Ok("x".repeat(number % 7)),
                    )),
                )
            };
            let class: Vec<Contestant> = (0..size).map(submission).collect();
            let hands: Vec<_> = (1..=count)
                .map(|index| deal(&class, &cases, ShardNumber { index, count }))
                .collect();
            let mut dealt = vec![vec![0; cases.len()]; size];
            for (place, portion) in hands.iter().flatten() {
                (0..cases.len())
                    .for_each(|index| dealt[*place][index] += usize::from(portion.includes(index)));
            }
            assert!(
                dealt.iter().flatten().all(|&times| times == 1),
                "{size} in {count}"
            );
            let loads = hands.iter().map(|hand| {
                hand.iter()
                    .map(|(_, portion)| portion.len(&cases))
                    .sum::<usize>()
            });
            assert!(
                loads.max().unwrap() * count * 4 <= size * cases.len() * 5,
                "{size} in {count}"
            );
            let most_builds = if size % count == 0 || size >= 4 * count {
                size
            } else {
                size + count - 1
            };
            assert!(
                hands.iter().flatten().count() <= most_builds,
                "{size} in {count}"
            );
        }
    }
}
