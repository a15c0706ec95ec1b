//! One plain process: its folders, its streams, and waiting for it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::meter::Meter;
use super::process::{self, Family};
use super::usage::Usage;
use crate::sandbox::home::furnish;
use crate::sandbox::running::Termination;
use crate::sandbox::step::{step, why_it_did_not_start};
use crate::sandbox::streams::Streams;
use crate::sandbox::{Event, Limits, Running, SandboxError, Spec, Wiring};
use crate::support::interrupt;
use crate::support::sync::locked;

const POLL: Duration = Duration::from_millis(1);
/// The path starts at the working folder, since not every runtime can spell a user's name.
const REQUESTS: &str = "../in/requests";
const REPLIES: &str = "../replies";

pub(super) struct Plain {
    child: Child,
    /// There is none for a child that had ended before it could be given one.
    family: Option<Family>,
    wiring: Wiring,
    streams: Arc<Mutex<Streams>>,
    readers: Vec<JoinHandle<()>>,
    /// Only a harness replies through a file.
    replies: File,
    meter: Meter,
    started: Instant,
    exit: Option<Termination>,
    /// Why the request could not be sent.
    failure: Option<io::Error>,
    /// The field is last, so that it is dropped after the files in it are closed.
    home: TempDir,
}

/// Returns the working folder.
fn prepare(home: &Path, spec: &Spec) -> io::Result<PathBuf> {
    // A link where possible: a program that was just written may be "busy" for a moment. Windows
    // would not delete a link to a file that another case has open.
    furnish(home, &spec.inputs, |source, target| {
        if cfg!(unix) && fs::hard_link(source, target).is_ok() {
            return Ok(());
        }
        fs::copy(source, target).map(drop)
    })?;
    let work = home.join("work");
    fs::write(work.join(REQUESTS), &spec.all_requests)?;
    fs::write(work.join(REPLIES), "")?;
    Ok(work)
}

fn spawn(command: &mut Command) -> io::Result<Child> {
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                thread::sleep(10 * POLL)
            }
            outcome => return outcome,
        }
    }
    command.spawn()
}

fn read_all(
    mut pipe: impl Read + Send + 'static,
    streams: &Arc<Mutex<Streams>>,
    add: fn(&mut Streams, &[u8]),
) -> io::Result<JoinHandle<()>> {
    let streams = Arc::clone(streams);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            add(&mut locked(&streams), &buffer[..length]);
        }
    })
}

impl Plain {
    pub fn start(spec: &Spec) -> io::Result<Self> {
        let home = tempfile::Builder::new().prefix("lockjudge-").tempdir()?;
        let work = prepare(home.path(), spec)?;
        let (program, arguments) = spec
            .command
            .split_first()
            .ok_or_else(|| io::Error::other("there is no program"))?;
        let (output, output_end) = io::pipe()?;
        let streams = Arc::new(Mutex::new(Streams::new(spec)));
        let mut readers = vec![read_all(output, &streams, Streams::add_output)?];
        let replies = File::open(work.join(REPLIES))?;

        let mut command = Command::new(work.join(program));
        // Windows cannot start much without these.
        let needed = [
            "PATH",
            "SystemRoot",
            "SystemDrive",
            "ProgramData",
            "ComSpec",
            "PATHEXT",
            "SDKROOT",
        ];
        command
            .args(arguments)
            .current_dir(spec.folder.as_ref().unwrap_or(&work))
            .env_clear()
            .envs(
                needed
                    .into_iter()
                    .filter_map(|name| Some((name, std::env::var_os(name)?))),
            )
            .envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, &work)))
            .envs(spec.environment.iter().cloned())
            .stderr(output_end.try_clone()?);
        if spec.wiring == Wiring::Harness {
            command
                .env("LOCKJUDGE_REQUESTS", REQUESTS)
                .env("LOCKJUDGE_REPLIES", REPLIES);
            command.stdin(Stdio::null()).stdout(output_end);
        } else {
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
        }
        process::set_apart(&mut command, spec);
        let spawned =
            spawn(&mut command).map_err(|error| why_it_did_not_start(&work.join(program), error));
        let mut child = step(format!("cannot start {program}"), spawned)?;
        let family = Family::of(&child).ok();
        readers.extend(
            child
                .stdout
                .take()
                .map(|pipe| read_all(pipe, &streams, Streams::add_replies))
                .transpose()?,
        );
        let (meter, started) = (Meter::new(Usage::of(&child)), Instant::now());
        Ok(Self {
            child,
            family,
            wiring: spec.wiring,
            streams,
            readers,
            replies,
            meter,
            started,
            exit: None,
            failure: None,
            home,
        })
    }

    fn look_for_end(&mut self) -> io::Result<()> {
        if self.exit.is_none()
            && let Some(status) = self.child.try_wait()?
        {
            let (status, elapsed) = (process::wait_status(status), self.started.elapsed());
            self.exit = Some(Termination {
                status,
                elapsed,
                cpu: self.meter.cpu,
                peak_bytes: None,
            });
            self.kill();
            self.wait_for_readers(Duration::from_secs(5));
        }
        Ok(())
    }

    fn kill(&mut self) {
        self.family.iter().for_each(Family::kill);
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }

    /// The wait is bounded, since a process that was left behind may hold a pipe open.
    fn wait_for_readers(&self, patience: Duration) {
        let start = Instant::now();
        while !self.readers.iter().all(JoinHandle::is_finished) && start.elapsed() < patience {
            thread::sleep(POLL);
        }
    }
}

impl Running for Plain {
    fn begin(&mut self, limits: Limits, _forks: usize) {
        self.meter.begin(limits);
    }

    fn send(&mut self, request: Vec<u8>) {
        match self.wiring {
            Wiring::Harness => {
                let path = self.scratch_file(REQUESTS);
                let file = File::options().append(true).open(path);
                self.failure = file.and_then(|mut file| file.write_all(&request)).err();
            }
            // A server is always reading, so this cannot block for long.
            Wiring::Server => {
                _ = self
                    .child
                    .stdin
                    .as_mut()
                    .map(|pipe| pipe.write_all(&request))
            }
            Wiring::Standard => {
                let write = |mut pipe: ChildStdin| {
                    thread::Builder::new().spawn(move || pipe.write_all(&request))
                };
                self.failure = self.child.stdin.take().and_then(|pipe| write(pipe).err());
            }
        }
    }

    fn next(&mut self) -> Result<Event, SandboxError> {
        self.failure.take().map_or(Ok(()), Err)?;
        loop {
            self.look_for_end()?;
            let mut replies = Vec::new();
            (&self.replies).take(16 << 10).read_to_end(&mut replies)?;
            let mut streams = locked(&self.streams);
            streams.add_replies(&replies);
            let line = (self.wiring != Wiring::Standard)
                .then(|| streams.take_line())
                .flatten();
            drop(streams);
            if interrupt::requested() {
                return Ok(Event::Interrupted);
            }
            match (line, self.exit) {
                (Some(line), _) => return Ok(Event::Line(line)),
                (None, Some(exit)) if replies.is_empty() => return Ok(Event::Ended(exit)),
                _ => {}
            }
            if let Some(excess) = self.meter.is_due().then(|| self.meter.tick()).flatten() {
                return Ok(Event::Exceeded(excess));
            }
            if replies.is_empty() {
                thread::sleep(POLL);
            }
        }
    }

    fn overran(&mut self, cpu: Duration) -> bool {
        self.meter.sample();
        self.meter.has_used(cpu)
    }

    /// Sleeping cannot be told from waiting for a core here, so all elapsed time counts.
    fn longest_sleep(&self) -> Duration {
        Duration::MAX
    }

    fn cpu_time(&self) -> Option<Duration> {
        None
    }

    fn take_output(&mut self) -> String {
        self.wait_for_readers(50 * POLL);
        locked(&self.streams).take_output()
    }

    fn take_replies(&mut self) -> String {
        locked(&self.streams).take_replies()
    }

    /// Samples would miss the peak of a short run.
    fn take_peak(&self) -> Option<u64> {
        None
    }

    fn resident_bytes(&mut self) -> u64 {
        self.meter.sample()
    }

    fn reserved_bytes(&self) -> u64 {
        0
    }

    fn has_sent_signal(&self) -> Option<bool> {
        None
    }

    fn has_one_thread(&self) -> bool {
        false
    }

    fn has_leftovers(&self) -> bool {
        true
    }

    fn scratch_file(&self, name: &str) -> PathBuf {
        self.home.path().join("work").join(name)
    }
}

impl Drop for Plain {
    fn drop(&mut self) {
        if self.exit.is_none() {
            self.kill();
        }
    }
}
