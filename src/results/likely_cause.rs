//! What may explain a failure, other than the solution itself. Saved results store these by name.

use serde::{Deserialize, Serialize};

/// A likely cause changes no verdict. It is added to the message, and puts the student under review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum LikelyCause {
    /// The code relies on something that `release`, such as `Python 3.9`, removed or changed.
    Removed { release: String },
    /// The code uses something that the toolchain does not have yet.
    Added { release: Option<String> },
    /// One of the code's names is also declared by a header that only some C++ libraries include.
    NameClash,
    /// Mono's compiler can store one part of `(a, b) = (b, a)` before it has read the other.
    TupleAssignment,
    /// A notebook failed outside `solution`, or crashed after some of its code was left out.
    NotebookCell,
}
