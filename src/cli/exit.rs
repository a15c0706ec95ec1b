//! Exit statuses. Where several apply, the highest wins.

use crate::course::CourseError;
use crate::judge::journal::JournalError;
use crate::language::Halt;
use crate::pipeline::PipelineError;
use crate::results::{Invalid, Results};
use crate::support::files::FileError;
use crate::support::locale::{Message, Worded};

pub(super) const HELP: &str = "\
Exit status:
  0    everything scored passed
  1    something failed, was found, or regressed
  2    bad usage, an invalid case or file, or nothing to run
  3    the judge could not do its job
  130  interrupted";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    Passed = 0,
    Failed = 1,
    BadInput = 2,
    JudgeFailed = 3,
    Interrupted = 130,
}

impl ExitStatus {
    pub fn of(results: &Results) -> Self {
        let (has_judge_error, has_bad_input) = match results {
            Results::One(_) => (false, false),
            Results::Set(set) => (
                set.not_loaded().any(|(_, why)| why.is_judge_error),
                set.not_loaded().next().is_some() || !set.invalid.is_empty(),
            ),
        };
        let has_bad_cases = results.runs().iter().any(|run| !run.invalid.is_empty());
        if results.is_interrupted() {
            Self::Interrupted
        } else if has_judge_error || results.cards().any(|card| card.has_judge_error()) {
            Self::JudgeFailed
        } else if has_bad_input || has_bad_cases || !results.had_work() {
            Self::BadInput
        } else if results.cards().any(|card| card.disappoints()) {
            Self::Failed
        } else {
            Self::Passed
        }
    }
}

/// Why a command cannot go on, and the status that it then ends with.
#[derive(Debug)]
pub(super) struct CommandError {
    pub exit: ExitStatus,
    pub message: Message,
}

impl CommandError {
    pub fn new(exit: ExitStatus, cause: impl Worded) -> Self {
        let message = Message::of(cause);
        Self { exit, message }
    }

    pub fn bad_input(cause: impl Worded) -> Self {
        Self::new(ExitStatus::BadInput, cause)
    }

    pub fn judge_failed(cause: impl Worded) -> Self {
        Self::new(ExitStatus::JudgeFailed, cause)
    }

    pub fn halted(halt: Halt) -> Self {
        PipelineError::Halted(halt).into()
    }
}

impl From<PipelineError> for CommandError {
    fn from(error: PipelineError) -> Self {
        use PipelineError::*;
        let exit = match error {
            Halted(Halt::Interrupted) => ExitStatus::Interrupted,
            Halted(_)
            | CatalogueNeedsPython(_)
            | NoBuildFolder(_)
            | MemoryUlimit(_)
            | NoSandbox(_) => ExitStatus::JudgeFailed,
            CannotResume(_, JournalError::Io(_)) => ExitStatus::JudgeFailed,
            File(error) => return error.into(),
            Invalid(_) | NoSubmission | Lacks(..) | Exposed(_) | CannotResume(..)
            | NotOneContestant(..) => ExitStatus::BadInput,
        };
        Self::new(exit, error)
    }
}

impl From<FileError> for CommandError {
    fn from(error: FileError) -> Self {
        match error {
            FileError::IsInput(_) => Self::bad_input(error),
            _ => Self::judge_failed(error),
        }
    }
}

impl From<CourseError> for CommandError {
    fn from(error: CourseError) -> Self {
        Self::bad_input(error)
    }
}

impl From<Invalid> for CommandError {
    fn from(invalid: Invalid) -> Self {
        Self::bad_input(invalid)
    }
}
