//! The judge's side of a running program: its pipes, its gate and its limits, all on one `poll`.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use rustix::event::PollFlags;

use super::channels::Channels;
use super::control::receive;
use super::launch::Keeper;
use super::meter::Meter;
use super::scratch::Work;
use super::{gate, usage};
use crate::sandbox::running::Termination;
use crate::sandbox::streams::Streams;
use crate::sandbox::{Event, Excess, Layers, Limits, Running, SandboxError, Spec, Wiring};
use crate::support::interrupt;

pub(super) struct SandboxedProcess {
    channels: Channels,
    program: i32,
    wiring: Wiring,
    work: Work,
    scratch_bytes: u64,
    request: Vec<u8>,
    sent_bytes: usize,
    streams: Streams,
    buffer: Box<[u8]>,
    exit: Option<Termination>,
    meter: Meter,
    forks_allowed: usize,
    forks_left: usize,
    /// It is `None` without a gate.
    has_sent_signal: Option<bool>,
}

impl SandboxedProcess {
    pub fn start(spec: Spec, layers: Layers) -> Result<Self, SandboxError> {
        let (keeper, program, descriptors) = Keeper::launch(&spec, layers)?;
        let mut descriptors = descriptors.into_iter();
        let mut next = || {
            descriptors
                .next()
                .ok_or_else(|| io::Error::other("too many files are open"))
        };
        let (requests, replies, output, work) = (next()?, next()?, next()?, next()?);
        for pipe in [&requests, &replies, &output] {
            rustix::io::ioctl_fionbio(pipe, true).map_err(io::Error::from)?;
        }
        let gate = next().ok();
        Ok(Self {
            has_sent_signal: gate.as_ref().map(|_| false),
            channels: Channels {
                keeper,
                requests: Some(requests.into()),
                replies: Some(replies.into()),
                output: Some(output.into()),
                gate,
            },
            program,
            wiring: spec.wiring,
            work: Work(work),
            scratch_bytes: spec.scratch_bytes,
            request: Vec::new(),
            sent_bytes: 0,
            streams: Streams::new(&spec),
            buffer: vec![0; 64 << 10].into(),
            exit: None,
            meter: Meter::new(program, Limits::new(Duration::ZERO, spec.memory_bytes)),
            forks_allowed: 0,
            forks_left: 0,
        })
    }

    fn measure(&mut self) -> Option<Excess> {
        let are_counted = self.channels.gate.is_some() && self.wiring == Wiring::Harness;
        let processes = are_counted.then(|| 1 + self.forks_allowed - self.forks_left);

        let awaits_judge = || {
            let events = self.channels.poll(self.request.len(), Duration::ZERO);
            events.map_or(true, |events| events.iter().any(|it| !it.is_empty()))
        };

        let excess = self.meter.tick(processes, self.wiring, awaits_judge);
        excess.or_else(|| {
            self.work
                .exceeds(self.scratch_bytes)
                .then_some(Excess::Disk)
        })
    }

    fn wait(&mut self) -> io::Result<()> {
        let [requests, replies, output, gate, keeper] = self
            .channels
            .poll(self.request.len(), self.meter.until_tick())?;
        if !requests.is_empty() {
            self.write_some();
        }
        if !output.is_empty() {
            self.read_output();
        }
        if !replies.is_empty() {
            self.read_replies();
        }
        match &self.channels.gate {
            Some(listener) if gate.contains(PollFlags::IN) => {
                match gate::answer(listener, self.forks_left) {
                    Some(gate::Request::Fork) => {
                        self.forks_left = self.forks_left.saturating_sub(1)
                    }
                    Some(gate::Request::Signal) => self.has_sent_signal = Some(true),
                    None => {}
                }
            }
            Some(_) if !gate.is_empty() => self.channels.gate = None,
            _ => {}
        }
        if !keeper.is_empty() {
            self.exit = Some(receive(&self.channels.keeper.socket)?.0);
            // Every writer is dead by now, so this ends.
            while self.read_replies() {}
        }
        Ok(())
    }

    fn write_some(&mut self) {
        let unsent = &self.request[self.sent_bytes..];
        self.sent_bytes += match self
            .channels
            .requests
            .as_mut()
            .map(|pipe| pipe.write(unsent))
        {
            Some(Ok(written)) => written,
            Some(Err(error)) if is_temporary(&error) => 0,
            // A program need not read its input.
            _ => unsent.len(),
        };
        if self.sent_bytes == self.request.len() {
            (self.request, self.sent_bytes) = (Vec::new(), 0);
            if self.wiring == Wiring::Standard {
                self.channels.requests = None;
            }
        }
    }

    fn read_replies(&mut self) -> bool {
        let bytes = read_some(&mut self.channels.replies, &mut self.buffer);
        self.streams.add_replies(bytes);
        !bytes.is_empty()
    }

    fn read_output(&mut self) {
        let bytes = read_some(&mut self.channels.output, &mut self.buffer);
        self.streams.add_output(bytes);
    }
}

impl Running for SandboxedProcess {
    fn begin(&mut self, limits: Limits, forks: usize) {
        self.meter = Meter::new(self.program, limits);
        (self.forks_allowed, self.forks_left) = (forks, forks);
    }

    fn send(&mut self, request: Vec<u8>) {
        (self.request, self.sent_bytes) = (request, 0);
        self.write_some();
    }

    fn next(&mut self) -> Result<Event, SandboxError> {
        loop {
            if interrupt::requested() {
                return Ok(Event::Interrupted);
            }
            if self.wiring != Wiring::Standard
                && let Some(line) = self.streams.take_line()
            {
                return Ok(Event::Line(line));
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

    fn overran(&mut self, cpu: Duration) -> bool {
        if self.meter.could_have_used(cpu) {
            self.measure();
        }
        self.meter.used > cpu
    }

    fn longest_sleep(&self) -> Duration {
        self.meter.longest_sleep()
    }

    fn cpu_time(&self) -> Option<Duration> {
        usage::cpu_time(self.program)
    }

    fn take_output(&mut self) -> String {
        // One read empties a pipe.
        self.read_output();
        self.streams.take_output()
    }

    fn take_replies(&mut self) -> String {
        self.streams.take_replies()
    }

    fn take_peak(&self) -> Option<u64> {
        usage::peak_of(self.program).inspect(|_| usage::reset_peak(self.program))
    }

    fn resident_bytes(&mut self) -> u64 {
        usage::of(self.program).map_or(0, |usage| usage.resident_bytes)
    }

    fn reserved_bytes(&self) -> u64 {
        usage::of(self.program).map_or(0, |usage| usage.reserved_bytes)
    }

    fn has_sent_signal(&self) -> Option<bool> {
        self.has_sent_signal
    }

    fn has_one_thread(&self) -> bool {
        usage::of(self.program).is_some_and(|usage| usage.threads == 1)
    }

    fn has_leftovers(&self) -> bool {
        !self.work.is_empty()
            || self.channels.gate.is_none() && usage::session_of(self.program).len() > 1
    }

    fn scratch_file(&self, name: &str) -> PathBuf {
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
