//! The judge's side of a running program: its pipes, its gate and its limits, all on one `poll`.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::path::PathBuf;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::control::receive;
use super::launch::Keeper;
use super::meter::{Excess, Limits, Meter};
use super::scratch::Work;
use super::spec::{Exit, Layers, Spec, Wiring};
use super::{SandboxError, gate, usage};
use crate::interrupt;

/// The start of what is printed is kept, and the rest dropped.
const KEPT_OUTPUT: usize = 8 << 10;
/// Of replies it is the end that is kept.
const KEPT_REPLIES: usize = 64 << 10;

#[derive(Debug)]
pub(crate) enum Event {
    /// A harness's reply, without its line end.
    Line(String),
    Ended(Exit),
    Exceeded(Excess),
    Interrupted,
}

/// Dropping this kills the program and everything that it started.
pub(crate) struct Running {
    keeper: Keeper,
    program: i32,
    wiring: Wiring,
    /// Each is `None` once it is closed.
    requests: Option<File>,
    replies: Option<File>,
    output: Option<File>,
    gate: Option<OwnedFd>,
    work: Work,
    scratch_bytes: u64,
    unsent: Vec<u8>,
    received: Vec<u8>,
    printed: Vec<u8>,
    buffer: Box<[u8]>,
    exit: Option<Exit>,
    meter: Meter,
    forks_allowed: usize,
    forks_left: usize,
}

impl From<io::Error> for SandboxError {
    fn from(error: io::Error) -> Self {
        Self(crate::text::io_cause(&error))
    }
}

impl Running {
    pub(super) fn start(spec: Spec, layers: Layers) -> Result<Self, SandboxError> {
        let (keeper, program, descriptors) = Keeper::launch(&spec, layers)?;
        let mut descriptors = descriptors.into_iter();
        let mut next = || descriptors.next().ok_or_else(|| io::Error::other("too many files are open"));
        let (requests, replies, output, work) = (next()?, next()?, next()?, next()?);
        for pipe in [&requests, &replies, &output] {
            rustix::io::ioctl_fionbio(pipe, true).map_err(io::Error::from)?;
        }
        Ok(Self {
            keeper,
            program,
            wiring: spec.wiring,
            requests: Some(requests.into()),
            replies: Some(replies.into()),
            output: Some(output.into()),
            gate: next().ok(),
            work: Work(work),
            scratch_bytes: spec.scratch_bytes,
            unsent: Vec::new(),
            received: Vec::new(),
            printed: Vec::new(),
            buffer: vec![0; 64 << 10].into(),
            exit: None,
            meter: Meter::new(program, Limits { cpu: Duration::ZERO, memory_bytes: spec.memory_bytes }),
            forks_allowed: 0,
            forks_left: 0,
        })
    }

    /// Starts a new stretch, with its own limits and number of forks.
    pub fn begin(&mut self, limits: Limits, forks: usize) {
        self.meter = Meter::new(self.program, limits);
        (self.forks_allowed, self.forks_left) = (forks, forks);
    }

    /// Standard input is closed after this; a harness's requests stay open.
    pub fn send(&mut self, request: Vec<u8>) {
        self.unsent = request;
        self.write_some();
    }

    /// Waits for the next thing to happen.
    pub fn next(&mut self) -> Result<Event, SandboxError> {
        loop {
            if interrupt::requested() {
                return Ok(Event::Interrupted);
            }
            if let Some(end) = memchr::memchr(b'\n', &self.received).filter(|_| self.wiring == Wiring::Harness) {
                let line: Vec<u8> = self.received.drain(..=end).collect();
                return Ok(Event::Line(String::from_utf8_lossy(&line[..end]).into_owned()));
            }
            if let Some(exit) = self.exit {
                return Ok(Event::Ended(exit));
            }
            if self.meter.until_tick().is_zero()
                && let Some(excess) = self.measure()
            {
                return Ok(Event::Exceeded(excess));
            }
            self.wait()?;
        }
    }

    fn measure(&mut self) -> Option<Excess> {
        let processes = self.gate.as_ref().map(|_| 1 + self.forks_allowed - self.forks_left);
        let disk = || self.work.exceeds(self.scratch_bytes).then_some(Excess::Disk);
        self.meter.tick(processes, self.wiring == Wiring::Harness).or_else(disk)
    }

    /// Whether the stretch that has just finished went over its CPU time after the last tick.
    pub fn overran(&mut self) -> bool {
        self.meter.is_close() && self.measure() == Some(Excess::Cpu)
    }

    fn wait(&mut self) -> io::Result<()> {
        let sources = [
            self.requests.as_ref().filter(|_| !self.unsent.is_empty()).map(|pipe| (pipe.as_fd(), PollFlags::OUT)),
            self.replies.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            self.output.as_ref().map(|pipe| (pipe.as_fd(), PollFlags::IN)),
            self.gate.as_ref().map(|gate| (gate.as_fd(), PollFlags::IN)),
            Some((self.keeper.socket.as_fd(), PollFlags::IN)),
        ];
        let mut watched: Vec<PollFd> =
            sources.iter().flatten().map(|&(source, flags)| PollFd::from_borrowed_fd(source, flags)).collect();
        let timeout = Timespec { tv_sec: 0, tv_nsec: self.meter.until_tick().subsec_nanos().into() };
        match poll(&mut watched, Some(&timeout)) {
            Err(rustix::io::Errno::INTR) => return Ok(()),
            outcome => outcome?,
        };
        let mut events = watched.iter().map(PollFd::revents);
        let [requests, replies, output, gate, keeper] =
            sources.map(|source| source.and_then(|_| events.next()).unwrap_or(PollFlags::empty()));
        if !requests.is_empty() {
            self.write_some();
        }
        if !output.is_empty() {
            self.read_output();
        }
        if !replies.is_empty() {
            self.read_replies();
        }
        match &self.gate {
            Some(listener) if gate.contains(PollFlags::IN) => {
                let arrived = gate::answer(listener, self.forks_left > 0);
                self.forks_left = self.forks_left.saturating_sub(arrived.into());
            }
            _ if !gate.is_empty() => self.gate = None,
            _ => {}
        }
        if !keeper.is_empty() {
            self.exit = Some(receive(&self.keeper.socket)?.0);
            // Every writer is dead by now, so this ends.
            while self.read_replies() {}
        }
        Ok(())
    }

    fn write_some(&mut self) {
        match self.requests.as_mut().map(|pipe| pipe.write(&self.unsent)) {
            Some(Ok(written)) => drop(self.unsent.drain(..written)),
            Some(Err(error)) if is_temporary(&error) => {}
            // A program need not read its input.
            _ => self.unsent.clear(),
        }
        if self.unsent.is_empty() && self.wiring == Wiring::Standard {
            self.requests = None;
        }
    }

    fn read_replies(&mut self) -> bool {
        let bytes = read_some(&mut self.replies, &mut self.buffer);
        self.received.extend(bytes);
        self.received.drain(..self.received.len().saturating_sub(KEPT_REPLIES));
        !bytes.is_empty()
    }

    fn read_output(&mut self) {
        let bytes = read_some(&mut self.output, &mut self.buffer);
        self.printed.extend(&bytes[..bytes.len().min(KEPT_OUTPUT - self.printed.len())]);
    }

    /// The start of what was printed since the last call.
    pub fn take_output(&mut self) -> String {
        // One read empties a pipe.
        self.read_output();
        String::from_utf8_lossy(&std::mem::take(&mut self.printed)).into_owned()
    }

    /// The end of standard output.
    pub fn take_replies(&mut self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut self.received)).into_owned()
    }

    /// The first process's peak resident bytes. The next call counts from what is resident now.
    pub fn take_peak(&self) -> Option<u64> {
        usage::peak_of(self.program).inspect(|_| usage::reset_peak(self.program))
    }

    pub fn threads(&self) -> u64 {
        usage::of(self.program).map_or(0, |usage| usage.threads)
    }

    /// Whether a file or a process is left that a later request could notice.
    pub fn has_leftovers(&self) -> bool {
        !self.work.is_empty() || self.gate.is_none() && usage::session_of(self.program).len() > 1
    }

    /// Where the judge can read a file that the program wrote.
    pub fn scratch_file(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }
}

fn is_temporary(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

/// Closes the pipe at its end.
fn read_some<'a>(pipe: &mut Option<File>, buffer: &'a mut [u8]) -> &'a [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
        Some(Ok(length)) if length > 0 => return &buffer[..length],
        Some(Err(error)) if is_temporary(&error) => {}
        _ => *pipe = None,
    }
    &[]
}
