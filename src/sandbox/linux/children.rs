//! The keeper's children: starting them, reaping them, and making sure that none is left.

use std::io;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group,
    set_parent_process_death_signal,
};

use super::usage;
use crate::sandbox::step::step;

pub(super) fn fork(child: impl FnOnce()) -> io::Result<Pid> {
    // SAFETY: the keeper has one thread, so its child may do anything. The child never returns.
    unsafe {
        match libc::fork() {
            -1 => step("fork", Err(io::Error::last_os_error())),
            0 => {
                let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(child));
                libc::_exit(0)
            }
            process => Ok(Pid::from_raw_unchecked(process)),
        }
    }
}

pub(super) fn be_init() {
    let _ = set_parent_process_death_signal(Some(Signal::KILL));
    // SAFETY: this process uses no descriptor again. Ignoring SIGCHLD has the kernel reap orphans.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_IGN);
        libc::syscall(libc::SYS_close_range, 0, u32::MAX, 0);
        loop {
            libc::pause();
        }
    }
}

pub(super) fn reap(options: i32) -> Option<(i32, i32, libc::rusage)> {
    // SAFETY: `rusage` is plain numbers, and both pointers are to locals.
    unsafe {
        let (mut status, mut usage) = (0, std::mem::zeroed());
        let process = libc::wait4(-1, &mut status, options, &mut usage);
        (process > 0).then_some((process, status, usage))
    }
}

/// `Children` stands for everything that the keeper has started. Dropping it kills them all.
pub(super) struct Children {
    pub init: Option<Pid>,
    pub program: Option<Pid>,
}

impl Drop for Children {
    fn drop(&mut self) {
        if let Some(init) = self.init {
            let _ = kill_process(init, Signal::KILL);
            while reap(0).is_some() {}
            return;
        }
        // While there is a child left, the group's number cannot have gone to anyone else.
        let has_children = || rustix::process::waitid(WaitId::All, ANY_CHILD).is_ok();
        if let Some(program) = self.program
            && has_children()
        {
            let _ = kill_process_group(program, Signal::KILL);
        }
        // Without seccomp a process can leave the group, but as an orphan it comes back to the keeper.
        while has_children() {
            usage::children_of(rustix::process::getpid())
                .into_iter()
                .for_each(|child| _ = kill_process(child, Signal::KILL));
            reap(0);
            while reap(libc::WNOHANG).is_some() {}
        }
    }
}

const ANY_CHILD: WaitIdOptions = WaitIdOptions::EXITED
    .union(WaitIdOptions::NOHANG)
    .union(WaitIdOptions::NOWAIT);
