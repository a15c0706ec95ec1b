//! The fork gate: a fork waits, through seccomp's user notification, for the judge to allow it.
//!
//! A harness must fork for each case while the code inside it must not, and no fixed filter can
//! tell the two apart. The judge can, since it knows when it has asked for a case.

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use seccompiler::SeccompAction;

use super::syscalls::{Rules, compile, masked};

/// Puts this process behind a gate, and gives the descriptor on which it is answered.
pub(super) fn install() -> io::Result<OwnedFd> {
    let mut forks = Rules::from([(libc::SYS_clone, vec![masked(0, libc::CLONE_THREAD, 0)])]);
    #[cfg(target_arch = "x86_64")]
    forks.extend([(libc::SYS_fork, Vec::new()), (libc::SYS_vfork, Vec::new())]);
    // seccompiler has no action for notifying, so one that it has stands in.
    let mut filter = compile(forks, SeccompAction::Trace(0), SeccompAction::Allow)?;
    for instruction in filter.iter_mut().filter(|instruction| instruction.k == libc::SECCOMP_RET_TRACE) {
        instruction.k = libc::SECCOMP_RET_USER_NOTIF;
    }
    rustix::thread::set_no_new_privs(true)?;
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr().cast() };
    // Asking for TSYNC_ESRCH (Linux 5.7) also proves that a call can be let through (5.5).
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_TSYNC_ESRCH;
    // SAFETY: `program` points at `len` instructions with the kernel's layout, and a result that is
    // not negative is a new descriptor.
    unsafe {
        match libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &raw const program) {
            -1 => Err(io::Error::last_os_error()),
            listener => Ok(OwnedFd::from_raw_fd(listener as i32)),
        }
    }
}

/// Answers the fork that is waiting, and says whether the answer arrived. A signal may withdraw it.
pub(super) fn answer(gate: &OwnedFd, allow: bool) -> bool {
    // SAFETY: both structures are plain numbers, of the types that these requests read and write.
    unsafe {
        let mut request: libc::seccomp_notif = std::mem::zeroed();
        if libc::ioctl(gate.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut request) != 0 {
            return false;
        }
        let (error, flags) = if allow { (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32) } else { (-libc::EPERM, 0) };
        let mut response = libc::seccomp_notif_resp { id: request.id, val: 0, error, flags };
        libc::ioctl(gate.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut response) == 0
    }
}
