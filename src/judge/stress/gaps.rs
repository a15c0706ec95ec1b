//! Puts the same generated questions to many contestants, to find what a suite lets through.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::pool::{Asked, CallerPool};
use super::search::{Finding, Search};
use crate::contestant::Contestant;
use crate::judge::prepared::Prepared;
use crate::language::{BuildContext, Halt};
use crate::problem::{Calls, Candidates, Problem, Question};
use crate::results::Verdict;
use crate::support::sync::locked;

const SEED: u64 = 0;
/// A bug that shows in 1 of 500 small inputs is missed by so many once in 20,000 searches.
const SMALL_QUESTIONS: usize = 5000;
const LARGE_QUESTIONS: usize = 4;
/// A slow contestant gets only the small questions that it answers in this time.
const SEARCH_TIME: Duration = Duration::from_secs(10);
const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// Says which failures count, and on which inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    /// It must pass every input.
    Everything,
    /// It may give up or be slow, so only a wrong answer to a small input counts.
    NoWrongAnswer,
}

pub(crate) struct GapSearch<'a> {
    pub(super) problem: &'a dyn Problem,
    pub(super) context: &'a BuildContext,
    small: Remembered<'a>,
    large: Remembered<'a>,
}

impl<'a> GapSearch<'a> {
    pub fn new(problem: &'a dyn Problem, context: &'a BuildContext) -> Self {
        Self {
            problem,
            context,
            small: Remembered::new(problem.small_questions(SEED), SMALL_QUESTIONS),
            large: Remembered::new(problem.large_questions(SEED), LARGE_QUESTIONS),
        }
    }

    /// Returns a shrunk input that breaks the contestant, and how far the search went.
    pub fn search(
        &self,
        contestant: &Contestant,
        demand: Demand,
    ) -> Result<(Option<Finding>, Coverage), Halt> {
        let prepared = Prepared::new(contestant, self.problem.signature(), self.context)?;
        let pool = CallerPool::new(&prepared);
        let counts =
            |asked: &Asked| demand == Demand::Everything || asked.result.verdict == Verdict::Wrong;
        let mut failure = self.small_failure(&pool, counts)?;
        if failure.is_none() && demand == Demand::Everything {
            let found = pool.first_failure(&self.large.candidates(), counts, || true)?;
            failure = found.map(|(_, asked)| asked);
        }
        let coverage = locked(&pool.coverage).clone();
        let finding = failure.map(|asked| self.shrunk(pool, asked)).transpose()?;
        Ok((finding, coverage))
    }

    pub(super) fn small_failure(
        &self,
        pool: &CallerPool,
        counts: impl Fn(&Asked) -> bool + Sync,
    ) -> Result<Option<Asked>, Halt> {
        let start = Instant::now();
        let goes_on = || start.elapsed() < SEARCH_TIME;
        let found = pool.first_failure(&self.small.candidates(), counts, goes_on)?;
        Ok(found.map(|(_, asked)| asked))
    }

    pub(super) fn shrunk(&self, pool: CallerPool, failure: Asked) -> Result<Finding, Halt> {
        let search = Search {
            problem: self.problem,
            pool: pool.ending_after(SHRINKING_TIME),
            seed: SEED,
        };
        search.explained(failure)
    }
}

/// Making a question takes three programs, and answering it only one. So each is made once.
struct Remembered<'a> {
    source: Candidates<'a>,
    made: Vec<OnceLock<Option<Question>>>,
}

impl<'a> Remembered<'a> {
    fn new(source: Candidates<'a>, count: usize) -> Self {
        let made = vec![OnceLock::new(); count];
        Self { source, made }
    }

    fn candidates(&self) -> Candidates<'_> {
        Candidates::new(self.made.len(), |numbers, calls| {
            if calls == Calls::Fresh {
                return (self.source.make)(numbers, calls);
            }
            let is_new = |number: &usize| self.made[*number].get().is_none();
            let new = Vec::from_iter(numbers.iter().copied().filter(is_new));
            for (&number, question) in new.iter().zip((self.source.make)(&new, calls)?) {
                self.made[number].get_or_init(|| question);
            }
            let made = |&number: &usize| self.made[number].get().cloned().flatten();
            Ok(numbers.iter().map(made).collect())
        })
    }
}
