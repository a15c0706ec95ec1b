//! A finished run: what every report is made from.

use std::sync::Arc;

use super::cases::Cases;
use super::conditions::Conditions;
use super::examples::ExampleEvidence;
use super::grading::{Grading, PassedOver};
use super::input::Members;
use super::invalid::Invalid;
use super::scorecard::Scorecard;
use super::shard::Shard;

/// A run holds the cases, and each contestant's results on them.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// These members of the saved form say which problem this is, and how its rules were read.
    pub problem: Members,
    pub cases: Arc<dyn Cases>,
    pub example_evidence: Option<ExampleEvidence>,
    pub invalid: Vec<Invalid>,
    pub scorecards: Vec<Scorecard>,
    pub mode: Mode,
    pub conditions: Conditions,
    pub interrupted: bool,
    /// A shard's scorecards lack the other shards' cases.
    pub shard: Option<Shard>,
}

/// The mode says which command made a run.
#[derive(Clone, Debug)]
pub(crate) enum Mode {
    Solvers,
    Grading(Grading),
    /// `rounds` is the number of times that each call was timed.
    Benchmark {
        grading: Grading,
        rounds: usize,
    },
}

/// A problem's name holds what tells it from every other problem.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum ProblemName {
    BuiltIn,
    Function { title: String, signature: String },
}

impl ProblemName {
    pub fn title(&self) -> &str {
        match self {
            Self::BuiltIn => "자물쇠와 열쇠",
            Self::Function { title, .. } => title,
        }
    }

    pub fn of(members: &Members) -> Self {
        let Some(problem) = members.get("problem") else {
            return Self::BuiltIn;
        };
        let text = |member| problem[member].as_str().unwrap_or_default().to_owned();
        Self::Function {
            title: text("title"),
            signature: text("signature"),
        }
    }
}

/// Why two runs do not belong together.
#[derive(Debug)]
pub(crate) enum Conflict {
    OtherProblem(ProblemName, ProblemName),
    OtherCases,
    /// They are not of the same set of problems.
    OtherProblems,
    Benchmark,
    /// Both have a contestant of this name.
    Repeated(String),
}

impl Run {
    pub fn grading(&self) -> Option<&Grading> {
        match &self.mode {
            Mode::Solvers => None,
            Mode::Grading(grading) | Mode::Benchmark { grading, .. } => Some(grading),
        }
    }

    pub fn passed_over(&self) -> &[PassedOver] {
        self.grading().map_or(&[], |grading| &grading.passed_over)
    }

    pub fn rounds(&self) -> Option<usize> {
        match self.mode {
            Mode::Benchmark { rounds, .. } => Some(rounds),
            _ => None,
        }
    }

    pub fn check_same_problem(&self, other: &Members) -> Result<(), Conflict> {
        let (own, other) = (ProblemName::of(&self.problem), ProblemName::of(other));
        if own != other {
            return Err(Conflict::OtherProblem(own, other));
        }
        Ok(())
    }

    /// Says whether the cases came straight from a statement, so that they are no secret.
    pub fn is_of_statement(&self) -> bool {
        self.example_evidence == Some(ExampleEvidence::Statement)
    }

    pub fn has_the_cases_of(&self, other: &Self) -> bool {
        let essence = |run: &Self, index| {
            let case = run.cases.case(index);
            (case.input.identity(), case.stated, case.weight)
        };
        self.cases.len() == other.cases.len()
            && self
                .cases
                .indices()
                .all(|index| essence(self, index) == essence(other, index))
    }

    /// Adds the contestants of another run on the same cases.
    pub fn merged(self, other: Self) -> Result<Self, Conflict> {
        self.check_same_problem(&other.problem)?;
        if self.problem != other.problem || !self.has_the_cases_of(&other) {
            return Err(Conflict::OtherCases);
        }
        if self.rounds().or(other.rounds()).is_some() {
            return Err(Conflict::Benchmark);
        }
        match other
            .scorecards
            .iter()
            .find(|card| self.has_contestant(&card.name))
        {
            Some(card) => Err(Conflict::Repeated(card.name.clone())),
            None => Ok(self.joined(other)),
        }
    }

    /// Takes over all that another run found, without checking that the two belong together.
    pub fn joined(mut self, other: Self) -> Self {
        self.scorecards.extend(other.scorecards);
        self.interrupted |= other.interrupted;
        add_new(&mut self.invalid, other.invalid);
        match (&mut self.mode, other.mode) {
            (Mode::Grading(own), Mode::Grading(grading)) => {
                add_new(&mut own.passed_over, grading.passed_over);
                add_new(&mut own.refused, grading.refused);
                own.name_pattern = own.name_pattern.take().or(grading.name_pattern);
                add_new(&mut own.toolchains, grading.toolchains);
            }
            (own @ Mode::Solvers, mode) => *own = mode,
            _ => {}
        }
        self
    }

    pub fn has_contestant(&self, name: &str) -> bool {
        self.scorecards.iter().any(|card| card.name == name)
    }

    /// Counts the contestants, with those of the other shards.
    pub fn all_contestants(&self) -> usize {
        self.shard
            .as_ref()
            .map_or(self.scorecards.len(), |shard| shard.contestants)
    }
}

pub(crate) fn add_new<T: PartialEq>(list: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !list.contains(item));
    list.append(&mut more);
}
