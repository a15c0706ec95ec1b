//! The arguments of one call, whatever the problem.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

/// JSON members, by name.
pub(crate) type Members = serde_json::Map<String, serde_json::Value>;

/// An input is what `solution` is called with. Each problem has its own kind.
pub(crate) trait Input: Any + Debug + Send + Sync {
    /// Writes the arguments as a harness reads them.
    fn encode(&self, request: &mut Vec<u8>);

    /// Returns each argument as one line of JSON.
    fn arguments(&self) -> Vec<String>;

    /// Returns a text that only equal inputs share. Journals store its hash, so it never changes.
    fn identity(&self) -> String;

    /// Returns the members that stand for this input in saved results.
    fn saved(&self) -> Members;

    /// Returns the measures by which inputs are ordered. Growth is plotted against the first.
    fn size(&self) -> [usize; 3];

    /// Says whether this is an edge that many solutions treat apart, and so a poor example of a fault.
    fn is_special(&self) -> bool {
        false
    }

    /// Orders inputs by how well they show a fault, the best first.
    fn plainness(&self) -> (bool, [usize; 3]) {
        (self.is_special(), self.size())
    }

    /// Says whether the site could ask this.
    fn is_within_bounds(&self) -> bool;

    /// Says whether this belongs to the efficiency part, whose cases follow all others.
    fn is_efficiency(&self) -> bool {
        false
    }

    /// Returns a time limit that replaces the run's for this input.
    fn time_limit(&self) -> Option<Duration> {
        None
    }
}

pub(crate) type SharedInput = Arc<dyn Input>;
