//! A finished run: what every report is made from.

use super::attempt::Holeless;
use super::conditions::Conditions;
use super::grading::Grading;
use super::scorecard::Scorecard;
use super::shard::Shard;
use crate::lock_and_key::puzzle::{Case, Suite};

/// The cases, and each contestant's results on them.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) cases: Suite,
    pub(crate) scorecards: Vec<Scorecard>,
    pub(crate) holeless: Holeless,
    pub(crate) interrupted: bool,
    /// Only for `grade` and `bench`.
    pub(crate) grading: Option<Grading>,
    pub(crate) conditions: Conditions,
    /// For a benchmark, the number of times that each call was timed.
    pub(crate) rounds: Option<usize>,
    /// Only for a part of a run. Its scorecards then lack the other shards' cases.
    pub(crate) shard: Option<Shard>,
}

impl Run {
    pub(crate) fn has_the_cases_of(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Case, &Case)| {
            (&one.puzzle, one.expected, one.weight) == (&other.puzzle, other.expected, other.weight)
        };
        self.cases.len() == other.cases.len()
            && self.cases.iter().zip(other.cases.iter()).all(is_same)
    }

    /// Adds the contestants of another run on the same cases.
    pub(crate) fn merge(&mut self, other: Self) -> Result<(), String> {
        if !self.has_the_cases_of(&other) || self.holeless != other.holeless {
            return Err("its cases, or its --holeless, are not those of the first file".to_owned());
        }
        if self.rounds.is_some() || other.rounds.is_some() {
            return Err("benchmarks are only fair within one run; use `compare`".to_owned());
        }
        if let Some(card) = other
            .scorecards
            .iter()
            .find(|card| self.scorecards.iter().any(|own| own.name == card.name))
        {
            return Err(format!("`{}` is in an earlier file too", card.name));
        }
        self.add_findings(other);
        Ok(())
    }

    /// Takes over all that another run found, unchecked.
    pub(crate) fn add_findings(&mut self, other: Self) {
        self.scorecards.extend(other.scorecards);
        self.interrupted |= other.interrupted;
        add_new(&mut self.cases.invalid, other.cases.invalid);
        match (&mut self.grading, other.grading) {
            (Some(own), Some(grading)) => {
                add_new(&mut own.passed_over, grading.passed_over);
                add_new(&mut own.toolchains, grading.toolchains);
            }
            (own, grading) => *own = own.take().or(grading),
        }
    }

    /// The number of contestants, with those of the other shards.
    pub(crate) fn whole_field(&self) -> usize {
        self.shard
            .as_ref()
            .map_or(self.scorecards.len(), |shard| shard.contestants)
    }

    /// The cases that were run.
    pub fn cases(&self) -> &Suite {
        &self.cases
    }

    /// One for each contestant, in the order in which they were added.
    pub fn scorecards(&self) -> &[Scorecard] {
        &self.scorecards
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !list.contains(item));
    list.append(&mut more);
}
