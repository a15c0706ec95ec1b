//! Exit statuses. Where several apply, the highest wins.

use crate::language::Halt;
use crate::report::wording;
use crate::results::Run;
use crate::support::locale::Locale;
use crate::support::ulimit::low_limits;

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
    pub fn of(run: &Run) -> Self {
        let cards = || run.scorecards.iter();
        if run.interrupted {
            Self::Interrupted
        } else if cards().any(|card| card.has_judge_error()) {
            Self::JudgeFailed
        } else if !run.invalid.is_empty() || run.cases.len() == 0 || run.all_contestants() == 0 {
            Self::BadInput
        } else if cards().any(|card| card.disappoints()) {
            Self::Failed
        } else {
            Self::Passed
        }
    }
}

/// Why a command cannot go on.
#[derive(Debug)]
pub(super) struct CommandError {
    pub exit: ExitStatus,
    pub message: String,
}

impl CommandError {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self {
            exit: ExitStatus::BadInput,
            message: message.into(),
        }
    }

    pub fn halted(halt: Halt, locale: Locale) -> Self {
        match halt {
            Halt::Interrupted => Self {
                exit: ExitStatus::Interrupted,
                message: "interrupted".to_owned(),
            },
            Halt::Failed(failure) => Self::judge_failed(wording::cause(&failure.cause, locale)),
        }
    }

    /// The system refused the judge something, and so any inherited limit is named.
    pub fn lacking(message: String) -> Self {
        Self::judge_failed(message + &wording::limits(&low_limits(), Locale::English))
    }

    pub fn judge_failed(message: impl Into<String>) -> Self {
        Self {
            exit: ExitStatus::JudgeFailed,
            message: message.into(),
        }
    }
}
