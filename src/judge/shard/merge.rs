//! Makes the whole run's result from its shards, or says which shard is at fault.

use std::collections::BTreeMap;

use crate::judge::cutoff::CaseOrder;
use crate::judge::explain::joined_diagnosis;
use crate::judge::ledger::Ledger;
use crate::language::LANGUAGES;
use crate::problem::Problem;
use crate::results::{Entrant, Mode, Run, Scorecard, Shard, ShardNumber, Skipping, Verdict};

const MOST_MISSING_NAMED: usize = 20;

struct ShardFile {
    file: String,
    shard: Shard,
    run: Run,
}

/// Each run comes with its file's name. An error is one line for each fault.
pub(crate) fn merge(problem: &dyn Problem, shards: Vec<(String, Run)>) -> Result<Run, Vec<String>> {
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
fn difference(one: &ShardFile, other: &ShardFile) -> Option<&'static str> {
    let isolation = |piece: &ShardFile| piece.run.grading().map(|grading| grading.isolation);
    let (ours, theirs) = (&one.run.conditions, &other.run.conditions);
    Some(match () {
        () if one.shard.number.count != other.shard.number.count => "the number of shards",
        () if ours.version != theirs.version => "lockjudge's version",
        () if ours.limits != theirs.limits => "the limits",
        () if one.run.problem != other.run.problem => "the problem or --holeless",
        () if isolation(one) != isolation(other) => "the command or --isolation",
        () if !one.run.has_the_cases_of(&other.run) => "the cases",
        () if one.shard.run != other.shard.run => {
            "the contestants, their sources, --expect, --allow-read or --no-sandbox"
        }
        () => return None,
    })
}

fn faults(pieces: &[ShardFile]) -> Vec<String> {
    // The odd one out is the one to name, so the largest group stands for the run.
    let mut groups: Vec<Vec<&ShardFile>> = Vec::new();
    for piece in pieces {
        match groups
            .iter_mut()
            .find(|group| difference(group[0], piece).is_none())
        {
            Some(group) => group.push(piece),
            None => groups.push(vec![piece]),
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let [agreeing, odd @ ..] = &groups[..] else {
        return vec!["there is no shard".to_owned()];
    };
    let (model, count) = (agreeing[0], agreeing[0].shard.number.count);

    let mut faults = Vec::new();
    for piece in odd.iter().flatten() {
        let (ShardFile { file, shard, .. }, what) =
            (piece, difference(model, piece).unwrap_or_default());
        faults.push(format!(
            "{file}: shard {} does not match {}: they differ in {what}",
            shard.number, model.file
        ));
    }
    for pair in agreeing
        .windows(2)
        .filter(|pair| pair[0].shard.number == pair[1].shard.number)
    {
        faults.push(format!(
            "{}: shard {} is repeated: {} holds it too",
            pair[1].file, pair[1].shard.number, pair[0].file
        ));
    }
    for ShardFile { file, shard, .. } in agreeing.iter().filter(|piece| piece.run.interrupted) {
        faults.push(format!(
            "{file}: shard {} was interrupted; run it again",
            shard.number
        ));
    }
    let is_given = |index: &usize| {
        agreeing
            .binary_search_by_key(index, |piece| piece.shard.number.index)
            .is_ok()
    };
    let mut missing = (1..=count)
        .filter(|index| !is_given(index))
        .map(|index| ShardNumber { index, count });
    faults.extend(
        missing
            .by_ref()
            .take(MOST_MISSING_NAMED)
            .map(|number| format!("shard {number} is missing")),
    );
    faults.extend(
        Some(missing.count())
            .filter(|&more| more > 0)
            .map(|more| format!("and {more} more are missing")),
    );
    faults
}

fn join(problem: &dyn Problem, pieces: Vec<ShardFile>) -> Result<Run, String> {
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
        return Err(format!(
            "no shard holds contestant {} of {expected}",
            place + 1
        ));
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
            return Err(format!(
                "test {} of `{}` is in no shard, or in several",
                index + 1,
                cards[0].name
            ));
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
        shared_failure: telling
            .entrant
            .shared_failure
            .clone()
            .filter(|_| !was_called),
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
