//! An input of no real problem, for tests of the code that serves them all.

use std::sync::Arc;

use super::{Input, Members, PlainCase};

/// Four tags in a row make one second measure of size, so that different inputs can be equally large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Number {
    pub size: usize,
    pub tag: usize,
}

impl Number {
    pub fn case(self) -> PlainCase {
        PlainCase {
            name: self.identity(),
            input: Arc::new(self),
            stated: Some(true.into()),
            family: None,
            weight: 1.0,
        }
    }
}

impl Input for Number {
    fn encode(&self, request: &mut Vec<u8>) {
        request.extend((self.size as u32).to_le_bytes());
    }

    fn arguments(&self) -> Vec<String> {
        vec![self.size.to_string()]
    }

    fn identity(&self) -> String {
        format!("{}/{}", self.size, self.tag)
    }

    fn saved(&self) -> Members {
        Members::new()
    }

    fn size(&self) -> [usize; 3] {
        [self.size, self.tag / 4, 0]
    }

    fn is_within_bounds(&self) -> bool {
        true
    }
}
