//! A finished run: what every report is made from.

use super::attempt::Holeless;
use super::grading::Grading;
use super::scorecard::Scorecard;
use crate::puzzle::Suite;

/// The cases, and each contestant's results on them.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) cases: Suite,
    pub(crate) scorecards: Vec<Scorecard>,
    pub(crate) holeless: Holeless,
    pub(crate) interrupted: bool,
    /// Only for a run of `grade`.
    pub(crate) grading: Option<Grading>,
}

impl Run {
    /// The cases that were run.
    pub fn cases(&self) -> &Suite {
        &self.cases
    }

    /// One for each contestant, in the order in which they were added.
    pub fn scorecards(&self) -> &[Scorecard] {
        &self.scorecards
    }
}
