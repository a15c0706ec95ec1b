//! The conversation with one harness process. docs/architecture.md has the protocol.
//!
//! Until `started`, no submitted code has run, so a failure is the judge's. After it, nothing that
//! the process says can shift the blame to the judge.

use std::time::Duration;

use super::failure::{Failure, Halt};
use super::program::{Freshness, Program};
use super::reply::{LOAD, Reply, request};
use super::workshop::Workshop;
use crate::outcome::{Attempt, Detail, Ending, Verdict};
use crate::puzzle::Puzzle;
use crate::sandbox::{Event, Limits, Running, is_portable};

/// A shared runtime is replaced once it has grown by this much, so that a case's memory stays its own.
const MOST_GROWTH: u64 = 32 << 20;

pub(super) enum Called {
    Finished(Attempt),
    NeedsCold,
}

pub(super) struct Session<'a> {
    running: Box<dyn Running>,
    program: &'a Program,
    limits: Limits,
    /// Why numpy could not be imported, for a source that names it.
    numpy_fault: String,
    /// What the top-level code printed.
    early_output: String,
    bytes_at_start: u64,
    pub calls: usize,
    pub is_reusable: bool,
}

/// What a harness said last about a call.
type Outcome = Result<(Result<bool, String>, Duration), Failure>;

impl<'a> Session<'a> {
    /// `first` is the puzzle that it will be asked first.
    pub fn start(program: &'a Program, workshop: &Workshop, first: &Puzzle) -> Result<Self, Halt> {
        let limits = workshop.settings.limits;
        let mut spec = program.spec.clone();
        if is_portable() {
            spec.all_requests.extend(if program.freshness == Freshness::Fork { LOAD } else { &[] });
            spec.all_requests.extend(request(first, true));
        }
        let mut running = workshop.sandbox.start(spec)?;
        running.begin(Limits { cpu: Duration::from_secs(60), memory_bytes: limits.memory_bytes.max(1 << 30) }, 0);
        let mut session = Self {
            running,
            program,
            limits,
            numpy_fault: String::new(),
            early_output: String::new(),
            bytes_at_start: 0,
            calls: 0,
            is_reusable: true,
        };
        match session.hear()? {
            Ok(Reply::Started { numpy_fault }) => session.numpy_fault = numpy_fault,
            // The loader could not map the program's own arrays.
            Err(failure)
                if program.is_forking_binary()
                    && failure.detail.signal.as_ref().is_some_and(|signal| signal.contains("segmentation")) =>
            {
                return Err(Failure::new(Verdict::Memory, "its global variables are too large").into());
            }
            heard => return Err(session.fail_everywhere(heard).blaming_the_judge("the runtime did not start")),
        }
        // A native program has no runtime to measure, and its initialisers are already running.
        session.bytes_at_start = if program.is_forking_binary() { 0 } else { session.running.take_peak().unwrap_or(0) };
        if session.bytes_at_start > limits.memory_bytes {
            let needed = session.bytes_at_start.div_ceil(1 << 20);
            return Err(Halt::judge_error(&format!("the runtime alone takes {needed} MB; raise --memory-limit")));
        }
        if program.freshness == Freshness::Fork {
            session.load()?;
        }
        Ok(session)
    }

    fn load(&mut self) -> Result<(), Halt> {
        self.running.begin(self.limits, 0);
        self.running.send(LOAD.to_vec());
        match self.hear()? {
            Ok(Reply::Loaded) if self.running.take_peak() > Some(self.limits.memory_bytes) => {
                return Err(self.fail_everywhere(Err(Failure::new(Verdict::Memory, ""))));
            }
            // The call has begun already, and its printing cannot be told apart.
            Ok(Reply::Loaded) if is_portable() => {}
            Ok(Reply::Loaded) => self.early_output = self.running.take_output(),
            heard => return Err(self.fail_everywhere(heard)),
        }
        // A fork has none of its parent's threads, and shares its files with every other fork.
        self.is_reusable = self.running.has_one_thread() && !self.running.has_leftovers();
        Ok(())
    }

    /// The next reply, or the failure that came in its place.
    fn hear(&mut self) -> Result<Result<Reply, Failure>, Halt> {
        let failure = match self.running.next()? {
            Event::Interrupted => return Err(Halt::Interrupted),
            Event::Line(line) => match Reply::parse(&line) {
                Some(reply) => return Ok(Ok(reply)),
                None => stray_reply(),
            },
            Event::Ended(exit) if exit.peak_bytes > Some(self.limits.memory_bytes) => Failure::new(Verdict::Memory, ""),
            Event::Ended(exit) => Failure::ended(exit.status),
            Event::Exceeded(excess) => excess.into(),
        };
        self.is_reusable = false;
        Ok(Err(failure))
    }

    fn failure_from(&self, heard: Result<Reply, Failure>) -> Failure {
        match heard {
            Ok(Reply::NoNumpy(_)) if !self.numpy_fault.is_empty() => {
                let hint = "install it for this interpreter (python3 -m pip install numpy), or name another with --toolchain python=PATH";
                Failure::new(
                    Verdict::JudgeError,
                    &format!("numpy is not usable ({}); {hint}", self.numpy_fault.replace('\n', " ")),
                )
            }
            Ok(Reply::NoNumpy(failure) | Reply::Error(failure)) | Err(failure) => failure,
            Ok(_) => stray_reply(),
        }
    }

    /// For a failure outside `solution`, which every case would meet.
    fn fail_everywhere(&mut self, heard: Result<Reply, Failure>) -> Halt {
        let output = self.running.take_output();
        self.failure_from(heard).with_output(output).into()
    }

    /// A `cold` call runs in the process itself, which is then spent.
    pub fn call(&mut self, puzzle: &Puzzle, cold: bool) -> Result<Called, Halt> {
        self.is_reusable &= !cold;
        let forks = self.is_reusable && self.program.freshness == Freshness::Fork;
        self.calls += 1;
        self.running.begin(self.limits, forks.into());
        self.running.send(request(puzzle, !self.is_reusable));
        if self.program.freshness == Freshness::Reload {
            match self.hear()? {
                Ok(Reply::Cold) => return Ok(Called::NeedsCold),
                Ok(Reply::Loaded) => self.running.begin(self.limits, 0),
                heard => return Err(self.fail_everywhere(heard)),
            }
        }
        let mut outcome: Option<Outcome> = None;
        let (mut outcome, peak) = loop {
            match (self.hear()?, outcome) {
                (Ok(Reply::Cold), _) if !cold => return Ok(Called::NeedsCold),
                (Ok(Reply::Returned { value, time }), None) => outcome = Some(Ok((value, time))),
                (heard @ Ok(Reply::Error(_) | Reply::NoNumpy(_)), None) => {
                    outcome = Some(Err(self.failure_from(heard)))
                }
                (Ok(Reply::Done { child, spent }), said) => {
                    self.is_reusable &= !spent;
                    let peak = child.filter(|_| forks).map(|(_, peak)| peak).or_else(|| self.running.take_peak());
                    break (said.unwrap_or_else(|| Err(Failure::ended(child.map_or(0, |(status, _)| status)))), peak);
                }
                (heard, said) => {
                    self.is_reusable = false;
                    let failure = self.failure_from(heard);
                    // Its own account of a crash is the better one, but no word of its can lift a limit.
                    let own_account = said.filter(|said| said.is_err() && failure.verdict == Verdict::Crash);
                    break (own_account.unwrap_or(Err(failure)), None);
                }
            }
        };
        if peak > Some(self.limits.memory_bytes) {
            outcome = Err(Failure::new(Verdict::Memory, ""));
        } else if self.running.overran() {
            outcome = Err(Failure::new(Verdict::Timeout, ""));
        }
        let has_grown = self.program.freshness == Freshness::Reload && peak > Some(self.bytes_at_start + MOST_GROWTH);
        self.is_reusable = self.is_reusable && !has_grown && !self.running.has_leftovers();
        let output = self.running.take_output();
        let output =
            if output.is_empty() && outcome.is_ok() { output } else { [self.early_output.as_str(), &output].concat() };
        Ok(Called::Finished(attempt(outcome, peak, output)))
    }
}

fn stray_reply() -> Failure {
    Failure::new(Verdict::Crash, "it wrote to the judge's own channel")
}

pub(super) fn attempt(outcome: Outcome, memory: Option<u64>, output: String) -> Attempt {
    match outcome {
        Ok((value, time)) => {
            let message = value.as_ref().err().map(|other| format!("it returned {other}, not true or false"));
            let detail =
                Detail { message, output: Some(output).filter(|output| !output.is_empty()), ..Detail::default() };
            Attempt {
                ending: value.map_or(Ending::Failed(Verdict::Wrong), Ending::Answered),
                time: Some(time),
                memory,
                detail: detail.shared(),
            }
        }
        Err(failure) => {
            let failure = failure.with_output(output);
            // Only loading can fail to compile.
            let verdict = if failure.verdict == Verdict::CompileError { Verdict::Crash } else { failure.verdict };
            Attempt::failed(verdict, failure.detail.shared())
        }
    }
}
