//! The cases of a run, whatever the problem.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;
use std::ops::Range;
use std::sync::Arc;

use super::input::{Input, SharedInput};
use super::value::Value;

/// Cases are found by index, so that a problem can keep them in the form that suits it.
pub(crate) trait Cases: Any + Debug + Send + Sync {
    fn len(&self) -> usize;

    fn name(&self, index: usize) -> Cow<'_, str>;

    fn case(&self, index: usize) -> CaseRef<'_>;

    /// Says whether any weight is other than 1.
    fn is_weighted(&self) -> bool;

    /// Returns the cases with these indices, in this order.
    fn reordered(&self, order: &[usize]) -> Arc<dyn Cases>;

    fn indices(&self) -> Range<usize> {
        0..self.len()
    }

    /// Returns the index at which the efficiency part starts, which is `len` where there is none.
    fn first_efficiency(&self) -> usize {
        let is_efficiency = |&index: &usize| self.input(index).is_efficiency();
        self.len() - self.indices().rev().take_while(is_efficiency).count()
    }

    fn input(&self, index: usize) -> &dyn Input {
        self.case(index).input
    }
}

pub(crate) struct CaseRef<'a> {
    pub input: &'a dyn Input,
    /// The answer that came with the case, if any did.
    pub stated: Option<Value>,
    pub family: Option<&'a str>,
    pub weight: f64,
}

/// A plain case serves any problem.
#[derive(Clone, Debug)]
pub(crate) struct PlainCase {
    pub name: String,
    pub input: SharedInput,
    pub stated: Option<Value>,
    pub family: Option<String>,
    pub weight: f64,
}

impl Cases for Vec<PlainCase> {
    fn len(&self) -> usize {
        self[..].len()
    }

    fn name(&self, index: usize) -> Cow<'_, str> {
        self[index].name.as_str().into()
    }

    fn case(&self, index: usize) -> CaseRef<'_> {
        let case = &self[index];
        CaseRef {
            input: &*case.input,
            stated: case.stated.clone(),
            family: case.family.as_deref(),
            weight: case.weight,
        }
    }

    fn is_weighted(&self) -> bool {
        self.iter().any(|case| case.weight != 1.0)
    }

    fn reordered(&self, order: &[usize]) -> Arc<dyn Cases> {
        Arc::new(Self::from_iter(
            order.iter().map(|&index| self[index].clone()),
        ))
    }
}
