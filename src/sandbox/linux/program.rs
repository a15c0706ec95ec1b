//! The steps by which the keeper's child confines itself and becomes the program.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{Signal, set_parent_process_death_signal};

use super::control::send;
use super::{confine, gate, namespaces, syscalls};
use crate::sandbox::step::{step, why_it_did_not_start};
use crate::sandbox::{Layers, Spec, Wiring};

/// Returns only on failure, or when there is no program to run.
pub(super) fn become_program(
    spec: &Spec,
    layers: Layers,
    home: &Path,
    [requests, replies, output]: &[OwnedFd; 3],
    keeper: &UnixStream,
) -> io::Result<()> {
    rustix::process::setsid()?;
    if layers.namespaces {
        namespaces::switch_root(spec.command.first().map(String::as_str))?;
    }
    let work = home.join("work");
    step(
        "the working folder",
        std::env::set_current_dir(spec.folder.as_ref().unwrap_or(&work)),
    )?;
    let nothing = OwnedFd::from(File::open("/dev/null")?);
    match spec.wiring {
        Wiring::Harness => start_afresh(&[&nothing, output, output, requests, replies])?,
        Wiring::Standard | Wiring::Server => start_afresh(&[requests, replies, output])?,
    }
    if layers.landlock {
        confine::restrict_files(spec, home, layers)?;
    }
    confine::limit_resources(spec, layers)?;
    confine::drop_privileges(layers)?;
    // After the change of user, which clears it.
    set_parent_process_death_signal(Some(Signal::KILL))?;

    let gate = layers
        .fork_gate
        .then(|| step("seccomp notification", gate::install(spec)))
        .transpose()?;
    send(
        keeper,
        &(),
        &gate.iter().map(AsFd::as_fd).collect::<Vec<_>>(),
    )?;
    if layers.seccomp {
        step("seccomp", syscalls::restrict(layers))?;
    }
    let Some((program, arguments)) = spec.command.split_first() else {
        return Ok(());
    };
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_clear()
        .env("HOME", &work)
        .env("TMPDIR", &work)
        .env("LANG", "C.UTF-8")
        .env("PATH", "/usr/local/bin:/usr/bin:/bin");
    let error = command.envs(spec.environment.iter().cloned()).exec();
    step(
        format!("cannot start {program}"),
        Err(why_it_did_not_start(Path::new(program), error)),
    )
}

/// Gives the program these descriptors, numbered from 0, no others, and default signal handling.
fn start_afresh(descriptors: &[&OwnedFd]) -> io::Result<()> {
    // The keeper's own descriptors hold the numbers below 5, so no pipe is overwritten here.
    // SAFETY: those are not used again in this process, and the rest is plain system calls.
    unsafe {
        for inherited in 3..1024 {
            if libc::syscall(
                libc::SYS_close_range,
                inherited,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            ) == 0
            {
                break;
            }
            libc::fcntl(inherited, libc::F_SETFD, libc::FD_CLOEXEC);
        }
        for (number, descriptor) in (0..).zip(descriptors) {
            if libc::dup2(descriptor.as_raw_fd(), number) == -1 {
                return Err(io::Error::last_os_error());
            }
        }
        for signal in 1..32 {
            libc::signal(signal, libc::SIG_DFL);
        }
        let none: libc::sigset_t = std::mem::zeroed();
        libc::sigprocmask(libc::SIG_SETMASK, &none, std::ptr::null_mut());
    }
    Ok(())
}
