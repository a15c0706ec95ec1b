//! One contestant's result on one case.

use std::sync::Arc;
use std::time::Duration;

use super::detail::Detail;
use super::value::{Value, Witness};
use super::verdict::Verdict;

/// A verdict, with the answer and measurements behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub(crate) verdict: Verdict,
    /// The right and the given answer where both are truths, as in a batch of a million puzzles.
    truths: (bool, Option<bool>),
    /// Any other pair of answers.
    values: Option<Box<(Value, Option<Value>)>>,
    pub(crate) witness: Option<Witness>,
    nanoseconds: u64,
    bytes: u64,
    pub(crate) detail: Option<Arc<Detail>>,
}

const NOT_MEASURED: u64 = u64::MAX;

impl CaseResult {
    #[inline]
    pub(crate) fn new(
        verdict: Verdict,
        answers: (Value, Option<Value>),
        time: Option<Duration>,
        memory: Option<u64>,
    ) -> Self {
        let nanoseconds = time.map_or(NOT_MEASURED, |time| time.as_nanos() as u64);
        let (truths, values) = match answers {
            (Value::Bool(right), None) => ((right, None), None),
            (Value::Bool(right), Some(Value::Bool(given))) => ((right, Some(given)), None),
            values => ((false, None), Some(Box::new(values))),
        };
        Self {
            verdict,
            truths,
            values,
            witness: None,
            nanoseconds,
            bytes: memory.unwrap_or(NOT_MEASURED),
            detail: None,
        }
    }

    pub(crate) fn right_answer(&self) -> &Value {
        match &self.values {
            Some(values) => &values.0,
            None => truth(self.truths.0),
        }
    }

    pub(crate) fn given_answer(&self) -> Option<&Value> {
        match &self.values {
            Some(values) => values.1.as_ref(),
            None => self.truths.1.map(truth),
        }
    }

    /// How the case went.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How long the call took, if it returned.
    pub fn time(&self) -> Option<Duration> {
        self.nanoseconds().map(Duration::from_nanos)
    }

    #[inline]
    pub(crate) fn nanoseconds(&self) -> Option<u64> {
        Some(self.nanoseconds).filter(|&time| time != NOT_MEASURED)
    }

    pub(crate) fn with_time_ms(self, time: f64) -> Self {
        Self {
            nanoseconds: (time * 1e6).round() as u64,
            ..self
        }
    }

    pub(crate) fn time_ms(&self) -> Option<f64> {
        self.nanoseconds().map(|time| time as f64 / 1e6)
    }

    /// In MiB, as on the site.
    pub(crate) fn memory_mb(&self) -> Option<f64> {
        (self.bytes != NOT_MEASURED).then(|| self.bytes as f64 / f64::from(1 << 20))
    }
}

fn truth(value: bool) -> &'static Value {
    static TRUTHS: [Value; 2] = [Value::Bool(false), Value::Bool(true)];
    &TRUTHS[usize::from(value)]
}
