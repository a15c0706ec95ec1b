//! The keeper: builds one sandbox, starts its program, and cleans up whatever happens to the judge.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, FromRawFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::Mode;
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::Pid;

use super::children::{Children, be_init, fork, reap};
use super::control::{receive, send};
use super::namespaces;
use super::program::become_program;
use super::scratch::OnDisk;
use crate::sandbox::running::Termination;
use crate::sandbox::step::step;
use crate::sandbox::{Layers, Spec};

/// The binary's first argument when it is to be a keeper.
pub(super) const KEEPER_ARGUMENT: &str = "__keeper";

/// A `Started` is the program's process id, or why it could not start. With it come the judge's
/// ends of the request, reply and output pipes, the `work` folder, and the gate if there is one.
pub(super) type Started = Result<i32, String>;

/// Runs the keeper if this process is one, and says whether it is. Its standard input
/// is the socket to the judge.
pub(crate) fn keep_if_asked() -> bool {
    let is_asked = std::env::args_os()
        .nth(1)
        .is_some_and(|first| first == KEEPER_ARGUMENT);
    if is_asked
        && let Ok(judge) = io::stdin()
            .as_fd()
            .try_clone_to_owned()
            .map(UnixStream::from)
        && let Err(error) = serve(&judge)
    {
        let _ = send(&judge, &Started::Err(error.to_string()), &[]);
    }
    is_asked
}

/// The binary of the unit tests has no `main` of ours, so it becomes a keeper before its own starts.
#[cfg(test)]
#[used]
// SAFETY: The loader calls each entry of the section as a C function, and Rust's own entry has run by then.
#[unsafe(link_section = ".init_array")]
static KEEP_IN_TESTS: extern "C" fn() = {
    extern "C" fn keep() {
        if keep_if_asked() {
            std::process::exit(0);
        }
    }
    keep
};

fn serve(judge: &UnixStream) -> io::Result<()> {
    let child_ended = take_over_signals()?;
    let ((spec, layers), _): ((Spec, Layers), _) = receive(judge)?;
    rustix::process::umask(Mode::from_raw_mode(0o022));
    step(
        "subreaper",
        rustix::process::set_child_subreaper(Some(rustix::process::getpid())),
    )?;
    let on_disk = (!layers.namespaces)
        .then(|| OnDisk::new(&spec.inputs, layers))
        .transpose()?;
    let (home, work) = match &on_disk {
        Some(OnDisk(home)) => (home.clone(), home.join("work")),
        None => (
            PathBuf::from(namespaces::HOME),
            namespaces::enter(&spec, layers)?,
        ),
    };
    let work = File::open(work)?;
    let mut children = Children {
        init: None,
        program: None,
    };
    if layers.namespaces {
        children.init = Some(fork(be_init)?);
    }

    let pipe = || pipe_with(PipeFlags::CLOEXEC);
    let (requests, replies, output) = (pipe()?, pipe()?, pipe()?);
    let program_ends = [requests.0, replies.1, output.1];
    for end in &program_ends {
        // So that another user can open /dev/stdin and /dev/stdout.
        rustix::fs::fchmod(end, Mode::from_raw_mode(0o666))?;
    }
    let (mut from_program, to_keeper) = UnixStream::pair()?;
    let program = fork(|| {
        if let Err(error) = become_program(&spec, layers, &home, &program_ends, &to_keeper) {
            // Not `send`, which the filter may already forbid.
            let _ = rustix::io::write(&to_keeper, format!("\0\0\0\0{error}").as_bytes());
        }
    })?;
    children.program = Some(program);
    drop((program_ends, to_keeper));
    let gate = receive::<()>(&from_program).map(|((), gate)| gate);
    let mut failure = String::new();
    from_program.read_to_string(&mut failure)?;
    let started = Instant::now();
    if !failure.is_empty() {
        return Err(io::Error::other(
            failure.trim_start_matches('\0').to_owned(),
        ));
    }
    let mut descriptors = vec![requests.1, replies.0, output.0, work.into()];
    descriptors.extend(gate?);
    send(
        judge,
        &Started::Ok(program.as_raw_pid()),
        &descriptors.iter().map(AsFd::as_fd).collect::<Vec<_>>(),
    )?;
    drop(descriptors);

    if let Some(exit) = wait_for_end(program, started, judge, child_ended)? {
        drop(children);
        send(judge, &exit, &[])?;
        // The judge may still want a file from the scratch space.
        io::copy(&mut &*judge, &mut io::sink())?;
    }
    Ok(())
}

/// Blocks every signal, so that only the judge's going ends the keeper. Gives a descriptor that is
/// readable when a child has ended.
fn take_over_signals() -> io::Result<File> {
    // SAFETY: the sets are initialised before use, and a result that is not negative is a new descriptor.
    unsafe {
        let mut signals: libc::sigset_t = std::mem::zeroed();
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigfillset(&mut signals);
        libc::sigprocmask(libc::SIG_SETMASK, &signals, std::ptr::null_mut());
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGCHLD);
        match libc::signalfd(-1, &signals, libc::SFD_CLOEXEC) {
            -1 => step("signalfd", Err(io::Error::last_os_error())),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

/// Waits for the program to end, or returns `None` when the judge has gone first.
fn wait_for_end(
    program: Pid,
    started: Instant,
    judge: &UnixStream,
    mut child_ended: File,
) -> io::Result<Option<Termination>> {
    loop {
        while let Some((process, status, usage)) = reap(libc::WNOHANG) {
            if process == program.as_raw_pid() {
                let time = |time: libc::timeval| {
                    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
                };
                let cpu = time(usage.ru_utime) + time(usage.ru_stime);
                return Ok(Some(Termination {
                    status,
                    elapsed: started.elapsed(),
                    cpu,
                    peak_bytes: Some(usage.ru_maxrss as u64 * 1024),
                }));
            }
        }
        let mut watched = [
            PollFd::new(judge, PollFlags::IN),
            PollFd::new(&child_ended, PollFlags::IN),
        ];
        rustix::io::retry_on_intr(|| poll(&mut watched, None))?;
        if !watched[0].revents().is_empty() {
            return Ok(None);
        }
        child_ended.read_exact(&mut [0; size_of::<libc::signalfd_siginfo>()])?;
    }
}
