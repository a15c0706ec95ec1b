//! Verdicts so near their time limit that another run, or another machine, could give the other one.

use super::result::CaseResult;
use super::run::Run;
use super::scorecard::Scorecard;
use super::verdict::Verdict;

/// A verdict is close within this share of its limit.
const MARGIN: f64 = 0.2;

impl Run {
    pub fn is_close(&self, index: usize, result: &CaseResult) -> bool {
        let own_limit = self.cases.input(index).time_limit();
        let limit = own_limit.map_or(self.conditions.limits.time_seconds, |it| it.as_secs_f64());
        is_close(result, limit)
    }

    /// Lists the cases on which this contestant's verdict was close.
    pub fn close_cases(&self, card: &Scorecard) -> Vec<usize> {
        card.results()
            .filter(|&(index, result)| self.is_close(index, result))
            .map(|(index, _)| index)
            .collect()
    }
}

/// A timeout has a time only if the call returned before it was stopped.
fn is_close(result: &CaseResult, limit_seconds: f64) -> bool {
    let Some(time) = result.time() else {
        return false;
    };
    let share = time.as_secs_f64() / limit_seconds;
    match result.verdict {
        Verdict::Pass => share > 1.0 - MARGIN,
        Verdict::Timeout => share <= 1.0 + MARGIN,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn only_passes_and_timeouts_within_a_fifth_of_the_limit_are_close() {
        for (verdict, milliseconds, wanted) in [
            (Verdict::Pass, Some(1590), false),
            (Verdict::Pass, Some(1610), true),
            (Verdict::Wrong, Some(1990), false),
            (Verdict::Timeout, Some(2390), true),
            (Verdict::Timeout, Some(2410), false),
            (Verdict::Timeout, None, false),
        ] {
            let time = milliseconds.map(Duration::from_millis);
            let result = CaseResult::new(verdict, (true.into(), None), time, None);
            assert_eq!(is_close(&result, 2.0), wanted, "{verdict:?} {time:?}");
        }
    }
}
