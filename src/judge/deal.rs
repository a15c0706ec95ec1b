//! Who runs which cases in one shard. It depends on the contestants and cases alone, so every
//! machine works out the same split without asking another.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use crate::contestant::Contestant;
use crate::language::Submission;
use crate::results::{Cases, ShardNumber, Value};

/// Submissions stay whole as long as that gives no shard more than this many times its share.
const MOST_IMBALANCE: f64 = 1.25;

/// A range holds the cases that one contestant runs in this process.
#[derive(Clone, Debug)]
pub(crate) enum CaseRange {
    All,
    /// The group of each case, and the groups that are taken.
    Groups(Arc<[usize]>, Range<usize>),
}

impl CaseRange {
    #[inline]
    pub fn includes(&self, index: usize) -> bool {
        match self {
            Self::All => true,
            Self::Groups(groups, taken) => taken.contains(&groups[index]),
        }
    }

    pub fn count(&self, cases: usize) -> usize {
        (0..cases).filter(|&index| self.includes(index)).count()
    }
}

/// Returns the contestants that have work in this shard, by their places and in order.
pub(crate) fn deal(
    contestants: &[Contestant],
    cases: &dyn Cases,
    shard: ShardNumber,
) -> Vec<(usize, CaseRange)> {
    let (own, count) = (shard.index - 1, shard.count);
    let groups = groups(cases, count);
    let some_groups = |range| CaseRange::Groups(Arc::clone(&groups), range);

    // Alike sources cost alike, so they are dealt one after another. Those that need no compiler
    // come last, since the last may be split.
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for (place, contestant) in contestants.iter().enumerate() {
        if let Some(Submission::Source(language, text)) = contestant.submission() {
            let length = text.as_ref().map_or(0, String::len);
            sources.push((!language.is_compiled, language.name, length, place));
        } else {
            others.push(place);
        }
    }
    sources.sort_unstable();
    let is_even =
        (sources.len().div_ceil(count) * count) as f64 <= MOST_IMBALANCE * sources.len() as f64;
    let split = if is_even { 0 } else { sources.len() % count };
    let whole = sources.len() - split;

    let mut work = Vec::new();
    for (turn, &(.., place)) in sources[..whole].iter().enumerate() {
        if to_and_fro(turn, count) == own {
            work.push((place, CaseRange::All));
        }
    }
    // The split sources' groups lie in one row, of which each shard takes an equal stretch.
    for (turn, &(.., place)) in sources[whole..].iter().enumerate() {
        let [start, end] = [own, own + 1].map(|shard| (shard * split).saturating_sub(turn * count));
        work.push((place, some_groups(start..end)));
    }
    // Solvers and commands are not built, and differ widely in cost.
    for (turn, place) in others.into_iter().enumerate() {
        let group = (own + count - turn % count) % count;
        work.push((place, some_groups(group..group + 1)));
    }
    work.retain(|(_, range)| cases.indices().any(|index| range.includes(index)));
    work.sort_by_key(|(place, _)| *place);
    work
}

/// Puts each case into one of `count` groups that cost about the same. A false answer takes a whole search.
fn groups(cases: &dyn Cases, count: usize) -> Arc<[usize]> {
    let mut by_cost = Vec::from_iter(cases.indices());
    by_cost.sort_by_cached_key(|&index| {
        let case = cases.case(index);
        let [first, second, _] = case.input.size();
        Reverse((first, case.stated.as_ref().and_then(Value::as_bool), second))
    });
    let mut groups = vec![0; cases.len()];
    for (turn, index) in by_cost.into_iter().enumerate() {
        groups[index] = to_and_fro(turn, count);
    }
    groups.into()
}

/// Counts 0, 1, 2, 2, 1, 0, 0, 1 and so on, so that nobody always gets the largest of a round.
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
    use crate::standard_suite;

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
                    crate::contestant::Code::Submission(Submission::Source(
                        LANGUAGES[number % 4],
                        Ok("x".repeat(number % 7)),
                    )),
                )
            };
            let class: Vec<Contestant> = (0..size).map(submission).collect();
            let shards: Vec<_> = (1..=count)
                .map(|index| deal(&class, &cases, ShardNumber { index, count }))
                .collect();
            let mut dealt = vec![vec![0; cases.len()]; size];
            for (place, range) in shards.iter().flatten() {
                (0..cases.len())
                    .for_each(|index| dealt[*place][index] += usize::from(range.includes(index)));
            }
            assert!(
                dealt.iter().flatten().all(|&times| times == 1),
                "{size} in {count}"
            );
            let loads = shards.iter().map(|work| {
                work.iter()
                    .map(|(_, range)| range.count(cases.len()))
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
                shards.iter().flatten().count() <= most_builds,
                "{size} in {count}"
            );
        }
    }
}
