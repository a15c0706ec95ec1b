//! A `Failure` says why building or calling a submission gave no answer.

use std::time::Duration;

use crate::results::{Attempt, Cause, Detail, Fault, JudgeFault, Verdict};
use crate::sandbox::{Excess, SandboxError};
use crate::support::signal;

const MAX_GIST_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub cause: Cause,
    /// A traceback, or a compiler's whole message.
    pub trace: Option<String>,
    pub output: Option<String>,
    pub before_call: bool,
    pub cells_left_out: Vec<usize>,
    /// A call that returned too late has a time.
    pub time: Option<Duration>,
}

/// A `Halt` is the reason why no more cases can be tried.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    Interrupted,
    /// Every case that has no result yet gets this one.
    Failed(Box<Failure>),
}

impl Failure {
    pub fn new(cause: impl Into<Cause>) -> Self {
        Self {
            cause: cause.into(),
            trace: None,
            output: None,
            before_call: false,
            cells_left_out: Vec::new(),
            time: None,
        }
    }

    pub fn timeout(time: Option<Duration>) -> Self {
        Self {
            time,
            ..Self::new(Fault::TimeLimit)
        }
    }

    /// Keeps a runtime's or a compiler's whole `text`, and makes the cause from its most telling line.
    pub fn quoting<C: Into<Cause>>(text: &str, cause: impl FnOnce(String) -> C) -> Self {
        let text = text.trim_end();
        let gist = gist(text).chars().take(MAX_GIST_CHARS).collect();
        Self {
            trace: text.contains('\n').then(|| text.to_owned()),
            ..Self::new(cause(gist))
        }
    }

    /// Makes the failure of a process that ended with this wait status before it answered.
    pub fn ended(status: i32) -> Self {
        Self::new(match status & 0x7f {
            0 => Fault::Exited {
                status: status >> 8 & 0xff,
            },
            signal::FILE_SIZE => Fault::ScratchFull,
            signal => Fault::Signalled { signal },
        })
    }

    pub fn with_output(self, output: String) -> Self {
        Self {
            output: Some(output).filter(|output| !output.is_empty()),
            ..self
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.cause.verdict()
    }

    /// Says whether the runtime or the compiler printed one of these `signs`.
    pub fn mentions(&self, signs: &[&str]) -> bool {
        let texts = [
            self.cause.text(),
            self.trace.as_deref(),
            self.output.as_deref(),
        ];
        texts
            .into_iter()
            .flatten()
            .any(|text| signs.iter().any(|sign| text.contains(sign)))
    }

    /// Blames the judge, for a step in which no submitted code took part.
    pub fn blaming_the_judge(self, step: impl FnOnce(Box<Cause>) -> JudgeFault) -> Self {
        let first_line = self.output.as_deref().and_then(|output| {
            output
                .lines()
                .find(|line| line.contains(char::is_alphabetic))
        });
        let why = match (self.cause, first_line) {
            (cause @ Cause::Judge { .. }, _) => return Self { cause, ..self },
            // A loader or a runtime that gives up prints the true cause.
            (Cause::Submission(fault), Some(words)) if fault.is_unexplained() => raised(words),
            (Cause::Submission(fault), _) => fault,
        };
        Self {
            cause: step(Box::new(why.into())).into(),
            ..self
        }
    }

    pub fn into_detail(self) -> Detail {
        let Self {
            cause,
            trace,
            output,
            before_call,
            cells_left_out,
            time: _,
        } = self;
        Detail {
            trace,
            output,
            before_call,
            cells_left_out,
            ..Detail::of(cause)
        }
    }

    pub fn into_attempt(self) -> Attempt {
        Attempt {
            time: self.time,
            ..Attempt::failed(self.verdict(), self.into_detail().shared())
        }
    }
}

/// Makes the fault for a line in which a runtime names the cause of its death.
pub(super) fn raised(line: &str) -> Fault {
    Fault::Raised {
        text: line.chars().take(MAX_GIST_CHARS).collect(),
    }
}

/// Returns the innermost frame with its cause, or else a compiler's first error, or else the last line.
fn gist(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    // Every harness puts the innermost frame last, and the cause after it.
    if let Some(frame) = lines
        .iter()
        .rposition(|line| line.starts_with("  at ") || line.starts_with("  File \""))
        && let Some(cause) = lines[frame..].iter().find(|line| !line.starts_with(' '))
    {
        return format!("{cause} ({})", lines[frame].trim());
    }
    let Some(first) = lines.iter().position(|line| {
        line.contains("error:")
            || line.contains("sorry, unimplemented:")
            || line.starts_with("error[")
    }) else {
        return lines.last().map_or("", |line| line.trim()).to_owned();
    };
    // rustc gives the place on the next line.
    match lines
        .get(first + 1)
        .and_then(|next| next.trim().strip_prefix("--> "))
    {
        Some(place) => format!("{place}: {}", lines[first]),
        None => lines[first].to_owned(),
    }
}

impl From<Excess> for Failure {
    fn from(excess: Excess) -> Self {
        Self::new(match excess {
            Excess::Cpu => Fault::TimeLimit,
            Excess::Waiting => Fault::Asleep,
            Excess::Memory => Fault::MemoryLimit,
            Excess::Processes => Fault::TooManyProcesses,
            Excess::Disk => Fault::ScratchFull,
        })
    }
}

impl Halt {
    pub fn refused(messages: &str) -> Self {
        Failure::quoting(messages, |text| Fault::Refused { text }).into()
    }

    /// Returns a compiler's first error and its whole output, if it refused the source.
    pub fn refusal(&self) -> Option<(&str, &str)> {
        let Self::Failed(failure) = self else {
            return None;
        };
        let Fault::Refused { text } = failure.cause.fault()? else {
            return None;
        };
        Some((text, failure.trace.as_deref().unwrap_or(text)))
    }

    pub fn compiler_messages(&self) -> Option<&str> {
        self.refusal().map(|(_, whole)| whole)
    }

    pub fn map(self, change: impl FnOnce(Failure) -> Failure) -> Self {
        match self {
            Self::Failed(failure) => change(*failure).into(),
            Self::Interrupted => self,
        }
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Failure::new(fault).into()
    }
}

impl From<JudgeFault> for Halt {
    fn from(fault: JudgeFault) -> Self {
        Failure::new(fault).into()
    }
}

impl From<SandboxError> for Halt {
    fn from(error: SandboxError) -> Self {
        JudgeFault::Sandbox {
            text: error.to_string(),
        }
        .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gist_is_the_line_that_a_student_needs() {
        assert_eq!(
            gist("  at f (a.js:3)\n  at g (a.js:9)\nTypeError: x\nmore"),
            "TypeError: x (at g (a.js:9))"
        );
        assert_eq!(
            gist("In function f:\na.cpp:2:1: error: one\na.cpp:3:1: error: two"),
            "a.cpp:2:1: error: one"
        );
        assert_eq!(
            gist("error[E0425]: gone\n --> a.rs:3:1\n  |"),
            "a.rs:3:1: error[E0425]: gone"
        );
    }

    #[test]
    fn a_runtime_that_does_not_start_is_quoted() {
        let failure = Failure::ended(127 << 8).with_output("\nlibz.so: cannot open\n".into());
        let Cause::Judge { fault, .. } = failure
            .blaming_the_judge(|why| JudgeFault::RuntimeDidNotStart { why })
            .cause
        else {
            panic!("the submission was blamed");
        };
        let why = Box::new(
            Fault::Raised {
                text: "libz.so: cannot open".into(),
            }
            .into(),
        );
        assert_eq!(fault, JudgeFault::RuntimeDidNotStart { why });
    }
}
