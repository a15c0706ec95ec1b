//! Finds out why contestants failed. No score changes here.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::plan::Plan;
use super::prepared::Prepared;
use crate::contestant::Contestant;
use crate::language::{BuildContext, Halt};
use crate::problem::{Problem, Question};
use crate::results::picture::Picture;
use crate::results::{
    CaseResult, Cases, Cause, Detail, Diagnosis, Input, LikelyCause, Run, Scorecard, Verdict,
};
use crate::support::interrupt;
use crate::support::locale::Locale;

/// Returns the plan's scorecards, each with its diagnosis.
pub(crate) fn diagnosed(
    plan: &Plan,
    context: &BuildContext,
    cards: Vec<Scorecard>,
) -> Vec<Scorecard> {
    let with_diagnosis = |(place, card): (usize, Scorecard)| {
        let card = with_likely_causes(&plan.contestants[place], context, card);
        if !needs_diagnosis(&card) || interrupt::requested() {
            return card;
        }
        let afresh = || diagnose(plan, context, place, &card);
        let diagnosis = plan
            .page(place)
            .map_or_else(afresh, |page| page.diagnosis(&card, afresh));
        with_crashes_located(plan, context, place, card)
            .with_diagnosis(diagnosis.unwrap_or_default())
    };
    cards
        .into_par_iter()
        .enumerate()
        .with_max_len(1)
        .map(with_diagnosis)
        .collect()
}

/// Marks the failures that the toolchain's version or a notebook's other cells may explain.
fn with_likely_causes(
    contestant: &Contestant,
    context: &BuildContext,
    card: Scorecard,
) -> Scorecard {
    let Some(submission) = contestant.submission() else {
        return card;
    };
    if !card.has_failed() {
        return card;
    }
    let pitfalls = context.pitfalls_of(submission);
    let cells = contestant
        .origin
        .as_ref()
        .map_or(0, |origin| origin.cells.len());
    card.with_likely_causes(|failure| {
        let verdict = failure.cause.as_ref().map(Cause::verdict);
        let stopped_in_a_cell = match verdict {
            Some(Verdict::CompileError) => cells > 1,
            _ => cells > 0 && failure.before_call,
        };
        let may_lack_a_cell = verdict == Some(Verdict::Crash) && !failure.cells_left_out.is_empty();
        match pitfalls.iter().find(|pitfall| pitfall.explains(failure)) {
            Some(pitfall) => Some(pitfall.cause.clone()),
            None => (stopped_in_a_cell || may_lack_a_cell).then_some(LikelyCause::NotebookCell),
        }
    })
}

/// Runs the first and the smallest crash again in a checked build, for their lines.
fn with_crashes_located(
    plan: &Plan,
    context: &BuildContext,
    place: usize,
    card: Scorecard,
) -> Scorecard {
    let crashes = || {
        card.failed_calls()
            .filter(|(_, result)| result.verdict == Verdict::Crash)
            .map(|(index, _)| index)
    };
    let smallest = crashes().min_by_key(|&index| plan.cases.input(index).plainness());
    let chosen: BTreeSet<usize> = crashes().take(1).chain(smallest).collect();
    let contestant = &plan.contestants[place];
    let prepare = |_| Prepared::with_checks(contestant, plan.problem.signature(), context).ok();
    let Some(prepared) = smallest.and_then(prepare) else {
        return card;
    };
    let mut caller = prepared.caller();
    chosen.into_iter().fold(card, |card, index| {
        let found = Detail {
            checked: caller.check(plan.cases.input(index), &plan.expectation(index)),
            ..Detail::default()
        };
        card.with_check(index, contestant.named_in(found).checked)
    })
}

fn diagnose(
    plan: &Plan,
    context: &BuildContext,
    place: usize,
    card: &Scorecard,
) -> Result<Diagnosis, Halt> {
    let prepared = Prepared::new(&plan.contestants[place], plan.problem.signature(), context)?;
    let mut caller = prepared.caller();
    let ask = &mut |question: &Question| caller.ask(&*question.input, &question.expectation);
    plan.problem
        .diagnose(&scored_results(card, &*plan.cases), ask)
}

/// Diagnoses a contestant that ran in several shards, from what each of them confirmed.
pub(super) fn joined_diagnosis(
    problem: &dyn Problem,
    whole: &Scorecard,
    parts: &[Scorecard],
    cases: &dyn Cases,
) -> Diagnosis {
    if !needs_diagnosis(whole) {
        return Diagnosis::default();
    }
    let confirmed: Vec<&str> = parts
        .iter()
        .filter_map(|part| part.diagnosis.mistake.as_deref())
        .collect();
    let agreed = || {
        let mut diagnoses = parts
            .iter()
            .filter(|it| needs_diagnosis(it))
            .map(|it| &it.diagnosis);
        let first = diagnoses.next()?;
        diagnoses.all(|other| other == first).then(|| first.clone())
    };
    (problem.diagnose_among(&scored_results(whole, cases), &confirmed))
        .or_else(agreed)
        .unwrap_or_default()
}

fn needs_diagnosis(card: &Scorecard) -> bool {
    !card.has_judge_error() && card.failed_calls().next().is_some()
}

fn scored_results<'a>(
    card: &'a Scorecard,
    cases: &'a dyn Cases,
) -> Vec<(&'a dyn Input, &'a CaseResult)> {
    let scored = card
        .results()
        .filter(|(_, result)| result.verdict.is_scored());
    scored
        .map(|(index, result)| (cases.input(index), result))
        .collect()
}

/// Illustrations are what the problem adds to the reports of a run.
#[derive(Default)]
pub(crate) struct Illustrations {
    /// These go by case index.
    pub pictures: BTreeMap<usize, Picture>,
    pub notes: Vec<String>,
}

/// Draws these cases. That can take a search, which no report may run.
pub(crate) fn illustrate(
    problem: &dyn Problem,
    run: &Run,
    cases: BTreeSet<usize>,
    locale: Locale,
) -> Illustrations {
    let draw = |index| {
        let result = run.scorecards.iter().find_map(|card| card.result(index))?;
        Some((
            index,
            problem.picture(run.cases.input(index), result.right_answer(), locale)?,
        ))
    };
    Illustrations {
        pictures: cases.into_iter().filter_map(draw).collect(),
        notes: problem.notes(run, locale),
    }
}
