//! What stops a command, and what its user should know. `report/wording/pipeline.rs` has the words.

use std::io;
use std::path::PathBuf;

use crate::function::Lack;
use crate::judge::conditions::Differing;
use crate::judge::journal::JournalError;
use crate::language::{Halt, NoCache};
use crate::results::{Invalid, JudgeFault};
use crate::support::files::FileError;
use crate::support::ulimit::Ulimit;

#[derive(Debug)]
pub(crate) enum PipelineError {
    Invalid(Invalid),
    Halted(Halt),
    File(FileError),
    NoSubmission,
    CatalogueNeedsPython(JudgeFault),
    /// The problem in this file cannot generate what the command needs.
    Lacks(PathBuf, Lack),
    NoBuildFolder(io::Error),
    MemoryUlimit(Ulimit),
    /// Each layer of the sandbox that does not work comes with the system's reason.
    NoSandbox(Vec<(&'static str, String)>),
    /// The sandbox would show submissions this file.
    Exposed(PathBuf),
    CannotResume(PathBuf, JournalError),
    /// `stress` takes one contestant, and this argument holds that many.
    NotOneContestant(PathBuf, usize),
}

impl From<Invalid> for PipelineError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<Halt> for PipelineError {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

pub(crate) enum PipelineNotice<'a> {
    NoCases,
    MoreInvalid(usize),
    /// Under `--expect`, this contestant's folder says nothing.
    MustPass(&'a str),
    BuildsNotKept(&'a NoCache),
    NoBoundsChecks,
    DamagedJournal {
        path: &'a PathBuf,
        first_line: usize,
        lines: usize,
    },
    JournalHolds {
        path: &'a PathBuf,
        recalled: usize,
        all: usize,
    },
    Differs {
        old_file: &'a str,
        new_file: &'a str,
        differing: Differing,
    },
}
