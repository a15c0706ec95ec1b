//! Decides who is to blame for a failure. It counts against a submission only if neither a signal from
//! outside nor an inherited limit can explain it.

use std::time::Duration;

use super::failure::{Failure, Halt};
use super::program::SCRATCH_BYTES;
use crate::results::{Cause, Fault, JudgeFault};
use crate::support::signal;
use crate::support::ulimit::{Resource, Ulimit, low_limits};

/// A step that fails for no clear reason is tried this often.
pub(super) const TRIES: usize = 3;
/// A pause before another try lets other processes end and free what was lacking.
const PAUSE: Duration = Duration::from_millis(20);

/// Runtimes, compilers and the C library print these when they get no thread or process.
const NO_THREAD: &[&str] = &[
    "can't start new thread",
    "native thread",
    "failed to create new OS thread",
    "failed to spawn thread",
    "pthread_create",
    "uv_thread_create",
    "Resource temporarily unavailable",
    "EAGAIN",
    "annot fork",
];
/// They print these when they get no memory.
const NO_MEMORY: &[&str] = &[
    "annot allocate memory",
    "insufficient memory",
    "memory exhausted",
    "out of memory",
    "failed to map segment",
    "Failed to reserve",
];

/// `Evidence` is what the judge saw of a process from outside.
#[derive(Clone, Debug, Default)]
pub(super) struct Evidence {
    /// Whether it sent a signal that stops programs. Only the fork gate can tell.
    pub has_sent_signal: Option<bool>,
    /// A command's exit status can stand for a child's signal, as a shell's does.
    pub is_command: bool,
    /// The CPU time of its whole life, if it has ended.
    pub cpu: Duration,
    /// It needs this much address space in order to use all the memory that the judge allows.
    pub address_space: u64,
    /// The inherited `ulimit -s`, if that left it less than the documented stack.
    pub short_stack: Option<Ulimit>,
}

impl Evidence {
    /// Turns the failure into a judge error if the submission may be innocent.
    pub fn assign_blame(&self, failure: Failure) -> Failure {
        self.assign_blame_under(&low_limits(), failure)
    }

    fn assign_blame_under(&self, limits: &[Ulimit], failure: Failure) -> Failure {
        let Cause::Submission(fault) = &failure.cause else {
            return failure;
        };
        let mut suspects: Vec<Ulimit> = limits
            .iter()
            .copied()
            .filter(|limit| self.is_explained_by(*limit, fault, &failure))
            .collect();
        if suspects.is_empty() && self.may_have_overflowed(fault) {
            suspects.extend(self.short_stack);
        }
        if !suspects.is_empty() {
            let fault = JudgeFault::Limited {
                why: Box::new(failure.cause),
            };
            return Failure {
                cause: Cause::Judge {
                    fault,
                    limits: suspects,
                },
                ..failure
            };
        }
        match self
            .signal_of(fault)
            .filter(|signal| signal::STOPPING.contains(signal))
        {
            Some(signal) if self.has_sent_signal == Some(false) => Failure {
                cause: JudgeFault::KilledFromOutside { signal }.into(),
                ..failure
            },
            _ => failure,
        }
    }

    fn signal_of(&self, fault: &Fault) -> Option<i32> {
        match *fault {
            Fault::Signalled { signal } => Some(signal),
            Fault::Exited { status } | Fault::FileHidden { status, .. }
                if self.is_command && status > 128 =>
            {
                Some(status - 128)
            }
            _ => None,
        }
    }

    fn may_have_overflowed(&self, fault: &Fault) -> bool {
        matches!(
            self.signal_of(fault),
            Some(signal::SEGMENTATION | signal::ABORT)
        )
    }

    fn is_explained_by(&self, limit: Ulimit, fault: &Fault, failure: &Failure) -> bool {
        match limit.resource {
            Resource::Stack => *fault == Fault::LargeGlobals && limit.value < 1 << 20,
            Resource::AddressSpace | Resource::Data => {
                matches!(fault, Fault::AllocationRefused | Fault::LargeGlobals)
                    || fault.is_unexplained() && limit.value < self.address_space
                    || failure.mentions(NO_MEMORY) && *fault != Fault::MemoryLimit
                    || failure.mentions(NO_THREAD)
            }
            Resource::CpuTime => {
                fault.stop_signal().is_some() && self.cpu.as_secs_f64() > 0.9 * limit.value as f64
            }
            // A runtime that lacks a thread may also wait for it for ever.
            Resource::Processes => {
                failure.mentions(NO_THREAD) || *fault == Fault::Asleep && limit.value < 64
            }
            Resource::FileSize => {
                limit.value < SCRATCH_BYTES
                    && (*fault == Fault::ScratchFull || failure.mentions(&["ile too large"]))
            }
            Resource::OpenFiles => limit.value < 128 && failure.mentions(&["oo many open files"]),
        }
    }
}

impl JudgeFault {
    /// Says whether another try may go better.
    pub(super) fn is_transient(&self) -> bool {
        match self {
            // Waiting for a runtime that hangs is too slow to repeat.
            Self::RuntimeDidNotStart { why } | Self::Limited { why } => {
                why.fault() != Some(&Fault::Asleep)
            }
            Self::CompilerFailed { .. } | Self::KilledFromOutside { .. } | Self::Sandbox { .. } => {
                true
            }
            _ => false,
        }
    }
}

/// Repeats `step` after a transient judge error, or after a fault that `is_in_doubt`.
pub(super) fn with_retries<T>(
    is_in_doubt: impl Fn(&Fault) -> bool,
    mut step: impl FnMut() -> Result<T, Halt>,
) -> Result<T, Halt> {
    let (mut doubtful, mut judge_failures) = (0, Vec::new());
    loop {
        let failure = match step() {
            Err(Halt::Failed(failure)) => failure,
            outcome => return outcome,
        };
        match &failure.cause {
            Cause::Judge { fault, .. }
                if fault.is_transient() && judge_failures.len() + 1 < TRIES =>
            {
                judge_failures.push(failure);
                std::thread::sleep(PAUSE);
            }
            Cause::Submission(fault) if is_in_doubt(fault) => {
                doubtful += 1;
                if doubtful == TRIES {
                    // Whatever has just disturbed the judge can have caused these deaths too.
                    return Err(Halt::Failed(judge_failures.pop().unwrap_or(failure)));
                }
            }
            _ => return Err(Halt::Failed(failure)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::results::Verdict;

    fn verdict(evidence: &Evidence, limit: Option<(Resource, u64)>, failure: Failure) -> Verdict {
        let limits = Vec::from_iter(limit.map(|(resource, value)| Ulimit { resource, value }));
        evidence.assign_blame_under(&limits, failure).verdict()
    }

    #[test]
    fn a_kill_is_the_submissions_unless_it_is_known_to_have_sent_none() {
        for (has_sent_signal, is_command, status, expected) in [
            (Some(false), false, 9, Verdict::JudgeError),
            (Some(true), false, 9, Verdict::Crash),
            (None, false, 9, Verdict::Crash),
            (Some(false), false, 11, Verdict::Crash),
            (Some(false), false, 143 << 8, Verdict::Crash),
            (Some(false), true, 143 << 8, Verdict::JudgeError),
        ] {
            let evidence = Evidence {
                has_sent_signal,
                is_command,
                ..Evidence::default()
            };
            assert_eq!(
                verdict(&evidence, None, Failure::ended(status)),
                expected,
                "{evidence:?} {status}"
            );
        }
    }

    #[test]
    fn a_limit_excuses_only_what_it_can_have_caused() {
        let evidence = Evidence {
            address_space: 2 << 30,
            cpu: Duration::from_secs(2),
            ..Evidence::default()
        };
        let raised = |text: &str| Failure::new(Fault::Raised { text: text.into() });
        let (tight, roomy) = (
            Some((Resource::AddressSpace, 1 << 30)),
            Some((Resource::AddressSpace, 4 << 30)),
        );
        for (limit, failure, expected) in [
            (tight, Failure::ended(11), Verdict::JudgeError),
            (roomy, Failure::ended(11), Verdict::Crash),
            (tight, raised("IndexError"), Verdict::Crash),
            (tight, Failure::new(Fault::MemoryLimit), Verdict::Memory),
            (
                roomy,
                Failure::new(Fault::AllocationRefused),
                Verdict::JudgeError,
            ),
            (
                None,
                Failure::new(Fault::AllocationRefused),
                Verdict::Memory,
            ),
            (
                Some((Resource::Processes, 20)),
                raised("can't start new thread"),
                Verdict::JudgeError,
            ),
            (None, raised("can't start new thread"), Verdict::Crash),
            (
                Some((Resource::CpuTime, 2)),
                Failure::ended(9),
                Verdict::JudgeError,
            ),
            (
                Some((Resource::CpuTime, 60)),
                Failure::ended(9),
                Verdict::Crash,
            ),
        ] {
            assert_eq!(
                verdict(&evidence, limit, failure.clone()),
                expected,
                "{limit:?} {failure:?}"
            );
        }
    }

    #[test]
    fn a_death_stands_only_when_it_repeats_undisturbed() {
        let settle = |outcomes: &[Result<(), Halt>]| {
            let mut outcomes = outcomes.iter().cloned();
            let settled = with_retries(Fault::is_unexplained, || outcomes.next().unwrap());
            assert!(outcomes.next().is_none());
            match settled {
                Err(Halt::Failed(failure)) => failure.verdict(),
                _ => Verdict::Pass,
            }
        };
        let died = || Err(Failure::ended(9).into());
        let killed = || Err(JudgeFault::KilledFromOutside { signal: 9 }.into());
        assert_eq!(settle(&[died(), killed(), Ok(())]), Verdict::Pass);
        assert_eq!(settle(&[died(), died(), died()]), Verdict::Crash);
        assert_eq!(
            settle(&[died(), killed(), died(), died()]),
            Verdict::JudgeError
        );
        assert_eq!(settle(&[killed(), killed(), killed()]), Verdict::JudgeError);
        assert_eq!(settle(&[Err(Fault::TimeLimit.into())]), Verdict::Timeout);
    }
}
