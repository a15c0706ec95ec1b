//! The plan of a run: who runs which cases in this process, and what the journal already holds.

use std::sync::Arc;

use super::cutoff::CaseOrder;
use super::deal::{CaseRange, deal};
use super::journal::{Journal, JournalError, JournalSource, Page, key};
use super::rules::CrossCheck;
use super::rules::Rules;
use crate::contestant::Contestant;
use crate::language::BuildContext;
use crate::problem::Problem;
use crate::results::{Cases, Expectation, Invalid, Mode, Run, Scorecard, Shard, ShardNumber};
use crate::support::interrupt;

pub(crate) struct Plan<'a> {
    pub problem: Arc<dyn Problem>,
    pub cases: Arc<dyn Cases>,
    pub rules: Rules,
    /// In a shard, these are only the contestants that have work here.
    pub contestants: Vec<Contestant<'a>>,
    /// Each contestant has one.
    pub(super) ranges: Vec<CaseRange>,
    pub journal: Option<Journal>,
    pub(super) cross_check: CrossCheck,
    pub(super) order: Arc<CaseOrder>,
    shard: Option<Shard>,
}

impl<'a> Plan<'a> {
    /// Plans for everyone to run every case.
    pub fn new(
        problem: Arc<dyn Problem>,
        cases: Arc<dyn Cases>,
        contestants: Vec<Contestant<'a>>,
        rules: Rules,
    ) -> Self {
        let ranges = vec![CaseRange::All; contestants.len()];
        Self {
            order: Arc::new(CaseOrder::new(&*cases, rules.skipping)),
            problem,
            cases,
            rules,
            contestants,
            ranges,
            journal: None,
            cross_check: CrossCheck::Never,
            shard: None,
        }
    }

    pub fn cross_checking(self, cross_check: CrossCheck) -> Self {
        Self {
            cross_check,
            ..self
        }
    }

    /// Keeps only one shard's work. All shards must agree on `options`, which results do not record.
    pub fn sharded(self, number: ShardNumber, options: Option<key::UnrecordedOptions>) -> Self {
        let (places, ranges): (Vec<usize>, _) = deal(&self.contestants, &*self.cases, number)
            .into_iter()
            .unzip();
        let contestants = places
            .iter()
            .map(|&place| self.contestants[place].clone())
            .collect();
        let run = key::of_run(&self.contestants, options);
        let shard = Some(Shard {
            number,
            run,
            contestants: self.contestants.len(),
            places,
        });
        Self {
            contestants,
            ranges,
            shard,
            ..self
        }
    }

    /// Opens the journal. Only submissions need a `context`.
    pub fn resuming(
        self,
        source: JournalSource,
        context: Option<&BuildContext>,
    ) -> Result<Self, JournalError> {
        let owners = key::of_contestants(&self.contestants, self.rules.limits, context);
        let journal = Some(Journal::open(
            source,
            self.problem.signature().to_string(),
            &owners,
            key::of_cases(&*self.problem, &*self.cases),
        )?);
        Ok(Self { journal, ..self })
    }

    /// Counts the results that this process is to give.
    pub fn results(&self) -> usize {
        self.ranges
            .iter()
            .map(|range| range.count(self.cases.len()))
            .sum()
    }

    pub(super) fn expectation(&self, index: usize) -> Expectation {
        self.problem.expectation(self.cases.case(index))
    }

    pub(super) fn page(&self, place: usize) -> Option<Page<'_>> {
        Some(self.journal.as_ref()?.page(place))
    }

    /// Makes the finished run from the scorecards that this plan gave.
    pub fn finish(&self, scorecards: Vec<Scorecard>, mode: Mode, invalid: Vec<Invalid>) -> Run {
        Run {
            problem: self.problem.saved(),
            cases: Arc::clone(&self.cases),
            example_evidence: self.problem.example_evidence(&*self.cases),
            invalid,
            scorecards,
            mode,
            conditions: self.rules.conditions(),
            interrupted: interrupt::requested(),
            shard: self.shard.clone(),
        }
    }
}
