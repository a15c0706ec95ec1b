//! Calls a program with fresh state each time, and tries again where a failure is in doubt.

use std::sync::Arc;

use super::blame::with_retries;
use super::context::BuildContext;
use super::exec;
use super::failure::{Failure, Halt};
use super::host::Host;
use super::program::{Freshness, Program};
use super::reply::{Process, request};
use super::session::{CallOutcome, Query, Session};
use super::shared::BatchHistory;
use crate::results::{Attempt, Fault, Isolation, Verdict};
use crate::sandbox::Limits;

/// Each worker has its own `Caller`, which keeps a warm process between calls where that is safe.
pub(crate) struct Caller {
    /// It is dropped first, so that its process is gone before the host is.
    pub(super) warm: Option<Session>,
    pub(super) program: Arc<Program>,
    pub(super) host: Arc<Host>,
    /// Unexplained faults that came again in new processes, and so are no longer retried.
    repeated: Vec<Fault>,
    /// Counts the cases that failed in a warm process and were answered in a cold one.
    warm_only_failures: usize,
    pub(super) batches: BatchHistory,
    /// Replaces the limits of every case.
    pub limits: Option<Limits>,
}

/// A `Call` is an attempt, and says whether it was made in a process that other cases share.
pub(crate) struct Call {
    pub attempt: Attempt,
    pub is_warm: bool,
}

impl Caller {
    pub fn new(program: Arc<Program>, context: &BuildContext) -> Self {
        Self {
            program,
            host: Arc::clone(&context.host),
            warm: None,
            repeated: Vec::new(),
            warm_only_failures: 0,
            batches: BatchHistory::default(),
            limits: None,
        }
    }

    /// Says whether calls go to a warm process.
    pub fn is_warm(&self) -> bool {
        self.host.settings.isolation == Isolation::Fast
            && self.program.freshness != Freshness::Exec
            && !self.program.needs_cold()
    }

    /// From now on, every worker gives each of this program's cases a cold process.
    pub fn go_cold(&mut self) {
        self.warm = None;
        self.program.set_needs_cold();
    }

    pub fn call(&mut self, query: Query) -> Result<Call, Halt> {
        let mut warm_has_failed = false;
        if self.is_warm() {
            match self.call_warm(query) {
                Ok(CallOutcome::Answered(attempt)) => {
                    return Ok(Call {
                        attempt,
                        is_warm: true,
                    });
                }
                Ok(CallOutcome::NeedsCold) => self.go_cold(),
                Err(Halt::Interrupted) => return Err(Halt::Interrupted),
                Err(Halt::Failed(failure)) if self.is_trusted_when_warm(&failure) => {
                    return Ok(Call {
                        attempt: failure.into_attempt(),
                        is_warm: true,
                    });
                }
                Err(Halt::Failed(_)) => warm_has_failed = true,
            }
        }
        let attempt = self.call_cold(query)?;
        // One such failure can be a kill from outside. A second shows that the program must run cold.
        self.warm_only_failures += usize::from(warm_has_failed && attempt.time.is_some());
        if self.warm_only_failures > 1 {
            self.go_cold();
        }
        Ok(Call {
            attempt,
            is_warm: false,
        })
    }

    pub(super) fn limits_for(&self, query: Query) -> Limits {
        self.limits
            .unwrap_or_else(|| self.host.settings.limits_for(query.input))
    }

    fn start(&self, query: Query) -> Result<Session, Halt> {
        let first = || request(query.input, &self.program.binding, Process::Cold);
        Session::start(&self.program, &self.host, first)
    }

    fn call_warm(&mut self, query: Query) -> Result<CallOutcome, Halt> {
        let mut session = match self.warm.take() {
            Some(session) => session,
            None => self.start(query)?,
        };
        let outcome = session.call(query, self.limits_for(query), Process::Warm);
        self.warm = session.is_reusable.then_some(session);
        outcome
    }

    fn is_trusted_when_warm(&self, failure: &Failure) -> bool {
        // Earlier cases' garbage counts in a shared runtime, so only a cold one may give this verdict.
        let may_be_garbage =
            failure.verdict() == Verdict::Memory && self.program.freshness == Freshness::Reload;
        !failure.before_call
            && !may_be_garbage
            && failure
                .cause
                .fault()
                .is_some_and(|fault| !self.is_in_doubt(fault))
    }

    fn is_in_doubt(&self, fault: &Fault) -> bool {
        fault.is_unexplained() && !self.repeated.contains(fault)
    }

    /// Runs the case in a process of its own.
    pub fn call_cold(&mut self, query: Query) -> Result<Attempt, Halt> {
        let failure = match with_retries(|fault| self.is_in_doubt(fault), || self.try_cold(query)) {
            Err(Halt::Failed(failure)) => *failure,
            outcome => return outcome,
        };
        let Some(fault) = failure.cause.fault() else {
            return Err(failure.into());
        };
        if self.is_in_doubt(fault) {
            self.repeated.push(fault.clone());
        }
        // Top-level code that has worked before fails only this case.
        if failure.before_call && !self.program.has_loaded() {
            Err(failure.into())
        } else {
            Ok(failure.into_attempt())
        }
    }

    fn try_cold(&self, query: Query) -> Result<Attempt, Halt> {
        if self.program.freshness == Freshness::Exec {
            return exec::call(&self.program, &self.host, query.input);
        }
        match self
            .start(query)?
            .call(query, self.limits_for(query), Process::Cold)?
        {
            CallOutcome::Answered(attempt) => Ok(attempt),
            CallOutcome::NeedsCold => Err(Fault::StrayReply.into()),
        }
    }
}
