//! Why saved results do not make one run. Each `String` but a contestant's is the name of a file.

use crate::results::{Conflict, Invalid, ShardNumber};

#[derive(Debug)]
pub(crate) enum MergeError {
    Unreadable(Invalid),
    Conflict(String, Conflict),
    NoShard,
    OfAnotherRun {
        file: String,
        number: ShardNumber,
        model: String,
        what: Disagreement,
    },
    Repeated {
        file: String,
        number: ShardNumber,
        other: String,
    },
    Interrupted(String, ShardNumber),
    Missing(ShardNumber),
    MoreMissing(usize),
    ContestantMissing {
        number: usize,
        all: usize,
    },
    NotHeldOnce {
        contestant: String,
        test: usize,
    },
}

/// What two shards of different runs differ in.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Disagreement {
    Count,
    Version,
    Limits,
    Problem,
    Command,
    Cases,
    Contestants,
}
