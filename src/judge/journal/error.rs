//! Why a journal cannot be used.

use std::io;

use super::record::VERSION;
use crate::support::text::io_cause;

#[derive(Debug, thiserror::Error)]
pub(crate) enum JournalError {
    #[error("it is not a lockjudge journal, and was left as it is")]
    Foreign,
    #[error(
        "it has version {0}, from a newer lockjudge; this one reads version {VERSION}, so upgrade it"
    )]
    Newer(u32),
    #[error("another run is using it; each run, and each shard, needs a journal of its own")]
    InUse,
    #[error("{}", io_cause(.0))]
    Io(#[from] io::Error),
}
