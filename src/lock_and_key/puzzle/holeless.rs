//! The choice between the two readings of the rules.

use serde::{Deserialize, Serialize};

use super::check::Reading;

/// What to do with cases on which the two [`Reading`]s of the rules differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Holeless {
    /// They are not scored. Solvers answer as for `Open`.
    #[default]
    Unscored,
    /// The key may stay outside the lock.
    Open,
    /// The key must touch the lock.
    Touch,
}

impl Holeless {
    pub(crate) fn reading(self) -> Reading {
        if self == Self::Touch {
            Reading::Touch
        } else {
            Reading::Open
        }
    }
}
