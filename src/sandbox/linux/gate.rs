//! The fork gate: a fork waits, through seccomp's user notification, for the judge to allow it.
//!
//! A harness must fork for each case while the code inside it must not, and no fixed filter can
//! tell the two apart. The judge can, since it knows when it has asked for a case.
//!
//! Signals that stop programs pass through the gate too. They are always allowed, but the judge then
//! knows a program that killed itself from one that was killed.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use seccompiler::SeccompAction;

use super::syscalls::{Filters, compile, masked, one_of};
use crate::sandbox::{Spec, Wiring};
use crate::support::signal::STOPPING;

/// Puts this process behind a gate, and gives the descriptor on which it is answered.
pub(super) fn install(spec: &Spec) -> io::Result<OwnedFd> {
    let mut calls = Filters::from([
        (libc::SYS_kill, one_of(1, STOPPING)),
        (libc::SYS_tgkill, one_of(2, STOPPING)),
    ]);
    if spec.wiring == Wiring::Harness || spec.command.is_empty() {
        calls.insert(libc::SYS_clone, vec![masked(0, libc::CLONE_THREAD, 0)]);
        #[cfg(target_arch = "x86_64")]
        calls.extend([(libc::SYS_fork, Vec::new()), (libc::SYS_vfork, Vec::new())]);
    }
    // seccompiler has no action for notifying, so one that it has stands in.
    let mut filter = compile(calls, SeccompAction::Trace(0), SeccompAction::Allow)?;
    for instruction in filter
        .iter_mut()
        .filter(|instruction| instruction.k == libc::SECCOMP_RET_TRACE)
    {
        instruction.k = libc::SECCOMP_RET_USER_NOTIF;
    }
    rustix::thread::set_no_new_privs(true)?;
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_mut_ptr().cast(),
    };
    // Asking for TSYNC_ESRCH (Linux 5.7) also proves that a call can be let through (5.5).
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_TSYNC_ESRCH;
    // SAFETY: `program` points at `len` instructions with the kernel's layout, and a result that is
    // not negative is a new descriptor.
    unsafe {
        match libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            flags,
            &raw const program,
        ) {
            -1 => Err(io::Error::last_os_error()),
            listener => Ok(OwnedFd::from_raw_fd(listener as i32)),
        }
    }
}

/// A `Request` says what a program asked to do.
pub(super) enum Request {
    Fork,
    Signal,
}

/// Answers the call that is waiting. Gives `None` where a signal has withdrawn it.
pub(super) fn answer(gate: &OwnedFd, forks_left: usize) -> Option<Request> {
    // SAFETY: both structures are plain numbers, of the types that these requests read and write.
    unsafe {
        let mut request: libc::seccomp_notif = std::mem::zeroed();
        if libc::ioctl(
            gate.as_raw_fd(),
            libc::SECCOMP_IOCTL_NOTIF_RECV,
            &raw mut request,
        ) != 0
        {
            return None;
        }
        let is_signal = [libc::SYS_kill, libc::SYS_tgkill].contains(&request.data.nr.into());
        let (error, flags) = if is_signal || forks_left > 0 {
            (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32)
        } else {
            (-libc::EPERM, 0)
        };
        let mut response = libc::seccomp_notif_resp {
            id: request.id,
            val: 0,
            error,
            flags,
        };
        let has_arrived = libc::ioctl(
            gate.as_raw_fd(),
            libc::SECCOMP_IOCTL_NOTIF_SEND,
            &raw mut response,
        ) == 0;
        has_arrived.then_some(if is_signal {
            Request::Signal
        } else {
            Request::Fork
        })
    }
}
