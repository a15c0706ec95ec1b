//! Numbered cases for `gen -p`.

use std::ops::RangeInclusive;
use std::sync::{Arc, Once};

use super::families::{EFFICIENCY, Part, expected_column, family_column};
use super::problem::FunctionProblem;
use super::programs::Illegal;
use crate::case_file::write::Series;
use crate::language::Halt;
use crate::results::{Input, SharedInput, Value};
use crate::support::text::csv_cell;

const EFFICIENCY_JSON: &str = "\"efficiency\"";
/// An efficiency case is the largest of so many inputs, since a generator may draw its lengths.
const DRAWS_FOR_LARGEST: u64 = 8;
/// Fewer draws than this say little about the share that is legal.
const LEAST_DRAWS_TO_WARN: usize = 100;

pub(crate) struct Rejections {
    pub drawn: usize,
    pub rejected: usize,
    pub last: Option<Illegal>,
}

pub(crate) struct FunctionSeries<'a> {
    pub problem: &'a FunctionProblem,
    pub seed: u64,
    pub count: u64,
    pub sizes: RangeInclusive<usize>,
    pub part: Part,
    /// It is called at most once, as soon as most inputs have been rejected.
    pub warn: &'a (dyn Fn(Rejections) + Sync),
    pub warned: Once,
}

impl FunctionSeries<'_> {
    /// The sizes climb from the least to the most, and the last twentieth of the cases have the most.
    fn size(&self, number: u64) -> usize {
        let (least, most) = (*self.sizes.start(), *self.sizes.end());
        let climb = (self.count - self.count.div_ceil(20)).max(1);
        least + (most - least) * number.min(climb) as usize / climb as usize
    }

    fn largest_case(&self, number: u64) -> Result<(SharedInput, Option<Value>), Halt> {
        // The seed is inverted, so that these cases are not the accuracy part's too.
        let draw = |turn| {
            let stream = number * DRAWS_FOR_LARGEST + turn;
            (self.problem).legal_input(!self.seed, stream, self.size(number))
        };
        let mut largest = draw(0)?;
        for turn in 1..DRAWS_FOR_LARGEST {
            let other = draw(turn)?;
            // Only lengths count. Preferring large values too would make all the cases alike.
            if other.size()[0] > largest.size()[0] {
                largest = other;
            }
        }
        let answer = self.problem.answer(&largest)?;
        Ok((Arc::new(largest), answer))
    }

    fn warn_of_rejections(&self) {
        let rejections = self.problem.rejections();
        if rejections.drawn >= LEAST_DRAWS_TO_WARN && 2 * rejections.rejected > rejections.drawn {
            self.warned.call_once(|| (self.warn)(rejections));
        }
    }
}

impl Series for FunctionSeries<'_> {
    type Error = Halt;

    fn count(&self) -> u64 {
        self.count
    }

    fn batch(&self) -> usize {
        4 * rayon::current_num_threads()
    }

    fn columns(&self) -> Vec<&str> {
        let signature = &self.problem.definition.signature;
        let mut names: Vec<&str> = signature.names().collect();
        if self.part == Part::Efficiency {
            names.extend(family_column(signature));
        }
        names.push(expected_column(signature));
        names
    }

    fn case(&self, number: u64) -> Result<Vec<String>, Halt> {
        let (input, answer) = match self.part {
            Part::Accuracy => self.problem.case(self.seed, number, self.size(number))?,
            Part::Efficiency => self.largest_case(number)?,
        };
        self.warn_of_rejections();
        let mut values = input.arguments();
        if self.part == Part::Efficiency {
            values.push(EFFICIENCY_JSON.to_owned());
        }
        values.extend(answer.map(|answer| answer.to_string()));
        Ok(values)
    }

    fn cell(&self, json: &str, _: &str) -> String {
        // A family is a label, which would keep its quotes. As an argument, the word reads the same bare.
        if self.part == Part::Efficiency && json == EFFICIENCY_JSON {
            return EFFICIENCY.to_owned();
        }
        csv_cell(json)
    }
}
