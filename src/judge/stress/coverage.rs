//! How far the questions of a search went, which says what finding nothing is worth.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::problem::Question;
use crate::results::Value;

/// An answer that covers nearly every input is among the first few that come.
const ANSWERS_COUNTED: usize = 16;
const LEAST_QUESTIONS_TO_TELL: u64 = 30;

#[derive(Clone, Default)]
pub(crate) struct Coverage {
    pub questions: u64,
    /// So many of the calls returned.
    pub answered: u64,
    pub sizes: BTreeSet<usize>,
    pub slowest_call: Duration,
    answers: Vec<(Value, u64)>,
}

impl Coverage {
    /// A call that did not return has no time.
    pub fn add(&mut self, question: &Question, time: Option<Duration>) {
        self.questions += 1;
        self.answered += u64::from(time.is_some());
        self.sizes.insert(question.input.size()[0]);
        self.slowest_call = self.slowest_call.max(time.unwrap_or_default());
        let answer = &question.expectation.answer;
        if let Some((_, count)) = self.answers.iter_mut().find(|(known, _)| known == answer) {
            *count += 1;
        } else if self.answers.len() < ANSWERS_COUNTED && !answer.is_large() {
            self.answers.push((answer.clone(), 1));
        }
    }

    /// Returns the answer that was right for over nine questions in ten, if one was, with its percentage.
    pub fn dominant_answer(&self) -> Option<(&Value, u64)> {
        let (answer, count) = self.answers.iter().max_by_key(|(_, count)| count)?;
        let dominates =
            self.questions >= LEAST_QUESTIONS_TO_TELL && 10 * count > 9 * self.questions;
        dominates.then(|| (answer, 100 * count / self.questions))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::Expectation;
    use crate::results::test_input::Number;

    fn dominant(answers: impl Iterator<Item = usize>) -> Option<(String, u64)> {
        let mut coverage = Coverage::default();
        for answer in answers {
            let expectation = Expectation::scored(Value::of_json(answer.to_string()));
            let input = Number { size: 1, tag: 0 }.case().input;
            coverage.add(&Question { input, expectation }, None);
        }
        let (answer, share) = coverage.dominant_answer()?;
        Some((answer.to_string(), share))
    }

    #[test]
    fn an_answer_dominates_above_nine_in_ten_of_enough_questions() {
        let rare_every =
            |step| (0..1000).map(move |number| if number % step == 0 { number + 1 } else { 0 });
        assert_eq!(dominant(rare_every(20)), Some(("0".to_owned(), 95)));
        assert_eq!(dominant(rare_every(10)), None);
        assert_eq!(dominant([7; 5].into_iter()), None);
    }
}
