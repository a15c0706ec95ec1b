//! Makes the whole run's result from its shards, or says which shard is at fault.

mod error;
mod sets;

use std::collections::BTreeMap;

use crate::judge::cutoff::CaseOrder;
use crate::judge::explain::joined_diagnosis;
use crate::judge::ledger::Ledger;
use crate::language::LANGUAGES;
use crate::problem::Problem;
use crate::results::{Entrant, Mode, Run, Scorecard, Shard, ShardNumber, Skipping, Verdict};
pub(crate) use error::{Disagreement, MergeError};
pub(crate) use sets::merge_sets;

const MOST_MISSING_NAMED: usize = 20;

struct ShardFile {
    file: String,
    shard: Shard,
    run: Run,
}

/// Makes one run of shards, and of whole runs of other contestants. Each comes with its file's name.
pub(crate) fn merge(
    problem: &dyn Problem,
    runs: Vec<(String, Run)>,
) -> Result<Run, Vec<MergeError>> {
    let (shards, mut wholes): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|(_, run)| run.shard.is_some());
    let mut run = if shards.is_empty() && !wholes.is_empty() {
        wholes.remove(0).1
    } else {
        merge_shards(problem, shards)?
    };
    for (file, other) in wholes {
        let merged = run.merged(other);
        run = merged.map_err(|conflict| vec![MergeError::Conflict(file, conflict)])?;
    }
    Ok(run)
}

fn merge_shards(problem: &dyn Problem, shards: Vec<(String, Run)>) -> Result<Run, Vec<MergeError>> {
    let mut pieces: Vec<ShardFile> = shards
        .into_iter()
        .filter_map(|(file, mut run)| {
            Some(ShardFile {
                file,
                shard: run.shard.take()?,
                run,
            })
        })
        .collect();
    pieces.sort_by_key(|piece| piece.shard.number.index);
    let faults = faults(&pieces);
    if faults.is_empty() {
        join(problem, pieces).map_err(|fault| vec![fault])
    } else {
        Err(faults)
    }
}

/// What two shards disagree on, if they are not of one run.
fn disagreement(one: &ShardFile, other: &ShardFile) -> Option<Disagreement> {
    let isolation = |piece: &ShardFile| piece.run.grading().map(|grading| grading.isolation);
    let (ours, theirs) = (&one.run.conditions, &other.run.conditions);
    if one.shard.number.count != other.shard.number.count {
        Some(Disagreement::Count)
    } else if ours.version != theirs.version {
        Some(Disagreement::Version)
    } else if ours.limits != theirs.limits {
        Some(Disagreement::Limits)
    } else if one.run.problem != other.run.problem {
        Some(Disagreement::Problem)
    } else if isolation(one) != isolation(other) {
        Some(Disagreement::Command)
    } else if !one.run.has_the_cases_of(&other.run) {
        Some(Disagreement::Cases)
    } else if one.shard.run != other.shard.run {
        Some(Disagreement::Contestants)
    } else {
        None
    }
}

fn faults(pieces: &[ShardFile]) -> Vec<MergeError> {
    // The odd one out is the one to name, so the largest group stands for the run.
    let mut groups: Vec<Vec<&ShardFile>> = Vec::new();
    for piece in pieces {
        match groups
            .iter_mut()
            .find(|group| disagreement(group[0], piece).is_none())
        {
            Some(group) => group.push(piece),
            None => groups.push(vec![piece]),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let [agreeing, odd @ ..] = &groups[..] else {
        return vec![MergeError::NoShard];
    };
    let (model, count) = (agreeing[0], agreeing[0].shard.number.count);

    let mut faults = Vec::new();
    for piece in odd.iter().flatten() {
        faults.extend(
            disagreement(model, piece).map(|what| MergeError::OfAnotherRun {
                file: piece.file.clone(),
                number: piece.shard.number,
                model: model.file.clone(),
                what,
            }),
        );
    }
    for pair in agreeing.windows(2) {
        if pair[0].shard.number == pair[1].shard.number {
            faults.push(MergeError::Repeated {
                file: pair[1].file.clone(),
                number: pair[1].shard.number,
                other: pair[0].file.clone(),
            });
        }
    }
    for ShardFile { file, shard, .. } in agreeing.iter().filter(|piece| piece.run.interrupted) {
        faults.push(MergeError::Interrupted(file.clone(), shard.number));
    }
    let is_given = |index: &usize| {
        agreeing
            .binary_search_by_key(index, |piece| piece.shard.number.index)
            .is_ok()
    };
    let mut missing = (1..=count)
        .filter(|index| !is_given(index))
        .map(|index| ShardNumber { index, count });
    let named = missing.by_ref().take(MOST_MISSING_NAMED);
    faults.extend(named.map(MergeError::Missing));
    if let more @ 1.. = missing.count() {
        faults.push(MergeError::MoreMissing(more));
    }
    faults
}

fn join(problem: &dyn Problem, pieces: Vec<ShardFile>) -> Result<Run, MergeError> {
    let expected = pieces[0].shard.contestants;
    let mut parts: BTreeMap<usize, Vec<Scorecard>> = BTreeMap::new();
    let without_cards = |ShardFile { shard, mut run, .. }| {
        for (place, card) in shard
            .places
            .into_iter()
            .zip(std::mem::take(&mut run.scorecards))
        {
            parts.entry(place).or_default().push(card);
        }
        run
    };
    let whole = pieces.into_iter().map(without_cards).reduce(Run::joined);
    let mut whole = whole.expect("there is a shard");
    if let Some(place) = (0..expected).find(|place| !parts.contains_key(place)) {
        return Err(MergeError::ContestantMissing {
            number: place + 1,
            all: expected,
        });
    }
    for mut cards in parts.into_values() {
        let is_held_once = |index| {
            cards
                .iter()
                .filter(|card| card.result(index).is_some())
                .count()
                == 1
        };
        if let Some(index) = (0..whole.cases.len()).find(|&index| !is_held_once(index)) {
            return Err(MergeError::NotHeldOnce {
                contestant: cards[0].name.clone(),
                test: index + 1,
            });
        }
        let card = if cards.len() == 1 {
            cards.remove(0)
        } else {
            join_cards(problem, &cards, &whole)
        };
        whole.scorecards.push(card);
    }
    if let Mode::Grading(grading) = &mut whole.mode {
        grading.toolchains.sort_by_key(|tool| {
            LANGUAGES
                .iter()
                .position(|language| language.name == tool.language)
        });
    }
    Ok(whole)
}

/// Makes one scorecard of a contestant's parts. Skipping is decided anew.
fn join_cards(problem: &dyn Problem, cards: &[Scorecard], run: &Run) -> Scorecard {
    let was_called = cards.iter().any(Scorecard::was_called);
    // Nothing is skipped where no case was ever called.
    let skipping = if was_called {
        run.conditions.limits.skipping
    } else {
        Skipping::default()
    };
    let ledger = Ledger::new(
        &*run.cases,
        skipping,
        CaseOrder::new(&*run.cases, skipping).into(),
    );
    let results = cards.iter().flat_map(Scorecard::results);
    ledger.record(results.map(|(index, result)| (index, result.clone())));
    let (results, _) = ledger.finish(|index| {
        let mut expectation = problem.expectation(run.cases.case(index));
        expectation.scored &=
            cards.iter().find_map(|card| card.result(index))?.verdict != Verdict::Unscored;
        Some(expectation)
    });
    // The judge's own failure outranks the submission's.
    let telling = cards
        .iter()
        .find(|card| card.has_judge_error())
        .unwrap_or(&cards[0]);
    let entrant = Entrant {
        shared_failure: if was_called {
            None
        } else {
            telling.entrant.shared_failure.clone()
        },
        sandbox: Scorecard::weakest_sandbox(cards)
            .cloned()
            .unwrap_or_default(),
        // Each shard checks where its own part is flawless, and the least favourable finding stands.
        fresh_check: Option::<Vec<_>>::from_iter(
            cards.iter().map(|card| card.entrant.fresh_check.clone()),
        )
        .and_then(|checks| {
            checks.into_iter().max_by_key(|check| {
                (
                    check.fails() == Some(true),
                    check.is_broken(),
                    check.fails().is_none(),
                )
            })
        }),
        ..cards[0].entrant.clone()
    };
    let card = Scorecard::new(cards[0].name.clone(), entrant, results, &*run.cases);
    if run.grading().is_none() {
        return card;
    }
    let diagnosis = joined_diagnosis(problem, &card, cards, &*run.cases);
    card.with_diagnosis(diagnosis)
}
