//! A `Session` talks to one harness process. docs/architecture.md has the protocol.
//!
//! No submitted code runs before the reply `started`, so an earlier failure is the judge's. A harness in
//! trouble later can only ask for a cold process, so no forged reply can blame the judge.

use std::sync::Arc;
use std::time::Duration;

use super::blame::Evidence;
use super::failure::{Failure, Halt};
use super::host::Host;
use super::program::{Freshness, Program};
use super::reply::{CANCEL, LOAD, Process, Reply, lengths, request};
use crate::results::{Attempt, Detail, Ending, Fault, Input, JudgeFault, Value, Verdict};
use crate::sandbox::{Event, Limits, Running, Spec, is_portable};
use crate::support::signal;

/// A shared runtime is replaced once it has grown by this much, so that a case's memory stays its own.
const MAX_GROWTH: u64 = 32 << 20;
/// A runtime that lacks a thread can wait for it for ever, so the wait is short.
const START_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    waiting: Duration::from_secs(10),
    memory_bytes: 1 << 30,
};

#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub input: &'a dyn Input,
    /// Only its lengths ever reach a program, and only one that has returned a bare array.
    pub expected: Option<&'a Value>,
}

pub(super) enum CallOutcome {
    /// The call returned, though perhaps with something that is no answer.
    Answered(Attempt),
    NeedsCold,
}

pub(super) struct Session {
    pub running: Box<dyn Running>,
    pub program: Arc<Program>,
    limits: Limits,
    evidence: Evidence,
    /// Why numpy could not be imported, for a source that names it.
    numpy_fault: String,
    /// The top-level code printed this.
    early_output: String,
    chosen_class: Option<String>,
    cells_left_out: Vec<usize>,
    bytes_at_start: u64,
    pub is_reusable: bool,
}

type OutcomeAndPeak = (Result<Returned, Failure>, Option<u64>);
/// A failure takes the place of a reply when the process ends, breaks a limit or writes nonsense.
type ReplyOrFailure = Result<Reply, Failure>;
/// What came back from a call, and how long it took.
type Returned = (Result<Value, Fault>, Duration);

impl Session {
    /// Starts a harness. On a portable system it gets its one request now, which `first` makes.
    pub fn start(
        program: &Arc<Program>,
        host: &Host,
        first: impl FnOnce() -> Vec<u8>,
    ) -> Result<Self, Halt> {
        let limits = host.settings.limits;
        let mut spec = program.spec.clone();
        if is_portable() {
            if program.freshness == Freshness::Fork {
                spec.all_requests.extend(LOAD);
            }
            spec.all_requests.extend(first());
        }
        let mut running = host.sandbox.start(spec)?;
        let mut start_limits = START_LIMITS;
        start_limits.memory_bytes = start_limits.memory_bytes.max(limits.memory_bytes);
        running.begin(start_limits, 0);
        let mut session = Self {
            running,
            program: Arc::clone(program),
            limits,
            evidence: Evidence::default(),
            numpy_fault: String::new(),
            early_output: String::new(),
            chosen_class: None,
            cells_left_out: Vec::new(),
            bytes_at_start: 0,
            is_reusable: true,
        };
        session.wait_for_start()?;
        if program.freshness == Freshness::Fork {
            session.load()?;
        }
        Ok(session)
    }

    fn wait_for_start(&mut self) -> Result<(), Halt> {
        let segmentation_fault = Fault::Signalled {
            signal: signal::SEGMENTATION,
        }
        .into();
        match self.next_reply()? {
            Ok(Reply::Started { numpy_fault }) => self.numpy_fault = numpy_fault,
            // The loader could not map the program's own arrays.
            Err(failure)
                if self.program.is_forking_binary() && failure.cause == segmentation_fault =>
            {
                return Err(self.fail_before_call(Err(Failure::new(Fault::LargeGlobals))));
            }
            received => {
                let failure = self
                    .failure_from(received)
                    .with_output(self.running.take_output());
                return Err(failure
                    .blaming_the_judge(|why| JudgeFault::RuntimeDidNotStart { why })
                    .into());
            }
        }
        let memory = self.limits.memory_bytes;
        self.evidence.address_space =
            self.running.reserved_bytes() + memory + Spec::wanted_stack_bytes(memory);
        // A native program has no runtime to measure, and its initialisers are already running.
        if !self.program.is_forking_binary() {
            self.bytes_at_start = self.running.take_peak().unwrap_or(0);
        }
        if self.bytes_at_start > memory {
            return Err(JudgeFault::RuntimeTooLarge {
                megabytes: self.bytes_at_start.div_ceil(1 << 20),
            }
            .into());
        }
        Ok(())
    }

    fn load(&mut self) -> Result<(), Halt> {
        self.running.begin(self.limits, 0);
        self.send_request(LOAD.to_vec());
        let mut received = self.next_reply()?;
        if let Ok(Reply::LeftOut(cells)) = received {
            self.cells_left_out = cells;
            received = self.next_reply()?;
        }
        match received {
            Ok(Reply::Loaded { .. })
                if self.running.take_peak() > Some(self.limits.memory_bytes) =>
            {
                return Err(self.fail_before_call(Err(Failure::new(Fault::MemoryLimit))));
            }
            // The call has begun already, and its printing cannot be told apart.
            Ok(Reply::Loaded { .. }) if is_portable() => {}
            Ok(Reply::Loaded { .. }) => self.early_output = self.running.take_output(),
            received => return Err(self.fail_before_call(received)),
        }
        self.program.set_has_loaded();
        // A fork has none of its parent's threads, and shares its files with every other fork.
        self.is_reusable = self.running.has_one_thread() && !self.running.has_leftovers();
        Ok(())
    }

    /// On a portable system, the harness has had its requests since it started.
    pub fn send_request(&mut self, request: Vec<u8>) {
        if !is_portable() {
            self.running.send(request);
        }
    }

    pub fn next_reply(&mut self) -> Result<ReplyOrFailure, Halt> {
        let mut event = self.running.next()?;
        if matches!(&event, Event::Line(line) if line.ends_with(CANCEL)) {
            event = self.running.next()?;
        }
        let failure = match event {
            Event::Interrupted => return Err(Halt::Interrupted),
            Event::Line(line) => match Reply::parse(&line, &self.program.binding) {
                Some(reply) => return Ok(Ok(reply)),
                None => Failure::new(Fault::StrayReply),
            },
            Event::Ended(exit) if exit.peak_bytes > Some(self.limits.memory_bytes) => {
                Failure::new(Fault::MemoryLimit)
            }
            Event::Ended(exit) => {
                self.evidence.cpu = exit.cpu;
                Failure::ended(exit.status)
            }
            Event::Exceeded(excess) => excess.into(),
        };
        self.is_reusable = false;
        Ok(Err(failure))
    }

    fn failure_from(&self, received: ReplyOrFailure) -> Failure {
        match received {
            Ok(Reply::NoNumpy(_)) if !self.numpy_fault.is_empty() => {
                Failure::new(JudgeFault::NoNumpy {
                    text: self.numpy_fault.clone(),
                })
            }
            Ok(Reply::NoSolution) => {
                Failure::new((self.program.no_solution)(&self.program.binding.called))
            }
            Ok(Reply::NoNumpy(failure) | Reply::Error(failure)) | Err(failure) => failure,
            Ok(_) => Failure::new(Fault::StrayReply),
        }
    }

    fn fail_before_call(&mut self, received: ReplyOrFailure) -> Halt {
        self.is_reusable = false;
        let failure = Failure {
            before_call: true,
            ..self.failure_from(received)
        };
        self.fail(failure)
    }

    /// Adds what was printed, and decides whose failure it is.
    fn fail(&mut self, mut failure: Failure) -> Halt {
        failure.cells_left_out.clone_from(&self.cells_left_out);
        let output = self.early_output.clone() + &self.running.take_output();
        self.evidence.has_sent_signal = self.running.has_sent_signal();
        self.evidence
            .assign_blame(self.program.explain_death(failure.with_output(output)))
            .into()
    }

    /// Calls `solution` once. A cold call runs in the process itself, which is then spent.
    pub fn call(
        &mut self,
        query: Query,
        limits: Limits,
        wanted: Process,
    ) -> Result<CallOutcome, Halt> {
        self.is_reusable &= wanted == Process::Warm;
        let process = if self.is_reusable {
            Process::Warm
        } else {
            Process::Cold
        };
        // Loading is never held to an efficiency case's tighter limit.
        let reloads = self.program.freshness == Freshness::Reload;
        // The call can begin before `loaded` is read, so its CPU time is counted from here.
        let cpu_before = reloads.then(|| self.running.cpu_time()).flatten();
        self.running.begin(
            if reloads {
                self.limits
            } else {
                limits.with_overtime()
            },
            self.forks().into(),
        );
        self.send_request(request(query.input, &self.program.binding, process));
        if reloads {
            match self.next_reply()? {
                Ok(Reply::Cold) => return Ok(CallOutcome::NeedsCold),
                Ok(Reply::Loaded { chosen_class }) => self.chosen_class = chosen_class,
                received => return Err(self.fail_before_call(received)),
            }
            self.program.set_has_loaded();
            self.running.begin(limits.with_overtime(), 0);
        }
        let Some((mut outcome, peak)) = self.await_call(query.expected, cpu_before)? else {
            return Ok(CallOutcome::NeedsCold);
        };
        if peak > Some(self.limits.memory_bytes) {
            outcome = Err(Failure::new(Fault::MemoryLimit));
        } else if self.running.overran(limits.cpu) {
            outcome = Err(Failure::timeout(outcome.ok().map(|(_, time)| time)));
        }
        self.is_reusable = self.is_reusable && self.is_clean(peak);
        let returned = outcome.map_err(|failure| self.fail(failure))?;
        let mut output = self.running.take_output();
        if !output.is_empty() {
            output.insert_str(0, &self.early_output);
        }
        let loaded = Detail {
            chosen_class: self.chosen_class.clone(),
            cells_left_out: self.cells_left_out.clone(),
            ..Detail::default()
        };
        Ok(CallOutcome::Answered(attempt(
            returned, peak, output, loaded,
        )))
    }

    /// Says whether a request with this peak has left nothing that a later one could notice.
    pub fn is_clean(&self, peak: Option<u64>) -> bool {
        let has_grown = self.program.freshness == Freshness::Reload
            && peak > Some(self.bytes_at_start + MAX_GROWTH);
        !has_grown && !self.running.has_leftovers()
    }

    fn forks(&self) -> bool {
        self.is_reusable && self.program.freshness == Freshness::Fork
    }

    /// Waits for the call's outcome and peak memory. `None` means that it needs a cold process.
    fn await_call(
        &mut self,
        expected: Option<&Value>,
        cpu_before: Option<Duration>,
    ) -> Result<Option<OutcomeAndPeak>, Halt> {
        let (forks, mut reported) = (self.forks(), None);
        let mut unasked = if self.program.returns_bare_array {
            expected
        } else {
            None
        };
        loop {
            match self.next_reply()? {
                Ok(Reply::Cold) => return Ok(None),
                Ok(Reply::WantsLengths) if unasked.is_some() => {
                    if let Some(expected) = unasked.take() {
                        self.running
                            .send(lengths(expected, self.program.binding.called.returns));
                    }
                }
                Ok(Reply::Returned { value, mut time }) if reported.is_none() => {
                    if let Some(before) = cpu_before
                        && let Some(now) = self.running.cpu_time()
                    {
                        time = time.within(now.saturating_sub(before));
                    }
                    reported = Some(Ok((value, time.shown(self.running.longest_sleep()))))
                }
                received @ Ok(Reply::Error(_) | Reply::NoNumpy(_)) if reported.is_none() => {
                    // Only loading can fail to compile.
                    let mut failure = self.failure_from(received);
                    if failure.verdict() == Verdict::CompileError {
                        failure = Failure::new(Fault::StrayReply);
                    }
                    reported = Some(Err(failure));
                }
                Ok(Reply::Done { child, spent }) => {
                    self.is_reusable &= !spent;
                    let peak = match child {
                        Some((_, peak)) if forks => Some(peak),
                        _ => self.running.take_peak(),
                    };
                    let status = child.map_or(0, |(status, _)| status);
                    let outcome = reported.unwrap_or(Err(Failure::ended(status)));
                    return Ok(Some((outcome, peak)));
                }
                received => {
                    self.is_reusable = false;
                    let failure = received
                        .err()
                        .unwrap_or_else(|| Failure::new(Fault::StrayReply));
                    // The harness describes a crash better than a wait status does, but it cannot
                    // overrule a limit that the judge saw broken.
                    let reported_crash = reported.filter(|reported| {
                        reported.is_err() && failure.verdict() == Verdict::Crash
                    });
                    return Ok(Some((reported_crash.unwrap_or(Err(failure)), None)));
                }
            }
        }
    }
}

/// Makes the attempt for a call that returned. `loaded` holds what loading the submission showed.
pub(super) fn attempt(
    (value, time): Returned,
    memory: Option<u64>,
    output: String,
    loaded: Detail,
) -> Attempt {
    let (ending, cause) = match value {
        Ok(answer) => (Ending::Answered(answer), None),
        Err(fault) => (Ending::Failed(Verdict::Wrong), Some(fault.into())),
    };
    let output = Some(output).filter(|output| !output.is_empty());
    Attempt {
        ending,
        time: Some(time),
        memory,
        detail: Detail {
            cause,
            output,
            ..loaded
        }
        .shared(),
    }
}
