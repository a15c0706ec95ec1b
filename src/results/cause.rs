//! Why a case failed, and whose failure it is. `report::wording` puts causes into words.
//!
//! Journals and saved results store these by name, so a variant or a field is never renamed.
//! A field called `text` holds another program's words, which the judge only passes on.

use serde::{Deserialize, Serialize};

use super::difference::Difference;
use super::verdict::Verdict;
use crate::support::locale::Message;
use crate::support::ulimit::{Ulimit, low_limits};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "blame", rename_all = "snake_case")]
pub(crate) enum Cause {
    /// It counts against the submission.
    Submission(Fault),
    /// The judge or its machine failed, and there is no score.
    Judge {
        #[serde(flatten)]
        fault: JudgeFault,
        /// The inherited limits that may be the reason.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        limits: Vec<Ulimit>,
    },
}

/// What a submission did wrong, other than give a wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Fault {
    EmptyFile,
    BinaryFile,
    FileTooLarge,
    /// The compiler refused the source.
    Refused {
        text: String,
    },
    /// The compiler refused an import from outside the standard library.
    MissingLibrary {
        text: String,
    },
    /// A script defines no `solution`.
    NoFunction {
        signature: String,
    },
    /// No class has a `solution` that fits.
    NoMethod {
        signature: String,
    },
    /// A compiled source has no `solution` that fits.
    NoSolution {
        signature: String,
    },
    CompilerTime {
        seconds: u64,
    },
    CompilerMemory {
        megabytes: u64,
    },
    /// The compiler wrote too much, or started too many processes.
    CompilerOverran,

    NotAnAnswer {
        text: String,
        /// The return type, unless that is `bool`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wanted: Option<String>,
        /// Why the JSON in `text` is not of that type.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        why: Option<String>,
    },
    /// A reference returns an array that does not know its length.
    BareArray,
    /// A generator returned `text`, and not a list of the arguments that have these `names`.
    NotArguments {
        text: String,
        names: String,
        why: Option<Message>,
    },
    /// A command printed nothing.
    NoOutput {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        wanted: Option<String>,
    },
    /// The answer takes more than this as JSON.
    AnswerTooLarge {
        megabytes: u64,
    },
    /// A solver's placement does not open the lock.
    FalsePlacement,
    /// An array or a long string is wrong.
    Differs(Difference),

    TimeLimit,
    Asleep,
    /// The budget of `stress` ended during the call.
    Unanswered {
        seconds: f64,
    },

    MemoryLimit,
    /// The system refused to give it memory.
    AllocationRefused,
    LargeGlobals,

    /// An exception or a panic, as the runtime reported it.
    Raised {
        text: String,
    },
    /// A C++ exception, which the site shows as an abort.
    Uncaught {
        text: String,
    },
    /// Python could not import a module that is not supplied.
    MissingModule {
        text: String,
    },
    Exited {
        status: i32,
    },
    /// A command exited after saying that it could not find or open a file.
    FileHidden {
        status: i32,
        text: String,
    },
    Signalled {
        signal: i32,
    },
    TooManyProcesses,
    ScratchFull,
    StrayReply,
}

/// What kept the judge from grading a submission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum JudgeFault {
    /// `install` is a command that would install the language.
    Toolchain {
        language: String,
        install: String,
        why: ToolchainFault,
    },
    /// The compiler failed on a source of the judge's own.
    CompilerBroken {
        language: String,
        why: Box<Cause>,
    },
    /// The compiler failed without finding fault with the source.
    CompilerFailed {
        text: String,
    },
    /// The runtime failed before any submitted code ran.
    RuntimeDidNotStart {
        why: Box<Cause>,
    },
    RuntimeTooLarge {
        megabytes: u64,
    },
    /// A problem's reference, validator or generator failed. `role` says which, and `call` on what.
    AuthorProgram {
        role: String,
        file: String,
        call: Option<String>,
        why: Box<Cause>,
    },
    /// A problem's reference gave both of these answers to one call.
    UnsteadyReference {
        file: String,
        call: String,
        answers: [String; 2],
    },
    /// Nearly no generated input was legal. `text` says why the last one was not.
    NothingLegal {
        drawn: usize,
        legal: usize,
        text: Message,
    },
    NoNumpy {
        text: String,
    },
    NoCommand {
        program: String,
    },
    KilledFromOutside {
        signal: i32,
    },
    /// The submission failed in a way that an inherited limit can explain.
    Limited {
        why: Box<Cause>,
    },
    Sandbox {
        text: String,
    },
    CasesNotStored {
        text: String,
    },
    Cache {
        folder: String,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ToolchainFault {
    NotOnPath {
        programs: Vec<String>,
    },
    NotAProgram {
        program: String,
    },
    DoesNotStart {
        program: String,
        text: String,
    },
    DoesNotWork {
        program: String,
        text: String,
    },
    DoesNotAnswer {
        program: String,
        seconds: u64,
    },
    /// `wanted` is a name and a version, such as `Node 16`.
    TooOld {
        program: String,
        wanted: String,
    },
    /// A part of the installation was not found. `variable` can say where it is.
    Incomplete {
        program: String,
        file: String,
        variable: String,
    },
}

impl Cause {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Submission(fault) => fault.verdict(),
            Self::Judge { .. } => Verdict::JudgeError,
        }
    }

    /// The submission's fault, if the failure is its own.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Submission(fault) => Some(fault),
            Self::Judge { .. } => None,
        }
    }

    /// Another program's words, if the cause quotes any.
    pub fn text(&self) -> Option<&str> {
        match self.fault()? {
            Fault::Refused { text }
            | Fault::MissingLibrary { text }
            | Fault::Raised { text }
            | Fault::Uncaught { text }
            | Fault::MissingModule { text }
            | Fault::FileHidden { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The words in which a compiler or a runtime can name the source file.
    pub(super) fn text_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Submission(
                Fault::Refused { text }
                | Fault::MissingLibrary { text }
                | Fault::Raised { text }
                | Fault::MissingModule { text },
            ) => Some(text),
            Self::Judge {
                fault: JudgeFault::Limited { why },
                ..
            } => why.text_mut(),
            _ => None,
        }
    }

    /// Whether a later run may reuse this failure. A scheduler or a shutdown signals every process
    /// of a job, and can reach a submission before it reaches the judge.
    pub fn is_lasting(&self) -> bool {
        self.fault()
            .is_some_and(|fault| fault.stop_signal().is_none())
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Submission(fault)
    }
}

impl From<JudgeFault> for Cause {
    fn from(fault: JudgeFault) -> Self {
        Self::Judge {
            fault,
            limits: low_limits(),
        }
    }
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::EmptyFile
            | Self::BinaryFile
            | Self::FileTooLarge
            | Self::Refused { .. }
            | Self::MissingLibrary { .. }
            | Self::NoFunction { .. }
            | Self::NoMethod { .. }
            | Self::NoSolution { .. }
            | Self::CompilerTime { .. }
            | Self::CompilerMemory { .. }
            | Self::CompilerOverran => Verdict::CompileError,
            Self::Differs(_)
            | Self::NotAnAnswer { .. }
            | Self::NotArguments { .. }
            | Self::BareArray
            | Self::NoOutput { .. }
            | Self::AnswerTooLarge { .. }
            | Self::FalsePlacement => Verdict::Wrong,
            Self::TimeLimit | Self::Asleep | Self::Unanswered { .. } => Verdict::Timeout,
            Self::MemoryLimit | Self::AllocationRefused | Self::LargeGlobals => Verdict::Memory,
            Self::Raised { .. }
            | Self::Uncaught { .. }
            | Self::MissingModule { .. }
            | Self::Exited { .. }
            | Self::FileHidden { .. }
            | Self::Signalled { .. }
            | Self::TooManyProcesses
            | Self::ScratchFull
            | Self::StrayReply => Verdict::Crash,
        }
    }

    /// Whether the process died or stood still without saying why, which something else can bring about.
    pub fn is_unexplained(&self) -> bool {
        matches!(
            self,
            Self::Exited { .. } | Self::FileHidden { .. } | Self::Signalled { .. } | Self::Asleep
        )
    }

    /// The signal that ended the process, where people and schedulers use that one to stop programs.
    /// A shell turns a child's signal into an exit status of 128 more.
    pub fn stop_signal(&self) -> Option<i32> {
        let signal = match *self {
            Self::Signalled { signal } => signal,
            Self::Exited { status } | Self::FileHidden { status, .. } => status - 128,
            _ => return None,
        };
        crate::support::signal::STOPPING
            .contains(&signal)
            .then_some(signal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::ulimit::Resource;

    #[test]
    fn a_cause_is_stored_with_its_blame_and_its_kind() {
        let limited = Cause::Judge {
            fault: JudgeFault::Limited {
                why: Box::new(Fault::Exited { status: 3 }.into()),
            },
            limits: vec![Ulimit {
                resource: Resource::AddressSpace,
                value: 7,
            }],
        };
        let stored = serde_json::json!({
            "blame": "judge",
            "kind": "limited",
            "why": {"blame": "submission", "kind": "exited", "status": 3},
            "limits": [{"resource": "address_space", "value": 7}],
        });
        assert_eq!(serde_json::to_value(&limited).unwrap(), stored);
        assert_eq!(serde_json::from_value::<Cause>(stored).unwrap(), limited);
    }

    #[test]
    fn a_fault_that_names_no_type_is_stored_as_it_always_was() {
        for stored in [
            r#"{"blame":"submission","kind":"no_output"}"#,
            r#"{"blame":"submission","kind":"not_an_answer","text":"None"}"#,
        ] {
            let cause: Cause = serde_json::from_str(stored).unwrap();
            assert_eq!(serde_json::to_string(&cause).unwrap(), stored);
        }
    }

    #[test]
    fn only_a_failure_that_nothing_else_could_have_caused_lasts() {
        let hidden = |status| Fault::FileHidden {
            status,
            text: "not found".into(),
        };
        for fault in [
            Fault::Signalled { signal: 9 },
            Fault::Exited { status: 143 },
            hidden(143),
        ] {
            assert!(!Cause::from(fault).is_lasting());
        }
        for fault in [
            Fault::Signalled { signal: 11 },
            Fault::Exited { status: 15 },
            hidden(1),
            Fault::TimeLimit,
        ] {
            assert!(Cause::from(fault).is_lasting());
        }
        assert!(!Cause::from(JudgeFault::RuntimeTooLarge { megabytes: 9 }).is_lasting());
    }
}
