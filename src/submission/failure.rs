//! The ways in which building or calling a submission comes to nothing.

use crate::outcome::{Attempt, CaseResult, Detail, Expectation, Verdict};
use crate::sandbox::{Excess, SandboxError};

/// A file has grown past its limit.
pub(super) const SIGXFSZ: i32 = 25;

#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub verdict: Verdict,
    pub detail: Detail,
}

/// Why no more cases can be tried.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    Interrupted,
    /// Every case gets this verdict.
    Failed(Box<Failure>),
}

impl Failure {
    /// `text` is one line, or a trace or a compiler's message from which the gist is taken.
    pub fn new(verdict: Verdict, text: &str) -> Self {
        let text = text.trim_end();
        let lines: Vec<&str> = text.lines().collect();
        let is_error = |line: &&str| line.contains("error:") || line.starts_with("error[");
        let first_error = lines.iter().position(is_error).filter(|_| verdict == Verdict::CompileError).map(|first| {
            // rustc gives the place on the next line.
            let place = lines.get(first + 1).and_then(|next| next.trim().strip_prefix("--> "));
            place.map_or_else(|| lines[first].to_owned(), |place| format!("{place}: {}", lines[first]))
        });
        // Every harness puts the innermost frame last, and the cause after it.
        let frame = lines.iter().rposition(|line| line.starts_with("  at ") || line.starts_with("  File \""));
        let located = frame.and_then(|frame| {
            let cause = lines[frame..].iter().find(|line| !line.starts_with(' '))?;
            Some(format!("{cause} ({})", lines[frame].trim()))
        });
        let gist = first_error.or(located).or(lines.last().map(|line| line.trim().to_owned()));
        let message = gist.map(|gist| gist.chars().take(400).collect());
        Self {
            verdict,
            detail: Detail { message, trace: text.contains('\n').then(|| text.to_owned()), ..Detail::default() },
        }
    }

    /// For a process that ended, with this wait status, before it answered.
    pub fn ended(status: i32) -> Self {
        const BUS_ERROR: i32 = if cfg!(target_os = "linux") { 7 } else { 10 };
        let description = match status & 0x7f {
            0 => {
                return Self::new(
                    Verdict::Crash,
                    &format!("it exited with status {} and no answer", status >> 8 & 0xff),
                );
            }
            4 => "illegal instruction (core dumped)",
            5 => "trace/breakpoint trap (core dumped)",
            6 => "aborted (core dumped)",
            BUS_ERROR => "bus error (core dumped)",
            8 => "floating point exception (core dumped)",
            9 => "killed",
            11 => "segmentation fault (core dumped)",
            SIGXFSZ => return Excess::Disk.into(),
            signal => &signal.to_string(),
        };
        Self::new(Verdict::Crash, "").by_signal(description)
    }

    /// The site words these crashes by their signal.
    pub fn by_signal(mut self, description: &str) -> Self {
        self.detail.signal = Some(format!("signal: {description}"));
        self
    }

    pub fn into_result(self, expected: bool) -> CaseResult {
        Attempt::failed(self.verdict, self.detail.shared()).judge(Expectation { answer: expected, scored: true })
    }

    /// Some runtimes give the cause of their death only in what they print.
    pub fn with_output(mut self, output: String) -> Self {
        let has_go_died = self.detail == Self::ended(2 << 8).detail;
        let signs = ["heap out of memory", "process out of memory", "runtime: out of memory", "memory allocation of"];
        if (has_go_died || self.detail.signal.is_some()) && signs.iter().any(|sign| output.contains(sign)) {
            return Self::new(Verdict::Memory, "");
        }
        let is_cause = |line: &&str| has_go_died && (line.starts_with("fatal error: ") || line.starts_with("panic: "));
        if let Some(cause) = output.lines().find(is_cause) {
            self = Self::new(Verdict::Crash, cause);
        }
        self.detail.output = Some(output).filter(|output| !output.is_empty());
        self
    }
}

/// Whether this is how a process ends on SIGHUP, SIGINT, SIGKILL or SIGTERM. A shell or a JVM turns
/// a signal into an exit status of 128 more.
pub(crate) fn could_be_an_outside_kill(detail: &Detail) -> bool {
    let endings = [1, 2, 9, 15].into_iter().flat_map(|signal| [signal, (128 + signal) << 8]);
    endings.map(Failure::ended).any(|failure| failure.detail == detail.brief())
}

impl From<Excess> for Failure {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Cpu => Self::new(Verdict::Timeout, ""),
            Excess::Waiting => Self::new(Verdict::Timeout, "it was asleep or waiting for too long"),
            Excess::Memory => Self::new(Verdict::Memory, ""),
            Excess::Processes => Self::new(Verdict::Crash, "it started too many processes or threads"),
            Excess::Disk => Self::new(Verdict::Crash, "it wrote too much to its scratch space"),
        }
    }
}

impl Halt {
    /// The judge's own fault, which is never a student's zero.
    pub fn judge_error(message: &str) -> Self {
        let mut failure = Failure::new(Verdict::JudgeError, message);
        failure.detail.message = message.lines().next().map(str::to_owned);
        failure.into()
    }

    pub fn compile_error(message: &str) -> Self {
        Failure::new(Verdict::CompileError, message).into()
    }

    pub fn compile_failure(&self) -> Option<&Detail> {
        match self {
            Self::Failed(failure) if failure.verdict == Verdict::CompileError => Some(&failure.detail),
            _ => None,
        }
    }

    /// All that a compiler said, if it refused the source.
    pub fn compilers_text(&self) -> Option<&str> {
        self.compile_failure().and_then(|detail| detail.trace.as_deref().or(detail.message.as_deref()))
    }

    /// For a step in which no student's code took part, so that any failure is the judge's.
    pub fn blaming_the_judge(self, step: &str) -> Self {
        match self {
            Self::Failed(failure) if failure.verdict != Verdict::JudgeError => {
                let Detail { message, trace, output, signal } = failure.detail;
                let first_line = trace.as_ref().and_then(|trace| trace.lines().next().map(str::to_owned));
                let cause = first_line.or(message).or(signal).unwrap_or_else(|| failure.verdict.to_string());
                Self::judge_error(&format!(
                    "{step}: {cause}\n{}{}",
                    trace.unwrap_or_default(),
                    output.unwrap_or_default()
                ))
            }
            other => other,
        }
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<SandboxError> for Halt {
    fn from(error: SandboxError) -> Self {
        Self::judge_error(&format!("the sandbox failed: {error}"))
    }
}
