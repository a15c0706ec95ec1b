//! Says whether time limits leave room for a slower or a faster machine.

use std::time::Duration;

use super::prepared::Prepared;
use crate::contestant::Contestant;
use crate::language::{BuildContext, Halt};
use crate::problem::Problem;
use crate::results::{Cases, Scorecard, Verdict};
use crate::sandbox::Limits;

/// A right solution should take at most a third of a limit, and a slow one at least three times it.
pub(crate) const MARGIN: u32 = 3;

pub(crate) struct Timed {
    pub case: String,
    pub time: Duration,
    pub limit: Duration,
}

impl Timed {
    pub fn share(&self) -> f64 {
        self.time.div_duration_f64(self.limit)
    }
}

/// Returns the call that took the largest share of its limit.
pub(crate) fn tightest(card: &Scorecard, cases: &dyn Cases, limits: Limits) -> Option<Timed> {
    let timed = card.results().filter_map(|(index, result)| {
        Some(Timed {
            case: cases.name(index).to_string(),
            time: result.time()?,
            limit: cases.input(index).time_limit().unwrap_or(limits.cpu),
        })
    });
    timed.max_by(|one, other| one.share().total_cmp(&other.share()))
}

/// Returns a slow solution's longest efficiency case, if it finishes every one within the margin.
pub(crate) fn barely_slow(
    problem: &dyn Problem,
    cases: &dyn Cases,
    contestant: &Contestant,
    context: &BuildContext,
) -> Result<Option<Timed>, Halt> {
    let prepared = Prepared::new(contestant, problem.signature(), context)?;
    let (own, mut longest) = (context.host.settings.limits, None::<Timed>);
    for index in cases.first_efficiency()..cases.len() {
        let case = cases.case(index);
        let limit = case.input.time_limit().unwrap_or(own.cpu);
        let limits = Limits::new(MARGIN * limit, own.memory_bytes);
        let (input, expectation) = (case.input, problem.expectation(case));
        let result = (prepared.caller_within(Some(limits))).ask(input, &expectation)?;
        let Some(time) = result.time().filter(|_| result.verdict == Verdict::Pass) else {
            return Ok(None);
        };
        if longest.as_ref().is_none_or(|longest| time > longest.time) {
            let case = cases.name(index).to_string();
            longest = Some(Timed { case, time, limit });
        }
    }
    Ok(longest)
}
