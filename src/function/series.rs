//! Numbered cases for `gen -p`.

use std::ops::RangeInclusive;

use super::problem::FunctionProblem;
use crate::case_file::write::Series;
use crate::language::Halt;
use crate::support::text::csv_cell;

pub(crate) struct FunctionSeries<'a> {
    pub problem: &'a FunctionProblem,
    pub seed: u64,
    pub count: u64,
    pub sizes: RangeInclusive<usize>,
}

impl FunctionSeries<'_> {
    /// The sizes climb from the least to the most, and the last twentieth of the cases have the most.
    fn size(&self, number: u64) -> usize {
        let (least, most) = (*self.sizes.start(), *self.sizes.end());
        let climb = (self.count - self.count.div_ceil(20)).max(1);
        least + (most - least) * number.min(climb) as usize / climb as usize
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
        let mut names: Vec<&str> = self.problem.definition.signature.names().collect();
        // A parameter may itself be called `expected`.
        names.push(if names.contains(&"expected") {
            "return"
        } else {
            "expected"
        });
        names
    }

    fn case(&self, number: u64) -> Result<Vec<String>, Halt> {
        let (input, answer) = self.problem.case(self.seed, number, self.size(number))?;
        let mut values = input.arguments();
        values.extend(answer.map(|answer| answer.to_string()));
        Ok(values)
    }

    fn cell(&self, json: &str, _: &str) -> String {
        csv_cell(json)
    }
}
